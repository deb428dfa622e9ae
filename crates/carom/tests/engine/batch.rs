//! A world gives the same bits alone and in a batch.

use crate::crowds::lattice;
use crate::kit::*;
use crate::rollback::{edit, hash, random_joint, yard};
use crate::springs::sprung;
use carom::{
    Aerodynamics, Air, Batch, Body, BodyId, Curve, Drive, Error, Flow, Joint, Material, Pack, Pose, Shape, Simd,
    Snapshot, World,
};

const STEPS: u64 = 100;
const KINDS: u64 = 7;

/// Balls with tables of their own, with constant drag and with none, in air of any density and wind.
fn balls(scene: &mut Scene, random: &mut Random) {
    let mut table = |reynolds: Vec<f64>, spin_ratio: Vec<f64>| {
        let values = (0..reynolds.len().max(1) * spin_ratio.len().max(1)).map(|_| random.range(0.1, 0.7)).collect();
        Curve { reynolds, spin_ratio, values }
    };
    let drags = [table(vec![4e3, 9e3, 2e4], vec![0.2, 0.5, 1.1, 3.0]), table(vec![1e4, 1.1e4], vec![])];
    let lifts = [table(vec![4e3, 2e4], vec![0.3, 0.8, 1.6]), table(vec![], vec![0.1, 0.4])];
    let (drag, lift) = (drags[random.index(2)].clone(), lifts[random.index(2)].clone());
    let curves = scene.world.add_aerodynamics(Aerodynamics { drag, lift, spin_decay: 0.01 }).unwrap();
    scene.world.set_air_density([0.0, 1.0, 1.2, 1.3][random.index(4)]).unwrap();
    scene.world.set_wind(random.in_cube(2.0)).unwrap();
    scene.add(Body::fixed(Shape::cuboid([2.0, 0.3, 1.0])).sensor(true));
    for index in 0..1 + random.index(4) {
        let ball = Ball::hollow(Y * 0.4 + Z * index as f64, random.in_cube(12.0), random.in_cube(400.0)).body();
        scene.add(match index {
            1 => ball.air(Air { drag: 0.5, lift: 0.3 }),
            2 => ball.damping(0.3, 0.5),
            _ => ball.aerodynamics(curves),
        });
    }
}

fn toss(scene: &mut Scene, random: &mut Random, shapes: Vec<Shape>) -> Vec<BodyId> {
    let tosses = shapes.into_iter().zip(lattice(3, 0.65)).map(|(shape, site)| {
        let body = Body::dynamic(shape).position(site + Y).rotation(random.rotation()).report_touches(true);
        scene.add(body.velocity(random.in_cube(1.0)).spin(random.in_cube(6.0)))
    });
    tosses.collect()
}

/// World number `seed` of a batch in which no two are alike. Its second body is a paddle.
fn start(seed: u64, simd: Simd) -> World {
    let mut random = Random::new(seed);
    let plain = surface(random.range(-0.5, 0.9).max(0.0), random.range(0.1, 0.8));
    let rolling = Material { rolling_resistance: 0.05, spin_friction: 0.01, ..plain };
    let settings = World::builder().simd(simd).gravity(Y * random.range(-12.0, -8.0)).energy_ledger(seed % 9 == 1);
    let mut scene = Scene::new(settings, [plain, plain, rolling, sprung(1e5, 300.0)][random.index(4)]);
    scene.plane(ZERO, Y);
    scene.add(Body::kinematic(Shape::cuboid([0.1, 0.5, 2.0])).position(X * -2.0));
    match seed % KINDS {
        0 | 1 => balls(&mut scene, &mut random),
        2 => _ = toss(&mut scene, &mut random, vec![Shape::cuboid([0.2, 0.15, 0.1]); 10]),
        3 => {
            let shapes = solids(&mut random);
            let ids = toss(&mut scene, &mut random, shapes);
            for ids in ids.windows(2).take(3) {
                let [a, b] = [ids[0], ids[1]].map(|id| scene.get(id).position());
                scene.world.add_joint(ids[0], ids[1], random_joint(&mut random, a, b)).unwrap();
            }
        }
        4 => {
            let arm = scene.add(slab().position(Y + X * 0.3));
            scene.world.add_joint(None, arm, Joint::hinge(Y, random.direction())).unwrap();
            // It falls asleep, and the paddle wakes it.
            stack(&mut scene, X * -1.1, 0.2, &[1.0; 2]);
        }
        5 => scene.world.restore(&yard(false).snapshot()),
        // Too many bodies to go in company, or too many contacts to share lanes, or hardly any.
        _ => {
            for site in lattice(7, 3.0).take([260, 130, 0, 1, 2, 3][(seed / KINDS % 6) as usize]) {
                scene.add(slab().position(site.with_y(0.05) + Z * 30.0 * site.y + X * 20.0));
            }
        }
    }
    scene.world.set_kinks_kept(seed.is_multiple_of(4));
    scene.world
}

