//! Filters, one-way platforms, locks, damping, kinematic targets, fixed steps and debug lines.

use crate::joints::{BOB_INERTIA, bob, in_space, on_earth};
use crate::kit::*;
use carom::{Body, DQuat, DVec3, Joint, LineKind, Locks, Pose, Shape, Stepper, World};

#[test]
fn layers_and_pair_filters_decide_who_collides_also_after_a_bounce() {
    for (layers, mask, exempt, collides) in
        [(2, 1, false, true), (4, 1, false, false), (2, 2, false, false), (2, 1, true, false)]
    {
        let mut scene = Scene::new(weightless(), surface(1.0, 0.0));
        scene.add(Body::fixed(Shape::cuboid(DVec3::ONE)).position(X).layers(u32::MAX));
        let (target, ball) =
            (scene.add(bob(-X).mask(3)), scene.add(bob(ZERO).velocity(X * 200.0).layers(layers).mask(mask)));
        scene.world.set_pair_collides(ball, target, !exempt).unwrap();
        scene.step();
        close(scene.get(target).velocity(), if collides { X * -200.0 } else { ZERO }, 1e-3);
    }
}

#[test]
fn a_changed_filter_drops_a_sleeping_body_through_the_floor() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    let floor = scene.world.body_ids().next().unwrap();
    let ids = [0.0, 1.0, 2.0].map(|x| scene.add(bob(X * x + Y * 0.1)));
    scene.run(1.0);
    scene.world.set_pair_collides(floor, ids[0], false).unwrap();
    scene.world.body_mut(ids[1]).unwrap().set_layers(1, 0).unwrap();
    scene.run(0.5);
    assert_eq!(ids.map(|id| scene.get(id).position().y < -1.0), [true, true, false]);
    scene.world.remove(ids[0]).unwrap();
    let heir = scene.add(bob(Y * 0.1));
    scene.run(0.5);
    near(scene.get(heir).position().y, 0.1, 1e-3);
}

#[test]
fn a_one_way_platform_lets_bodies_up_and_then_carries_them() {
    for mut random in seeds(3) {
        for (shape, thickness) in solids(&mut random).into_iter().zip([0.02, 0.4].into_iter().cycle()) {
            let (mut scene, speed) = (Scene::new(World::builder(), surface(0.0, 0.5)), random.range(7.0, 30.0));
            scene.add(
                Body::fixed(Shape::cuboid([20.0, thickness, 20.0])).position(Y * (-0.5 * thickness)).one_way(true),
            );
            let id = scene.add(Body::dynamic(shape).position(-Y).velocity(Y * speed));
            scene.run(0.5);
            near(scene.get(id).velocity().y, speed - 0.5 * G, 1e-6);
            scene.run(2.0 * speed / G + 0.5);
            assert!((0.0..0.4).contains(&scene.get(id).centre_of_mass().y));
        }
    }
}

#[test]
fn locked_axes_hold_exactly_and_the_others_are_free() {
    for mut random in seeds(6) {
        let mut scene = Scene::on_floor(surface(0.4, 0.6));
        let all = [Locks::PLANE_XY, Locks::ROTATION, Locks::UPRIGHT];
        let starts = [0.5, 1.2, 1.9].map(|height| Pose::new(Y * height + random.in_cube(0.05), random.rotation()));
        let [flat, rigid, upright] = [0, 1, 2].map(|index| {
            let body = slab().position(starts[index].position).rotation(starts[index].rotation);
            scene.add(body.spin(random.in_cube(5.0)).locks(all[index]))
        });
        let energy = scene.energy();
        scene.watch(3.0, |scene| {
            let turn = |id, index: usize| scene.get(id).rotation() * starts[index].rotation.inverse();
            near(scene.get(flat).position().z, starts[0].position.z, 1e-12);
            close(turn(flat, 0) * Z, Z, 1e-9);
            close(turn(rigid, 1).xyz(), ZERO, 1e-9);
            close(turn(upright, 2) * Y, Y, 1e-9);
            assert!(scene.bodies().all(|body| body.position().y > 0.04) && scene.energy() < energy);
        });
        assert!(scene.bodies().all(|body| body.position().y < 1.0));
    }
}

#[test]
fn a_ball_that_cannot_turn_bounces_and_slides_as_a_particle() {
    let mut scene = Scene::on_floor(surface(0.5, 0.2));
    let sliding = scene.add(bob(Y * 0.1).velocity(X * 4.0).locks(Locks::ROTATION));
    let bouncing = scene.add(bob(Y * 0.2 + Z).velocity(X * 4.0 - Y * 10.0).gravity_scale(0.0).locks(Locks::ROTATION));
    scene.run(1.0);
    close(scene.get(sliding).velocity(), X * (4.0 - 0.2 * G), 0.01);
    close(scene.get(bouncing).velocity(), X * (4.0 - 0.2 * 15.0) + Y * 5.0, 1e-3);
}

