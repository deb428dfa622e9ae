//! What a step reports.

use crate::joints::{bob, in_space};
use crate::kit::*;
use carom::{Body, BodyId, DVec3, Events, Sensed, Shape};

/// The steps, counted from one, in which `list` has an entry, once for each.
fn steps<T>(scene: &mut Scene, seconds: f64, list: impl Fn(&Events) -> &Vec<T>) -> Vec<usize> {
    let (mut found, mut step) = (Vec::new(), 0);
    scene.watch(seconds, |scene| {
        step += 1;
        found.extend(list(scene.world.events()).iter().map(|_| step));
    });
    found
}

#[test]
fn a_touch_lasts_through_sleep_and_ends_with_a_jump_or_a_removal() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    let floor = scene.world.body_ids().next().unwrap();
    let id = scene.add(slab().position(Y * 0.5).report_touches(true));
    scene.add(slab().position(X + Y));
    let landing = ((0.9 / G).sqrt() / DT).ceil() as usize;
    assert_eq!(steps(&mut scene.clone(), 2.0, |events| &events.touch_began), [landing]);
    assert_eq!(steps(&mut scene, 2.0, |events| &events.touch_ended), []);
    assert!(scene.get(id).is_asleep());
    scene.world.body_mut(id).unwrap().wake();
    assert_eq!(steps(&mut scene, 2.0, |events| &events.touch_began), []);
    let mut jumping = scene.clone();
    jumping.world.body_mut(id).unwrap().set_velocity(Y * 2.0).unwrap();
    scene.world.remove(id).unwrap();
    for mut scene in [scene, jumping] {
        scene.step();
        assert_eq!(scene.world.events().touch_ended, [[floor, id]]);
    }
}

#[test]
fn a_bounce_within_a_step_is_a_touch() {
    let mut scene = Scene::on_floor(surface(1.0, 0.0));
    scene.add(bob(Y * 0.55).report_touches(true));
    let landing = ((0.9 / G).sqrt() / DT).ceil() as usize;
    assert_eq!(steps(&mut scene.clone(), 0.5, |events| &events.touch_began), [landing]);
    assert_eq!(steps(&mut scene, 0.5, |events| &events.touch_ended), [landing + 1]);
}

#[test]
fn a_sensor_sees_a_body_enter_and_leave_and_does_not_touch_it() {
    let mut scene = in_space();
    let sensor = scene.add(Body::fixed(Shape::cuboid(DVec3::ONE)).sensor(true).mask(1));
    let body = scene.add(bob(-X * 1.005).velocity(X));
    scene.add(bob(-X + Y * 0.3).velocity(X).layers(2));
    assert_eq!(steps(&mut scene.clone(), 2.0, |events| &events.sensor_entered), [25]);
    assert_eq!(steps(&mut scene.clone(), 2.0, |events| &events.sensor_left), [97]);
    scene.run(1.0);
    assert_eq!((scene.world.sensed(), scene.get(body).velocity()), (&[Sensed { sensor, body }][..], X));
    scene.world.body_mut(body).unwrap().set_velocity(ZERO).unwrap();
    assert_eq!(steps(&mut scene, 2.0, |events| &events.sensor_left), []);
    assert!(scene.get(body).is_asleep());
    scene.world.body_mut(sensor).unwrap().set_position(Y * 5.0).unwrap();
    assert_eq!(steps(&mut scene, 0.1, |events| &events.sensor_left), [1]);
}

