//! Bodies that hang from joints.

use super::{case, centred, side_of_square, Case, Check};
use crate::math::{v3, Quat, Rng, V3};
use crate::scene::{Joint, JointKind, Scene, Shape, State};

/// A square net of beads hanging from a fixed top row, each ball-jointed to its four
/// neighbours, set swinging with a wave.
pub fn chains(n: usize, _: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let (k, pitch) = (side_of_square(n), 0.25);
    let bead = scene.shape(Shape::Sphere { radius: 0.08 });
    for i in 0..k * (k + 1) {
        let (col, row) = (i % k, i / k);
        let pos = v3(centred(col, k, pitch), -(row as f32) * pitch, 0.0);
        let speed = row as f32 / k as f32 * (3.0 + (6.0 * col as f32 / k as f32).sin());
        scene.add(bead, row > 0, State { linvel: V3::Z * speed, ..State::at(pos) });
        if row > 0 {
            scene.joints.push(Joint::colliding(i - k, i, pos + V3::Y * (0.5 * pitch), JointKind::Ball));
            if col > 0 {
                scene.joints.push(Joint::colliding(i - 1, i, pos - V3::X * (0.5 * pitch), JointKind::Ball));
            }
        }
    }
    case(scene, 300, vec![Check::Joints, Check::Settling])
}

/// Separate 20-link hinged chains of capsules, released 45 degrees from the vertical.
pub fn hinges(n: usize, _: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let link = scene.shape(Shape::Capsule { half_height: 0.12, radius: 0.06 });
    let rot = Quat::axis_angle(V3::Z, std::f32::consts::FRAC_PI_4);
    let along = rot.rotate(V3::Y * -0.5);
    let count = n.div_ceil(20);
    for chain in 0..count {
        for i in 0..=20 {
            let pos = V3::Z * centred(chain, count, 0.5) + along * i as f32;
            let b = scene.add(link, i > 0, State { rot, ..State::at(pos) });
            if i > 0 {
                scene.joints.push(Joint::colliding(b - 1, b, pos - along * 0.5, JointKind::Hinge { axis: V3::Z, range: None }));
            }
        }
    }
    case(scene, 200, vec![Check::Joints, Check::Settling])
}
