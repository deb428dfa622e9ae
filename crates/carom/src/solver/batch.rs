//! One contact a lane, through the substeps of a step.
//!
//! The scheme is a leapfrog: half a kick, then drifts and whole kicks in turn, then half a kick. Constant
//! forces are integrated exactly. Each kick is one sweep of the contact rows.

use super::blow::{Blow, place_and_impulse, safe_share};
use super::rows::{Goal, Load, Rows, Screw};
use super::table::{MOST_LANES, Seats, Table};
use super::{Inertial, Link};
use crate::lanes::{Lanes, Mask, V3};
use crate::narrow::Contact;
use crate::tolerance::PART_SPEED;
use std::mem::offset_of;

/// The share of a point's depth that one substep sets out to undo.
const RECOVERY: f64 = 0.16;
/// The share of a point's impulse that one substep forgets. Without it, recovery would pump up the slow
/// swaying of a tall stack; with it, that is damped, and a point sinks by `LEAK / RECOVERY` times what its
/// load would move it in a substep.
const LEAK: f64 = 0.4;

/// Which kick of the step a sweep is.
#[derive(Clone, Copy)]
pub(super) struct Kick {
    /// Seconds into the step.
    pub time: f32,
    pub substep: f32,
    pub half: bool,
    /// No drift follows, so it only stops velocities that go into the surface.
    pub last: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Batch<L, const N: usize> {
    /// Where its links are. Spare lanes repeat the last, and so write the same values to the same places.
    pub links: [u32; 2],
    /// Whether some lane may meet an impact.
    watching: bool,
    seats: Seats,
    rows: Rows<L, N>,
    /// The relative motion at the start of the step.
    uniform: Screw<L>,
    separation: [L; N],
    /// Impulses of a whole substep.
    load: Load<L, N>,
    part_speed: L,
    watch: Watch<L>,
}

/// What a contact in a crowd needs for its impacts.
#[derive(Clone, Copy)]
struct Watch<L> {
    /// A faster approach is an impact; infinite when none is looked for.
    speed: L,
    restitution: L,
    tangential_restitution: L,
    /// When the first impact was.
    time: L,
    /// The sum of [`Rows::pressure`] over the impacts.
    pressure: V3<L>,
}

impl<L: Lanes, const N: usize> Batch<L, N> {
    #[inline(always)]
    pub fn new<'a>(
        range: [u32; 2],
        links: &[Link],
        contact: impl Fn(u32) -> &'a Contact,
        inertials: &'a [Inertial],
        row_of: &[u32],
        substep: f32,
    ) -> Self {
        let links = &links[range[0] as usize..range[1] as usize];
        let mut seats = Seats::default();
        let mut lanes = [(contact(links[0].contact), [&inertials[0]; 2], 0, f32::INFINITY); MOST_LANES];
        for (lane, entry) in lanes.iter_mut().enumerate().take(L::WIDTH) {
            let link = &links[lane.min(links.len() - 1)];
            let (contact, [a, b]) = (contact(link.contact), link.bodies.map(|body| body as usize));
            seats.set(lane, [row_of[a], row_of[b]]);
            let active = if link.crowded { contact.all_points() } else { contact.held };
            let watched = if active == contact.held { f32::INFINITY } else { contact.rest_speed };
            *entry = (contact, [&inertials[a], &inertials[b]], active, watched);
        }
        let contact = |lane: usize| lanes[lane].0;
        let (rows, uniform) = Rows::<L, N>::new(&contact, &|lane, side| lanes[lane].1[side], &|lane| lanes[lane].2);
        let (friction, twist) = L::gather(|i| contact(i).quad(offset_of!(Contact, friction)));
        let friction = rows.in_frame(friction);
        let mut load = Load {
            normal: [L::zero(); N],
            friction: V3::new(friction.x, friction.y, if N > 1 { twist } else { L::zero() }),
        };
        let mut separation = [L::zero(); N];
        for (point, separation) in separation.iter_mut().enumerate() {
            let (place, force) = L::gather(|i| bytemuck::cast_ref(&contact(i).points[point]));
            (*separation, load.normal[point]) = (place.z, force.only(rows.mass[point].gt(L::zero())));
        }
        let (surface, _) = L::gather(|i| contact(i).quad(offset_of!(Contact, surface)));
        let watch = Watch {
            speed: L::from_fn(|i| lanes[i].3),
            restitution: surface.x,
            tangential_restitution: surface.z,
            time: L::zero(),
            pressure: V3::zero(),
        };
        Batch {
            links: range,
            watching: watch.speed.lt(L::splat(f64::INFINITY)).any(),
            seats,
            rows,
            uniform,
            separation,
            load: load.times(L::splat(substep.into())),
            part_speed: L::from_fn(|i| contact(i).size) * L::splat(PART_SPEED),
            watch,
        }
    }

    /// Applies the impulses of a substep as the last step left them.
    #[inline(always)]
    pub fn warm_start(&self, table: &Table) {
        table
            .set_velocities(&self.seats, self.rows.apply(&self.rows.wrench(&self.load), table.velocities(&self.seats)));
    }

    #[inline(always)]
    fn gaps(&self, table: &Table, time: f32) -> [L; N] {
        let moved = self.uniform * L::splat(time.into()) + self.rows.relative(table.shifts(&self.seats));
        let mut gaps = self.separation;
        for (point, gap) in gaps.iter_mut().enumerate() {
            *gap = *gap + self.rows.along_normal(&moved, point);
        }
        gaps
    }

