//! Rows that can be thinned out when there are too many.

use bytemuck::Pod;
use serde::{Serialize, Serializer};

/// When a row may be dropped.
#[derive(Clone, Copy)]
pub(crate) enum Worth {
    /// Never: without it a body would be drawn in the wrong place for long.
    Vital,
    /// It tells of a bounce in this step.
    Event(u32),
    /// It is one of the rows that end this step.
    Frame(u32),
}

/// Which steps are kept.
#[derive(Clone, Copy)]
pub(crate) struct Sieve {
    pub stride: u32,
    pub keeps_all_events: bool,
}

impl Sieve {
    pub const OPEN: Sieve = Sieve { stride: 1, keeps_all_events: true };

    fn keeps(self, worth: Worth, last_step: u32) -> bool {
        match worth {
            Worth::Vital => true,
            Worth::Event(_) if self.keeps_all_events => true,
            Worth::Event(step) | Worth::Frame(step) => step % self.stride == 0 || step == last_step,
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Table<Row> {
    pub rows: Vec<Row>,
    worths: Vec<Worth>,
}

impl<Row> Table<Row> {
    pub fn push(&mut self, row: Row, worth: Worth) {
        self.rows.push(row);
        self.worths.push(worth);
    }

    pub fn events(&self) -> usize {
        self.worths.iter().filter(|worth| matches!(worth, Worth::Event(_))).count()
    }

    pub fn thin(&mut self, sieve: Sieve, last_step: u32) {
        let mut worths = self.worths.iter();
        self.rows.retain(|_| worths.next().is_some_and(|&worth| sieve.keeps(worth, last_step)));
        self.worths.retain(|&worth| sieve.keeps(worth, last_step));
    }
}

impl<Row: Pod> Serialize for Table<Row> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(&self.rows))
    }
}
