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
