//! `--out`: the state of each moving body at each step.

use carom::BodyKind;
use carom_scene::{Run, Scene};

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

const COLUMNS: &str = "t,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep";

pub struct Track {
    /// Each body that is not static, with its name as a cell.
    bodies: Vec<(carom::BodyId, Vec<u8>)>,
    has_shots: bool,
}

impl Track {
    pub fn new(scene: &Scene, has_shots: bool) -> Self {
        let moving = scene.bodies().iter().filter(|body| body.kind != BodyKind::Static);
        Self { bodies: moving.map(|body| (body.id, cells::text(&body.name))).collect(), has_shots }
    }
}

impl Report for Track {
    fn heading(&self) -> String {
        cells::header(COLUMNS, self.has_shots)
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        for (id, name) in &self.bodies {
            // A removed body has no more rows.
            let Ok(body) = run.world().body(*id) else { continue };
            push_number(text, run.time());
            text.push(b',');
            text.extend_from_slice(name);
            push_numbers(text, body.position().to_array());
            push_numbers(text, body.rotation().to_array());
            push_numbers(text, body.velocity().to_array());
            push_numbers(text, body.spin().to_array());
            text.extend_from_slice(if body.is_asleep() { b",1" } else { b",0" });
            text.extend_from_slice(&shot.row_end);
        }
    }
}
