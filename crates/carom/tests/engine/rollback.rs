//! Snapshots: a restored world goes on bit for bit.

use crate::kit::*;
use carom::{
    Axis, Body, BodyId, BodyKind, Drive, Joint, Locks, Material, Pose, Shape, Simd, Snapshot, SnapshotError, World,
};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Of all that a user can read.
pub fn hash(world: &World) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (id, body) in world.body_ids().map(|id| (id, world.body(id).unwrap())) {
        let numbers = [body.position(), body.rotation().xyz(), body.velocity(), body.spin()];
        (id, body.is_asleep(), numbers.map(|vector| vector.to_array().map(f64::to_bits))).hash(&mut hasher);
    }
    for (id, joint) in world.joint_ids().map(|id| (id, world.joint(id).unwrap())) {
        (id, [joint.position(), joint.force().x, joint.torque().y].map(f64::to_bits)).hash(&mut hasher);
    }
    format!("{:?}", (world.time(), world.events(), world.impacts(), world.sensed(), world.energy())).hash(&mut hasher);
    world.contacts().for_each(|contact| contact.force().y.to_bits().hash(&mut hasher));
    hasher.finish()
}

pub fn yard(ledger: bool) -> World {
    let mut scene =
        Scene::new(World::builder().energy_ledger(ledger), Material { rolling_resistance: 0.1, ..surface(0.3, 0.6) });
    scene.add(Body::fixed(terrain(12, 1.0, |x, z| 0.02 * (x * x + z * z).max(9.0) - 0.18)));
    scene.add(Body::fixed(Shape::sphere(1.0)).sensor(true));
    stack(&mut scene, X * 2.0, 0.3, &[1.0; 4]);
    scene.world
}

pub fn random_joint(random: &mut Random, a: carom::DVec3, b: carom::DVec3) -> Joint {
    let (middle, axis) = (a.midpoint(b), random.direction());
    match random.index(7) {
        0 => Joint::fixed(middle).break_force(2000.0),
        1 => Joint::ball(middle).axis(axis).cone(0.7).limits(-0.5, 0.5),
        2 => Joint::hinge(middle, axis).drive(Drive::motor(2.0, 5.0)),
        3 => Joint::slider(middle, axis).limits(-0.3, 0.3).collide(true),
        4 => Joint::rope(a, b, a.distance(b) + 0.2),
        5 => Joint::spring(a, b, 500.0, 5.0),
        _ => Joint::six_axis(Pose::at(middle)).free(Axis::Y).limit_on(Axis::SwingZ, -1.0, 1.0),
    }
}

/// The edits before a step depend only on the seed, the step and the world.
pub fn edit(world: &mut World, seed: u64, step: u64) {
    let mut random = Random::new(seed * 100_000 + step);
    // Quiet spells let bodies fall asleep.
    for _ in 0..if step % 200 < 100 { random.index(3) } else { 0 } {
        let ids: Vec<BodyId> = world.body_ids().skip(2).collect();
        let place = random.in_cube(2.5).with_y(random.range(0.5, 1.5));
        let (a, b) = (ids[random.index(ids.len())], ids[random.index(ids.len())]);
        let [here, there] = [a, b].map(|id| world.body(id).unwrap().position());
        let (joints, material) = (world.joint_ids().collect::<Vec<_>>(), world.body(a).unwrap().materials()[0]);
        match random.index(14) {
            0..4 => {
                let body = Body::dynamic(solids(&mut random).swap_remove(random.index(6)))
                    .position(place)
                    .report_touches(true);
                world.add(body.material(material).velocity(random.in_cube(3.0)).spin(random.in_cube(5.0))).unwrap();
            }
            4 if ids.len() > 3 => world.remove(a).unwrap(),
            5 => world.body_mut(a).unwrap().set_pose(Pose::new(place, random.rotation())).unwrap(),
            6..9 if a != b => _ = world.add_joint(a, b, random_joint(&mut random, here, there)).unwrap(),
            9 if !joints.is_empty() => world.remove_joint(joints[random.index(joints.len())]).unwrap(),
            10 => world.body_mut(a).unwrap().add_force(random.in_cube(100.0)).unwrap(),
            11 => world.body_mut(a).unwrap().set_locks([Locks::UPRIGHT, Locks::NONE][random.index(2)]).unwrap(),
            12 if a != b => world.set_pair_collides(a, b, false).unwrap(),
            13 if world.body(a).unwrap().kind() == BodyKind::Dynamic => {
                world.body_mut(a).unwrap().set_kind(BodyKind::Kinematic).unwrap();
                let target = Pose::new(here + random.in_cube(0.02), world.body(a).unwrap().rotation());
                world.body_mut(a).unwrap().set_target(target).unwrap();
            }
            _ => world.body_mut(a).unwrap().set_kind(BodyKind::Dynamic).unwrap(),
        }
    }
}

fn play(world: &mut World, seed: u64, steps: std::ops::Range<u64>) -> Vec<u64> {
    let play_one = |step| {
        world.step(DT).unwrap();
        let hash = hash(world);
        edit(world, seed, step);
        hash
    };
    steps.map(play_one).collect()
}

#[test]
fn random_edits_and_rollbacks_always_reach_the_same_hash() {
    let levels: Vec<Simd> = Simd::available().collect();
    for seed in 1..=6 {
        let (expected, mut random) = (play(&mut yard(seed % 2 == 0), seed, 0..260), Random::new(seed));
        let (mut world, mut step) = (yard(seed % 2 == 0), 0);
        let mut saved = world.snapshot();
        while step < 230 {
            world.snapshot_into(&mut saved);
            // A future that never happens, as after a wrong guess of another player's input.
            play(&mut world, seed + 50, step..step + random.index(8) as u64);
            if random.index(2) == 0 {
                world = World::builder()
                    .simd(levels[random.index(levels.len())])
                    .threads(1 + random.index(3))
                    .build()
                    .unwrap();
                saved = Snapshot::from_bytes(&saved.to_bytes()).unwrap();
            }
            world.restore(&saved);
            let end = step + 1 + random.index(20) as u64;
            assert_eq!(
                play(&mut world, seed, step..end),
                expected[step as usize..end as usize],
                "seed {seed}, from step {step}"
            );
            step = end;
        }
    }
}

