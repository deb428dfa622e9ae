//! Times 4,096 small worlds: one after another, and as a batch.
//!
//! ```text
//! cargo run --release --example batch_timings [WORLDS]
//! ```

use std::error::Error;
use std::time::Instant;

use carom::{Batch, Body, DQuat, DVec3, Joint, Shape, Snapshot, World};
use carom_scene::{Overrides, Scene};

const DT: f64 = 1.0 / 60.0;
/// Of which the best counts.
const ROUNDS: usize = 2;

type Made<T> = Result<T, Box<dyn Error>>;

fn main() -> Made<()> {
    let count = std::env::args().nth(1).map_or(Ok(4096), |count| count.parse())?;
    let cores = std::thread::available_parallelism()?.get();
    let table =
        Scene::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/table-tennis.toml"), &Overrides::default())?;
    fastrand::seed(1);
    println!("Microseconds for one step of one of {count} worlds, and for one reset.\n");
    println!(
        "| Worlds | Alone | `step` | `run` | Reset | `step`, {cores} threads | `run`, {cores} threads |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    let kinds: [(_, _, &dyn Fn() -> Made<World>); 3] = [
        ("Table tennis, 1 s", 60, &|| shot(&table)),
        ("Ten boxes, 2 s", 120, &boxes),
        ("Five hinges, 0.5 s", 30, &chain),
    ];
    for (name, steps, make) in kinds {
        let starts = (0..count).map(|_| Ok(make()?.snapshot())).collect::<Made<Vec<_>>>()?;
        let mut batch = Batch::repeat(&World::new(), count);
        let each = 1e6 / (count as f64 * steps as f64);
        let (alone, _) = time(&mut batch, &starts, |batch| {
            batch.worlds_mut().iter_mut().try_for_each(|world| (0..steps).try_for_each(|_| world.step(DT)))
        })?;
        print!("| {name} | {:.2} |", alone * each);
        for threads in [1, cores] {
            let mut batch = Batch::repeat(&World::new(), count);
            batch.set_threads(threads)?;
            let (stepped, _) = time(&mut batch, &starts, |batch| (0..steps).try_for_each(|_| batch.step(DT)))?;
            let (run, reset) = time(&mut batch, &starts, |batch| batch.run(DT, steps))?;
            print!(" {:.2} | {:.2} |", stepped * each, run * each);
            if threads == 1 {
                print!(" {:.2} |", 1e6 * reset / count as f64);
            }
        }
        println!();
    }
    Ok(())
}

/// The seconds that `play` takes, and those that it takes to reset the worlds for it.
fn time(
    batch: &mut Batch,
    starts: &[Snapshot],
    play: impl Fn(&mut Batch) -> Result<(), carom::Error>,
) -> Made<(f64, f64)> {
    let mut best = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        let clock = Instant::now();
        starts.iter().enumerate().try_for_each(|(index, start)| batch.reset(index, start))?;
        let reset = clock.elapsed().as_secs_f64();
        play(batch)?;
        best = (best.0.min(clock.elapsed().as_secs_f64() - reset), best.1.min(reset));
    }
    Ok(best)
}

fn between(low: impl Into<DVec3>, high: impl Into<DVec3>) -> DVec3 {
    let low = low.into();
    low + (high.into() - low) * DVec3::from_array([(); 3].map(|()| fastrand::f64()))
}

fn within(most: f64) -> DVec3 {
    between([-most; 3], [most; 3])
}

/// Anything from a chop to a drive. Some hit the net, and some go long.
fn shot(table: &Scene) -> Made<World> {
    let mut world = table.world().clone();
    let mut ball = world.body_mut(table.first_dynamic().ok_or("the scene has no ball")?)?;
    ball.set_position(between([-1.5, 0.25, -0.3], [-1.5, 0.35, 0.3]))?;
    ball.set_velocity(between([5.0, 0.7, -0.5], [9.0, 1.7, 0.5]))?;
    ball.set_spin(between([0.0, -100.0, -320.0], [0.0, 100.0, 100.0]))?;
    Ok(world)
}

/// They are tossed onto a plane, tumble, and fall asleep.
fn boxes() -> Made<World> {
    let mut world = World::new();
    world.add(Body::fixed(Shape::plane()))?;
    for index in 0..10 {
        let site = DVec3::new(f64::from(index % 5), 0.6, f64::from(index / 5)) * 0.5;
        let toss = Body::dynamic(Shape::cuboid([0.2, 0.15, 0.1])).position(between(site, site + DVec3::Y * 0.5));
        world.add(toss.rotation(DQuat::from_scaled_axis(within(3.0))).velocity(within(1.0)).spin(within(6.0)))?;
    }
    Ok(world)
}

/// An arm that swings down from the level.
fn chain() -> Made<World> {
    let (mut world, mut inner) = (World::new(), None);
    for (index, axis) in (0..5).zip([DVec3::Z, DVec3::Y].into_iter().cycle()) {
        let hinge = DVec3::X * (0.4 * f64::from(index));
        let link = Body::dynamic(Shape::cuboid([0.35, 0.08, 0.1])).position(hinge + DVec3::X * 0.2);
        let link = world.add(link.velocity(within(0.3)))?;
        world.add_joint(inner.replace(link), link, Joint::hinge(hinge, axis))?;
    }
    Ok(world)
}