#[test]
fn a_sensor_sees_what_crosses_it_within_a_step_and_not_what_misses() {
    for mut random in seeds(40) {
        let shapes = [Shape::cuboid([0.002, 1.0, 1.0]), Shape::sphere(0.5), Shape::cylinder(0.01, 1.0)];
        let (shape, speed, sensor_moves) =
            (shapes[random.index(3)].clone(), random.range(200.0, 2000.0), random.index(2) == 1);
        for (height, expected) in [(0.58, 1), (0.602, 0)] {
            let mut scene = in_space();
            let velocities = if sensor_moves { [-X * speed, ZERO] } else { [ZERO, X * speed] };
            scene.add(Body::kinematic(shape.clone()).sensor(true).velocity(velocities[0]));
            scene.add(bob(Y * height - X * random.range(1.0, 2.0)).velocity(velocities[1]));
            scene.step();
            let events = scene.world.events();
            assert_eq!((events.sensor_entered.len(), events.sensor_left.len()), (expected, expected));
        }
    }
}

#[test]
fn a_sensor_sees_a_ball_that_bounces_in_and_out_of_it_within_a_step() {
    let mut scene = Scene::on_floor(surface(1.0, 0.0));
    scene.add(Body::fixed(Shape::cuboid([0.2, 0.1, 0.2])).sensor(true));
    scene.add(bob(Y * 1.1 - X).velocity((X - Y) * 120.0));
    assert_eq!(steps(&mut scene, 0.1, |events| &events.sensor_entered), [1]);
}

#[test]
fn sleep_waking_and_motion_are_listed() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    let (ids, mut slept) = (stack(&mut scene, ZERO, 0.5, &[1.0, 1.0]), Vec::<BodyId>::new());
    let wall = scene.add(Body::kinematic(Shape::sphere(1.0)).position(X * 5.0));
    scene.step();
    scene.step();
    assert_eq!(scene.world.events().moved, ids);
    scene.watch(1.5, |scene| slept.extend(&scene.world.events().fell_asleep));
    assert_eq!((&slept, scene.world.events()), (&ids, &Events::default()));
    scene.world.body_mut(ids[1]).unwrap().add_impulse(X).unwrap();
    scene.world.body_mut(wall).unwrap().set_position(X * 6.0).unwrap();
    scene.step();
    assert_eq!((&scene.world.events().woke, &scene.world.events().moved), (&ids, &vec![ids[0], ids[1], wall]));
}

#[test]
fn contacts_give_their_points_and_forces_awake_and_asleep() {
    let (mut scene, normal) =
        (Scene::new(carom::World::builder(), surface(0.0, 0.8)), DVec3::new(0.3, 1.0, 0.0).normalize());
    scene.plane(ZERO, normal);
    let turn = carom::DQuat::from_rotation_arc(Y, normal);
    let [lower, upper] =
        [0.05, 0.15].map(|height| scene.add(slab().mass(3.0).position(normal * height).rotation(turn)));
    for seconds in [0.25, 2.0] {
        scene.run(seconds);
        let contacts: Vec<_> = scene.world.contacts_of(lower).unwrap().collect();
        assert_eq!(
            (contacts.len(), scene.world.contacts_of(upper).unwrap().count(), scene.world.contacts().count()),
            (2, 1, 2)
        );
        for (contact, (mass, height)) in contacts.iter().zip([(6.0, 0.0), (3.0, 0.1)]) {
            close(contact.force(), Y * (mass * G), 0.01 * mass * G);
            assert_eq!(contact.points().len(), 4);
            contact.points().iter().for_each(|point| near(point.position.dot(normal), height, 1e-3));
        }
    }
}

#[test]
fn a_jointed_sensor_keeps_up_with_teleports_and_senses_a_one_way_body() {
    let mut scene = in_space();
    let (holder, sensor) = (scene.add(Body::kinematic(Shape::sphere(0.1))), scene.add(bob(Y).sensor(true)));
    let body = scene.add(Body::kinematic(Shape::sphere(0.05)).position(X * 7.0 + Y).one_way(true));
    scene.world.add_joint(holder, sensor, carom::Joint::fixed(Y)).unwrap();
    scene.step();
    scene.world.body_mut(holder).unwrap().set_position(X * 7.0).unwrap();
    scene.step();
    assert_eq!(scene.world.events().sensor_entered, [Sensed { sensor, body }]);
}
