//! The rows under the header of a starts table.

use std::ops::Range;

use carom::{DQuat, DVec3};
use csv::StringRecord;

use super::Start;
use super::header::{Column, Header, csv_reader};
use crate::error::InputError;
use crate::source::Source;
use crate::words::quoted;

/// Yields each shot with the bytes of the text that it stands on.
pub(super) struct Rows<'a> {
    source: &'a Source<'a>,
    header: &'a Header,
    reader: csv::Reader<&'a [u8]>,
    record: StringRecord,
    /// The first decimal mark met. With both in one table, one of them might be grouping thousands.
    decimal_mark: Option<char>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'a>, header: &'a Header) -> Self {
        let reader = csv_reader(&source.text[header.span.end..], header.delimiter);
        Self { source, header, reader, record: StringRecord::new(), decimal_mark: None }
    }

    fn offset(&self) -> usize {
        self.header.span.end + self.reader.position().byte() as usize
    }

    /// The start in the current record, whose text is `row`, or the cause of there being none.
    fn start(&mut self, row: &str) -> Result<Start, String> {
        self.check_form(row)?;
        let shot = self.record[self.header.shot].trim().to_owned();
        if shot.is_empty() || shot.contains(char::is_control) {
            return Err("`shot` must be one line of printable text, and not blank".into());
        }
        let [x, y, z, vx, vy, vz, wx, wy, wz] = self.numbers(self.header.motion)?;
        let rotation = self.header.rotation.map(|columns| self.numbers(columns)).transpose()?;
        Ok(Start {
            shot,
            position: DVec3::new(x, y, z),
            rotation: rotation.map(DQuat::from_array),
            velocity: DVec3::new(vx, vy, vz),
            spin: DVec3::new(wx, wy, wz),
        })
    }

    /// Refuses a row whose cells may have slipped into other columns, or that has swallowed the rows after it.
    fn check_form(&self, row: &str) -> Result<(), String> {
        if row.contains(['\n', '\r']) && row.matches('"').count() % 2 == 1 {
            return Err("a quotation mark in this row is never closed".into());
        }
        let (cells, columns) = (self.record.len(), self.header.width);
        if cells < columns || self.record.iter().skip(columns).any(|cell| !cell.trim().is_empty()) {
            return Err(format!("the header names {columns} columns, but this row has {cells}"));
        }
        Ok(())
    }

    fn numbers<const N: usize>(&mut self, columns: [Column; N]) -> Result<[f64; N], String> {
        let mut numbers = [0.0; N];
        for (number, column) in numbers.iter_mut().zip(columns) {
            *number = self.number(column)?;
        }
        Ok(numbers)
    }

    fn number(&mut self, Column { name, index }: Column) -> Result<f64, String> {
        let cell = self.record[index].trim();
        let fault =
            |why: &str| format!("`{name}` is {}, {why}", if cell.is_empty() { "empty".into() } else { quoted(cell) });
        let mark = cell.chars().find(|c| matches!(c, '.' | ','));
        let number = match mark {
            // Spreadsheets put semicolons between the columns exactly where the comma is the decimal mark.
            Some(',') if self.header.delimiter == b';' => cell.replacen(',', ".", 1).parse(),
            _ => cell.parse::<f64>(),
        };
        let number = number.ok().filter(|number| number.is_finite());
        let number = number.ok_or_else(|| fault("and must be a finite number such as -1.25"))?;
        if let Some(mark) = mark
            && *self.decimal_mark.get_or_insert(mark) != mark
        {
            return Err(fault("but earlier numbers have the other decimal mark: use one of `.` and `,` throughout"));
        }
        Ok(number)
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<(Range<usize>, Start), InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = self.source;
        loop {
            let from = self.offset();
            match self.reader.read_record(&mut self.record) {
                Ok(false) => return None,
                Err(error) => return Some(Err(source.error(from..from, error.to_string()))),
                Ok(true) if self.record.iter().all(|cell| cell.trim().is_empty()) => {}
                Ok(true) => {
                    // The reader counts the line ends before a record as part of it.
                    let end = self.offset();
                    let row = source.text[from..end].trim_start_matches(['\n', '\r']);
                    let span = end - row.len()..end;
                    return Some(match self.start(row.trim_end()) {
                        Ok(start) => Ok((span, start)),
                        Err(cause) => Err(source.error(span, cause)),
                    });
                }
            }
        }
    }
}
