//! `--out`: the state of each moving body at each step.

use carom::{BodyId, BodyKind};
use carom_scene::{Run, Scene, readings};
use rayon::prelude::*;

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

/// Rows that are worth handing to another thread.
const ROWS_PER_TASK: usize = 256;

/// A body that is not static, with its name as a cell.
type Tracked = (BodyId, Vec<u8>);

pub struct Track {
    bodies: Vec<Tracked>,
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
        cells::header(&format!("t,body,{},asleep", readings::STATE.join(",")), self.has_shots)
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        // A row costs about as much as its body's share of a step, so rows are spread over the threads as steps
        // are. Shots keep every thread busy as it is.
        if self.has_shots || self.bodies.len() <= ROWS_PER_TASK {
            return push_rows(text, &self.bodies, run, shot);
        }
        let rows_of = |bodies| {
            let mut part = Vec::new();
            push_rows(&mut part, bodies, run, shot);
            part
        };
        for part in self.bodies.par_chunks(ROWS_PER_TASK).map(rows_of).collect::<Vec<_>>() {
            text.extend_from_slice(&part);
        }
    }
}

fn push_rows(text: &mut Vec<u8>, bodies: &[Tracked], run: &Run, shot: &Shot) {
    for (id, name) in bodies {
        // A removed body has no more rows.
        let Ok(body) = run.world().body(*id) else { continue };
        push_number(text, run.time());
        text.push(b',');
        text.extend_from_slice(name);
        push_numbers(text, readings::state(body));
        text.extend_from_slice(if body.is_asleep() { b",1" } else { b",0" });
        text.extend_from_slice(&shot.row_end);
    }
}
