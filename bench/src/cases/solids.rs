//! The shapes that the cases drop.

use super::centred;
use crate::math::{v3, Quat, Rng, V3};
use crate::scene::{Placed, Scene, Shape};
use std::f32::consts::TAU;

/// Bodies of the assortment that are this far apart do not touch.
pub const ASSORTMENT_PITCH: f32 = 0.9;

/// Random points in opposite pairs, no two within `spacing`.
fn spread_on_sphere(count: usize, radius: f32, spacing: f32, rng: &mut Rng) -> Vec<V3> {
    let mut points: Vec<V3> = Vec::new();
    while points.len() < count {
        let p = rng.direction() * radius;
        if points.iter().all(|&q| (p - q).len() > spacing) {
            points.extend([p, -p]);
        }
    }
    points
}

/// Four each of spheres, boxes, capsules and 16-vertex hulls, all within 0.42 m of their centre.
pub fn add_assortment(scene: &mut Scene, rng: &mut Rng) -> Vec<usize> {
    let mut shapes = Vec::new();
    for _ in 0..4 {
        let half = v3(rng.range(0.17, 0.24), rng.range(0.17, 0.24), rng.range(0.17, 0.24));
        let points = spread_on_sphere(16, 0.35, 0.17, rng);
        shapes.extend([
            scene.shape(Shape::Sphere { radius: rng.range(0.22, 0.3) }),
            scene.shape(Shape::Box { half }),
            scene.shape(Shape::Capsule { half_height: rng.range(0.15, 0.22), radius: rng.range(0.15, 0.2) }),
            scene.shape(Shape::Hull { points }),
        ]);
    }
    shapes
}

/// A table, a chair, an L and a dumbbell, all within 0.68 m of their origin. Parts touch and do not overlap, so every
/// engine finds the same mass and inertia by summing them.
pub fn add_compounds(scene: &mut Scene) -> Vec<usize> {
    let mut part = |shape: Shape, pos: V3| Placed { shape: scene.shape(shape), pos, rot: Quat::IDENTITY };
    let mut block = |pos: V3, half: V3| part(Shape::Box { half }, pos);
    let mut on_legs = |top: V3, height: f32, half_leg: f32| {
        let mut parts = vec![block(V3::Y * height, top)];
        for i in 0..4 {
            let (x, z) = (centred(i % 2, 2, 2.0 * top.x - 0.1), centred(i / 2, 2, 2.0 * top.z - 0.1));
            parts.push(block(v3(x, height - top.y - half_leg, z), v3(0.05, half_leg, 0.05)));
        }
        parts
    };
    let table = on_legs(v3(0.5, 0.05, 0.32), 0.25, 0.25);
    let mut chair = on_legs(v3(0.25, 0.05, 0.25), 0.0, 0.2);
    chair.push(block(v3(0.0, 0.3, -0.2), v3(0.25, 0.25, 0.05)));
    let ell = vec![block(v3(0.0, -0.28, 0.0), v3(0.45, 0.12, 0.15)), block(v3(-0.33, 0.12, 0.0), v3(0.12, 0.28, 0.15))];
    let mut dumbbell = vec![part(Shape::Box { half: v3(0.06, 0.2, 0.06) }, V3::ZERO)];
    dumbbell.extend([-0.42, 0.42].map(|y| part(Shape::Sphere { radius: 0.22 }, V3::Y * y)));
    [table, chair, ell, dumbbell].map(|parts| scene.shape(Shape::Compound { parts })).to_vec()
}

/// A wheel of 64 vertices, a barrel of 72 and two rocks of about 80, all within 0.68 m of their centre.
///
/// Box3D takes no hull of over 128 edges. That allows 84 vertices if the faces are polygons, but only 44 at random.
pub fn add_large_hulls(scene: &mut Scene, rng: &mut Rng) -> Vec<usize> {
    let wheel = turned(32, &[(0.45, -0.15), (0.45, 0.15)]);
    let barrel = turned(18, &[(0.28, -0.45), (0.36, -0.15), (0.36, 0.15), (0.28, 0.45)]);
    [wheel, barrel, rock(rng), rock(rng)].map(|points| scene.shape(Shape::Hull { points })).to_vec()
}

/// A regular polygon about Y for each radius and height.
fn turned(sides: usize, rings: &[(f32, f32)]) -> Vec<V3> {
    let turns = (0..sides).map(|i| Quat::axis_angle(V3::Y, TAU * i as f32 / sides as f32));
    turns.flat_map(|turn| rings.iter().map(move |&(radius, y)| turn.rotate(v3(radius, y, 0.0)))).collect()
}

/// The corners of a flattened solid with 42 random faces, in opposite pairs.
fn rock(rng: &mut Rng) -> Vec<V3> {
    let normals = spread_on_sphere(42, 1.0, 0.35, rng);
    let mut corners = Vec::new();
    for (i, &a) in normals.iter().enumerate() {
        for (j, &b) in normals.iter().enumerate().take(i) {
            for &c in &normals[..j] {
                // Where the three planes at distance 1 meet. Differences keep the digits when they are nearly parallel.
                let axis = (b - a).cross(c - a);
                let corner = axis * (1.0 / axis.dot(a));
                if normals.iter().all(|n| n.dot(corner) < 1.0 + 1e-5) {
                    corners.push(v3(0.48 * corner.x, 0.3 * corner.y, 0.38 * corner.z));
                }
            }
        }
    }
    corners
}