    /// Returns true, having changed nothing, if `watch` is set and an impact must be [struck](Self::strike) first.
    #[inline(always)]
    pub fn sweep(&mut self, table: &Table, kick: Kick, watch: bool) -> bool {
        let gaps = self.gaps(table, kick.time);
        let bodies = table.velocities(&self.seats);
        let motion = self.uniform + self.rows.relative(bodies);
        if watch && self.watching && self.first_hit(&gaps, &motion, kick).0.lt(L::splat(f64::INFINITY)).any() {
            return true;
        }
        let (zero, rate) = (L::zero(), L::splat((1.0 / kick.substep).into()));
        let mut goal = Goal { mass: self.rows.mass, push: [zero; N], floor: [zero; N] };
        for (point, &gap) in gaps.iter().enumerate() {
            let (mass, impulse) = (self.rows.mass[point], self.load.normal[point]);
            // A point that is still apart may close its gap, and no more.
            let closing = -(mass * rate) * gap;
            goal.push[point] = if kick.last {
                // One that carries nothing keeps all its speed, for the impact in the next step.
                L::select(impulse.gt(zero), closing, L::splat(-1e30)).only(gap.gt(zero))
            } else {
                let recovery = (closing * L::splat(RECOVERY) - impulse * L::splat(LEAK)).lesser(mass * self.part_speed);
                L::select(gap.gt(zero), closing, recovery)
            };
        }
        let mut load = self.load;
        if kick.half {
            load = load.times(L::splat(0.5));
            self.load = load;
        }
        let added = self.rows.relax(&mut load, &motion, &goal);
        table.set_velocities(&self.seats, self.rows.apply(&added, bodies));
        // A half kick's correction counts once, not twice, towards the whole impulse: doubling it makes
        // stacks resonate with the step.
        self.load = if kick.half { load.plus(&self.load) } else { load };
        if kick.last {
            self.separation = gaps;
        }
        false
    }

    /// How soon in the coming drift a point hits (infinity if none does), and the masses of those that do.
    #[inline(always)]
    fn first_hit(&self, gaps: &[L; N], motion: &Screw<L>, kick: Kick) -> (L, [L; N]) {
        let (mut delay, mut mass) = (L::splat(f64::INFINITY), self.rows.mass);
        for (point, &gap) in gaps.iter().enumerate() {
            let approach = -self.rows.along_normal(motion, point);
            let unloaded = mass[point].gt(L::zero()) & !self.load.normal[point].gt(L::zero());
            let hits = unloaded & approach.gt(self.watch.speed) & gap.lt(approach * L::splat(kick.substep.into()));
            delay = L::select(hits, (gap / approach).lesser(delay), delay);
            mass[point] = mass[point].only(hits);
        }
        (delay.greater(L::zero()), mass)
    }

    /// Resolves the impacts of the coming drift, each between its two bodies alone. The rest of the crowd
    /// feels them through the sweeps that follow.
    #[inline(always)]
    pub fn strike(&mut self, table: &Table, kick: Kick) {
        let motion = self.uniform + self.rows.relative(table.velocities(&self.seats));
        let (delay, mass) = self.first_hit(&self.gaps(table, kick.time), &motion, kick);
        let mut blow = Blow::new(motion, mass, self.watch.tangential_restitution);
        let mut changes = [Screw::zero(); 2];
        let sweeps = if N > 1 { 3 } else { 1 };
        for sweep in 0..2 * sweeps {
            if sweep == sweeps {
                blow.rebound(&self.rows, self.watch.restitution, &mut changes);
            }
            blow.sweep(&self.rows, &mut changes);
        }
        let (linear, quadratic) = blow.work(&self.rows, changes);
        let share = safe_share(linear, quadratic);
        let changes = [changes[0] * share, changes[1] * share];
        for lane in (0..(self.links[1] - self.links[0]) as usize).filter(|&lane| delay.lane(lane).is_finite()) {
            table.jolt(&self.seats, lane, &changes, delay.lane(lane));
        }
        let (hit, watch) = (delay.lt(L::splat(f64::INFINITY)), &mut self.watch);
        watch.time = L::select(hit & !watch.pressure.x.gt(L::zero()), delay + L::splat(kick.time.into()), watch.time);
        watch.pressure =
            V3::select(hit, watch.pressure + self.rows.pressure(&blow.total().normal) * share, watch.pressure);
        // After a dead impact the contact lasts, and its impulses must be free to build up.
        watch.speed = L::select(hit & !watch.restitution.gt(L::zero()), L::splat(f64::INFINITY), watch.speed);
    }

    /// Hands each lane's forces, separations and impact to `contact(lane)`.
    #[inline(always)]
    pub fn store<'a>(&self, substep: f32, contact: impl Fn(usize) -> &'a mut Contact) {
        let load = self.load.times(L::splat((1.0 / substep).into()));
        let friction = self.rows.in_world(V3::new(load.friction.x, load.friction.y, L::zero()));
        L::scatter(friction, load.friction.z, |i| contact(i).quad_mut(offset_of!(Contact, friction)));
        for (point, &[x, y]) in self.rows.offsets.iter().enumerate() {
            L::scatter(V3::new(x, y, self.separation[point]), load.normal[point], |i| {
                bytemuck::cast_mut(&mut contact(i).points[point])
            });
        }
        if self.watching {
            L::scatter(place_and_impulse(self.watch.pressure), self.watch.time, |i| {
                bytemuck::cast_mut(&mut contact(i).strike)
            });
        }
    }
}
