//! One contact a lane, through the substeps of a step.
//!
//! The scheme is a leapfrog: half a kick, then drifts and whole kicks in turn, then half a kick. Constant
//! forces are integrated exactly. Each kick is one sweep of the contact rows.

use super::blow::place_and_impulse;
use super::resistance::Resistance;
use super::response::{self, Kick, Springs};
use super::rows::{Goal, Load, Rows, Screw};
use super::table::{MOST_LANES, Seats, Table};
use super::tally::Tally;
use super::watch::Hit;
use super::{Inertial, Link};
use crate::both::Both;
use crate::lanes::{Lanes, Mask, V3, milestone};
use crate::narrow::{Contact, Features, Strike};
use crate::tolerance::PART_SPEED;
use glam::Vec2;
use std::hint::select_unpredictable;
use std::mem::offset_of;

/// What few contacts have.
#[derive(Clone, Copy)]
pub(super) struct Extras<L> {
    resistance: Resistance<L>,
    pub springs: Springs<L>,
}

/// As small as can be, because a large island waits for memory more than it computes.
#[repr(C)]
pub(super) struct Batch<L, const N: usize> {
    /// Where its links are. Spare lanes repeat the last, and so write the same values to the same places.
    pub links: [u32; 2],
    /// Of all lanes together. A lane without a feature has zeros for it, and is not changed by it.
    pub features: Features,
    /// Whether some lane may meet an impact.
    watching: bool,
    /// Whether the first bodies are dynamic.
    pub both_dynamic: bool,
    /// A bit for each lane that has met an impact.
    pub struck: u16,
    /// They hold old numbers, unless `features` call for them.
    extras: Option<Box<Extras<L>>>,
    /// If the ledger is on.
    pub tally: Option<Box<Tally<L, N>>>,
    pub seats: Seats<L>,
    pub rows: Rows<L, N>,
    /// The relative motion of the surfaces at the start of the step.
    pub uniform: Screw<L>,
    separation: [L; N],
    /// Impulses of a whole substep.
    pub load: Load<L, N>,
    size: L,
    /// A faster approach is an impact; infinite when none is looked for.
    impact_speed: L,
}

