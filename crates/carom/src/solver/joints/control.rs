//! The drive and the two limits of one axis.

use super::slack::{Scale, Start};
use crate::joint::{Control, JointWork};
use crate::lanes::{Lanes, Quad};
use crate::solver::response::{self, JOINT_STIFFNESS, Kick, LEAK, STIFFNESS};
use crate::solver::rows::TINY;

/// Stand for infinity, and can still be multiplied.
const FAR: f64 = 1e15;
const HUGE: f64 = 1e28;
/// A spring of up to this stiffness, in masses per substep squared, is followed with no damping of the solver's.
const FOLLOWED: f64 = 0.05;

/// One axis of one joint a lane. A lane without it is all zeros, and stays so.
#[derive(Clone, Copy)]
pub(super) struct Controls<L> {
    on: L,
    range: [L; 2],
    /// As the last solve left it.
    sag: L,
    target: L,
    stiffness: L,
    speed: L,
    damping: L,
    most: L,
    /// Those of a whole substep: of the drive, and of the lower and the upper limit.
    impulses: [L; 3],
    /// The momentum that each limit has given the axis to undo its depth. It takes that back, and so does not bounce.
    lent: [L; 2],
    /// As of the last kick.
    mass: L,
    value: L,
    /// The work of the drive, and the value at which it began.
    work: L,
    first_value: L,
}

/// A control's numbers, with its positions counted from `origin`.
pub(super) fn seed(control: &Control, origin: f64) -> [Quad; 3] {
    let Control { range, drive, forces: [own, lower, upper], .. } = *control;
    let [low, high, target] = [range[0], range[1], drive.target].map(|at| (at - origin).clamp(-FAR, FAR) as f32);
    let force = [drive.stiffness, drive.speed, drive.damping, drive.max_force].map(|number| number.min(HUGE) as f32);
    [[1.0, low, high, target], force, [own, lower, upper, control.sag]]
}

impl<L: Lanes> Controls<L> {
    #[inline(always)]
    pub fn new(seeds: &[[Quad; 3]], substep: L) -> Self {
        let (places, target) = L::gather(|lane| &seeds[lane][0]);
        let (force, most) = L::gather(|lane| &seeds[lane][1]);
        let (forces, sag) = L::gather(|lane| &seeds[lane][2]);
        let (impulses, zero) = (forces * substep, L::zero());
        Controls {
            on: places.x,
            range: [places.y, places.z],
            sag,
            target,
            stiffness: force.x,
            speed: force.y,
            damping: force.z,
            most,
            impulses: [impulses.x, impulses.y, impulses.z],
            lent: [zero; 2],
            mass: zero,
            value: zero,
            work: zero,
            first_value: zero,
        }
    }

    /// Of a whole substep.
    #[inline(always)]
    pub fn impulse(&self) -> L {
        self.impulses[0] + (self.impulses[1] - self.impulses[2])
    }

    /// Moves the limits out by the depth that no force explains, as the solve starts at `value`. Returns its tear.
    #[inline(always)]
    pub fn forgive(&mut self, value: L, scale: Scale<L>, start: Start<L>) -> L {
        let depth = value - value.greater(self.range[0]).lesser(self.range[1]);
        let (spare, tear) = start.spare(depth, self.sag, scale);
        let deep = (spare * depth * self.on).gt(L::zero());
        let spare = spare.only(deep);
        self.range = [self.range[0] + spare, self.range[1] + spare];
        tear.only(deep)
    }

