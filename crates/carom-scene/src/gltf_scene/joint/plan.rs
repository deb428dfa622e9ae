//! From limits and drives on any of the file's axes to the engine's joint, whose twist and cone are about its X.

use std::f64::consts::PI;

use carom::{Axis, DQuat, DVec3, Drive, Joint, Pose};

use super::rules::{ANGULAR, Limit, Motor, Rules};
use crate::gltf_scene::Outcome;

const FREE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
const LOCKED: [f64; 2] = [0.0; 2];
/// These follow the file's six freedoms.
const DISTANCE: usize = 6;
const CONE: usize = 7;
/// The turns that take X to each axis, and the other two to those that follow it.
const CYCLES: [DQuat; 3] =
    [DQuat::IDENTITY, DQuat::from_xyzw(0.5, 0.5, 0.5, 0.5), DQuat::from_xyzw(-0.5, -0.5, -0.5, 0.5)];

pub(super) struct Plan {
    ranges: [[f64; 2]; 8],
    drives: [Drive; 8],
    cone_axis: Option<usize>,
    /// The file's axis that becomes the engine's X.
    main: usize,
}

impl Plan {
    /// `mass` gives what a drive on a freedom has to move, and is told whether the joint is a fixed pivot.
    pub fn new(rules: &Rules, mass: impl Fn(usize, bool) -> f64) -> Outcome<Self> {
        let mut plan = Self { ranges: [FREE; 8], drives: [Drive::NONE; 8], cone_axis: None, main: 0 };
        // What a round limit comes to depends on the axes that the others lock.
        let (round, straight): (Vec<_>, Vec<_>) =
            rules.limits.iter().partition(|limit| limit.freedoms.len() > 1 && limit.range[1] != 0.0);
        for limit in straight.into_iter().chain(round) {
            plan.limit(limit, &rules.motors).map_err(|cause| limit.field.fault(cause))?;
        }
        plan.main = plan.main_axis(&rules.motors);
        let is_pivot = plan.ranges[..ANGULAR] == [LOCKED; 3];
        for &Motor { ref field, freedom, mut drive, is_acceleration } in &rules.motors {
            if plan.drives[freedom] != Drive::NONE {
                return Err(field.fault("two drives on one axis cannot be simulated"));
            }
            if is_acceleration {
                field.note("its acceleration is turned into a force with the masses of the two bodies as they start");
                let mass = mass(freedom, is_pivot);
                (drive.stiffness, drive.damping) = (drive.stiffness * mass, drive.damping * mass);
            }
            if freedom >= ANGULAR && freedom != ANGULAR + plan.main && plan.width(freedom) > 2.0 * PI {
                field
                    .note("a joint counts whole turns about one axis only, and this drive holds for under half a turn");
            }
            plan.drives[freedom] = drive;
        }
        Ok(plan)
    }

    fn limit(&mut self, limit: &Limit, motors: &[Motor]) -> Outcome<()> {
        if limit.range[0] > limit.range[1] {
            return Err("`min` is above `max`".into());
        }
        for (freedom, [low, high]) in self.bounds(limit)? {
            let is_driven = self.drives[freedom] != Drive::NONE || motors.iter().any(|motor| motor.freedom == freedom);
            match limit.spring {
                Some([stiffness, damping]) if low == high && !is_driven => {
                    self.drives[freedom] = Drive::spring(low, stiffness, damping);
                    continue;
                }
                Some(_) => limit.field.note("a soft limit with a range, or beside a drive, is simulated as a hard one"),
                None => {}
            }
            let range = &mut self.ranges[freedom];
            *range = [range[0].max(low), range[1].min(high)];
            if range[0] > range[1] {
                return Err("it leaves no room within the joint's other limits".into());
            }
        }
        Ok(())
    }

