//! Each example scene runs, and does what its opening comment says.

use std::fs;

use crate::support::{Folder, Row, examples, rows};

fn example(name: &str) -> Folder {
    Folder::with_scene(&fs::read_to_string(examples().join(name)).unwrap())
}

fn track_of(name: &str, body: &str) -> Vec<Row> {
    rows(&example(name).run("--out -")).into_iter().filter(|row| row.text("body") == body).collect()
}

fn reversals(track: &[Row], column: &str) -> usize {
    track.windows(2).filter(|pair| pair[0].number(column) * pair[1].number(column) < 0.0).count()
}

#[test]
fn every_example_runs_and_has_an_impact() {
    let names = fs::read_dir(examples()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let scenes: Vec<_> = names.filter(|name| name.ends_with(".toml")).collect();
    assert!(scenes.len() >= 6);
    for name in scenes {
        let folder = example(&name);
        assert!(folder.run("").contains(" hits "), "{name}");
        let track = folder.run("--out -");
        assert!(rows(&track).iter().all(|row| ["x", "qw", "vx", "wx"].iter().all(|c| row.number(c).is_finite())));
        assert!(track == folder.run("--out - --threads 1"), "{name}");
    }
}

#[test]
fn backspin_turns_the_ball_round_once() {
    assert_eq!(reversals(&track_of("backspin.toml", "ball"), "vx"), 1);
}

#[test]
fn topspin_kicks_the_ball_on_until_it_rolls() {
    // Angular momentum about the contact point is kept: v = (v₀ + k·r·ω₀) / (1 + k).
    let rolling = (3.0 + 0.6667 * 0.02 * 450.0) / 1.6667;
    track_of("topspin.toml", "ball").last().unwrap().assert_near(&[("vx", rolling)]);
}

#[test]
fn the_superball_goes_to_and_fro() {
    let track = track_of("superball.toml", "ball");
    assert!(reversals(&track, "vx") >= 3 && reversals(&track, "wz") >= 3);
}

#[test]
fn one_ball_leaves_the_cradle() {
    for (body, speed) in [("striker", 0.0), ("first", 0.0), ("second", 0.0), ("third", 0.0), ("last", 1.5)] {
        track_of("cradle.toml", body).last().unwrap().assert_near(&[("vx", speed)]);
    }
}

#[test]
fn the_stack_stands_until_the_ball_comes() {
    let top = track_of("box-stack.toml", "box5");
    assert!((top[60].number("y") - 0.9).abs() < 0.005 && top[60].number("x").abs() < 0.001);
    assert!(top.last().unwrap().number("y") < 0.75);
}

#[test]
fn the_drive_lands_on_the_far_half() {
    let landing = &rows(&example("table-tennis.toml").run("--events -"))[0];
    assert!(landing.text("other") == "table" && landing.number("x") > 0.0);
}
