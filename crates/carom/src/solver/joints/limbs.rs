//! The bodies at the ends of joints. Contacts take their bodies' rotations for fixed through a step; joints cannot,
//! so these turn with every substep.
#![allow(unsafe_code)]

use super::Articulation;
use crate::lanes::{Lanes, Mask, Quad, Quat, Sym3, V3};
use crate::solver::Link;
use crate::solver::batches::{CONTACT_GRAIN, each};
use crate::solver::cell::Site;
use crate::solver::response::Kick;
use crate::solver::table::{MOST_LANES, Table};
use crate::workers::{Shared, Workers};
use glam::DVec3;
use std::ops::Range;

/// One body a lane, as it stands in a kick.
#[derive(Clone, Copy)]
pub(super) struct Limb<L> {
    pub rotation: Quat<L>,
    pub inverse_inertia: Sym3<L>,
    pub inverse_mass: L,
}

/// A [`Limb`] of one body.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(in crate::solver) struct Posture([Quad; 3]);

impl<L: Lanes> Limb<L> {
    #[inline(always)]
    pub fn gather<'a>(posture: impl Fn(usize) -> &'a Posture) -> Self {
        let ((v, w), (diagonal, inverse_mass)) = (L::gather(|i| &posture(i).0[0]), L::gather(|i| &posture(i).0[1]));
        let inverse_inertia = Sym3 { diagonal, across: L::gather(|i| &posture(i).0[2]).0 };
        Limb { rotation: Quat { v, w }, inverse_inertia, inverse_mass }
    }
}

#[derive(Clone, Copy)]
struct LimbBatch<L> {
    /// Each one's place among the postures, which for a dynamic body is its row in the table. Spare lanes repeat
    /// the last.
    seats: [u32; MOST_LANES],
    dynamic: bool,
    /// Whether some lane has unequal moments of inertia.
    uneven: bool,
    rotation: Quat<L>,
    inverse_moments: V3<L>,
    inverse_mass: L,
    spin: V3<L>,
    /// The factors of Euler's equations, times the substep.
    coupling: V3<L>,
    /// The deviation that is in `rotation` already.
    turned: V3<L>,
    /// What tumbling adds to the spin in a whole substep.
    wobble: V3<L>,
    /// The same in the body's own axes.
    own_wobble: V3<L>,
}

pub(in crate::solver) struct Limbs<L> {
    /// The seat and the number of each body: the dynamic ones, and then one for each end that is not.
    listed: Vec<[u32; 2]>,
    dynamic: usize,
    batches: Vec<LimbBatch<L>>,
}

impl<L> Default for Limbs<L> {
    fn default() -> Self {
        Limbs { listed: Vec::new(), dynamic: 0, batches: Vec::new() }
    }
}

/// A body's rotation, its inverse moments and mass, and its spin.
pub(super) fn seed(joints: &Articulation, body: u32) -> [Quad; 3] {
    let (state, dynamics) = (joints.state(body), joints.dynamics.get(body as usize).copied().unwrap_or_default());
    let quad = |vector: DVec3, last: f64| vector.extend(last).as_vec4().to_array();
    [state.rotation.as_quat().into(), quad(dynamics.inverse_inertia, dynamics.inverse_mass), quad(state.spin, 0.0)]
}

impl<L: Lanes> Limbs<L> {
    /// For the jointed bodies of `rows`. The end of the link at `index` that has no row has the seat `fixed + index`.
    pub fn prepare(&mut self, links: &[Link], fixed: u32, rows: Range<usize>, site: &Site, workers: Workers) {
        let joints = &site.common.joints;
        let bodies = rows.map(|row| [row as u32, site.group.bodies[row - 1]]);
        self.listed.clear();
        self.listed.extend(bodies.filter(|&[_, body]| joints.dynamics[body as usize].jointed));
        self.dynamic = self.listed.len();
        let anchored = (fixed..).zip(links).filter(|(_, link)| link.kind.is_joint() && !link.both_dynamic);
        self.listed.extend(anchored.map(|(seat, link)| [seat, link.bodies[0]]));

        let (dynamic, all) = (self.dynamic, self.listed.len());
        let dynamic_batches = dynamic.div_ceil(L::WIDTH);
        // SAFETY: a batch is numbers and flags, for all of which zero is valid.
        self.batches
            .resize_with(dynamic_batches + (all - dynamic).div_ceil(L::WIDTH), || unsafe { std::mem::zeroed() });
        let listed = &self.listed;
        each::<L, _>(
            &mut self.batches,
            workers,
            #[inline(always)]
            |index, batch| {
                batch.dynamic = index < dynamic_batches;
                let own = if batch.dynamic {
                    &listed[index * L::WIDTH..dynamic]
                } else {
                    &listed[dynamic + (index - dynamic_batches) * L::WIDTH..]
                };
                batch.fill(own, joints, L::splat(site.substep.into()));
                batch.publish(&site.postures);
            },
        );
    }

