//! `--energy`: the world's energy ledger at each step.

use carom::Energy;
use carom_scene::Run;

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

type Column = (&'static str, fn(&Energy) -> f64);

const COLUMNS: [Column; 13] = [
    ("linear", |energy| energy.linear),
    ("angular", |energy| energy.angular),
    ("potential", |energy| energy.potential),
    ("lost_impact", |energy| energy.lost_impact),
    ("lost_friction", |energy| energy.lost_friction),
    ("lost_rolling", |energy| energy.lost_rolling),
    ("lost_damping", |energy| energy.lost_damping),
    ("lost_air", |energy| energy.lost_air),
    ("lost_sleep", |energy| energy.lost_sleep),
    ("elastic", |energy| energy.elastic),
    ("placed", |energy| energy.placed),
    ("work", |energy| energy.work),
    ("error", |energy| energy.error),
];

pub struct Ledger {
    pub has_shots: bool,
}

impl Report for Ledger {
    fn heading(&self) -> String {
        cells::header(&format!("t,{}", COLUMNS.map(|(name, _)| name).join(",")), self.has_shots)
    }

    fn prepare(&self, run: &mut Run) {
        run.open_energy_ledger();
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        let energy = run.world().energy().expect("`prepare` has opened the ledger");
        push_number(text, run.time());
        push_numbers(text, COLUMNS.map(|(_, line)| line(&energy)));
        text.extend_from_slice(&shot.row_end);
    }
}
