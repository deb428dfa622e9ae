//! Recordings against closed forms, and within their limits.

use carom::{Body, BodyId, DVec3, Material, Shape, World};
use carom_view::{Gait, Knot, MOST_SHOTS, Recording, TooLarge};

const DT: f64 = 1.0 / 60.0;

fn on_floor(material: Material, ball: impl FnOnce(Body) -> Body) -> (World, BodyId) {
    let mut world = World::builder().gravity([0.0, -10.0, 0.0]).build().unwrap();
    let material = world.add_material(material).unwrap();
    world.add(Body::fixed(Shape::plane()).material(material)).unwrap();
    let ball = world.add(ball(Body::dynamic(Shape::sphere(0.25)).mass(2.0).material(material))).unwrap();
    Recording::prepare(&mut world);
    (world, ball)
}

fn record(mut recording: Recording, world: &mut World, steps: usize) -> Result<Recording, TooLarge> {
    recording.capture(world)?;
    for _ in 0..steps {
        world.step(DT).unwrap();
        recording.capture(world)?;
    }
    Ok(recording)
}

fn knots(recording: &Recording) -> &[Knot] {
    recording.shots()[0].knots()
}

fn is(knot: &Knot, gait: Gait) -> bool {
    knot.tag as usize % 16 == gait as usize
}

#[track_caller]
fn near<const N: usize>(got: [f32; N], expected: [f32; N]) {
    assert!(
        got.iter().zip(expected).all(|(got, expected)| (got - expected).abs() < 2e-3),
        "{got:?} is not {expected:?}"
    );
}

#[test]
fn thinning_keeps_every_bounce_and_the_last_step() {
    // It lands at 4.9 m/s, every 0.98 s.
    let (mut world, _) =
        on_floor(Material { restitution: 1.0, ..Material::default() }, |ball| ball.position([0.0, 1.4505, 0.0]));
    let recording = record(Recording::new("").with_most_rows(200), &mut world, 1201).unwrap();
    let (shot, knots) = (&recording.shots()[0], knots(&recording));
    assert!(knots.len() + shot.samples().len() + shot.marks().len() <= 200);
    let corners: Vec<_> = knots.windows(2).filter(|pair| pair[1].velocity[1] - pair[0].velocity[1] > 9.0).collect();
    assert_eq!((corners.len(), shot.marks().len()), (20, 20));
    for (count, (pair, mark)) in corners.iter().zip(shot.marks()).enumerate() {
        let time = 0.49 + 0.98 * count as f32;
        near([pair[0].time, pair[1].time, pair[0].position[1], pair[1].velocity[1]], [time, time, 0.25, 4.9]);
        near([mark.time, mark.body, mark.normal[1], mark.speed[0], mark.speed[1]], [time, 1.0, 1.0, 4.9, 4.9]);
    }
    near([knots.last().unwrap().time], [1201.0 / 60.0]);
    shot.samples().iter().for_each(|sample| near([sample.linear + sample.potential], [0.0]));
}

#[test]
fn a_sleeper_has_no_knots_until_it_wakes() {
    let (mut world, ball) = on_floor(Material::default(), |ball| ball.position([0.0, 0.25, 0.0]));
    let mut recording = record(Recording::new(""), &mut world, 600).unwrap();
    assert!(knots(&recording).len() < 100 && is(knots(&recording).last().unwrap(), Gait::Asleep));
    world.body_mut(ball).unwrap().set_velocity([0.0, 3.0, 0.0]).unwrap();
    world.step(DT).unwrap();
    recording.capture(&world).unwrap();
    let [.., held, woken] = knots(&recording) else { panic!() };
    near([held.time, held.position[1], woken.time], [10.0, 0.25, 10.0 + DT as f32]);
    assert!(is(held, Gait::Asleep) && is(woken, Gait::Flying));
}

#[test]
fn a_ball_slides_until_the_instant_at_which_it_rolls() {
    // That is 2v/(7μg), at any size.
    let (mut world, _) =
        on_floor(Material::default(), |ball| ball.position([0.0, 0.25, 0.0]).velocity([7.0, 0.0, 0.0]));
    let recording = record(Recording::new(""), &mut world, 60).unwrap();
    for knot in knots(&recording).iter().filter(|knot| knot.time > 0.04 && (knot.time - 0.4).abs() > 0.02) {
        assert!(is(knot, if knot.time < 0.4 { Gait::Sliding } else { Gait::Rolling }), "{knot:?}");
    }
    near([recording.shots()[0].contacts().last().unwrap().force[1] / 20.0], [1.0]);
}

#[test]
fn a_box_that_a_belt_carries_rests() {
    let mut world = World::new();
    let belt = world.add_material(Material { surface_velocity: DVec3::X, ..Material::default() }).unwrap();
    world.add(Body::fixed(Shape::plane()).material(belt)).unwrap();
    world.add(Body::dynamic(Shape::cuboid([1.0; 3])).position([0.0, 0.5, 0.0])).unwrap();
    let recording = record(Recording::new(""), &mut world, 40).unwrap();
    assert!(is(&knots(&recording)[5], Gait::Sliding) && is(knots(&recording).last().unwrap(), Gait::Resting));
}

#[test]
fn bodies_may_come_and_go_and_scenery_may_be_moved() {
    let (mut world, ball) = on_floor(Material::default(), |ball| ball.position([0.0, 9.0, 0.0]));
    let mut recording = record(Recording::new(""), &mut world, 6).unwrap();
    let floor = world.body_ids().next().unwrap();
    world.body_mut(floor).unwrap().set_position([0.0, -1.0, 0.0]).unwrap();
    world.remove(ball).unwrap();
    world.add(Body::dynamic(Shape::sphere(1.0)).position([5.0, 5.0, 0.0])).unwrap();
    world.step(DT).unwrap();
    recording.capture(&world).unwrap();
    let [.., floor_before, floor_after, gone, new] = knots(&recording) else { panic!() };
    near([floor_before.time, floor_before.position[1], floor_after.position[1]], [0.1, 0.0, -1.0]);
    assert!(is(gone, Gait::Gone) && (gone.body, new.body, new.position[0]) == (1.0, 2.0, 5.0));
}

#[test]
fn too_much_is_refused() {
    let (mut world, _) = on_floor(Material::default(), |ball| ball);
    assert_eq!(record(Recording::new("").with_most_rows(1), &mut world, 1).err(), Some(TooLarge::Rows));
    let mut recording = Recording::new("");
    assert_eq!((0..=MOST_SHOTS).filter(|_| recording.begin_shot("").is_ok()).count(), MOST_SHOTS);
}
