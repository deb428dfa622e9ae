//! Rays cast by brute force, in closed form.

use crate::math::{v3, V3};
use crate::scene::{Ray, Scene, Shape, State};

/// Outward normal and offset of each face, by trying every triple of points.
fn hull_planes(points: &[V3]) -> Vec<(V3, f32)> {
    let mut planes = Vec::new();
    for (i, &a) in points.iter().enumerate() {
        for (j, &b) in points.iter().enumerate().skip(i + 1) {
            for &c in &points[j + 1..] {
                let normal = (b - a).cross(c - a).unit();
                let faces = [normal, -normal].into_iter().filter(|n| points.iter().all(|&p| n.dot(p - a) < 1e-5));
                planes.extend(faces.map(|n| (n, n.dot(a))));
            }
        }
    }
    planes
}

fn ray_planes(o: V3, d: V3, planes: &[(V3, f32)]) -> Option<f32> {
    let (mut enter, mut leave) = (0.0f32, 1.0f32);
    for &(n, offset) in planes {
        let (height, rate) = (n.dot(o) - offset, n.dot(d));
        if rate < 0.0 {
            enter = enter.max(-height / rate);
        } else if rate > 0.0 {
            leave = leave.min(-height / rate);
        } else if height > 0.0 {
            return None;
        }
    }
    (enter <= leave).then_some(enter)
}

fn ray_sphere(o: V3, d: V3, radius: f32) -> Option<f32> {
    let nearest = -o.dot(d) / d.dot(d);
    let miss = o + d * nearest;
    let t = nearest - ((radius * radius - miss.dot(miss)) / d.dot(d)).sqrt();
    (0.0..=1.0).contains(&t).then_some(t)
}

fn ray_capsule(o: V3, d: V3, half_height: f32, radius: f32) -> Option<f32> {
    let side = ray_sphere(v3(o.x, 0.0, o.z), v3(d.x, 0.0, d.z), radius).filter(|t| (o.y + d.y * t).abs() <= half_height);
    let cap = |y: f32| ray_sphere(o - V3::Y * y, d, radius);
    [side, cap(half_height), cap(-half_height)].into_iter().flatten().reduce(f32::min)
}

/// Gives the closest hit of a ray on any body, as a fraction of its `delta`.
pub fn caster<'a>(scene: &'a Scene, states: &'a [State]) -> impl Fn(&Ray) -> Option<f32> + 'a {
    let planes: Vec<Vec<(V3, f32)>> = (scene.shapes.iter())
        .map(|shape| match shape {
            Shape::Hull { points } => hull_planes(points),
            Shape::Box { half } => [V3::X, V3::Y, V3::Z].iter().flat_map(|&n| [(n, n.dot(*half)), (-n, n.dot(*half))]).collect(),
            _ => Vec::new(),
        })
        .collect();
    move |ray: &Ray| {
        let each = scene.bodies.iter().zip(states).filter_map(|(body, state)| {
            let (o, d) = (state.to_local(ray.origin), state.rot.inverse().rotate(ray.delta));
            match scene.shapes[body.shape] {
                Shape::Sphere { radius } => ray_sphere(o, d, radius),
                Shape::Capsule { half_height, radius } => ray_capsule(o, d, half_height, radius),
                Shape::Box { .. } | Shape::Hull { .. } => ray_planes(o, d, &planes[body.shape]),
                Shape::Compound { .. } | Shape::Mesh { .. } => unimplemented!("rays are cast at convex bodies only"),
            }
        });
        each.reduce(f32::min)
    }
}
