//! Random places on a level's floors.

use carom::DVec3;
use fastrand::Rng;

use crate::bodies::between;
use crate::triangles::{Triangles, normal};

/// The triangles that face up, each with the summed area up to and including its own.
pub struct Floors(Vec<(f64, [DVec3; 3])>);

impl Floors {
    pub fn of(level: &Triangles) -> Result<Self, &'static str> {
        let add_area = |sum: &mut f64, &floor| {
            *sum += normal(floor).length();
            Some((*sum, floor))
        };
        let floors: Vec<_> =
            level.all.iter().filter(|&&floor| normal(floor).normalize().y > 0.7).scan(0.0, add_area).collect();
        if floors.is_empty() { Err("no triangle faces up") } else { Ok(Self(floors)) }
    }

    /// Every place is as likely as any other.
    pub fn pick(&self, random: &mut Rng) -> DVec3 {
        let pick = between(random, 0.0, self.0[self.0.len() - 1].0);
        let (_, [a, b, c]) = self.0[self.0.partition_point(|&(area, _)| area < pick)];
        a.lerp(b.lerp(c, random.f64()), random.f64().sqrt())
    }
}