#[test]
fn another_process_goes_on_from_a_file() {
    const FILE: &str = "CAROM_TEST_SNAPSHOT";
    let mut world = yard(false);
    if let Some(path) = std::env::var_os(FILE) {
        world.restore(&Snapshot::from_bytes(&std::fs::read(path).unwrap()).unwrap());
        return println!("reached {:?}", play(&mut world, 9, 60..90).last());
    }
    play(&mut world, 9, 0..60);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, world.snapshot().to_bytes()).unwrap();
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    let output = child.args(["another_process", "--nocapture"]).env(FILE, file.path()).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(&format!("reached {:?}", play(&mut world, 9, 60..90).last()))
    );
}

#[test]
fn a_damaged_file_is_an_error() {
    let (mut world, mut random) = (yard(true), Random::new(1));
    play(&mut world, 3, 0..30);
    let bytes = world.snapshot().to_bytes();
    for _ in 0..300 {
        let (mut changed, at) = (bytes.clone(), random.index(bytes.len()));
        changed[at] ^= 1 << random.index(8);
        assert!(Snapshot::from_bytes(&changed).is_err() && Snapshot::from_bytes(&bytes[..at]).is_err());
        // Damage that the checksum was made to fit may be another world, but no panic.
        let checksum = crc32fast::hash(&changed[16..]);
        changed[12..16].copy_from_slice(&checksum.to_le_bytes());
        drop(Snapshot::from_bytes(&changed));
    }
    assert_eq!(Snapshot::from_bytes(b"[world]\nrate = 60").err(), Some(SnapshotError::NotASnapshot));
    assert_eq!(
        Snapshot::from_bytes(&[&bytes[..8], &[9, 0, 0, 0], &bytes[12..]].concat()).err(),
        Some(SnapshotError::Version(9))
    );
}

/// One of everything that a file can hold, half a second in.
fn sampler() -> World {
    let (mut world, mut random) = (yard(true), Random::new(1));
    let belt = world.add_material(Material { surface_velocity: X, ..crate::springs::sprung(1e5, 50.0) }).unwrap();
    world.set_material_pair(belt, Default::default(), surface(0.25, 0.75)).unwrap();
    let mut ids = Vec::new();
    for (index, shape) in (0..8).zip(solids(&mut random).into_iter().cycle()) {
        let body = Body::dynamic(shape).position([f64::from(index) - 4.0, 1.0, 0.0]).user_data(100 + index as u64);
        ids.push(world.add(body.report_touches(true).damping(0.25, 0.5).gravity_scale(0.75).layers(3)).unwrap());
    }
    world
        .add_joint(
            ids[0],
            ids[1],
            Joint::hinge(Y - X * 3.5, Z).limits(-0.5, 0.75).drive(Drive::motor(1.0, 8.0)).user_data(9),
        )
        .unwrap();
    world.set_pair_collides(ids[2], ids[3], false).unwrap();
    world.body_mut(ids[4]).unwrap().set_locks(Locks::PLANE_XY).unwrap();
    world.body_mut(ids[5]).unwrap().set_material(belt).unwrap();
    world.remove(ids[7]).unwrap();
    (0..30).for_each(|_| world.step(DT).unwrap());
    world
}

/// The file was written from [`sampler`] by the first release of each format version, and must never be replaced.
#[test]
fn a_file_of_version_1_opens_whole() {
    let (mut opened, expected) = (World::new(), sampler());
    opened.restore(&Snapshot::from_bytes(include_bytes!("../data/version-1.snapshot")).unwrap());
    assert!(opened.body_ids().eq(expected.body_ids()) && opened.joint_ids().eq(expected.joint_ids()));
    for id in opened.body_ids() {
        let [a, b] = [&opened, &expected].map(|world| world.body(id).unwrap());
        let settings = |body: carom::BodyRef| {
            (
                body.kind(),
                body.user_data(),
                body.damping(),
                body.gravity_scale(),
                body.layers(),
                body.locks(),
                body.is_sensor(),
            )
        };
        assert_eq!(
            (settings(a), opened.material(a.materials()[0])),
            (settings(b), expected.material(b.materials()[0]))
        );
        near(a.mass(), b.mass(), 1e-9);
        close(a.position(), b.position(), 0.05);
    }
    let hinge = opened.joint(opened.joint_ids().next().unwrap()).unwrap();
    assert_eq!(
        (hinge.limits_on(Axis::Twist), hinge.drive_on(Axis::Twist), hinge.user_data()),
        ([-0.5, 0.75], Drive::motor(1.0, 8.0), 9)
    );
    assert!(opened.time() == 0.5 && opened.energy().unwrap().lost_damping > 0.0);
    opened.step(DT).unwrap();
}

/// Bodies are teleported, locked and frozen while joints hold them. A jam can fling them, but must not feed on that.
#[test]
fn joints_that_cannot_all_hold_do_not_blow_up() {
    for seed in 1..=8 {
        let mut world = yard(false);
        for step in 0..260 {
            world.step(DT).unwrap();
            let is_sane = |id| world.body(id).unwrap().velocity().length() < 500.0;
            assert!(world.body_ids().all(is_sane), "seed {seed}, step {step}");
            edit(&mut world, seed, step);
        }
    }
}