/// One world's controls and resets, and what has been seen of it.
#[derive(Clone)]
struct Trial {
    seed: u64,
    beginning: Snapshot,
    history: Vec<u64>,
    /// Impacts, lasting contacts, sensings, and bodies that woke.
    counts: [usize; 4],
}

impl Trial {
    fn new(seed: u64) -> Trial {
        Trial { seed, beginning: start(seed, Simd::Auto).snapshot(), history: Vec::new(), counts: [0; 4] }
    }

    fn control(&self, world: &mut World) -> Result<(), Error> {
        let step = self.history.len() as u64;
        if self.seed.is_multiple_of(3) && step == 20 + self.seed {
            world.restore(&self.beginning);
        }
        if self.seed % KINDS == 5 {
            edit(world, self.seed, step);
            return Ok(());
        }
        let (paddle, last) = (world.body_ids().nth(1).unwrap(), world.body_ids().last().unwrap());
        let place = X * (0.6 * world.time() - 2.0);
        world.body_mut(paddle)?.set_target(Pose::at(place))?;
        if step < 10 {
            world.body_mut(last)?.add_force(Random::new(self.seed + step).in_cube(0.01))?;
        }
        let motor = world.joint_ids().next().filter(|_| self.seed % KINDS == 4);
        motor.map_or(Ok(()), |id| world.joint_mut(id)?.set_drive(Drive::motor(place.x, 50.0)))
    }

    fn record(&mut self, world: &World) -> Flow {
        let kinks = world.kinks().iter().fold(0, |sum, kink| sum ^ kink.pose.position.x.to_bits());
        self.history.push(hash(world) ^ kinks);
        let seen = [world.impacts().len(), world.stats().contacts, world.sensed().len(), world.events().woke.len()];
        self.counts.iter_mut().zip(seen).for_each(|(count, seen)| *count += seen);
        if self.history.len() as u64 >= STEPS - 3 * (self.seed % 5) { Flow::Stop } else { Flow::Continue }
    }

    fn play_alone(mut self) -> Trial {
        let mut world = start(self.seed, Simd::Auto);
        loop {
            self.control(&mut world).unwrap();
            world.step(DT).unwrap();
            if self.record(&world) == Flow::Stop {
                return self;
            }
        }
    }
}

fn play(batch: &mut Batch, trials: &mut [Trial], steps: u64) {
    let before = |_, world: &mut World, trial: &mut Trial| trial.control(world);
    batch.run_with(DT, steps, trials, before, |_, world, trial| Ok(trial.record(world))).unwrap();
}

#[test]
fn unequal_worlds_give_the_same_bits_at_any_width_place_and_thread_count() {
    let alone: Vec<Trial> = (0..6 * KINDS).map(|seed| Trial::new(seed).play_alone()).collect();
    assert!((0..4).all(|what| alone.iter().any(|trial| trial.counts[what] > 0)));
    for (round, simd) in Simd::available().enumerate() {
        let (mut seeds, threads) = (Vec::from_iter(0..6 * KINDS), [1, 3, 2][round % 3]);
        fastrand::Rng::with_seed(round as u64).shuffle(&mut seeds);
        let mut batch: Batch = seeds.iter().map(|&seed| start(seed, simd)).collect();
        let mut trials: Vec<Trial> = seeds.into_iter().map(Trial::new).collect();
        batch.set_threads(threads).unwrap();
        (0..10).for_each(|_| play(&mut batch, &mut trials, 1));
        // A world may leave its batch for a while, and come back.
        for _ in 0..2 {
            for (world, trial) in batch.worlds_mut().iter_mut().zip(&mut trials).step_by(2) {
                trial.control(world).unwrap();
                world.step(DT).unwrap();
                trial.record(world);
            }
            play(&mut batch, &mut trials, 15);
        }
        play(&mut batch, &mut trials, u64::MAX);
        for Trial { seed, history, .. } in trials {
            let expected = &alone[seed as usize].history;
            let parting = history.iter().zip(expected).position(|(a, b)| a != b);
            assert_eq!((parting, history.len()), (None, expected.len()), "world {seed}, {simd}, {threads} threads");
        }
    }
}

