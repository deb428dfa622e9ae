//! Loads the glTF files of a folder and checks each against its row in the folder's `expected.tsv`.
//!
//! The columns are `file`, `verdict`, `why` and `json_pointer`. An `ok` file must load, a `warning` one must load with
//! a note at the pointer, and an `error` or `degenerate` one must be refused at the pointer.

use std::error::Error;
use std::path::{Path, PathBuf};

use carom_scene::{Overrides, Scene};
use clap::Parser;

#[derive(Parser)]
struct Args {
    /// The folder that holds expected.tsv
    folder: PathBuf,
}

/// Validators differ in whether they blame an object or one of its members, so the pointers may be one step apart.
fn points_at(message: &str, expected: &str) -> bool {
    let pointers = message.split([' ', ':']).filter(|word| word.starts_with('/'));
    pointers.map(Path::new).any(|told| {
        let expected = Path::new(expected);
        told == expected || told.parent() == Some(expected) || expected.parent() == Some(told)
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { folder } = Args::parse();
    let mut table = csv::ReaderBuilder::new().delimiter(b'\t').from_path(folder.join("expected.tsv"))?;
    let rows: Vec<[String; 4]> = table.deserialize().collect::<Result<_, _>>()?;
    let mut right = 0;
    for [file, verdict, _, pointer] in &rows {
        let outcome = Scene::load(folder.join(file), &Overrides { threads: Some(1), ..Overrides::default() });
        let is_right = match (verdict.as_str(), &outcome) {
            ("ok", Ok(_)) => true,
            ("warning", Ok(scene)) => scene.notes().iter().any(|note| points_at(note, pointer)),
            ("error" | "degenerate", Err(error)) => points_at(&error.to_string(), pointer),
            _ => false,
        };
        if is_right {
            right += 1;
        } else {
            println!("{file}: expected {verdict} {pointer}, but got {:?}", outcome.map(|scene| scene.notes().to_vec()));
        }
    }
    println!("{right} of {} files get their verdict", rows.len());
    if right == rows.len() && right > 0 { Ok(()) } else { Err("not every file gets its verdict".into()) }
}
