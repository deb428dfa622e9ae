//! The five signs of rest, what wakes a body, and islands.

use crate::crowds::wall;
use crate::kit::*;
use carom::{Body, BodyId, DQuat, DVec3, Material, Shape, Wakefulness, World};

fn why(scene: &Scene, id: BodyId) -> Option<Wakefulness> {
    scene.world.why_awake(id).unwrap()
}

fn asleep(scene: &Scene, ids: &[BodyId]) -> usize {
    ids.iter().filter(|&&id| scene.get(id).is_asleep()).count()
}

/// Two sleeping stacks of three on the floor.
fn two_stacks() -> (Scene, Vec<BodyId>, Vec<BodyId>) {
    let mut scene = Scene::on_floor(surface(0.0, 0.6));
    let (first, second) = (stack(&mut scene, ZERO, 0.4, &[5.0; 3]), stack(&mut scene, Z, 0.4, &[5.0; 3]));
    scene.run(1.0);
    assert_eq!(asleep(&scene, &first) + asleep(&scene, &second), 6);
    (scene, first, second)
}

#[test]
fn settled_stacks_of_any_size_sleep_within_a_second() {
    for (edge, height) in [(0.005, 5), (0.3, 10), (1.0, 1), (50.0, 4)] {
        let mut scene = Scene::on_floor(surface(0.0, 0.6));
        let ids = stack(&mut scene, ZERO, edge, &vec![1.0; height]);
        scene.run(1.0);
        assert_eq!(why(&scene, ids[0]), None, "{edge} {:?}", ids.iter().map(|&id| why(&scene, id)).collect::<Vec<_>>());
    }
    let mut scene = Scene::on_floor(surface(0.0, 0.6));
    let ids = wall(&mut scene, 10);
    scene.run(1.0);
    assert_eq!((asleep(&scene, &ids), scene.world.stats().pairs), (55, 0));
}

#[test]
fn a_body_on_too_few_points_or_out_of_equilibrium_stays_awake() {
    let mut scene = Scene::new(World::builder().gravity(Y * -1.62), surface(0.0, 1.0));
    scene.plane(ZERO, Y);
    let tilt = DQuat::from_rotation_z(-0.2_f64.atan() - 0.001);
    let pillar = scene
        .add(Body::dynamic(Shape::cuboid([0.4, 2.0, 0.6])).rotation(tilt).position(tilt * DVec3::new(-0.2, 1.0, 0.0)));
    scene.run(1.0);
    assert_eq!(why(&scene, pillar), Some(Wakefulness::Unbalanced));
    scene.run(17.0);
    near(scene.get(pillar).position().y, 0.2, 1e-3);
    assert_eq!(why(&scene, pillar), None);

    // Thrown up at the edge, a pillar slows for a while just as one that is settling does.
    let tilt = DQuat::from_rotation_z(-0.2_f64.atan() + 0.002);
    let (centre, spin) = (tilt * DVec3::new(-0.2, 1.0, 0.0), Z * -0.002);
    let pillar = scene.add(
        Body::dynamic(Shape::cuboid([0.4, 2.0, 0.6]))
            .rotation(tilt)
            .position(centre + Z * 5.0)
            .spin(spin)
            .velocity(spin.cross(centre)),
    );
    scene.run(0.45);
    assert_eq!(why(&scene, pillar), Some(Wakefulness::Unsupported));
}

#[test]
fn momentum_or_angular_momentum_and_so_kinetic_energy_keeps_a_body_awake() {
    for (velocity, spin) in [(X * 0.02, Z * (-0.02 / 0.03)), (ZERO, Y * 0.5)] {
        let mut scene = Scene::on_floor(surface(0.0, 0.3));
        let ball = scene.add(Ball::solid(Y * 0.03, velocity, spin).body());
        scene.run(5.0);
        assert_eq!(why(&scene, ball), Some(Wakefulness::Moving));
    }
}

