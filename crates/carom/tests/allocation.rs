//! A steady step allocates nothing, and a small world starts no threads.
#![allow(unsafe_code)]

use carom::{Aerodynamics, Batch, Body, DVec3, Joint, Material, MaterialId, Pose, Shape, World};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the ones needed here.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the memory came from `System`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Stacks that stand, and balls that bounce beside them for ever, in and out of a sensor, some on rails.
fn fill(world: &mut World, columns: u32) {
    let elastic = world.add_material(Material { restitution: 1.0, friction: 0.0, ..Material::default() }).unwrap();
    world.add(Body::fixed(Shape::plane()).material(elastic)).unwrap();
    world.add(Body::fixed(Shape::cuboid([100.0, 0.3, 100.0])).sensor(true)).unwrap();
    for column in 0..columns {
        let site = DVec3::new(f64::from(column % 20) * 1.02, 0.5, f64::from(column / 20) * 1.02);
        for level in 0..3 {
            world.add(Body::dynamic(Shape::cuboid(DVec3::ONE)).position(site + DVec3::Y * f64::from(level))).unwrap();
        }
        let ball = Body::dynamic(Shape::sphere(0.1)).material(elastic);
        let place = -site.with_y(-0.3) - DVec3::X * 5.0;
        let ball = world.add(ball.position(place).report_touches(true)).unwrap();
        if column % 2 == 0 {
            world.add_joint(None, ball, Joint::slider(place, DVec3::Y).limits(-1.0, 1.0)).unwrap();
        }
    }
}

/// The allocations of this thread in the second of two runs of 300 steps.
fn steady_allocations(world: &mut World) -> usize {
    let mut run = || {
        let (before, mut impacts) = (ALLOCATIONS.get(), 0);
        for _ in 0..300 {
            world.step(1.0 / 60.0).unwrap();
            impacts += world.impacts().len();
        }
        assert!(impacts > 0);
        ALLOCATIONS.get() - before
    };
    run();
    run()
}

#[test]
fn a_steady_step_allocates_nothing() {
    let mut world = World::builder().threads(1).sleep(false).build().unwrap();
    fill(&mut world, 60);
    assert_eq!(steady_allocations(&mut world), 0);
}

#[test]
fn a_small_world_never_touches_the_pool() {
    let mut world = World::builder().sleep(false).build().unwrap();
    fill(&mut world, 5);
    assert_eq!(steady_allocations(&mut world), 0);
    // The global pool can be set up only if nothing has used it.
    assert!(rayon::ThreadPoolBuilder::new().build_global().is_ok());
}

#[test]
fn a_batch_is_reset_controlled_and_stepped_without_allocating() {
    let mut world = World::builder().sleep(false).build().unwrap();
    fill(&mut world, 2);
    world.add_aerodynamics(Aerodynamics::default()).unwrap();
    let (plain, rough) = (MaterialId::default(), Material { friction: 0.9, ..Material::default() });
    world.set_material_pair(plain, plain, rough).unwrap();
    let paddle = world.add(Body::kinematic(Shape::sphere(0.1)).position(DVec3::Z * 9.0)).unwrap();
    let (start, mut batch) = (world.snapshot(), Batch::repeat(&world, 40));
    batch.set_threads(1).unwrap();
    let mut episode = || {
        let before = ALLOCATIONS.get();
        batch.reset_all(&start);
        for (index, world) in (0..).zip(batch.worlds_mut()) {
            world.set_material_pair(plain, plain, Material { friction: 0.01 * f64::from(index), ..rough }).unwrap();
            world.body_mut(paddle).unwrap().set_target(Pose::at(DVec3::Z * 9.1)).unwrap();
        }
        batch.run(1.0 / 60.0, 20).unwrap();
        ALLOCATIONS.get() - before
    };
    assert!(episode() > 0);
    episode();
    assert_eq!(episode(), 0);
}

#[test]
fn a_repeated_prediction_allocates_nothing() {
    let mut world = World::new();
    let elastic = world.add_material(Material { restitution: 0.9, ..Material::default() }).unwrap();
    world.add(Body::fixed(Shape::plane())).unwrap();
    let ball = world.add(Body::dynamic(Shape::sphere(0.1)).material(elastic).position(DVec3::Y)).unwrap();
    let mut path = world.predict(ball, &carom::Forecast::seconds(2.0)).unwrap();
    let before = ALLOCATIONS.get();
    world.predict_into(ball, &carom::Forecast::seconds(2.0), &mut path).unwrap();
    assert_eq!((ALLOCATIONS.get() - before, path.bounces().len()), (0, 3));
}