#[test]
fn gravity_scale_and_damping_follow_their_equations() {
    for rate in [0.0_f64, 0.7, 30.0] {
        let mut scene = on_earth();
        scene.world.set_energy_ledger(true);
        let id = scene.add(bob(ZERO).velocity(X * 3.0).spin(Z * 5.0).gravity_scale(-0.5).damping(rate, rate));
        for _ in 0..30 {
            scene.world.body_mut(id).unwrap().add_torque(Z * BOB_INERTIA).unwrap();
            scene.step();
        }
        let (left, slowed) = ((-0.5 * rate).exp(), if rate > 0.0 { (1.0 - (-0.5 * rate).exp()) / rate } else { 0.5 });
        let gone = if rate > 0.0 { (0.5 - slowed) / rate } else { 0.125 };
        close(scene.get(id).velocity(), X * (3.0 * left) + Y * (0.5 * G * slowed), 1e-6);
        close(scene.get(id).position(), X * (3.0 * slowed) + Y * (0.5 * G * gone), 1e-6);
        close(scene.get(id).spin(), Z * (5.0 * left + slowed), 1e-9);
        close(scene.get(id).rotation().to_scaled_axis(), Z * (5.0 * slowed + gone), 1e-9);
        near(scene.world.energy().unwrap().error, 0.0, 1e-4);
    }
}

#[test]
fn a_kinematic_body_reaches_its_target_carries_its_load_and_stops() {
    let mut scene = Scene::new(World::builder(), surface(0.0, 1.0));
    let (lift, load) =
        (scene.add(Body::kinematic(Shape::cuboid([4.0, 0.2, 4.0])).position(Y * -0.1)), scene.add(slab()));
    let pose = |time: f64| Pose::new((X + Y) * (1.0 - time.cos()) - Y * 0.1, DQuat::from_rotation_y(1.0 - time.cos()));
    for step in 1..=188 {
        scene.world.body_mut(lift).unwrap().set_target(pose(f64::from(step) * DT)).unwrap();
        scene.step();
        close(scene.get(lift).position(), pose(scene.world.time()).position, 1e-12);
        close(scene.get(lift).rotation() * X, pose(scene.world.time()).rotation * X, 1e-12);
    }
    scene.run(1.5);
    close(scene.get(lift).position(), pose(188.0 * DT).position, 1e-12);
    close(scene.get(load).position(), scene.get(lift).position() + Y * 0.15, 0.01);
    assert!(scene.get(load).is_asleep() && scene.world.body_mut(load).unwrap().set_target(Pose::IDENTITY).is_err());
}

#[test]
fn a_teleport_touches_nothing_on_the_way_and_user_data_stays() {
    let mut scene = in_space();
    let (id, other) = (scene.add(bob(-X).user_data(5)), scene.add(bob(ZERO)));
    scene.step();
    scene.world.body_mut(id).unwrap().set_pose(Pose::at(X)).unwrap();
    scene.world.body_mut(id).unwrap().set_mass(3.0).unwrap();
    scene.world.body_mut(other).unwrap().set_user_data(6);
    scene.step();
    assert_eq!([id, other].map(|id| (scene.get(id).position(), scene.get(id).user_data())), [(X, 5), (ZERO, 6)]);
}

#[test]
fn a_stepper_moves_evenly_at_any_frame_rate() {
    for mut random in seeds(4) {
        let (mut scene, mut stepper, mut time) = (in_space(), Stepper::new(DT).unwrap(), 0.0);
        let id = scene.add(bob(ZERO).velocity(X).spin(Z));
        for _ in 0..100 {
            let frame = random.range(0.001, 0.04);
            stepper.advance(&mut scene.world, frame).unwrap();
            time += frame;
            let (pose, shown) = (stepper.pose(&scene.world, id).unwrap(), f64::max(time - DT, 0.0));
            close(pose.position, X * shown, 1e-9);
            close(pose.rotation.to_scaled_axis(), Z * shown, 1e-6);
        }
        scene.world.body_mut(id).unwrap().set_position(Y).unwrap();
        assert_eq!(stepper.pose(&scene.world, id).unwrap().position, Y);
        assert_eq!(stepper.advance(&mut scene.world, 100.0), Ok(16));
        assert!(stepper.add_time(f64::NAN).is_err());
    }
}

#[test]
fn debug_lines_show_shapes_joints_and_contacts() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    scene.hang(slab(), Joint::rope(Y, Y * 0.1, 2.0));
    scene.run(0.1);
    let lines = |kind: LineKind| {
        let mut lines = Vec::new();
        scene.world.debug_lines(|other| other == kind, |line| lines.push(line.from.distance(line.to)));
        lines
    };
    near(lines(LineKind::Awake).iter().sum(), 4.0 * 0.7, 1e-9);
    near(lines(LineKind::Joint).iter().sum(), 0.95, 1e-3);
    assert_eq!((lines(LineKind::Contact).len(), lines(LineKind::Asleep).len()), (4, 0));
}

#[test]
fn a_velocity_ends_a_target_and_all_its_motion() {
    let mut scene = in_space();
    let id = scene.add(Body::kinematic(Shape::sphere(0.1)));
    scene.world.body_mut(id).unwrap().set_target(Pose::at(X)).unwrap();
    scene.step();
    scene.world.body_mut(id).unwrap().set_spin(Y).unwrap();
    scene.run(1.0);
    close(scene.get(id).position(), X, 1e-12);
    assert_eq!(scene.get(id).spin(), Y);
}
