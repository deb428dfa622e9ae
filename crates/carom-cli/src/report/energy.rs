//! `--energy`: the world's energy ledger at each step.

use carom_scene::Run;
use carom_scene::readings::ENERGY;

use super::cells::{self, push_number, push_numbers};
use super::{Report, Shot};

pub struct Ledger {
    pub has_shots: bool,
}

impl Report for Ledger {
    fn heading(&self) -> String {
        cells::header(&format!("t,{}", ENERGY.map(|(name, _)| name).join(",")), self.has_shots)
    }

    fn prepare(&self, run: &mut Run) {
        run.open_energy_ledger();
    }

    fn record(&self, run: &Run, shot: &Shot, text: &mut Vec<u8>) {
        let energy = run.world().energy().expect("`prepare` has opened the ledger");
        push_number(text, run.time());
        push_numbers(text, ENERGY.map(|(_, line)| line(&energy)));
        text.extend_from_slice(&shot.row_end);
    }
}