    /// The freedoms that a limit bounds, and their ranges.
    fn bounds(&mut self, Limit { freedoms, range, .. }: &Limit) -> Outcome<Vec<(usize, [f64; 2])>> {
        let is_angular = freedoms[0] >= ANGULAR;
        let low = if range[0] > 0.0 { range[0] } else { FREE[0] };
        let high = if is_angular && range[1] >= PI { FREE[1] } else { range[1] };
        let is_open = |freedom: &usize| self.ranges[*freedom] != LOCKED;
        let open: Vec<_> = freedoms.iter().copied().filter(is_open).collect();
        Ok(match freedoms[..] {
            [freedom] => vec![(freedom, *range)],
            _ if high < 0.0 => {
                return Err("a distance or angle over several axes cannot have a `max` below zero".into());
            }
            _ if high == 0.0 => freedoms.iter().map(|&freedom| (freedom, LOCKED)).collect(),
            _ if [low, high] == FREE => Vec::new(),
            _ if open.len() < 2 && low < 0.0 => open.into_iter().map(|freedom| (freedom, [-high, high])).collect(),
            _ if !is_angular && (0..ANGULAR).filter(is_open).count() == open.len() => {
                vec![(DISTANCE, [low, high])]
            }
            _ if !is_angular => return Err("a distance from a line cannot be simulated; limit each axis".into()),
            [a, b] => {
                let axis = 3 - (a - ANGULAR) - (b - ANGULAR);
                if *self.cone_axis.get_or_insert(axis) != axis {
                    return Err("cones about two different axes cannot be simulated".into());
                }
                vec![(CONE, [low, high])]
            }
            _ => return Err("an angle over all three axes cannot be simulated; use a cone and a twist".into()),
        })
    }

    fn width(&self, freedom: usize) -> f64 {
        self.ranges[freedom][1] - self.ranges[freedom][0]
    }

    /// A cone's axis, the only one whose turn has a rule, or else the freest.
    fn main_axis(&self, motors: &[Motor]) -> usize {
        let is_driven = |freedom| motors.iter().any(|motor| motor.freedom == freedom);
        let is_sprung = |freedom: usize| self.drives[freedom] != Drive::NONE;
        let has_rule = |&freedom: &usize| self.ranges[freedom] != FREE || is_sprung(freedom) || is_driven(freedom);
        let ruled: Vec<_> = (ANGULAR..DISTANCE).filter(has_rule).collect();
        let rank = |axis: usize| {
            let turn = ANGULAR + axis;
            (ruled == [turn], self.width(turn), is_driven(turn), !is_sprung(turn), self.width(axis))
        };
        self.cone_axis.unwrap_or((1..3).fold(0, |best, axis| if rank(axis) > rank(best) { axis } else { best }))
    }

    /// `frames` are the file's, each in its body.
    pub fn joint(&self, frames: [Pose; 2]) -> Joint {
        let main = self.main;
        // The constructor only settles which position the joint reports.
        let mut joint = match () {
            _ if self.ranges[DISTANCE] != FREE || self.drives[DISTANCE] != Drive::NONE => {
                Joint::distance(DVec3::ZERO, DVec3::X)
            }
            _ if self.width(ANGULAR + main) > 0.0 => Joint::ball(DVec3::ZERO),
            _ => Joint::fixed(DVec3::ZERO),
        };
        for (place, axis) in Axis::ALL.into_iter().enumerate() {
            let freedom = if place < DISTANCE { place - place % 3 + (place + main) % 3 } else { place };
            let [mut low, mut high] = self.ranges[freedom];
            if matches!(axis, Axis::SwingY | Axis::SwingZ) {
                // No swing goes beyond half a turn.
                (low, high) = (if low < -PI { FREE[0] } else { low }, if high > PI { FREE[1] } else { high });
            }
            joint = joint.limit_on(axis, low, high).drive_on(axis, self.drives[freedom]);
        }
        let [first, second] = frames.map(|frame| frame * Pose::new(DVec3::ZERO, CYCLES[main]));
        joint.local_frames(first, second)
    }
}
