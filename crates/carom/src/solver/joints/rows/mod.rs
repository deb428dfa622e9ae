//! The joint law, written once: substeps and impacts both iterate these rows.
//!
//! A sweep takes back what the joint has done to its bodies and solves it afresh where they now are, so its force
//! turns with them.

mod transfer;

use super::block::{Block, Column};
use super::control::Controls;
use super::limbs::Limb;
use super::slack::{Scale, Start};
use crate::joint::{Axis, Bearing, Mount};
use crate::lanes::{Lanes, Mask, V3};
use crate::solver::response::{JOINT_RECOVERY, Kick, LEAK};
use crate::solver::rows::{Screw, TINY};
use crate::tolerance::GAPING;
use std::f64::consts::TAU;

/// The share of a locked row's speed that a kick lets through. With none, its impulse would all but ring from
/// substep to substep.
const PASSED: f64 = 0.2;

/// The [`JointRows::yielding`] of a joint that bears next to nothing.
const LIMP: f64 = 1e12;

/// See [`ease_of_turning`].
const STIFFEST_LEVER: f64 = 2.5;

/// The impulse of a joint on its second body, with its moment about each centre and the spins that those give.
#[derive(Clone, Copy)]
pub(super) struct Effect<L> {
    pub linear: V3<L>,
    pub moments: [V3<L>; 2],
    spins: [V3<L>; 2],
}

/// One joint a lane, with `N` rows.
#[repr(C)]
pub(super) struct JointRows<L, const N: usize> {
    /// A bit for each axis on which some lane has a control.
    controlled: u8,
    breakable: bool,
    substep: f32,
    mounts: [Mount<L>; 2],
    /// From the first centre to the second, and how that changes in uniform motion.
    between: V3<L>,
    velocity: V3<L>,
    spins: [V3<L>; 2],
    scale: Scale<L>,
    /// Zero for a [rigid](crate::joint::Tie::rigid) lane, or else one.
    softness: L,
    /// Counted from the nearest whole turn at the start.
    twist: L,
    locks: Column<L>,
    /// Each row's error that is left out.
    spares: Column<L>,
    /// One over the square of the most impulse that it can give in a substep.
    yielding: L,
    /// Of a whole substep.
    impulses: Column<L>,
    pub effect: Effect<L>,
    /// The impulse so far, and its moment about the anchor.
    pub total: Screw<L>,
    // No whole kick reads beyond here.
    strain: L,
    /// Each row's, as of the last kick.
    sags: Column<L>,
    start: Start<L>,
    /// Over one if the joint is torn.
    tear: L,
    /// The most of `total` that it can take. It is negative once the joint has broken.
    budget: [L; 2],
    /// By axis. They are kept apart, so that plain joints lie close together.
    controls: Option<Box<[Controls<L>; 8]>>,
}

/// How readily a force turns the bodies by its levers. Such a force is a spring that straightens them, and with
/// force × substep² × this far over one it would swing them to and fro with every substep, ever wider.
#[inline(always)]
fn ease_of_turning<L: Lanes>(levers: &[V3<L>; 2], limbs: &[Limb<L>; 2]) -> L {
    let mut ease = L::zero();
    for (limb, &lever) in limbs.iter().zip(levers) {
        let (V3 { x, y, z }, square) = (limb.inverse_inertia.diagonal, lever.dot(lever) + L::splat(TINY));
        ease = ease + ((x + y + z) * square - lever.dot(limb.inverse_inertia.times(lever))) / square.sqrt();
    }
    ease
}

impl<L: Lanes, const N: usize> JointRows<L, N> {
    /// The part that every kick reads.
    pub const HOT_BYTES: usize = std::mem::offset_of!(Self, strain);

    #[inline(always)]
    fn axes(&self) -> impl Iterator<Item = Axis> + use<L, N> {
        let controlled = self.controlled;
        (0..8 - controlled.leading_zeros() as usize)
            .filter(move |axis| controlled >> axis & 1 == 1)
            .map(|axis| Axis::ALL[axis])
    }

    #[inline(always)]
    fn control(&self, axis: Axis) -> &Controls<L> {
        &self.controls.as_ref().expect("`fill` has made room")[axis as usize]
    }

    #[inline(always)]
    fn control_mut(&mut self, axis: Axis) -> &mut Controls<L> {
        &mut self.controls.as_mut().expect("`fill` has made room")[axis as usize]
    }

