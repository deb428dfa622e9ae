//! What the timing programs share.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/geometry/random.rs"]
mod random;

use carom_geometry::Shape;
use glam::DVec3;
pub use random::Random;

/// A hull of 16 corners, like those of the benchmarks.
pub fn hull(random: &mut Random) -> Shape {
    let mut points: Vec<DVec3> = Vec::new();
    while points.len() < 16 {
        let point = random.direction() * 0.35;
        if points.iter().all(|other| other.distance(point) > 0.17) {
            points.extend([point, -point]);
        }
    }
    Shape::hull(points).expect("the points are spread over a sphere")
}
