//! `--events`: each impact, at its true instant.

use carom_scene::{Hit, Run, Scene};

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

const COLUMNS: &str = "t,body,other,x,y,z,impulse";

pub struct Events {
    /// The name of each body of the scene, as a cell.
    names: Vec<Vec<u8>>,
    has_shots: bool,
}

impl Events {
    pub fn new(scene: &Scene, has_shots: bool) -> Self {
        Self { names: scene.bodies().iter().map(|body| cells::text(&body.name)).collect(), has_shots }
    }
}

impl Report for Events {
    fn heading(&self) -> String {
        cells::header(COLUMNS, self.has_shots)
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        for Hit { bodies, impact, .. } in run.hits() {
            push_number(text, impact.time);
            for body in bodies {
                text.push(b',');
                text.extend_from_slice(&self.names[body]);
            }
            push_numbers(text, [impact.point.x, impact.point.y, impact.point.z, impact.impulse]);
            text.extend_from_slice(&shot.row_end);
        }
    }
}
