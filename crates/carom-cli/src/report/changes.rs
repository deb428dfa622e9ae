//! `--changes`: what happened in each step, other than impacts.

use std::collections::HashMap;

use carom::JointId;
use carom_scene::readings::{self, Change};
use carom_scene::{Run, Scene};

use super::cells::{self, push_number};
use super::{Report, Shot};

const COLUMNS: &str = "t,change,body,other,joint";

/// The names of the scene's bodies and joints, as cells.
pub struct Changes {
    bodies: Vec<Vec<u8>>,
    joints: HashMap<JointId, Vec<u8>>,
    has_shots: bool,
}

impl Changes {
    pub fn new(scene: &Scene, has_shots: bool) -> Self {
        let bodies = scene.bodies().iter().map(|body| cells::text(&body.name)).collect();
        let joints = scene.joints().iter().map(|joint| (joint.id, cells::text(&joint.name))).collect();
        Self { bodies, joints, has_shots }
    }
}

impl Report for Changes {
    fn heading(&self) -> String {
        cells::header(COLUMNS, self.has_shots)
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        let scene = run.scene();
        let row = |Change { name, bodies, joint }| {
            let [body, other] = bodies.map(|id| Some(&self.bodies[scene.index_of(id?)?][..]));
            push_number(text, run.time());
            for cell in [Some(name.as_bytes()), body, other, joint.map(|id| &self.joints[&id][..])] {
                text.push(b',');
                text.extend_from_slice(cell.unwrap_or_default());
            }
            text.extend_from_slice(&shot.row_end);
        };
        readings::changes(run.world(), |ids| scene.in_order(ids), row);
    }
}
