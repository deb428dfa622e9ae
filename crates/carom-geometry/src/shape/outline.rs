//! Wireframes, for debug drawing.

use glam::{DVec2, DVec3};

use crate::Shape;

/// The lines of half a circle, and the cosine and sine of the angle that each spans.
const ARC_LINES: usize = 12;
const ARC_STEP: DVec2 = DVec2::new(0.965_925_826_289_068_3, 0.258_819_045_102_520_74);

/// How many metres a plane's grid reaches to each side.
const GRID: i32 = 10;

type Line<'a> = &'a mut dyn FnMut(DVec3, DVec3);

impl Shape {
    /// Calls `line` with the two ends of each line of a wireframe, in the shape's own frame. A plane is drawn as a
    /// grid of 20 by 20 metres.
    pub fn outline(&self, mut line: impl FnMut(DVec3, DVec3)) {
        self.draw(&mut line);
    }

    fn draw(&self, line: Line) {
        match *self {
            Self::Sphere { radius } => round(radius, 0.0, true, line),
            Self::Capsule { radius, half_length } => round(radius, half_length, true, line),
            Self::Cylinder { radius, half_length } => round(radius, half_length, false, line),
            Self::Cuboid { half_size } => {
                let corner =
                    |bits: u32| half_size * DVec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
                for bit in [1, 2, 4] {
                    (0..8).filter(|from| from & bit == 0).for_each(|from| line(corner(from), corner(from | bit)));
                }
            }
            Self::Plane => {
                for (along, across) in [(DVec3::X, DVec3::Z), (DVec3::Z, DVec3::X)] {
                    let (half, middles) = (along * f64::from(GRID), (-GRID..=GRID).map(|i| across * f64::from(i)));
                    middles.for_each(|middle| line(middle - half, middle + half));
                }
            }
            Self::Hull(ref hull) => {
                let edges = hull.faces().flat_map(|face| face.iter().zip(face.iter().cycle().skip(1)));
                for (&from, &to) in edges.filter(|(from, to)| from < to) {
                    line(hull.vertices()[from as usize], hull.vertices()[to as usize]);
                }
            }
            Self::Compound(ref compound) => {
                for (pose, part) in compound.parts() {
                    part.draw(&mut |from, to| line(pose.transform_point(from), pose.transform_point(to)));
                }
            }
            Self::Mesh(ref mesh) => mesh.edges().for_each(|[from, to]| line(from, to)),
            Self::HeightField(ref field) => field.mesh.edges().for_each(|[from, to]| line(from, to)),
        }
    }
}

/// Two rims around Y, four lines between them, and over each rim a dome if it is `capped`.
fn round(radius: f64, half_length: f64, capped: bool, line: Line) {
    let (x, z) = (DVec3::X * radius, DVec3::Z * radius);
    for side in [1.0, -1.0] {
        let (end, outward) = (DVec3::Y * (side * half_length), DVec3::Y * (side * radius));
        arc(end, x, z * side, line);
        if half_length > 0.0 {
            arc(end, x, -z * side, line);
            [x, z].into_iter().for_each(|across| line(across * side - end, across * side + end));
        }
        if capped {
            [x, z].into_iter().for_each(|across| arc(end, across, outward, line));
        }
    }
}

/// Half a circle around `centre`, from the arm `start` by way of the arm `middle`.
fn arc(centre: DVec3, start: DVec3, middle: DVec3, line: Line) {
    let (mut turn, point) = (DVec2::X, |turn: DVec2| centre + start * turn.x + middle * turn.y);
    for _ in 0..ARC_LINES {
        let from = point(turn);
        turn = ARC_STEP.rotate(turn);
        line(from, point(turn));
    }
}
