//! Ragdolls dropped into a bin.

use super::bin::Lattice;
use super::{case, Case, Check};
use crate::math::{v3, Quat, Rng, V3};
use crate::scene::{Joint, JointKind, Placed, Scene, Shape, State};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A figure 1.8 m tall with its arms spread, which faces +Z and has its middle at the origin.
/// Its joints count its own parts.
#[derive(Default)]
struct Figure {
    parts: Vec<Placed>,
    joints: Vec<Joint>,
}

impl Figure {
    fn new(scene: &mut Scene) -> Figure {
        let mut figure = Figure::default();
        let mut upright = |shape, y| figure.add(Placed { shape: scene.shape(shape), pos: V3::Y * y, rot: Quat::IDENTITY });
        let pelvis = upright(Shape::Box { half: v3(0.16, 0.09, 0.1) }, 0.1);
        let chest = upright(Shape::Box { half: v3(0.17, 0.2, 0.11) }, 0.42);
        let head = upright(Shape::Sphere { radius: 0.11 }, 0.78);
        figure.join(pelvis, chest, V3::Y * 0.2, JointKind::Socket { axis: V3::Y, cone: 0.5, twist: 0.4 });
        figure.join(chest, head, V3::Y * 0.65, JointKind::Socket { axis: V3::Y, cone: 0.6, twist: 0.7 });
        for side in [-1.0, 1.0] {
            let arm = [0.2, 0.49, 0.8].map(|x| v3(side * x, 0.54, 0.0));
            figure.add_limb(scene, chest, arm, [0.055, 0.05], 1.4, V3::Z);
            let leg = [0.0, -0.43, -0.9].map(|y| v3(side * 0.1, y, 0.0));
            figure.add_limb(scene, pelvis, leg, [0.08, 0.06], 1.0, -V3::Z);
        }
        figure
    }

    fn add(&mut self, part: Placed) -> usize {
        self.parts.push(part);
        self.parts.len() - 1
    }

    fn join(&mut self, a: usize, b: usize, anchor: V3, kind: JointKind) {
        self.joints.push(Joint { a, b, anchor, kind, collide: false });
    }

    /// Two capsules, on a socket and on a hinge that bends `towards` one side.
    fn add_limb(&mut self, scene: &mut Scene, trunk: usize, points: [V3; 3], radii: [f32; 2], cone: f32, towards: V3) {
        let along = (points[1] - points[0]).unit();
        let [upper, lower] = [0, 1].map(|i| {
            let (from, to, radius) = (points[i], points[i + 1], radii[i]);
            let shape = scene.shape(Shape::Capsule { half_height: 0.5 * (to - from).len() - radius, radius });
            self.add(Placed { shape, pos: (from + to) * 0.5, rot: Quat::between(V3::Y, along) })
        });
        self.join(trunk, upper, points[0], JointKind::Socket { axis: along, cone, twist: 0.5 });
        self.join(upper, lower, points[1], JointKind::Hinge { axis: along.cross(towards), range: Some([-0.05, 2.3]) });
    }

    fn place(&self, scene: &mut Scene, frame: State) {
        let first = scene.bodies.len();
        for part in &self.parts {
            scene.add(part.shape, true, State { pos: frame.to_world(part.pos), rot: frame.rot * part.rot, ..frame });
        }
        scene.joints.extend(self.joints.iter().map(|joint| Joint {
            a: first + joint.a,
            b: first + joint.b,
            anchor: frame.to_world(joint.anchor),
            kind: joint.kind.turned(frame.rot),
            ..*joint
        }));
    }
}

/// They start lying, face up or down, which packs them closely enough to make a deep pile from a modest height.
pub fn ragdolls(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let figure = Figure::new(&mut scene);
    let count = n.div_ceil(figure.parts.len());
    let lattice = Lattice { side: (0.55 * (count as f32).cbrt()).round() as usize, pitch: 2.1, rise: 0.45 };
    let mut checks = lattice.fill(&mut scene, count, rng, |scene, site, rng| {
        let pitch = [-FRAC_PI_2, FRAC_PI_2][rng.below(2)] + rng.range(-0.1, 0.1);
        let rot = Quat::axis_angle(V3::Y, rng.range(0.0, TAU)) * Quat::axis_angle(V3::X, pitch);
        figure.place(scene, State { rot, linvel: rng.in_cube(0.5), ..State::at(site) });
    });
    checks.push(Check::Joints);
    case(scene, 300, checks)
}