    /// One sweep, on the deviations of the bodies' velocities. `shift` is the deviation of the second centre from
    /// the first. Without a kick it is the warm start, which applies the impulses as the last step left them.
    #[inline(always)]
    pub fn sweep(
        &mut self,
        limbs: &[Limb<L>; 2],
        shift: V3<L>,
        bodies: [Screw<L>; 2],
        kick: Option<&Kick>,
    ) -> [Screw<L>; 2] {
        let between = self.between + self.velocity * L::splat(kick.map_or(0.0, |kick| kick.time).into()) + shift;
        let rigid = self.softness.lt(L::splat(0.5));
        let mut bearing = Bearing::<L, N>::new(&self.mounts, [limbs[0].rotation, limbs[1].rotation], between, rigid);
        if N > 3 {
            // Adding 1.5·2²³ rounds to a whole number.
            let (round, turn) = (L::splat(12_582_912.0), L::splat(TAU));
            self.twist =
                bearing.values[3] + (((self.twist - bearing.values[3]) * L::splat(1.0 / TAU) + round) - round) * turn;
            bearing.values[3] = self.twist;
        }
        let share = kick.map_or(1.0, |kick| kick.share());
        let mut bodies = self.effect.apply(limbs, bodies, L::splat(-share));
        let mut impulses = match kick {
            Some(&kick) => self.solve(&bearing, limbs, &bodies, kick),
            None => self.begin(&bearing, limbs),
        };
        let [linear, angular] = bearing.wrench(&impulses);
        let mut wrench = Screw { linear, angular };
        // The pace keeps any load that has a steady state far below what makes a joint yield.
        let excess = linear.dot(linear) * self.yielding;
        if self.breakable || excess.gt(L::splat(share * share)).any() {
            let mut borne =
                L::select(excess.gt(L::splat(share * share)), L::splat(share) / excess.sqrt(), L::splat(1.0));
            if self.breakable && kick.is_some() {
                borne = borne * self.bear(wrench * borne);
            }
            wrench = wrench * borne;
            unrolled!(row in 0, N, impulses[row] = impulses[row] * borne);
        }
        if kick.is_some() {
            self.total = self.total + wrench;
        }
        if share < 1.0 {
            impulses = Block::<L, N>::mix(&impulses, &self.impulses, L::splat(1.0 - share));
        }
        self.impulses[..N].copy_from_slice(&impulses[..N]);
        let (old, kept) = (self.effect, L::splat(1.0 - share));
        self.effect.linear = wrench.linear;
        for (side, limb) in limbs.iter().enumerate() {
            self.effect.moments[side] = bearing.levers[side].cross(wrench.linear) + wrench.angular;
            self.effect.spins[side] = limb.inverse_inertia.times(self.effect.moments[side]);
        }

        bodies = self.effect.apply(limbs, bodies, L::splat(1.0));
        if share < 1.0 {
            self.effect = self.effect.plus(&old, kept);
        }
        bodies
    }

    /// Measures the joint as the solve begins, and gives the impulses to start with.
    #[inline(always)]
    fn begin(&mut self, bearing: &Bearing<L, N>, limbs: &[Limb<L>; 2]) -> Column<L> {
        let ease = ease_of_turning(&bearing.levers, limbs) * L::splat(f64::from(self.substep) / STIFFEST_LEVER);
        (self.yielding, self.tear) = (ease * ease, L::zero());
        unrolled!(row in 0, N, {
            let scale = self.scale.of(Axis::ALL[row]);
            let (spare, tear) = self.start.spare(bearing.values[row], self.sags[row], scale); (self.spares[row], self.tear) = (spare * self.locks[row], (tear * self.locks[row]).greater(self.tear));
        });
        let gap = V3::new(self.spares[0], self.spares[1], self.spares[2]).length() * self.softness;
        self.yielding = L::select(gap.gt(self.scale.size * L::splat(GAPING)), L::splat(LIMP), self.yielding);
        for axis in self.axes() {
            let scale = self.scale.of(axis);
            let start = self.start;
            self.tear = self.control_mut(axis).forgive(bearing.along(axis).0, scale, start).greater(self.tear);
        }
        self.impulses
    }

