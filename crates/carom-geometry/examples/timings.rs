//! Times `collide` on shapes like those of the `mixed_pile` and `terrain` benchmarks, turned at random.
//!
//! Run with `cargo run --release -p carom-geometry --example timings`, and add a pair such as `hull-box` to time
//! it alone.

mod common;

use std::hint::black_box;
use std::time::Instant;

use carom_geometry::{Collider, Pose, Shape};
use common::{Random, hull};
use glam::DVec3;

const MARGIN: f64 = 0.03;

/// The gaps timed: sunk a little, nearly touching, and beyond the margin.
const GAPS: [f64; 3] = [-0.001, 0.001, 0.1];

/// Enough different poses that branch prediction cannot learn them.
const POSES: usize = 2000;

fn terrain(random: &mut Random) -> Shape {
    let heights = (0..225 * 225).map(|i| {
        let (x, z) = (f64::from(i % 225) * 0.5, f64::from(i / 225) * 0.5);
        0.4 * (0.9 * x).sin() * (0.7 * z).cos() + random.range(-0.04, 0.04)
    });
    Shape::height_field(heights, 225, [0.5; 2]).expect("the grid is whole")
}

/// Poses of `b`, turned at random, that leave about `gap` to `a`.
fn tumbled(random: &mut Random, a: &Shape, b: &Shape, gap: f64) -> Vec<Pose> {
    let mut collider = Collider::default();
    let place = |_| {
        let (start, inward) = match (a.is_convex(), random.direction()) {
            (true, direction) => (direction * 1.5, -direction),
            (false, _) => (random.vector(-50.0, 50.0).with_y(1.2), DVec3::NEG_Y),
        };
        let mut pose = Pose::new(start, random.rotation());
        for _ in 0..12 {
            pose.position += inward * (collider.collide(a, &Pose::IDENTITY, b, &pose, 0.3) - gap);
        }
        pose
    };
    (0..POSES).map(place).collect()
}

/// The least of several runs, in nanoseconds a call.
fn time(a: &Shape, b: &Shape, poses: &[Pose]) -> f64 {
    let mut collider = Collider::default();
    let run = |_| {
        let start = Instant::now();
        for pose in poses {
            black_box(collider.collide(black_box(a), black_box(&Pose::IDENTITY), b, pose, MARGIN));
        }
        start.elapsed().as_secs_f64() * 1e9 / POSES as f64
    };
    (0..15).map(run).fold(f64::MAX, f64::min)
}

fn main() {
    let random = &mut Random(1);
    let shapes = [
        ("sphere", Shape::sphere(0.26)),
        ("capsule", Shape::capsule(0.17, 0.36)),
        ("box", Shape::cuboid([0.36, 0.42, 0.46])),
        ("hull", hull(random)),
        ("cylinder", Shape::cylinder(0.2, 0.4)),
        ("terrain", terrain(random)),
    ];
    println!("{:20}{:>8}{:>8}{:>8}", "ns a call", "sunk", "near", "beyond");
    let cube = Shape::cuboid([1.0; 3]);
    let [sunk, near, beyond] = GAPS.map(|gap| time(&cube, &cube, &vec![Pose::at(DVec3::Y * (1.0 + gap)); POSES]));
    println!("{:20}{sunk:8.0}{near:8.0}{beyond:8.0}", "stacked cubes");
    for (i, (name_a, a)) in shapes.iter().enumerate() {
        for (name_b, b) in shapes[..=i].iter().filter(|(_, b)| b.is_convex()) {
            if std::env::args().nth(1).is_some_and(|only| only != format!("{name_a}-{name_b}")) {
                continue;
            }
            let [sunk, near, beyond] = GAPS.map(|gap| time(a, b, &tumbled(random, a, b, gap)));
            println!("{name_a:10}{name_b:10}{sunk:8.0}{near:8.0}{beyond:8.0}");
        }
    }
}
