//! The header of a starts table: where it is, and which column is which.

use std::ops::Range;

use csv::StringRecord;

use crate::error::InputError;
use crate::source::Source;
use crate::words::listed;

const SHOT: &str = "shot";
const MOTION: [&str; 9] = ["x", "y", "z", "vx", "vy", "vz", "wx", "wy", "wz"];
const ROTATION: [&str; 4] = ["qx", "qy", "qz", "qw"];
const EXPECTED: &str = "the header is shot,x,y,z,vx,vy,vz,wx,wy,wz in any order, with qx,qy,qz,qw if wanted\n\
                        commas, semicolons or tabs may stand between the columns";

const DELIMITERS: [u8; 3] = *b",;\t";
/// A line that names this many known columns is the header, and no title.
const NAMES_IN_A_HEADER: usize = 3;
/// The header must start within this many lines that are not empty.
const MAX_LINES_TO_HEADER: usize = 100;

/// A column of numbers: its name and its place in a row.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub name: &'static str,
    pub index: usize,
}

pub(super) struct Header {
    /// Its line, as bytes of the text.
    pub span: Range<usize>,
    pub delimiter: u8,
    /// The number of columns up to the last that has a name.
    pub width: usize,
    pub shot: usize,
    /// Position, velocity and spin.
    pub motion: [Column; 9],
    pub rotation: Option<[Column; 4]>,
}

/// Reads rows of any length from `text`, the first like any other.
pub(super) fn csv_reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

impl Header {
    /// Passes over titles, but never over a row of numbers, which may be a shot.
    pub fn find(source: &Source) -> Result<Self, InputError> {
        let mut span = 0..0;
        for line in lines(&source.text).take(MAX_LINES_TO_HEADER) {
            let readings = DELIMITERS.map(|delimiter| (delimiter, cells(&source.text[line.clone()], delimiter)));
            if let Some((delimiter, names)) = readings.iter().find(|(_, cells)| is_header(cells)) {
                return Self::read(source, line, *delimiter, names);
            }
            let is_data = readings.iter().any(|(_, cells)| is_data(cells));
            if span.is_empty() {
                span = line;
            }
            if is_data {
                break;
            }
        }
        Err(source.error(span, "no header above the data names the columns").with_help(EXPECTED))
    }

    fn read(source: &Source, span: Range<usize>, delimiter: u8, names: &[String]) -> Result<Self, InputError> {
        let error = |cause: String| source.error(span.clone(), cause).with_help(EXPECTED);
        let count = |name: &str| names.iter().filter(|other| *other == name).count();
        if let Some(name) = known_names().find(|name| count(name) > 1) {
            return Err(error(format!("two columns are called `{name}`")));
        }
        let has_rotation = ROTATION.iter().any(|name| count(name) > 0);
        let needed = known_names().filter(|name| has_rotation || !ROTATION.contains(name));
        let missing: Vec<_> = needed.filter(|name| count(name) == 0).collect();
        if !missing.is_empty() {
            return Err(error(format!("the header lacks {}", listed(&missing))));
        }
        let column = |name| Column { name, index: names.iter().take_while(|other| *other != name).count() };
        Ok(Self {
            span,
            delimiter,
            width: names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1),
            shot: column(SHOT).index,
            motion: MOTION.map(column),
            rotation: has_rotation.then(|| ROTATION.map(column)),
        })
    }
}

fn known_names() -> impl Iterator<Item = &'static str> {
    [SHOT].into_iter().chain(MOTION).chain(ROTATION)
}

/// The bytes of each line that is not empty.
fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let spans = text.split(['\n', '\r']).map(move |line| {
        let span = start..start + line.len();
        start = span.end + 1;
        span
    });
    spans.filter(|span| !span.is_empty())
}

/// The line's cells, trimmed and in lower case.
fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let record: Option<StringRecord> = csv_reader(line, delimiter).into_records().flatten().next();
    record.iter().flatten().map(|cell| cell.trim().to_lowercase()).collect()
}

fn is_header(cells: &[String]) -> bool {
    known_names().filter(|name| cells.iter().any(|cell| cell == name)).count() >= NAMES_IN_A_HEADER
}

fn is_data(cells: &[String]) -> bool {
    cells.iter().filter(|cell| cell.replace(',', ".").parse::<f64>().is_ok()).count() >= MOTION.len()
}
