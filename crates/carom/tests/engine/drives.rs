//! Motors and springs in physical units, and their lines of the ledger.

use crate::joints::{BOB_INERTIA, bob, chain, in_space, on_earth};
use crate::kit::*;
use carom::{Axis, Body, DQuat, Drive, Joint, Pose, Shape};
use std::f64::consts::TAU;

#[test]
fn a_motor_accelerates_at_its_greatest_force_and_then_holds_its_speed() {
    let turning = BOB_INERTIA + 2.0;
    for (joint, inertia) in [(Joint::hinge(ZERO, Z), turning), (Joint::slider(ZERO, Y), 2.0)] {
        let mut scene = in_space();
        let joint = scene.hang(bob(X), joint.drive(Drive::motor(3.0, 4.0))).1;
        scene.run(1.0);
        near(scene.joint(joint).speed(), 4.0 / inertia, 2e-3);
        near(scene.joint(joint).position(), 2.0 / inertia, 2e-3);
        near(scene.joint(joint).drive_force_on(scene.joint(joint).main_axis()), 4.0, 0.01);
        scene.run(1.0);
        near(scene.joint(joint).speed(), 3.0, 1e-4);
    }
}

#[test]
fn a_brake_holds_up_to_its_torque_and_a_new_drive_wakes() {
    for share in [1.02, 0.9] {
        let mut scene = on_earth();
        let (id, hinge) = scene.hang(bob(X), Joint::hinge(ZERO, Z).drive(Drive::motor(0.0, share * 2.0 * G)));
        scene.run(0.25);
        near(scene.joint(hinge).position(), f64::min(share - 1.0, 0.0) * 2.0 * G / (2.0 + BOB_INERTIA) / 32.0, 1.5e-3);
        if share > 1.0 {
            scene.run(1.0);
            assert!(scene.get(id).is_asleep());
            scene.world.joint_mut(hinge).unwrap().set_drive(Drive::motor(1.0, f64::INFINITY)).unwrap();
            scene.run(1.0);
            near(scene.joint(hinge).position(), 1.0, 2e-3);
        }
    }
}

#[test]
fn springs_have_their_period_and_keep_their_energy() {
    for stiffness in [20.0, 500.0, 5000.0] {
        let spring = Drive::spring(0.1, stiffness, 0.0);
        let joints = [
            (Joint::slider(ZERO, X).drive(spring), 2.0),
            (Joint::hinge(ZERO, Z).drive(spring), 2.0 + BOB_INERTIA),
            (Joint::spring(ZERO, X, stiffness, 0.0).drive(Drive { target: 1.1, ..spring }), 2.0),
        ];
        for (joint, inertia) in joints {
            let mut scene = in_space();
            let joint = scene.hang(bob(X), joint).1;
            let (rest, rate) = (scene.joint(joint).position() + 0.1, (stiffness / inertia).sqrt());
            near(scene.period(5.0, |scene| scene.joint(joint).position() - rest) * rate, TAU, 0.01);
            near((scene.joint(joint).position() - rest).hypot(scene.joint(joint).speed() / rate), 0.1, 2e-3);
        }
    }
}

#[test]
fn a_damped_spring_follows_its_equation() {
    let (mut scene, stiffness, damping) = (on_earth(), 200.0, 4.0);
    let joint = scene.hang(bob(-Y), Joint::spring(ZERO, -Y, stiffness, damping)).1;
    let (sag, decay) = (2.0 * G / stiffness, damping / 4.0);
    let rate = (stiffness / 2.0 - decay * decay).sqrt();
    scene.watch(2.0, |scene| {
        let time = scene.world.time();
        let left = (-decay * time).exp() * ((rate * time).cos() + decay / rate * (rate * time).sin());
        near(scene.joint(joint).position(), 1.0 + sag * (1.0 - left), 0.01 * sag);
    });
}

