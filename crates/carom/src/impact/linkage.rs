//! The joints of one event. They are lent to its solver, and given back when it is over.

use super::Stage;
use super::patch::{Member, Patch};
use crate::body::State;
use crate::flight::Course;
use crate::joint::Span;

impl Patch {
    /// Admits the bodies that are jointed to a free member.
    pub(super) fn follow_joints(&mut self, stage: &mut Stage, own: usize, time: f64) {
        let slot = self.members[own].slot;
        for at in 0..stage.joints.of(slot).len() {
            let index = stage.joints.of(slot)[at];
            let span = stage.joints.span(index, |slot| stage.is_dynamic(slot));
            // A partner that has stopped short cannot answer, so the joint waits for the next step with it.
            if self.lent.contains(&index) || (0..2).any(|side| span.dynamic[side] && !stage.is_free(span.slots[side])) {
                continue;
            }
            let ends = span.slots.map(|slot| self.find_or_admit_partner(stage, slot, time));
            let (mut tie, path) =
                (std::mem::take(&mut stage.joints.ties[index as usize]), &stage.flights.paths[slot as usize]);
            if path.course == Course::Carried {
                let left = path.until - time;
                tie.rewind(
                    ends.map(|end| &self.members[end as usize].state),
                    left,
                    (left / path.span().max(f64::MIN_POSITIVE)) as f32,
                );
            } else if matches!(path.course, Course::Asleep { .. }) {
                tie.load = tie.load.map(|load| load * (time / stage.dt) as f32);
            }
            let joints = &mut self.solver.joints;
            joints.spans.push(Span { index: joints.ties.len() as u32, slots: ends, ..span });
            joints.ties.push(tie);
            joints.pulls.push(stage.joints.pulls[index as usize]);
            self.lent.push(index);
        }
    }

    fn find_or_admit_partner(&mut self, stage: &Stage, slot: u32, time: f64) -> u32 {
        self.members.iter().position(|member| member.slot == slot).unwrap_or_else(|| {
            self.admit(stage, slot, time);
            self.members.len() - 1
        }) as u32
    }

    pub(super) fn book_joints(&mut self, stage: &mut Stage, impact: bool) {
        let Some(ledger) = &mut stage.ledger else { return };
        for (span, tie) in self.solver.joints.spans.iter().zip(&mut self.solver.joints.ties) {
            let slots = span.slots.map(|end| self.members[end as usize].slot);
            ledger.book_joint(slots, span.dynamic, &std::mem::take(&mut tie.work), impact);
        }
    }

    /// Takes back a solve of this `span` of time.
    pub(super) fn rewind_joints(&mut self, stage: &Stage, span: f64) {
        for (joint, tie) in self.solver.joints.spans.iter().zip(&mut self.solver.joints.ties) {
            // The twist has changed at about the mean of the spins.
            let states = joint.slots.map(|end| {
                let Member { slot, free, state, .. } = self.members[end as usize];
                State {
                    spin: if free {
                        0.5 * (state.spin + stage.flights.paths[slot as usize].end.spin)
                    } else {
                        state.spin
                    },
                    ..state
                }
            });
            tie.rewind(states.each_ref(), span, 1.0);
        }
    }

    pub fn return_joints(&mut self, stage: &mut Stage) {
        let joints = &mut self.solver.joints;
        for (index, lent) in self.lent.drain(..).zip(joints.ties.drain(..).zip(joints.pulls.drain(..))) {
            (stage.joints.ties[index as usize], stage.joints.pulls[index as usize]) = lent;
        }
        joints.spans.clear();
    }
}
