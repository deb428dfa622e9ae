//! Cutting one polygon to the outline of another, by the method of Sutherland and Hodgman.

use glam::DVec3;

use crate::math::{max, min, room};

#[derive(Clone, Debug, Default)]
pub struct Cutter {
    buffers: [Vec<DVec3>; 2],
}

impl Cutter {
    /// What is left of `polygon` within `outline`, which runs anticlockwise about `outward`. Corners within `slack`
    /// of an edge stay as they are, so that equal faces keep exactly their own corners.
    #[inline(always)]
    pub fn cut<'a>(&'a mut self, polygon: &'a [DVec3], outline: &[DVec3], outward: DVec3, slack: f64) -> &'a [DVec3] {
        let [latest, spare] = &mut self.buffers;
        let (mut latest, mut spare, mut left) = (latest, spare, None);
        let mut from = outline[outline.len() - 1];
        for &to in outline {
            let corners = left.map_or(polygon, |count| &latest[..count]);
            let side = (to - from).cross(outward);
            let (offset, slack) = (side.dot(to), slack * side.abs().max_element());
            from = to;
            let outs = corners.iter().map(|&corner| side.dot(corner) - offset);
            let (least, most) =
                outs.fold((f64::INFINITY, slack), |(least, most), out| (min(least, out), max(most, out)));
            if most <= slack {
                continue;
            } else if least > slack {
                return &[];
            }
            let (slots, mut count) = (room(spare, 2 * corners.len()), 0);
            let mut previous = corners[corners.len() - 1];
            // A segment has no closing edge.
            let mut was_out = if corners.len() > 2 { side.dot(previous) - offset } else { 0.0 };
            for &corner in corners {
                // Writing both points and counting those that belong is quicker than a branch that cannot be foreseen.
                let out = side.dot(corner) - offset;
                slots[count] = previous + (corner - previous) * (was_out / (was_out - out));
                count += usize::from((min(out, was_out) < -slack) & (max(out, was_out) > slack));
                slots[count] = corner;
                count += usize::from(out <= slack);
                (previous, was_out) = (corner, out);
            }
            if count == 0 {
                // Only corners that are not numbers vanish here.
                return &[];
            }
            (latest, spare, left) = (spare, latest, Some(count));
        }
        left.map_or(polygon, |count| &latest[..count])
    }
}