    /// Turns the bodies to where they are at this kick, and has them tumble through it. For the first kick, the
    /// table must hold the warm start.
    pub fn advance(&mut self, site: &Site, kick: Kick, workers: Workers) {
        let table = &site.table;
        each::<L, _>(
            &mut self.batches,
            workers,
            #[inline(always)]
            |_, batch| {
                let rows = if batch.dynamic { batch.seats } else { [0; MOST_LANES] };
                if kick.time > 0.0 {
                    batch.turn(table.turns(&rows), L::splat(kick.substep.into()));
                    batch.publish(&site.postures);
                }
                if batch.uneven {
                    batch.tumble(table, kick);
                }
            },
        );
    }

    pub fn report(&self, site: &Site, workers: Workers) {
        workers.split(self.dynamic, (), 4 * CONTACT_GRAIN, |range, ()| {
            for &[seat, body] in &self.listed[range] {
                // SAFETY: a dynamic body is listed once, in one group, and `rotations` has a place for every body.
                // Its posture is written only by this cell.
                unsafe { *site.common.joints.rotations.claim(body as usize) = site.postures.read(seat as usize).0[0] };
            }
        });
    }
}

impl<L: Lanes> LimbBatch<L> {
    #[inline(always)]
    fn fill(&mut self, listed: &[[u32; 2]], joints: &Articulation, substep: L) {
        let mut seeds = [[Quad::default(); 3]; MOST_LANES];
        for (lane, own) in seeds.iter_mut().enumerate().take(L::WIDTH) {
            let [seat, body] = listed[lane.min(listed.len() - 1)];
            (self.seats[lane], *own) = (seat, seed(joints, body));
        }
        let (v, w) = L::gather(|lane| &seeds[lane][0]);
        (self.rotation, self.spin) = (Quat { v, w }, L::gather(|lane| &seeds[lane][2]).0);
        (self.inverse_moments, self.inverse_mass) = L::gather(|lane| &seeds[lane][1]);
        (self.turned, self.wobble, self.own_wobble, self.uneven) = (V3::zero(), V3::zero(), V3::zero(), false);
        if self.dynamic {
            let (V3 { x, y, z }, one) = (self.inverse_moments, L::splat(1.0));
            let differences = V3::new(one / y - one / z, one / z - one / x, one / x - one / y);
            self.coupling = differences.scale(self.inverse_moments) * substep;
            self.uneven = self.coupling.dot(self.coupling).gt(L::zero()).any();
        }
    }

    #[inline(always)]
    fn turn(&mut self, turned: V3<L>, substep: L) {
        let turn = self.spin * substep + (turned - self.turned);
        // The series of tan(θ/2) / θ.
        let square = turn.dot(turn).lesser(L::splat(1e4));
        let tangent = L::splat(0.5) + square * (L::splat(1.0 / 24.0) + square * L::splat(1.0 / 240.0));
        self.rotation = (Quat { v: turn * tangent, w: L::splat(1.0) } * self.rotation).normalize();
        self.turned = turned;
    }

    /// Euler's equations by the midpoint rule. The table predicts the spin after this kick, joints and all.
    #[inline(always)]
    fn tumble(&mut self, table: &Table, kick: Kick) {
        let (before, predicted) = table.spins::<L>(&self.seats);
        let (deviation, share) = match (kick.half, kick.last) {
            (false, _) => ((before + predicted) * L::splat(0.5), 1.0),
            (true, true) => (predicted, 0.5),
            (true, false) => (V3::zero(), 1.0),
        };
        let (inverse, mut wobble) = (self.rotation.inverse(), V3::zero());
        let spin = inverse.rotate(self.spin + deviation);

        let mut middle = spin;
        for _ in 0..2 {
            wobble = self.coupling.scale(V3::new(middle.y * middle.z, middle.z * middle.x, middle.x * middle.y));
            middle = spin + (wobble - self.own_wobble) * L::splat(if kick.time > 0.0 { 0.5 } else { 0.0 });
        }
        self.own_wobble = wobble;
        // Past a radian a substep the rule is unstable, and the body turns as a ball would.
        let followed = (self.coupling.dot(self.coupling) * spin.dot(spin)).lt(L::splat(1.0));
        let wobble = V3::select(followed, self.rotation.rotate(wobble), V3::zero());
        table.set_spins(&self.seats, predicted + (wobble - self.wobble) * L::splat(share));
        self.wobble = wobble;
    }

    #[inline(always)]
    fn publish(&self, postures: &Shared<Posture>) {
        // SAFETY: seats are within the postures, and each is in one batch, which writes its lanes one after another.
        let posture = |lane: usize| unsafe { &mut postures.claim(self.seats[lane] as usize).0 };
        let inertia = Sym3::from_principal(self.rotation, self.inverse_moments);
        L::scatter(self.rotation.v, self.rotation.w, |lane| &mut posture(lane)[0]);
        L::scatter(inertia.diagonal, self.inverse_mass, |lane| &mut posture(lane)[1]);
        L::scatter(inertia.across, L::zero(), |lane| &mut posture(lane)[2]);
    }
}

impl Limb<f32> {
    /// A body as it stands at the start.
    pub fn at_start(joints: &Articulation, body: u32) -> Self {
        let [rotation, [x, y, z, inverse_mass], _] = seed(joints, body);
        let rotation = Quat::from_fn(|_| rotation);
        Limb { rotation, inverse_inertia: Sym3::from_principal(rotation, V3::new(x, y, z)), inverse_mass }
    }
}
