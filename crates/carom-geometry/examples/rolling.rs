//! Times `collide` as the `terrain` benchmark calls it: each body rests at its own place on a large mesh, which has
//! left the nearer caches since the step before.
//!
//! Run with `cargo run --release -p carom-geometry --example rolling`.

mod common;

use std::hint::black_box;
use std::time::Instant;

use carom_geometry::{Collider, Pose, Shape};
use common::{Random, hull};
use glam::{DQuat, DVec3};

const BODIES: usize = 1500;

struct Body<'a> {
    shape: &'a Shape,
    pose: Pose,
    margin: f64,
}

fn bowl(random: &mut Random) -> Shape {
    let heights = (0..225 * 225).map(|i| {
        let (x, z) = (f64::from(i % 225 - 112) * 0.5, f64::from(i / 225 - 112) * 0.5);
        (x * x + z * z) * 0.6 / 112.0 + 0.4 * (0.9 * x).sin() * (0.7 * z).cos() + random.range(-0.04, 0.04)
    });
    Shape::height_field(heights, 225, [0.5; 2]).expect("the grid is whole")
}

/// Drops a shape and lets it tip over for a while, so that it ends on one to three points.
fn settled<'a>(random: &mut Random, ground: &Shape, shape: &'a Shape) -> Body<'a> {
    let mut collider = Collider::default();
    let at = random.vector(-45.0, 45.0).with_y(0.0);
    let mut pose = Pose::new(at.with_y(at.length_squared() * 0.6 / 112.0 + 1.2), random.rotation());
    let tips = random.below(24);
    for step in 0..tips + 12 {
        pose.position.y -= collider.collide(ground, &Pose::IDENTITY, shape, &pose, 0.15);
        let points = collider.manifolds().iter().flat_map(|manifold| manifold.points());
        if let Some(lowest) = points.min_by(|a, b| a.separation.total_cmp(&b.separation))
            && (6..tips + 6).contains(&step)
        {
            let torque = (lowest.position - pose.position).cross(DVec3::Y);
            pose.rotation = DQuat::from_scaled_axis(torque * 0.03 * (tips + 6 - step) as f64) * pose.rotation;
        }
    }
    pose.position.y += random.range(-2e-4, 5e-4);
    Body { shape, pose, margin: random.range(0.02, 0.1) }
}

/// The least of several runs in nanoseconds a call, and the manifolds and points that a call finds.
#[inline(never)]
fn time(ground: &Shape, bodies: &[Body]) -> [f64; 3] {
    let (mut collider, mut other_work) = (Collider::default(), vec![0u8; 12 << 20]);
    let (mut least, mut manifolds, mut points) = (f64::MAX, 0, 0);
    for _ in 0..100 {
        black_box(&mut other_work).iter_mut().step_by(64).for_each(|byte| *byte += 1);
        (manifolds, points) = (0, 0);
        let start = Instant::now();
        for body in bodies {
            black_box(collider.collide(ground, black_box(&Pose::IDENTITY), body.shape, &body.pose, body.margin));
            manifolds += collider.manifolds().len();
            points += collider.manifolds().iter().map(|manifold| manifold.points().len()).sum::<usize>();
        }
        least = least.min(start.elapsed().as_secs_f64() * 1e9);
    }
    [least, manifolds as f64, points as f64].map(|total| total / bodies.len() as f64)
}

fn main() {
    let random = &mut Random(1);
    let ground = bowl(random);
    let shapes = [Shape::sphere(0.26), Shape::capsule(0.17, 0.36), Shape::cuboid([0.36, 0.42, 0.46]), hull(random)];
    println!("{:10}{:>10}{:>10}{:>10}", "", "ns a call", "manifolds", "points");
    let alone = ["sphere", "capsule", "box", "hull"].into_iter().zip(shapes.chunks(1));
    for (name, shapes) in alone.chain([("mixed", &shapes[..])]) {
        if std::env::args().nth(1).is_none_or(|only| only == name) {
            let random = &mut Random(2);
            let bodies: Vec<_> = shapes.iter().cycle().take(BODIES).map(|s| settled(random, &ground, s)).collect();
            let [time, manifolds, points] = time(&ground, &bodies);
            println!("{name:10}{time:10.0}{manifolds:10.2}{points:10.2}");
        }
    }
}