    /// One sweep, given the axis's `speed` under the impulses as they stand. Returns the impulse that it added.
    #[inline(always)]
    pub fn relax(&mut self, value: L, speed: L, mass: L, scale: Scale<L>, kick: Kick) -> L {
        let (mass, applied, kept) = (mass * self.on, L::splat(kick.share()), L::splat(1.0 - kick.share()));
        let (whole, momentum) = (self.impulses, mass * speed);
        let drive = self.drive(value, momentum - whole[0] * applied, mass, kick);
        let mut added = drive - whole[0] * applied;
        self.impulses[0] = drive + whole[0] * kept;
        for (side, sign) in [L::splat(1.0), L::splat(-1.0)].into_iter().enumerate() {
            let mut gap = (value - self.range[side]) * sign;
            if kick.last {
                // A rod stops motion both ways, to whichever side it has given.
                gap = gap.only(self.range[0].lt(self.range[1]));
            }
            let push = response::rigid(
                [mass],
                &[gap.greater(-scale.reach(kick.substep))],
                &[whole[1 + side]],
                scale.fastest,
                kick,
            )
            .push[0];

            let old = whole[1 + side] * applied;
            let (wanted, floor) = (old + push - (momentum + added) * sign, -self.lent[side]);
            let new = wanted.greater(floor).only(mass.gt(L::zero()));
            self.lent[side] = push.greater(L::zero()).only(wanted.gt(floor));
            (added, self.impulses[1 + side]) =
                (added + (new - old) * sign, new.greater(L::zero()) + whole[1 + side] * kept);
        }
        if kick.time == 0.0 {
            (self.first_value, self.value) = (value, value);
        }
        let mean_force = (whole[0] + self.impulses[0]) * L::splat(0.5 / f64::from(kick.substep));
        (self.work, self.value, self.mass) = (self.work + mean_force * (value - self.value), value, mass);
        added
    }

    /// The spring's force is taken where the bodies are, which keeps its energy, and the damper is implicit. A
    /// spring too stiff to follow turns into a rigid row, which is what keeps it stable.
    #[inline(always)]
    fn drive(&self, value: L, momentum: L, mass: L, kick: Kick) -> L {
        let (substep, span) = (L::splat(kick.substep.into()), L::splat(kick.span().into()));
        let stiffness = (self.stiffness * substep * substep).lesser(mass * L::splat(STIFFNESS));
        let excess = (stiffness - mass * L::splat(FOLLOWED)).greater(L::zero());
        let damper = self.damping * span + excess * L::splat(kick.share() / ((STIFFNESS - FOLLOWED) * LEAK));
        let elastic = stiffness * (self.target - value) * L::splat(kick.share() / f64::from(kick.substep));
        let (give, most) = (L::splat(1.0) / (mass + damper + L::splat(TINY)), self.most * span);
        let impulse = elastic * (mass * give) - (momentum - mass * self.speed) * (damper * give);
        impulse.lesser(most).greater(-most).only(mass.gt(L::zero()))
    }

    /// The speed that the limits give the axis in a substep, scaled up since they are softer than locks; and the
    /// square of the spring's angular frequency.
    #[inline(always)]
    pub fn demand(&self) -> (L, L) {
        let per_mass = (L::splat(1.0) / self.mass).only(self.mass.gt(L::zero()));
        (
            (self.impulses[1] + self.impulses[2]) * per_mass * L::splat(JOINT_STIFFNESS / STIFFNESS),
            self.stiffness * per_mass,
        )
    }

    #[inline(always)]
    pub fn store(&self, lane: usize, control: &mut Control, rate: f32) {
        control.forces = [0, 1, 2].map(|part| self.impulses[part].lane(lane) * rate);
        let (value, [low, high]) = (self.value.lane(lane), [self.range[0].lane(lane), self.range[1].lane(lane)]);
        control.sag = value - value.max(low).min(high);
    }

    #[inline(always)]
    pub fn book(&self, lane: usize, control: &Control, work: &mut JointWork) {
        let stretches =
            [self.first_value.lane(lane), self.value.lane(lane)].map(|value| value - self.target.lane(lane));
        book(control, stretches, self.work.lane(lane), work);
    }
}

/// Splits a drive's work, as its spring went from one stretch to another, by cause.
fn book(control: &Control, [first, last]: [f32; 2], done: f32, work: &mut JointWork) {
    let drive = control.drive;
    if drive.speed != 0.0 || (drive.stiffness > 0.0 && drive.max_force.is_finite()) {
        work.driven += done;
    } else {
        let elastic = 0.5 * drive.stiffness as f32 * (first - last) * (first + last);
        (work.elastic, work.damping) = (work.elastic + elastic, work.damping + (done - elastic));
    }
}
