//! Threads from the user's own job system, and the timing of a step.

use crate::crowds::lattice;
use crate::kit::*;
use carom::{Body, DVec3, JobSystem, Shape, World, WorldBuilder};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

type Job = Box<dyn FnOnce() + Send>;

struct Host {
    treat: fn(Job),
    jobs: Arc<AtomicUsize>,
}

impl JobSystem for Host {
    fn threads(&self) -> usize {
        3
    }

    fn spawn(&self, job: Job) {
        self.jobs.fetch_add(1, Relaxed);
        (self.treat)(job);
    }
}

fn pile(settings: WorldBuilder) -> Scene {
    let mut scene = Scene::new(settings, surface(0.0, 0.5));
    scene.plane(ZERO, Y);
    lattice(11, 0.2).for_each(|site| _ = scene.add(Body::dynamic(Shape::sphere(0.1)).position(site + Y * 1.15)));
    scene
}

fn outcome(settings: WorldBuilder) -> Vec<DVec3> {
    let mut scene = pile(settings);
    scene.run(0.25);
    scene.bodies().map(|body| body.position()).collect()
}

#[test]
fn any_job_system_gives_the_same_bits() {
    let expected = outcome(World::builder().threads(1));
    let treatments: [fn(Job); 4] = [|job| _ = std::thread::spawn(job), |job| job(), drop, std::mem::forget];
    for treat in treatments {
        let jobs = Arc::new(AtomicUsize::new(0));
        assert_eq!(outcome(World::builder().job_system(Host { treat, jobs: Arc::clone(&jobs) })), expected);
        assert!(jobs.load(Relaxed) >= 2);
    }
}

#[test]
fn a_timed_step_names_each_stage_once() {
    for threads in [1, 2] {
        let mut scene = pile(World::builder().threads(threads));
        scene.step();
        assert!(scene.world.timings().is_empty());
        scene.world.set_timed(true);
        scene.run(0.1);
        let timings = scene.world.timings();
        assert_eq!(timings.iter().filter(|timing| timing.stage == "solver").count(), 1);
        assert_eq!(timings.iter().all(|timing| timing.serial == timing.time), threads == 1);
    }
}
