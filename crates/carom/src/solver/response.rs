//! What a lasting contact asks of each point in a kick: to be rigid, or to be a spring.

use super::rows::{Goal, Rows, Screw};
use crate::lanes::Lanes;

/// The share of a point's depth that one substep sets out to undo.
const RECOVERY: f64 = 0.16;

/// The same for a joint, which is solved more gently and so bears more. At 0.53 a chain would have no damping left.
pub(super) const JOINT_RECOVERY: f64 = 0.34;

/// The share of a point's impulse that one substep forgets. One sweep a substep pumps energy into a layered
/// stack when less than about a quarter is forgotten.
pub(super) const LEAK: f64 = 0.4;
/// A rigid point is a spring of this stiffness, in its masses per substep squared.
pub(super) const STIFFNESS: f64 = RECOVERY / LEAK;

pub(super) const JOINT_STIFFNESS: f64 = JOINT_RECOVERY / LEAK;

/// The damping of a spring's rocking, in √(stiffness × mass).
const ROCKING: f64 = 4.0;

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

impl Kick {
    /// Of a whole substep.
    #[inline(always)]
    pub fn share(&self) -> f64 {
        if self.half { 0.5 } else { 1.0 }
    }

    #[inline(always)]
    pub fn span(&self) -> f32 {
        if self.half { 0.5 * self.substep } else { self.substep }
    }
}

/// `impulses` are those of a whole substep.
#[inline(always)]
pub(super) fn rigid<L: Lanes, const N: usize>(
    mass: [L; N],
    gaps: &[L; N],
    impulses: &[L; N],
    part_speed: L,
    kick: Kick,
) -> Goal<L, N> {
    let (zero, rate) = (L::zero(), L::splat((-1.0 / kick.substep).into()));
    let mut goal = Goal { mass, push: [zero; N], floor: [zero; N] };
    for (point, &gap) in gaps.iter().enumerate() {
        // A point that is still apart may close its gap, and no more.
        let closing = mass[point] * rate * gap;
        goal.push[point] = if kick.last {
            // One that carries nothing keeps all its speed, for the impact in the next step.
            L::select(impulses[point].gt(zero), closing, L::splat(-1e30)).only(gap.gt(zero))
        } else {
            let recovery = closing * L::splat(RECOVERY) - impulses[point] * L::splat(LEAK);
            L::select(gap.gt(zero), closing, recovery.lesser(mass[point] * part_speed))
        };
    }
    goal
}

/// One penalty spring a lane; no stiffness means none.
#[derive(Clone, Copy)]
pub(super) struct Springs<L> {
    pub stiffness: L,
    pub damping: L,
    pub give: L,
}

impl<L: Lanes> Springs<L> {
    /// Whether the spring is the softer of itself and a rigid contact, which is what keeps it stable.
    #[inline(always)]
    fn acts<const N: usize>(&self, rows: &Rows<L, N>, kick: Kick) -> L::Mask {
        let mut mass = rows.mass[0];
        for &more in &rows.mass[1..] {
            mass = mass + more;
        }
        let stiffness = self.stiffness * L::splat((kick.substep * kick.substep).into());
        stiffness.gt(L::zero()) & stiffness.lt(mass * L::splat(STIFFNESS))
    }

    /// Each point's share of the spring, which follows its depth, and its elastic impulse.
    #[inline(always)]
    pub fn shares<const N: usize>(&self, rows: &Rows<L, N>, gaps: &[L; N], kick: Kick) -> [(L, L); N] {
        let acts = self.acts(rows, kick);
        let (mut shares, mut total) = ([(L::zero(), L::zero()); N], L::splat(1e-30));
        for (point, &gap) in gaps.iter().enumerate() {
            shares[point].1 = (-gap).greater(L::zero()).only(rows.mass[point].gt(L::zero()) & acts);
            total = total + shares[point].1;
        }
        for share in &mut shares {
            let weight = share.1 / total;
            *share = (weight, weight * share.1 * self.stiffness * L::splat(kick.span().into()));
        }
        shares
    }

    /// Turns a rigid `goal` into the spring's. `applied` are the impulses already in this kick.
    ///
    /// The elastic force is taken where the bodies are, which keeps its energy, and the damper is implicit.
    #[inline(always)]
    pub fn soften<const N: usize>(
        &self,
        goal: &mut Goal<L, N>,
        rows: &Rows<L, N>,
        gaps: &[L; N],
        motion: &Screw<L>,
        applied: &[L; N],
        kick: Kick,
    ) {
        let acts = self.acts(rows, kick);
        let (shares, mut mean_speed) = (self.shares(rows, gaps, kick), L::zero());
        for (point, &(weight, _)) in shares.iter().enumerate() {
            mean_speed = mean_speed + weight * rows.along_normal(motion, point);
        }
        for (point, (weight, elastic)) in shares.into_iter().enumerate() {
            let (mass, speed) = (rows.mass[point], rows.along_normal(motion, point));
            // Shares that follow the depths have no potential, and would pump up a rocking body. This damps the
            // rocking alone: it is nothing for one point, or for a face that sinks level.
            let span = weight * L::splat(kick.span().into());
            let rocking = if N > 1 {
                span * (self.stiffness * mass).sqrt() * L::splat(ROCKING) * (L::splat(1.0) - weight)
            } else {
                L::zero()
            };
            let (elastic, damper) = (elastic + rocking * mean_speed, span * self.damping + rocking);
            let scale = mass / (mass + damper + L::splat(1e-30));
            let (push, yielding) = ((elastic - applied[point]) * scale, damper * scale);
            let stop = mass * (gaps[point] + self.give).greater(L::zero()) * L::splat((-1.0 / kick.substep).into());
            let bottoms = (stop - mass * speed).gt(push - yielding * speed);
            goal.push[point] = L::select(acts, L::select(bottoms, stop, push), goal.push[point]);
            goal.mass[point] = L::select(acts & !bottoms, yielding, mass);
        }
    }
}
