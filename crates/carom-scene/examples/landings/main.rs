//! Plays a table of table-tennis shots on `examples/table-tennis.toml`, with air and without. Counts the good returns,
//! and compares each ball's first touch with an independent integration. Fails if they differ by over 1 mm.
//!
//! ```text
//! cargo run --release --example landings -- SHOTS.csv
//! ```

mod reference;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use carom_scene::{Overrides, Scene, Start, Starts};
use reference::Touch;

const SCENE: &str = include_str!("../../../../examples/table-tennis.toml");
const AIR_DENSITY: f64 = 1.2;
const DURATION: f64 = 1.0;
const TOLERANCE: f64 = 1e-3;

#[derive(Default)]
struct Tally {
    shots: usize,
    /// Shots that clear the net and land on the far half.
    good: usize,
    /// The largest distance between Carom's first touch and the reference's, and its shot.
    worst: (f64, String),
    /// Shots whose first touch is not of the same body in both.
    disputed: Vec<String>,
}

impl Tally {
    fn of(table: &Path, air_density: f64) -> Result<Self, Box<dyn Error>> {
        let text = SCENE.replace(&format!("air_density = {AIR_DENSITY}"), &format!("air_density = {air_density}"));
        let overrides = Overrides { duration: Some(DURATION), ..Overrides::default() };
        let scene = Scene::parse("table-tennis.toml", &text, &overrides)?;
        let mut tally = Self::default();
        for start in Starts::load(table, &scene)?.iter() {
            tally.add(&start, first_touch(&scene, &start)?, reference::first_touch(&start, air_density, DURATION));
        }
        Ok(tally)
    }

    fn add(&mut self, start: &Start, found: Option<Touch>, expected: Option<Touch>) {
        self.shots += 1;
        self.good += usize::from(found.as_ref().is_some_and(|touch| is_good(start, touch)));
        match (found, expected) {
            (None, None) => {}
            (Some(found), Some(expected)) if found.body == expected.body => {
                let distance = found.point.distance(expected.point);
                if distance > self.worst.0 {
                    self.worst = (distance, start.shot.clone());
                }
            }
            _ => self.disputed.push(start.shot.clone()),
        }
    }

    fn agrees(&self) -> bool {
        self.worst.0 <= TOLERANCE && self.disputed.is_empty()
    }
}

fn first_touch(scene: &Scene, start: &Start) -> Result<Option<Touch>, carom::Error> {
    let mut run = scene.run_from(start)?;
    while !run.is_finished() {
        run.step()?;
        if let Some(hit) = run.hits().next() {
            return Ok(Some(Touch { body: scene.bodies()[hit.bodies[1]].name.clone(), point: hit.impact.point }));
        }
    }
    Ok(None)
}

/// On the top of the table, edges included, and in the half that the ball was sent towards.
fn is_good(start: &Start, touch: &Touch) -> bool {
    touch.body == "table" && touch.point.y > -1e-6 && touch.point.x * start.velocity.x > 0.0
}

fn check(table: &Path) -> Result<bool, Box<dyn Error>> {
    let mut agrees = true;
    for (label, air_density) in [("in air", AIR_DENSITY), ("in a vacuum", 0.0)] {
        let tally = Tally::of(table, air_density)?;
        let Tally { shots, good, worst: (distance, shot), disputed } = &tally;
        let share = 100.0 * *good as f64 / *shots as f64;
        println!("{label}: {good} of {shots} shots ({share:.1}%) clear the net and land on the far half");
        println!("  largest difference from the reference: {:.4} mm (shot {shot})", 1e3 * distance);
        println!("  shots that first touch something else in the reference: {disputed:?}");
        agrees &= tally.agrees();
    }
    Ok(agrees)
}

fn main() -> ExitCode {
    let Some(table) = std::env::args_os().nth(1) else {
        eprintln!("usage: cargo run --release --example landings -- SHOTS.csv");
        return ExitCode::from(2);
    };
    match check(Path::new(&table)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

#[test]
fn the_example_shots_land_where_the_reference_says() {
    let table = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/shots.csv");
    let [air, vacuum] = [AIR_DENSITY, 0.0].map(|density| Tally::of(&table, density).unwrap());
    assert!(air.agrees() && vacuum.agrees(), "{:?} {:?}", air.worst, vacuum.worst);
    assert_eq!((air.shots, air.good), (5, 3));
    assert!(vacuum.good < air.good);
}