#[test]
fn a_slow_drift_shows_in_the_moving_average_however_gentle() {
    for (speed, reason) in [(0.02, Wakefulness::Drifting), (0.001, Wakefulness::Unbalanced)] {
        let mut scene = Scene::on_floor(surface(0.0, 0.3));
        let ball =
            scene.add(Body::dynamic(Shape::sphere(0.5)).position(Y * 0.5).velocity(X * speed).spin(Z * (-2.0 * speed)));
        scene.run(10.0);
        assert_eq!(why(&scene, ball), Some(reason));
        near(scene.get(ball).position().x / speed, 10.0, 1e-3);
    }
}

#[test]
fn a_body_is_eased_to_a_stop_and_not_frozen() {
    let mut scene = Scene::new(weightless(), surface(0.0, 0.3));
    let (ball, mut speeds) = (scene.add(Body::dynamic(Shape::sphere(10.0)).velocity(X * 1e-3)), Vec::new());
    scene.watch(1.0, |scene| speeds.push((scene.get(ball).velocity().x, why(scene, ball))));
    assert!(speeds.iter().filter(|(_, why)| *why == Some(Wakefulness::Easing)).count() >= 8);
    assert!(speeds.windows(2).all(|pair| (0.0..3e-4).contains(&(pair[0].0 - pair[1].0))));
    assert_eq!(speeds.last(), Some(&(0.0, None)));
}

#[test]
fn a_force_a_push_or_a_hit_wakes_one_island_whole() {
    let wakers: [fn(&mut Scene, BodyId); 4] = [
        |scene, id| scene.world.body_mut(id).unwrap().add_force(X).unwrap(),
        |scene, id| scene.world.body_mut(id).unwrap().add_impulse(X).unwrap(),
        |scene, id| scene.world.body_mut(id).unwrap().wake(),
        |scene, _| _ = scene.add(Ball::solid(Y - X * 0.5, X * 30.0, ZERO).body()),
    ];
    for wake in wakers {
        let (mut scene, first, second) = two_stacks();
        wake(&mut scene, first[2]);
        scene.step();
        assert_eq!((asleep(&scene, &first), asleep(&scene, &second)), (0, 3));
        scene.run(2.0);
        assert_eq!(asleep(&scene, &first), 3);
    }
}

#[test]
fn a_sleeping_ball_is_struck_exactly_by_one_that_was_deflected_in_the_same_step() {
    let mut scene = Scene::on_floor(surface(1.0, 0.0));
    scene.plane(ZERO, X);
    let sleeper = scene.add(Ball::solid(DVec3::new(0.2, 0.03, 0.17), ZERO, ZERO).body());
    scene.run(1.0);
    assert_eq!(why(&scene, sleeper), None);
    scene.add(Ball::solid(DVec3::new(0.13, 0.03, -0.1), (Z - X) * 20.0, ZERO).body());
    scene.step();
    close(scene.get(sleeper).velocity(), (Z + X) * 20.0, 1e-3);
    assert!(!scene.get(sleeper).is_asleep());
}

#[test]
fn lost_support_and_changed_gravity_wake() {
    let (mut scene, first, second) = two_stacks();
    scene.world.remove(first[0]).unwrap();
    scene.run(0.2);
    near(0.5 * (scene.get(first[1]).position().y + scene.get(first[2]).position().y), 0.8 - 0.02 * G, 5e-4);
    assert_eq!(asleep(&scene, &second), 3);
    scene.world.set_gravity(Y).unwrap();
    scene.run(1.0);
    near(scene.get(second[0]).position().y, 0.7, 0.01);
}

#[test]
fn a_support_that_starts_to_move_wakes_its_load_and_keeps_it_awake() {
    let mut scene = Scene::new(World::builder(), surface(0.0, 0.6));
    let lift = scene.add(Body::kinematic(Shape::cuboid([2.0, 0.2, 2.0])).position(Y * -0.1));
    let load = scene.add(slab());
    scene.run(1.0);
    assert_eq!((why(&scene, load), why(&scene, lift)), (None, Some(Wakefulness::NotDynamic)));
    scene.world.body_mut(lift).unwrap().set_velocity(X * 1e-6).unwrap();
    scene.run(2.0);
    assert_eq!(why(&scene, load), Some(Wakefulness::MovingSupport));
    scene.world.body_mut(lift).unwrap().set_velocity(Y * 0.1).unwrap();
    scene.run(2.0);
    near(scene.get(load).position().y, 0.25, 1e-3);
}