    /// This kick's impulse along each row, given the `bodies` without it.
    #[inline(always)]
    fn solve(
        &mut self,
        bearing: &Bearing<L, N>,
        limbs: &[Limb<L>; 2],
        [a, b]: &[Screw<L>; 2],
        kick: Kick,
    ) -> Column<L> {
        let block = Block::new(bearing, limbs, &self.locks);
        let mut speeds = bearing
            .speeds(self.velocity + (b.linear - a.linear), [self.spins[0] + a.angular, self.spins[1] + b.angular]);
        let wanted = self.wanted_speeds(bearing, limbs, &speeds, kick);
        let mut impulses = [L::zero(); 6];
        if self.controlled != 0 {
            for axis in self.axes() {
                let impulse = self.control(axis).impulse() * L::splat(kick.share());
                impulses = Block::<L, N>::mix(&impulses, &bearing.along(axis).1, impulse);
            }
            speeds = Block::<L, N>::mix(&speeds, &block.answer(&impulses), L::splat(1.0));
        }

        let mut change = block.forward(Block::<L, N>::mix(&wanted, &speeds, L::splat(-1.0)));
        for axis in self.axes() {
            let ((value, shares), scale) = (bearing.along(axis), self.scale.of(axis));
            let lever = block.lever(&shares, axis.is_angular());
            let speed = Block::<L, N>::dot(&shares, &speeds) + Block::<L, N>::dot(&lever.locks, &change);
            let added = self.control_mut(axis).relax(value, speed, lever.mass, scale, kick);
            impulses = Block::<L, N>::mix(&impulses, &shares, added);
            speeds = Block::<L, N>::mix(&speeds, &lever.speeds, added);
            change = Block::<L, N>::mix(&change, &lever.forward, -added);
        }
        Block::<L, N>::mix(&impulses, &block.backward(change), L::splat(1.0))
    }

    /// A locked row undoes a share of its error and forgets a share of its impulse, as a contact does. `free` are the
    /// speeds without that impulse. The last kick only stops the row, and notes how hard it works.
    #[inline(always)]
    fn wanted_speeds(
        &mut self,
        bearing: &Bearing<L, N>,
        limbs: &[Limb<L>; 2],
        free: &Column<L>,
        kick: Kick,
    ) -> Column<L> {
        let Effect { linear, spins, .. } = self.effect;
        let own = bearing.speeds(linear * (limbs[0].inverse_mass + limbs[1].inverse_mass), [-spins[0], spins[1]]);
        let (mut wanted, recovery) = ([L::zero(); 6], L::splat(-JOINT_RECOVERY / f64::from(kick.substep)));
        if kick.last {
            self.strain = L::zero();
        }
        unrolled!(row in 0, N, {
            let (error, scale) = (bearing.values[row] - self.spares[row], self.scale.of(Axis::ALL[row]));
            if kick.last {
                let strain = own[row].greater(-own[row]) * self.locks[row] * self.softness / scale.size;
                (self.sags[row], self.strain) = (error * self.locks[row], strain.greater(self.strain));
            } else {
                let passed = free[row] * L::splat(PASSED) + own[row] * L::splat(PASSED * kick.share() - LEAK);
                let reach = scale.reach(kick.substep);
                let speed = error.lesser(reach).greater(-reach) * recovery + passed;
                let (forth, back) = (speed.lesser(scale.fastest), speed.greater(-scale.fastest));
                wanted[row] = L::select(error.lt(L::zero()), forth, back) * self.softness;
            }
        });
        wanted
    }

    /// The share of a wrench that the joint passes on before it breaks.
    #[inline(always)]
    fn bear(&mut self, wrench: Screw<L>) -> L {
        let (mut share, was_broken) = (L::splat(1.0), self.is_broken());
        let mut breaks = was_broken;
        for (part, (sum, more)) in
            [(self.total.linear, wrench.linear), (self.total.angular, wrench.angular)].into_iter().enumerate()
        {
            let over = (sum + more).length().gt(self.budget[part]);
            let borne = (self.budget[part] - sum.length()) / (more.length() + L::splat(TINY));
            (share, breaks) = (L::select(over, borne.lesser(share), share), breaks | over);
        }
        self.budget[0] = L::select(breaks, L::splat(-1.0), self.budget[0]);
        share.greater(L::zero()).only(!was_broken)
    }

    #[inline(always)]
    fn is_broken(&self) -> L::Mask {
        self.budget[0].lt(L::zero())
    }
}

impl<L: Lanes> Effect<L> {
    #[inline(always)]
    fn apply(&self, limbs: &[Limb<L>; 2], [a, b]: [Screw<L>; 2], factor: L) -> [Screw<L>; 2] {
        [
            a - Screw { linear: self.linear * (limbs[0].inverse_mass * factor), angular: self.spins[0] * factor },
            b + Screw { linear: self.linear * (limbs[1].inverse_mass * factor), angular: self.spins[1] * factor },
        ]
    }

    #[inline(always)]
    pub fn plus(mut self, other: &Self, factor: L) -> Self {
        self.linear = self.linear + other.linear * factor;
        for side in 0..2 {
            self.moments[side] = self.moments[side] + other.moments[side] * factor;
            self.spins[side] = self.spins[side] + other.spins[side] * factor;
        }
        self
    }

    /// Its work on each body, given their mean velocities.
    #[inline(always)]
    pub fn work(&self, [a, b]: [Screw<L>; 2]) -> [L; 2] {
        [
            -(self.linear.dot(a.linear) + self.moments[0].dot(a.angular)),
            self.linear.dot(b.linear) + self.moments[1].dot(b.angular),
        ]
    }
}
