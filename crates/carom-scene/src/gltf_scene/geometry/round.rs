//! Points on round shapes that the engine has no exact form for. Square roots give the same bits everywhere, which
//! sines do not.

use carom::DVec3;
use carom::glam::DVec2;

/// The corners of a regular polygon of 32 sides, on the unit circle.
fn circle() -> Vec<DVec2> {
    let halve = |corners: Vec<DVec2>, _| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        sides.flat_map(|(&from, &to)| [from, (from + to).normalize()]).collect()
    };
    (0..3).fold(vec![DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y], halve)
}

/// The rim of a level disc at the height `y`.
pub(super) fn disc(y: f64, radius: f64) -> Vec<DVec3> {
    circle().into_iter().map(|corner| DVec3::new(corner.x * radius, y, corner.y * radius)).collect()
}

pub(super) fn ball(y: f64, radius: f64) -> Vec<DVec3> {
    let meridian = circle().into_iter().filter(|corner| corner.x >= 0.0);
    meridian.flat_map(|corner| disc(y + corner.y * radius, corner.x * radius)).collect()
}
