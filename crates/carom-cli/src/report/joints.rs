//! `--joints`: where each joint stands and what it bears, at each step.

use carom::JointId;
use carom_scene::{Run, Scene, readings};

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

pub struct Joints {
    /// Each with its name as a cell.
    joints: Vec<(JointId, Vec<u8>)>,
    has_shots: bool,
}

impl Joints {
    pub fn new(scene: &Scene, has_shots: bool) -> Self {
        Self { joints: scene.joints().iter().map(|joint| (joint.id, cells::text(&joint.name))).collect(), has_shots }
    }
}

impl Report for Joints {
    fn heading(&self) -> String {
        cells::header(&format!("t,joint,{}", readings::JOINT.join(",")), self.has_shots)
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        for (id, name) in &self.joints {
            // A joint that has broken or been removed has no more rows.
            let Ok(joint) = run.world().joint(*id) else { continue };
            push_number(text, run.time());
            text.push(b',');
            text.extend_from_slice(name);
            push_numbers(text, readings::joint(joint));
            text.extend_from_slice(&shot.row_end);
        }
    }
}