#[test]
fn a_kinematic_body_wakes_what_it_runs_into() {
    let (mut scene, first, second) = two_stacks();
    scene.add(Body::kinematic(Shape::cuboid([0.2, 2.0, 0.3])).position([-1.3, 1.0, 0.0]).velocity(X * 0.5));
    scene.run(1.5);
    assert_eq!(asleep(&scene, &first), 3);
    scene.run(1.5);
    near(scene.get(first[0]).position().x, 0.5, 5e-3);
    assert_eq!(asleep(&scene, &second), 3);
}

#[test]
fn a_user_can_ask_who_keeps_an_island_awake() {
    let mut scene = Scene::on_floor(Material::default());
    let block = scene.add(slab());
    let top = scene.add(Ball::solid(Y * 0.13, ZERO, Y * 5.0).body());
    scene.run(2.0);
    assert_eq!(why(&scene, block), Some(Wakefulness::KeptAwakeBy(top)));
    scene.world.body_mut(block).unwrap().add_force(X).unwrap();
    scene.step();
    assert_eq!(why(&scene, block), Some(Wakefulness::Pushed));
    scene.world.set_sleep(false);
    assert_eq!(why(&scene, block), Some(Wakefulness::SleepOff));
}

#[test]
fn islands_merge_and_split_with_their_contacts() {
    let sizes = |scene: &Scene| {
        scene.world.islands().iter().map(|island| (island.bodies.len(), island.asleep)).collect::<Vec<_>>()
    };
    let (mut scene, first, _) = two_stacks();
    assert_eq!(scene.world.islands()[0].bodies, first);
    let bridge = scene.add(Body::dynamic(Shape::cuboid([0.3, 0.1, 1.4])).mass(1.0).position([0.0, 1.26, 0.5]));
    assert_eq!(sizes(&scene), [(3, true), (3, true), (1, false)]);
    scene.run(1.5);
    assert_eq!(sizes(&scene), [(7, true)]);
    scene.world.remove(bridge).unwrap();
    scene.step();
    assert_eq!(sizes(&scene), [(3, false), (3, false)]);
}

#[test]
fn small_bodies_settle_on_a_mesh_without_flicker() {
    for mut random in seeds(6) {
        let mut scene = Scene::new(
            World::builder().sleep(false),
            Material { rolling_resistance: 0.1, spin_friction: 0.01, ..surface(0.0, 0.5) },
        );
        scene.add(Body::fixed(terrain(8, 1.0, |_, _| 0.0)));
        let throw = |index: u32| {
            let shape = Shape::cuboid(random.in_cube(0.02) + 0.06);
            let body = Body::dynamic(shape).rotation(random.rotation()).spin(random.in_cube(10.0));
            scene.add(body.position([f64::from(index % 5) - 2.0, 0.5, f64::from(index / 5) - 2.0]))
        };
        let ids: Vec<_> = (0..25).map(throw).collect();
        scene.run(3.0);
        let before = scene.clone();
        scene.step();
        ids.iter().for_each(|&id| close(scene.get(id).position(), before.get(id).position(), 5e-6));
    }
}

#[test]
fn spin_friction_stops_a_chattering_top() {
    let mut scene = Scene::on_floor(Material { rolling_resistance: 0.1, spin_friction: 0.01, ..surface(0.3, 0.5) });
    let top = Body::dynamic(Shape::cylinder(0.1, 0.1624)).rotation(DQuat::from_rotation_z(0.857));
    let top = scene.add(top.position(Y * 0.129).spin(Y * 81.0 + X * 3.0));
    scene.run(15.0);
    assert!(scene.get(top).is_asleep());
}
