//! `--changes`: what happened in each step, other than impacts.

use std::collections::HashMap;

use carom::{BodyId, JointId};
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
        let (scene, events) = (run.scene(), run.world().events());
        let mut row = |change: &str, places: [Option<usize>; 2], joint: Option<JointId>| {
            let [body, other] = places.map(|place| place.map(|place| &self.bodies[place][..]));
            push_number(text, run.time());
            for cell in [Some(change.as_bytes()), body, other, joint.map(|id| &self.joints[&id][..])] {
                text.push(b',');
                text.extend_from_slice(cell.unwrap_or_default());
            }
            text.extend_from_slice(&shot.row_end);
        };
        let place = |id: BodyId| scene.index_of(id);

        // Beginnings come before ends, since one step can hold both.
        events.woke.iter().for_each(|&id| row("wake", [place(id), None], None));
        for (change, pairs) in [("touch_begin", &events.touch_began), ("touch_end", &events.touch_ended)] {
            pairs.iter().filter_map(|&ids| scene.pair(ids)).for_each(|pair| row(change, pair.map(Some), None));
        }
        for (change, list) in [("sensor_enter", &events.sensor_entered), ("sensor_leave", &events.sensor_left)] {
            list.iter().for_each(|sensed| row(change, [sensed.body, sensed.sensor].map(place), None));
        }
        for broken in &events.broken {
            let [first, second] = broken.bodies.map(|id| id.and_then(place));
            row("break", [second, first], Some(broken.joint));
        }
        events.fell_asleep.iter().for_each(|&id| row("sleep", [place(id), None], None));
    }
}
