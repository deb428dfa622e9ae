//! Writes the generated parts of the performance page, and its chart, from result lines alone.

mod chart;
mod contest;
mod shortfalls;
mod tables;

use crate::results::{distinct, Run};
use crate::table::figure;
use contest::Contests;
use std::path::Path;

/// The speed that Carom aims for on every scene, as a multiple of the fastest peer's.
const AIM: f64 = 2.0;

/// A dash stands for what was not run.
fn cell(value: Option<f64>) -> String {
    value.map_or("–".into(), |value| figure(value, 3))
}

fn ratio(over: Option<f64>, under: Option<f64>) -> Option<f64> {
    Some(over? / under?)
}

/// Every sitting records its machine and versions; results from several name them all.
fn setting(text: &str, contests: &Contests) -> String {
    let noted = |label: &str| distinct(text.lines().filter_map(|line| line.strip_prefix(label))).join("; ");
    let repeats = || contests.runs().map(Run::repeats);
    let (least, most) = (repeats().min().unwrap_or(0), repeats().max().unwrap_or(0));
    let repeats = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let rows =
        [("Machine", noted("machine: ")), ("Versions", noted("versions: ")), ("Runs of each, of which the best counts", repeats)];
    rows.map(|(name, value)| format!("- {name}: {value}\n")).concat()
}

/// Replaces what is between the two marker comments that have this `name`.
fn fill(page: &mut String, name: &str, content: &str) -> Result<(), String> {
    let (open, close) = (format!("<!-- generated: {name} -->"), format!("<!-- end: {name} -->"));
    let from = page.find(&open).ok_or(format!("there is no `{open}`"))? + open.len();
    let to = from + page[from..].find(&close).ok_or(format!("there is no `{close}` after `{open}`"))?;
    page.replace_range(from..to, &format!("\n\n{content}\n"));
    Ok(())
}

/// The chart goes beside the page, under the same name. A part that has no results is left as it is.
pub fn write(results: &Path, page_path: &Path) -> Result<(), String> {
    let named = |path: &Path, error: &dyn std::fmt::Display| format!("{}: {error}", path.display());
    let read = |path| std::fs::read_to_string(path).map_err(|error| named(path, &error));
    let write = |path, text| std::fs::write(path, text).map_err(|error| named(path, &error));

    let (text, mut page) = (read(results)?, read(page_path)?);
    let runs = Run::all_in(&text);
    let [scenes, grown, ungrown, million, serial] =
        ["scenes", "grown", "ungrown", "million", "serial"].map(|part| Contests::of(&runs, part));
    let chart_path = page_path.with_extension("svg");
    let chart_name = chart_path.file_name().unwrap_or_default().display();
    let parts = [
        ("setting", &scenes, setting(&text, &scenes)),
        ("chart", &scenes, format!("![Carom's speed over the fastest peer's, by scene]({chart_name})\n")),
        ("time", &scenes, tables::time(&scenes)),
        ("quality", &scenes, tables::quality(&scenes)),
        ("worst steps", &scenes, tables::worst_steps(&scenes)),
        ("threads", &scenes, tables::threads(&scenes)),
        ("serial share", &serial, tables::serial_share(&scenes, &serial)),
        ("footprint", &scenes, tables::footprint(&scenes)),
        ("shortfalls", &scenes, shortfalls::list(&scenes)),
        ("growth", &grown, tables::growth(&ungrown, &grown)),
        ("million", &million, tables::million(&million)),
    ];
    if parts.iter().all(|(_, source, _)| source.is_empty()) {
        return Err(named(results, &"there are no results of `bench/run report`"));
    }
    for (name, _, content) in parts.iter().filter(|(_, source, _)| !source.is_empty()) {
        fill(&mut page, name, content).map_err(|error| named(page_path, &error))?;
    }
    if !scenes.is_empty() {
        write(&chart_path, chart::svg(&scenes))?;
    }
    write(page_path, page)
}