impl<L: Lanes, const N: usize> Batch<L, N> {
    #[inline(always)]
    pub fn fill<'a>(
        &mut self,
        range: [u32; 2],
        links: &[Link],
        contact: impl Fn(u32) -> &'a Contact,
        inertials: &'a [Inertial],
        row_of: &[u32],
        substep: f32,
    ) {
        let links = &links[range[0] as usize..range[1] as usize];
        let mut features = Features::default();
        let mut lanes = [(contact(links[0].index), [&inertials[0]; 2]); MOST_LANES];
        let (mut active, mut watched, mut seats) = ([0; MOST_LANES], [0.0; MOST_LANES], [[0; 2]; MOST_LANES]);
        for lane in 0..L::WIDTH {
            let link = &links[lane.min(links.len() - 1)];
            let (contact, [a, b]) = (contact(link.index), link.bodies.both(|body| body as usize));
            seats[lane] = [row_of[a], row_of[b]];
            features.add(contact.features);
            active[lane] = select_unpredictable(link.crowded, contact.all_points(), contact.held);
            watched[lane] = select_unpredictable(active[lane] == contact.held, f32::INFINITY, contact.rest_speed);
            lanes[lane] = (contact, [&inertials[a], &inertials[b]]);
        }
        let contact = |lane: usize| lanes[lane].0;
        let (rows, uniform) = Rows::<L, N>::new(&contact, &|lane, side| lanes[lane].1[side], &|lane| active[lane]);
        let (friction, twist) = L::gather(|i| contact(i).quad(offset_of!(Contact, friction)));
        let (friction, zero, substep) = (rows.in_frame(friction), L::zero(), L::splat(substep.into()));
        let mut load =
            Load { normal: [zero; N], friction: V3::new(friction.x, friction.y, if N > 1 { twist } else { zero }) };
        let mut separation = [zero; N];
        for (point, separation) in separation.iter_mut().enumerate() {
            let (place, force) = L::gather(|i| bytemuck::cast_ref(&contact(i).points[point]));
            (*separation, load.normal[point]) = (place.z, force.only(rows.mass[point].gt(zero)));
        }
        (self.links, self.features, self.rows, self.uniform) = (range, features, rows, uniform);
        (self.separation, self.load) = (separation, load.times(substep));
        self.size = L::gather(|i| contact(i).quad(offset_of!(Contact, normal))).1;
        self.impact_speed = L::from_fn(|i| watched[i]);
        self.watching = self.impact_speed.lt(L::splat(f64::INFINITY)).any();
        (self.seats, self.both_dynamic, self.struck) = (Seats::new(|i| seats[i]), links[0].both_dynamic, 0);
        if features.has(Features::SOLVED) {
            let (numbers, damping) = L::gather(|i| contact(i).quad(offset_of!(Contact, resistance)));
            let (torque, _) = L::gather(|i| contact(i).quad(offset_of!(Contact, resisting)));
            let resistance = Resistance::new(&self.rows, numbers.x, numbers.y, self.rows.in_frame(torque) * substep);
            let springs = Springs { stiffness: numbers.z, damping, give: L::from_fn(|i| contact(i).give) };
            let extras = Extras { resistance, springs };
            **self.extras.get_or_insert_with(|| Box::new(extras)) = extras;
            self.uniform = self.uniform + self.rows.conveyor(&contact);
        }
    }

    #[inline(always)]
    pub fn extras(&self) -> &Extras<L> {
        self.extras.as_ref().expect("`fill` has made room")
    }

    #[inline(always)]
    pub fn resisting(&self) -> V3<L> {
        if self.features.has(Features::RESISTANCE) { self.extras().resistance.load } else { V3::zero() }
    }

    /// Applies the impulses of a substep as the last step left them.
    #[inline(always)]
    pub fn warm_start(&self, table: &Table) {
        let mut bodies = self.rows.apply(&self.rows.wrench(&self.load), table.velocities::<L, true>(&self.seats));
        if self.features.has(Features::RESISTANCE) {
            bodies = self.rows.apply_moment(self.extras().resistance.load, bodies);
        }
        if self.both_dynamic {
            table.set_velocities::<L, true>(&self.seats, bodies)
        } else {
            table.set_velocities::<L, false>(&self.seats, bodies)
        }
    }

    #[inline(always)]
    pub fn gaps<const BOTH: bool>(&self, table: &Table, time: f32) -> [L; N] {
        let moved =
            self.uniform * L::splat(time.into()) + self.rows.between::<BOTH>(table.shifts::<L, BOTH>(&self.seats));
        let mut gaps = self.separation;
        for (point, gap) in gaps.iter_mut().enumerate() {
            *gap = *gap + self.rows.along_normal(&moved, point);
        }
        gaps
    }

    /// Returns true, having changed nothing, if `watch` is set and an impact must be [struck](Self::strike) first.
    #[inline(always)]
    pub fn sweep<const BOTH: bool>(&mut self, table: &Table, kick: Kick, watch: bool) -> bool {
        let gaps = milestone(self.gaps::<BOTH>(table, kick.time));
        let mut bodies = table.velocities::<L, BOTH>(&milestone(&*self).seats);
        let motion = milestone(self.uniform + milestone(&self.rows).between::<BOTH>(bodies));
        if watch && self.watching && self.look(&gaps, &motion, kick).happens().any() {
            return true;
        }
        let mut goal =
            response::rigid(self.rows.mass, &gaps, &self.load.normal, self.size * L::splat(PART_SPEED), kick);
        let mut load = self.load;
        if kick.half {
            load = load.times(L::splat(0.5));
            self.load = load;
        }
        if self.features.has(Features::SPRING) {
            self.extras().springs.soften(&mut goal, &self.rows, &gaps, &motion, &load.normal, kick);
        }
        let wrench = milestone(self.rows.relax(&mut load, &motion, &goal));
        bodies = milestone(&self.rows).apply(&wrench, bodies);
        if self.features.has(Features::RESISTANCE) {
            let (normal, carried) = (self.rows.pressure(&load.normal).x, L::splat(if kick.half { 0.5 } else { 0.0 }));
            let resistance = &mut self.extras.as_mut().expect("`fill` has made room").resistance;
            bodies = resistance.relax(&self.rows, self.uniform.angular, normal, carried, bodies);
        }
        table.set_velocities::<L, BOTH>(&self.seats, bodies);
        // A half kick's correction counts once, not twice, towards the whole impulse: doubling it makes
        // stacks resonate with the step.
        self.load = if kick.half { load.plus(&self.load) } else { load };
        false
    }

    #[inline(always)]
    fn look(&self, gaps: &[L; N], motion: &Screw<L>, kick: Kick) -> Hit<L, N> {
        Hit::look(self.impact_speed, &self.rows, &self.load, gaps, motion, kick.substep)
    }

    /// Resolves the impacts of this kick, and adds each to the [`Strike`] of `contact(lane)`.
    #[inline(always)]
    pub fn strike<'a>(&mut self, table: &Table, kick: Kick, contact: impl Fn(usize) -> &'a mut Contact) {
        // In mid-sweep a velocity holds warm starts that are yet to be undone. An impact would make them real.
        let present = self.uniform + self.rows.relative(table.velocities::<L, true>(&self.seats));
        let settled = self.uniform + self.rows.relative(table.settled(&self.seats));
        let change = present - settled;
        let trusted = (change.linear.length() + change.angular.length() * self.size).lt(self.impact_speed);
        let (motion, gaps) = (Screw::select(trusted, present, settled), self.gaps::<true>(table, kick.time));
        // Only the lanes that asked for this call may be changed by it.
        let (asked, mut hit) = (self.look(&gaps, &present, kick).happens(), self.look(&gaps, &motion, kick));
        hit.delay = L::select(asked, hit.delay, L::splat(f64::INFINITY));
        if !hit.happens().any() {
            return;
        }
        let hits = |lane: usize| hit.delay.lane(lane).is_finite();
        let restitution = L::from_fn(|lane| if hits(lane) { contact(lane).restitution } else { 0.0 });
        let springback = L::from_fn(|lane| if hits(lane) { contact(lane).tangential_restitution } else { 0.0 });
        let outcome = hit.strike(&self.rows, motion, restitution, springback);
        // After a dead impact the contact lasts, and its impulses must be free to build up.
        let lasts = hit.happens() & !restitution.gt(L::zero());
        self.impact_speed = L::select(lasts, L::splat(f64::INFINITY), self.impact_speed);
        if let Some(tally) = &mut self.tally {
            tally.struck = tally.struck + outcome.wrench;
        }
        let Screw { linear, angular } = outcome.wrench;
        let places = place_and_impulse(V3::new(linear.z, angular.x, angular.y));
        for lane in (0..self.lanes()).filter(|&lane| hits(lane)) {
            let (delay, [x, y, impulse]) = (hit.delay.lane(lane), places.lane(lane));
            table.jolt(&self.seats, lane, &outcome.changes, delay);
            if impulse > 0.0 {
                let (new, old) =
                    (Strike { offset: Vec2::new(x, y), impulse, time: kick.time + delay }, &mut contact(lane).strike);
                *old = if self.struck >> lane & 1 == 1 { old.and(&new) } else { new };
                self.struck |= 1 << lane;
            }
        }
    }

    /// How many lanes have a contact of their own.
    #[inline(always)]
    pub fn lanes(&self) -> usize {
        (self.links[1] - self.links[0]) as usize
    }

    /// Hands each lane's forces and separations to `contact(lane)`, and returns their strains and their depths in sizes.
    #[inline(always)]
    pub fn store<'a>(&self, table: &Table, kick: Kick, contact: impl Fn(usize) -> &'a mut Contact) -> (L, L) {
        let rate = L::splat((1.0 / kick.substep).into());
        let (load, gaps) = (self.load.times(rate), self.gaps::<true>(table, kick.time));
        let friction = self.rows.in_world(V3::new(load.friction.x, load.friction.y, L::zero()));
        L::scatter(friction, load.friction.z, |i| contact(i).quad_mut(offset_of!(Contact, friction)));
        let (mut strain, mut depth) = (L::zero(), L::zero());
        for (point, &[x, y]) in self.rows.offsets.iter().enumerate() {
            L::scatter(V3::new(x, y, gaps[point]), load.normal[point], |i| {
                bytemuck::cast_mut(&mut contact(i).points[point])
            });
            strain = (load.normal[point] / (self.rows.mass[point] * self.size + L::splat(1e-30))).greater(strain);
            depth = (-gaps[point]).greater(depth);
        }
        if self.features.has(Features::RESISTANCE) {
            let torque = self.rows.in_world(self.extras().resistance.load * rate);
            (0..self.lanes()).for_each(|lane| contact(lane).resisting = torque.lane(lane));
        }

        (strain, depth / self.size)
    }

    /// Readies it for [`Batch::part`]: each point must open by `wanted`, less its gap.
    #[inline(always)]
    pub fn aim(&mut self, wanted: L) {
        self.load = Load::zero();
        for gap in &mut self.separation {
            *gap = gap.greater(L::zero()) - wanted;
        }
    }

    /// One sweep that moves bodies apart, with the table's velocities standing for displacements.
    #[inline(always)]
    pub fn part<const BOTH: bool>(&mut self, table: &Table) {
        let mut goal = Goal { mass: self.rows.mass, push: self.rows.mass, floor: [L::zero(); N] };
        for (push, &gap) in goal.push.iter_mut().zip(&self.separation) {
            *push = -*push * gap;
        }
        let bodies = table.velocities::<L, BOTH>(&self.seats);
        let moved = self.rows.press(&mut self.load.normal, &self.rows.between::<BOTH>(bodies), &goal);
        table.set_velocities::<L, BOTH>(&self.seats, self.rows.apply(&Screw::from_parts(moved, V3::zero()), bodies));
    }

    /// Tells `contact(lane)` how far [`Batch::part`] has moved its points.
    #[inline(always)]
    pub fn store_parting<'a>(&self, table: &Table, contact: impl Fn(usize) -> &'a mut Contact) {
        let moved = self.rows.relative(table.velocities::<L, true>(&self.seats));
        for lane in 0..self.lanes() {
            let contact = contact(lane);
            let undone = moved.linear.z.lane(lane).clamp(0.0, contact.overlap);
            (contact.overlap, contact.parting) = (contact.overlap - undone, 0.0);
            for (index, point) in contact.points.iter_mut().enumerate().take(N) {
                point.separation += self.rows.along_normal(&moved, index).lane(lane) - undone;
            }
        }
    }
}
