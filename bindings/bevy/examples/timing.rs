//! What a step of 5,000 bodies, with their poses read back, costs through Bevy and in plain Rust.
//!
//! `cargo run --release --no-default-features --example timing`
//!
//! Both run on this thread and take their steps in turn, so that other load on the machine falls on both alike.

use bevy_app::App;
use bevy_carom::narrow;
use bevy_carom::prelude::*;
use bevy_ecs::entity::Entity;
use bevy_math::Vec3;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;
use carom::{Body, BodyId, Pose, Shape, World};
use std::hint::black_box;
use std::time::{Duration, Instant};

const BODIES: usize = 5000;
const STEPS: usize = 240;
const STEP: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Debug)]
enum Scene {
    /// Balls and boxes that fall into a heap.
    Pile,
    /// 500 stacks of ten boxes.
    Stacks,
    /// Nothing touches. It is the cheapest step there is, and so the worst case for any layer above it.
    Flight,
}

impl Scene {
    fn body(self, index: usize) -> (Collider, Vec3) {
        let [x, y, z] = [index % 25, index / 500, index / 25 % 20].map(|count| count as f32);
        let cube = Collider::cuboid(1.0, 1.0, 1.0);
        match self {
            Scene::Pile => {
                let shape = if index.is_multiple_of(2) { cube } else { Collider::sphere(0.5) };
                (shape, Vec3::new(1.25 * x + 0.375 * (y % 2.0), 1.25 * y + 1.0, 1.25 * z + 0.25 * (y % 3.0)))
            }
            Scene::Stacks => (cube, Vec3::new(2.0 * x, y + 0.5, 2.0 * z)),
            Scene::Flight => (Collider::sphere(0.5), Vec3::new(x, y + 50.0, z) * 4.0),
        }
    }
}

fn empty_world() -> Result<World, carom::Error> {
    World::builder().threads(1).sleep(false).build()
}

fn plain(scene: Scene) -> Result<(World, Vec<BodyId>), carom::Error> {
    let mut world = empty_world()?;
    world.add(Body::fixed(Shape::plane()))?;
    let bodies = (0..BODIES).map(|index| scene.body(index));
    let ids = bodies.map(|(shape, at)| world.add(Body::dynamic(shape.0).position(bevy_carom::widen(at))));
    let ids = ids.collect::<Result<_, _>>()?;
    Ok((world, ids))
}

fn in_bevy(scene: Scene, interpolated: bool) -> Result<(App, Vec<Entity>), carom::Error> {
    let mut app = App::new();
    app.insert_resource(Physics::new(empty_world()?))
        .add_plugins((TimePlugin, PhysicsPlugin))
        .insert_resource(Time::<Fixed>::from_duration(STEP))
        .insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
    app.world_mut().spawn(Collider::half_space());
    let spawn = |(shape, at)| {
        let mut body = app.world_mut().spawn((RigidBody::Dynamic, shape, Transform::from_translation(at)));
        if interpolated {
            body.insert(TransformInterpolation);
        }
        body.id()
    };
    let entities = (0..BODIES).map(|index| scene.body(index)).map(spawn).collect();
    // The first frame only starts the clock.
    app.update();
    Ok((app, entities))
}

/// The time that this thread has run. Where the system does not tell, it is the time that has passed.
fn thread_time(start: Instant) -> Duration {
    // Yielding brings the kernel's count up to date.
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    counts.split(' ').next().and_then(|count| count.parse().ok()).map_or_else(|| start.elapsed(), Duration::from_nanos)
}

/// The mean milliseconds of a step in plain Rust, and of a whole frame of Bevy's.
fn measure(scene: Scene, interpolated: bool) -> Result<[f64; 2], carom::Error> {
    let ((mut world, ids), (mut app, entities)) = (plain(scene)?, in_bevy(scene, interpolated)?);
    let (start, mut poses, mut spent) = (Instant::now(), vec![Pose::IDENTITY; BODIES], [Duration::ZERO; 2]);
    for step in 0..=STEPS {
        let before = thread_time(start);
        world.step(STEP.as_secs_f64())?;
        for (pose, &id) in poses.iter_mut().zip(&ids) {
            *pose = world.body(id)?.pose();
        }
        black_box(&poses);
        let between = thread_time(start);
        app.update();
        // Bevy's first step adds the bodies.
        if step > 0 {
            spent = [spent[0] + (between - before), spent[1] + (thread_time(start) - between)];
        }
    }
    for (pose, &entity) in poses.iter().zip(&entities) {
        let engines = app.world().resource::<Physics>().body(entity).map(|body| body.pose());
        assert_eq!(engines, Some(*pose), "both must have done the same work");
        let drawn = app.world().get::<Transform>(entity).map(|transform| transform.translation);
        assert!(interpolated || drawn == Some(narrow(pose.position)), "the pose must have been read back");
    }
    Ok(spent.map(|total| 1e3 * total.as_secs_f64() / STEPS as f64))
}

fn main() -> Result<(), carom::Error> {
    println!("scene   interpolated  plain ms  Bevy ms   more");
    for scene in [Scene::Pile, Scene::Stacks, Scene::Flight] {
        for interpolated in [false, true] {
            let [plain, bevy] = measure(scene, interpolated)?;
            let (scene, more) = (format!("{scene:?}"), 100.0 * (bevy / plain - 1.0));
            println!("{scene:<7} {interpolated:<12} {plain:>9.3} {bevy:>8.3} {more:>5.1}%");
        }
    }
    Ok(())
}