#[test]
fn any_stiffness_is_stable_and_sags_no_more_than_it_should() {
    for stiffness in [1e3, 1e5, 1e7, 1e12] {
        let (mut scene, mut above) = (on_earth(), None);
        for link in 1..=5 {
            let place = -Y * f64::from(link);
            let id = scene.add(bob(place));
            scene
                .world
                .add_joint(above.replace(id), id, Joint::spring(place + Y, place, stiffness, 0.5 * stiffness.sqrt()))
                .unwrap();
        }
        scene.run(15.0);
        let sag = 15.0 * 2.0 * G / stiffness;
        near(scene.get(above.unwrap()).position().y, -5.0 - sag, 0.02 * sag + 1e-5);
    }
}

#[test]
fn a_servo_reaches_its_target_on_every_angular_axis() {
    let mut scene = in_space();
    let targets = [(Axis::Twist, 2.0), (Axis::SwingY, -0.7), (Axis::SwingZ, 1.1)];
    let servo = |joint: Joint, (axis, target)| joint.free(axis).drive_on(axis, Drive::servo(target, 50.0, 5.0, 2.0));
    let id = scene.hang(slab().position(X * 0.1), targets.into_iter().fold(Joint::six_axis(Pose::IDENTITY), servo)).0;
    scene.run(6.0);
    let expected = DQuat::from_scaled_axis(Y * -0.7 + Z * 1.1) * DQuat::from_rotation_x(2.0);
    near(scene.get(id).rotation().angle_between(expected), 0.0, 5e-3);
}

#[test]
fn a_flipper_that_starts_from_rest_strikes_at_its_motors_speed() {
    for mut random in seeds(8) {
        let (mut scene, reach) = (Scene::new(weightless(), surface(0.5, 0.0)), random.range(0.04, 0.07));
        let bar = Body::dynamic(Shape::cuboid([0.08, 0.01, 0.02])).mass(1.0).position(X * 0.04);
        scene.hang(bar, Joint::hinge(ZERO, Z).limits(0.0, 0.9).drive(Drive::motor(40.0, f64::INFINITY)));
        let turn = DQuat::from_rotation_z(random.range(0.1, 0.8));
        let ball = scene.add(Body::dynamic(Shape::sphere(0.0135)).mass(0.08).position(turn * (X * reach + Y * 0.0185)));
        scene.run(0.1);
        close(scene.get(ball).velocity(), turn * Y * (1.5 * 40.0 * reach), 0.03 * 60.0 * reach);
    }
}

#[test]
fn the_ledger_has_motors_springs_dampers_and_stops() {
    let run = |joint: Joint, speed: f64| {
        let mut scene = in_space();
        scene.world.set_energy_ledger(true);
        let (a, b) = (scene.add(bob(ZERO).velocity(-X * speed)), scene.add(bob(X).velocity(X * speed)));
        let joint = scene.world.add_joint(a, b, joint).unwrap();
        scene.run(0.75);
        let energy = scene.world.energy().unwrap();
        near(energy.error, 0.0, 1e-3);
        (energy, scene.joint(joint).position())
    };
    near(run(Joint::slider(X, X).drive(Drive::motor(2.0, 10.0)), 0.0).0.work, 2.0, 0.02);
    near(run(Joint::slider(X, X).limits(0.0, 0.5), 1.0).0.lost_impact, 2.0, 0.01);
    near(run(Joint::slider(X, X).drive(Drive::spring(0.0, 0.0, 10.0)), 1.0).0.lost_damping, 2.0, 0.03);
    let (energy, stretch) = run(Joint::slider(X, X).drive(Drive::spring(0.0, 30.0, 0.0)), 1.0);
    near(energy.elastic, 15.0 * stretch * stretch, 1e-3);
    near(energy.lost(), 0.0, 0.01);
}

#[test]
fn the_ledger_follows_a_chain_that_is_struck() {
    let mut scene = Scene::new(carom::World::builder().energy_ledger(true), surface(0.5, 0.3));
    chain(&mut scene, -Y, 5, 2.0);
    scene.add(bob(-Y * 0.6 - X).velocity(X * 6.0));
    scene.run(0.6);
    let energy = scene.world.energy().unwrap();
    assert!(energy.lost() > 2.0 && energy.error.abs() < 0.03 * energy.lost(), "{energy:?}");
}