#[test]
fn a_pack_steps_any_number_of_worlds() {
    let mut worlds: Vec<World> = (0..Pack::SIZE as u64 + 3).map(|seed| start(seed * KINDS, Simd::Auto)).collect();
    let (mut alone, mut pack) = (worlds.clone(), Pack::new());
    worlds[4].set_timed(true);
    for dt in [DT, 0.1, 0.0, DT] {
        pack.step(&mut worlds, dt).unwrap();
        alone.iter_mut().for_each(|world| world.step(dt).unwrap());
        assert!(worlds.iter().map(hash).eq(alone.iter().map(hash)));
    }
    assert!(worlds[4].timings().iter().any(|timing| timing.stage == "solver"));
    assert!(pack.step(&mut worlds, -DT).is_err());
}

#[test]
fn states_are_read_by_world_and_body_and_resets_bring_them_back() {
    let mut world = weightless().build().unwrap();
    let ids = [X, Y].map(|site| world.add(Body::dynamic(Shape::sphere(0.1)).position(site).spin(Z)).unwrap());
    let (mut batch, mut rows) = (Batch::repeat(&world, 3), [[0.0; 13]; 6]);
    batch.for_each(&mut [1.0, 2.0, 3.0], |world, speed| world.body_mut(ids[1])?.set_velocity(Z * *speed)).unwrap();
    batch.run(0.25, 4).unwrap();
    batch.reset(1, &world.snapshot()).unwrap();
    batch.read_states(&ids, &mut rows).unwrap();
    assert_eq!(rows.map(|row| row[2]), [0.0, 1.0, 0.0, 0.0, 0.0, 3.0]);
    let expected = [0.0, 1.0, 3.0, 0.0, 0.0, 0.5_f64.sin(), 0.5_f64.cos(), 0.0, 0.0, 3.0, 0.0, 0.0, 1.0];
    rows[5].into_iter().zip(expected).for_each(|(got, expected)| near(got, expected, 1e-12));
    batch.reset_all(&world.snapshot());
    assert!(batch.into_worlds().iter().all(|each| hash(each) == hash(&world)));
}

#[test]
fn an_error_names_the_lowest_world_and_spares_the_others() {
    let mut world = World::new();
    let ball = world.add(Body::dynamic(Shape::sphere(0.1))).unwrap();
    let (mut batch, mut forces) = (Batch::repeat(&world, 100), [0.0; 100]);
    batch.set_threads(2).unwrap();
    (forces[41], forces[97]) = (f64::NAN, f64::INFINITY);
    let push = |step, world: &mut World, force: &mut f64| {
        world.body_mut(ball)?.add_force(if step == 2 { X * *force } else { ZERO })
    };
    let error = batch.run_with(0.25, 8, &mut forces, push, |_, _, _| Ok(Flow::Continue)).unwrap_err();
    assert!(error.to_string().starts_with("world 41: `force` must be finite"), "{error}");
    assert_eq!([40, 41, 97, 99].map(|index| batch.worlds()[index].time()), [2.0, 0.5, 0.5, 2.0]);

    batch.world_mut(7).unwrap().remove(ball).unwrap();
    let stale = Error::InWorld { world: 7, cause: Box::new(Error::StaleBody) };
    assert_eq!(batch.read_states(&[ball], &mut [[0.0; 13]; 100]), Err(stale));
    let refusals = [
        ("rows", batch.read_states(&[ball], &mut [])),
        ("data", batch.for_each(&mut [(); 99], |_, ()| Ok(()))),
        ("world", batch.reset(100, &world.snapshot())),
        ("dt", batch.step(f64::NAN)),
        ("threads", batch.set_threads(0)),
    ];
    for (name, refusal) in refusals {
        assert!(matches!(refusal, Err(Error::Invalid { field, .. }) if field == name), "{name}");
    }
    batch.run(DT, 0).unwrap();
    assert_eq!((batch.worlds()[99].time(), Batch::new([]).run(DT, 5)), (2.0, Ok(())));
}
