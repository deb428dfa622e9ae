//! Contacts whose answers are known exactly.

use std::f64::consts::{FRAC_PI_4, SQRT_2};

use carom_geometry::{Collider, Manifold, Pose, Shape};
use glam::{DQuat, DVec3};

/// The only manifold of a convex pair, checked against the gap and the normal in both argument orders.
fn contact(a: &Shape, pose_a: Pose, b: &Shape, pose_b: Pose, gap: f64, normal: DVec3) -> Manifold {
    let mut collider = Collider::default();
    for (a, pose_a, b, pose_b, normal) in [(b, pose_b, a, pose_a, -normal), (a, pose_a, b, pose_b, normal)] {
        let found = collider.collide(a, &pose_a, b, &pose_b, f64::INFINITY);
        assert!((found - gap).abs() < 1e-8, "gap {found}, expected {gap}");
        let [manifold] = collider.manifolds() else { panic!("{:?}", collider.manifolds()) };
        assert!(manifold.normal.distance(normal) < 1e-8, "{manifold:?}");
        assert!(manifold.points().iter().any(|point| (point.separation - gap).abs() < 1e-8), "{manifold:?}");
    }
    collider.manifolds()[0]
}

fn cube() -> Shape {
    Shape::cuboid([1.0; 3])
}

#[test]
fn small_ball_on_a_huge_box() {
    let (ground, ball) = (Shape::cuboid([2000.0, 2.0, 2000.0]), Shape::sphere(0.01));
    let manifold = contact(&ground, Pose::at([0.0, -1.0, 0.0]), &ball, Pose::at([900.0, 0.009, 3.0]), -0.001, DVec3::Y);
    assert!(manifold.points()[0].position.distance(DVec3::new(900.0, -0.001, 3.0)) < 1e-12);
}

#[test]
fn aligned_cubes_touch_at_four_corners() {
    for direction in [DVec3::X, DVec3::Y, DVec3::NEG_Z] {
        let manifold = contact(&cube(), Pose::IDENTITY, &cube(), Pose::at(direction), 0.0, direction);
        assert_eq!(manifold.points().len(), 4);
        assert!(manifold.points().iter().all(|point| point.position.abs().distance(DVec3::splat(0.5)) < 1e-8));
    }
}

#[test]
fn tilted_box_reports_its_whole_lower_face() {
    let pose = Pose::new(DVec3::Y, DQuat::from_rotation_z(0.1));
    let gap = 1.0 - 0.5 * (0.1f64.cos() + 0.1f64.sin());
    assert_eq!(contact(&Shape::plane(), Pose::IDENTITY, &cube(), pose, gap, DVec3::Y).points().len(), 4);
    let floor = Shape::cuboid([10.0, 1.0, 10.0]);
    assert_eq!(contact(&floor, Pose::at([0.0, -0.5, 0.0]), &cube(), pose, gap, DVec3::Y).points().len(), 4);
}

#[test]
fn crossed_edges() {
    let lower = Pose::new(DVec3::ZERO, DQuat::from_rotation_z(FRAC_PI_4));
    for gap in [-0.01, 0.1] {
        let upper = Pose::new(DVec3::Y * (SQRT_2 + gap), DQuat::from_rotation_x(FRAC_PI_4));
        contact(&cube(), lower, &cube(), upper, gap, DVec3::Y);
    }
}

#[test]
fn cubes_that_share_only_an_edge_keep_one_face_normal() {
    for jitter in [-1e-6, 0.0, 1e-6] {
        let mut collider = Collider::default();
        collider.collide(&cube(), &Pose::IDENTITY, &cube(), &Pose::at([1.0 + jitter, 1.0, 0.0]), 0.1);
        assert_eq!((collider.manifolds()[0].normal, collider.manifolds()[0].points().len()), (DVec3::Y, 2));
    }
}

fn floors() -> [(Shape, Pose); 3] {
    let grid = Shape::height_field([0.0; 400], 20, [0.25; 2]).unwrap();
    let slab = Shape::cuboid([9.0, 1.0, 9.0]);
    [(Shape::plane(), Pose::IDENTITY), (slab, Pose::at([0.0, -0.5, 0.0])), (grid, Pose::IDENTITY)]
}

#[test]
fn a_rolling_cylinder_or_capsule_touches_at_the_ends_of_its_lowest_line() {
    for shape in [Shape::cylinder(0.2, 0.6), Shape::capsule(0.2, 0.6)] {
        for ((floor, floor_pose), step) in floors().iter().cycle().zip(0..60) {
            let rotation = DQuat::from_rotation_x(2.0 * FRAC_PI_4) * DQuat::from_rotation_y(0.37 * f64::from(step));
            let pose = Pose::new(DVec3::new(0.013 * f64::from(step), 0.199, 0.0), rotation);
            let manifold = contact(floor, *floor_pose, &shape, pose, -0.001, DVec3::Y);
            assert_eq!(manifold.points().len(), 2, "{manifold:?}");
            for point in manifold.points() {
                let arm = (point.position - pose.position).abs();
                assert!(arm.distance(DVec3::new(0.0, 0.2, 0.3)) < 1e-12, "{manifold:?}");
            }
        }
    }
}

#[test]
fn a_standing_cylinder_has_four_rim_points_and_the_lowest_among_them() {
    for (floor, floor_pose) in floors() {
        for tilt in [0.0f64, 0.01, 0.3] {
            let rotation = DQuat::from_axis_angle(DVec3::new(0.6, 0.0, 0.8), tilt);
            let pose = Pose::new(DVec3::Y * (0.3 * tilt.cos() + 0.2 * tilt.sin()), rotation);
            let manifold = contact(&floor, floor_pose, &Shape::cylinder(0.2, 0.6), pose, 0.0, DVec3::Y);
            let rim: Vec<_> =
                manifold.points().iter().map(|point| pose.inverse_transform_point(point.position)).collect();
            assert!(rim.len() == 4 && (rim.iter().sum::<DVec3>() / 4.0).distance(DVec3::Y * -0.3) < 1e-9, "{rim:?}");
        }
    }
}

#[test]
fn parallel_capsules_and_cylinders_touch_along_a_line() {
    for shape in [Shape::cylinder(0.5, 2.0), Shape::capsule(0.5, 2.0)] {
        let normal = DVec3::new(0.6, 0.0, 0.8);
        let manifold = contact(&shape, Pose::IDENTITY, &shape, Pose::at((normal * 0.99).with_y(0.5)), -0.01, normal);
        assert_eq!(manifold.points().iter().map(|point| point.position.y).collect::<Vec<_>>(), [-0.5, 1.0]);
    }
}

#[test]
fn shapes_that_cannot_move_never_touch() {
    let ([(plane, pose), _, (grid, _)], mut collider) = (floors(), Collider::default());
    for (a, b) in [(&plane, &plane), (&plane, &grid), (&grid, &grid)] {
        assert_eq!(collider.collide(a, &pose, b, &pose, f64::INFINITY), f64::INFINITY);
        assert!(collider.manifolds().is_empty());
    }
}
