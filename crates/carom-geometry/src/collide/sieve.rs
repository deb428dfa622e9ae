//! Discards the triangles that are clearly beyond the margin, four at a time.
//!
//! Most triangles whose boxes meet a body's box are. Each is tested along its shortest line to the body's centre.
//! `f32` will do, because any line gives a true bound, and the comparison allows for rounding.

use glam::{DVec3, Vec3A, Vec4};

use super::Lookout;
use crate::Mesh;
use crate::convex::{Convex, Core, Triangle};
use crate::math::{fetch, max, room};
use crate::mesh::Face;
use crate::tolerance::SINGLE_PRECISION;

/// Four vectors, by coordinate.
#[derive(Clone, Copy)]
struct Wide([Vec4; 3]);

impl Wide {
    #[inline(always)]
    fn from_fn(coordinate: impl Fn(usize) -> Vec4) -> Self {
        Self([coordinate(0), coordinate(1), coordinate(2)])
    }

    #[inline(always)]
    fn splat(vector: DVec3) -> Self {
        Self::from_fn(|axis| Vec4::splat(vector[axis] as f32))
    }

    #[inline(always)]
    fn dot(self, other: Self) -> Vec4 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::from_fn(|axis| self.0[axis] - other.0[axis])
    }

    #[inline(always)]
    fn cross(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[(i + 1) % 3] * other.0[(i + 2) % 3] - self.0[(i + 2) % 3] * other.0[(i + 1) % 3])
    }
}

/// A triangle that may be within the margin.
#[derive(Clone, Debug)]
pub struct Kept {
    pub triangle: Triangle,
    /// Where it is among the mesh's faces.
    pub place: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Sieve {
    places: Vec<u32>,
    kept: Vec<Kept>,
}

impl Sieve {
    /// Those of the faces at `places` that `body`, no wider than `body_reach`, may meet.
    /// The one that seems nearest comes first, as the most likely to hide the others.
    #[inline(never)]
    pub fn within(
        &mut self,
        mesh: &Mesh,
        places: &[u32],
        body: &Convex,
        lookout: &Lookout,
        body_reach: f32,
    ) -> &[Kept] {
        let each_line = |face: &Face| face.corners[0].x.to_bits() ^ face.corners[1].z.to_bits() ^ u64::from(face.index);
        fetch(places.iter().map(|&place| each_line(&mesh.faces[place as usize])));

        let (centre, limit) = (body.centre(), max(lookout.margin + body.radius, 0.0) as f32);
        let (passed, mut count, mut nearest) = (room(&mut self.places, places.len() + 4), 0, u64::MAX);
        for batch in places.chunks(4) {
            let place = |lane: usize| batch[lane.min(batch.len() - 1)];
            let lane = |lane: usize| &mesh.faces[place(lane) as usize].corners;
            let lanes = [lane(0), lane(1), lane(2), lane(3)];
            let corner = |corner: usize| {
                Wide::from_fn(|axis| {
                    let at = |lane: usize| (lanes[lane][corner][axis] - centre[axis]) as f32;
                    Vec4::new(at(0), at(1), at(2), at(3))
                })
            };
            let (a, b, c) = (corner(0), corner(1), corner(2));
            let line = shortest_line(a, b, c);
            let length = line.dot(line).sqrt();
            let span = a.dot(a).max(b.dot(b)).max(c.dot(c)).sqrt() + body_reach;
            let gap = line.dot(a).min(line.dot(b)).min(line.dot(c)) - reach_along(body, centre, line);
            let towards = |travel: DVec3| line.dot(Wide::splat(travel)).max(Vec4::ZERO);
            let beyond = (gap - towards(lookout.travels[1]) - towards(-lookout.travels[0]))
                .cmpgt(length * (span * SINGLE_PRECISION + limit))
                .bitmask() as usize;
            let within = !beyond & ((1 << batch.len()) - 1);
            // Positive numbers are in the order of their bits.
            let rank = (gap / (length + f32::MIN_POSITIVE) + body_reach).abs();
            for lane in 0..4 {
                nearest = nearest.min(u64::from(rank[lane].to_bits()) << 32 | count as u64);
                passed[count] = place(lane);
                count += within >> lane & 1;
            }
        }
        if (nearest as u32 as usize) < count {
            passed.swap(0, nearest as u32 as usize);
        }
        let keep = |&place: &u32| Kept { triangle: Triangle::new(mesh.faces[place as usize].corners), place };
        self.kept.clear();
        self.kept.extend(passed[..count].iter().map(keep));
        &self.kept
    }
}

/// The direction from the origin to the nearest point of each triangle.
#[inline(always)]
fn shortest_line(a: Wide, b: Wide, c: Wide) -> Wide {
    // Processors disagree on the maximum of NaN, so never divide by zero.
    let square = |vector: Wide| vector.dot(vector) + f32::MIN_POSITIVE;
    let normal = b.minus(a).cross(c.minus(a));
    let on_edge = |from: Wide, to: Wide| {
        let edge = to.minus(from);
        let share = (-from.dot(edge) / square(edge)).max(Vec4::ZERO).min(Vec4::ONE);
        (Wide::from_fn(|axis| from.0[axis] + edge.0[axis] * share), from.cross(edge).dot(normal).cmpge(Vec4::ZERO))
    };
    let shorter = |u: Wide, v: Wide| {
        let is_shorter = v.dot(v).cmplt(u.dot(u));
        Wide::from_fn(|axis| Vec4::select(is_shorter, v.0[axis], u.0[axis]))
    };
    let (ab, bc, ca) = (on_edge(a, b), on_edge(b, c), on_edge(c, a));
    let (outline, share) = (shorter(shorter(ab.0, bc.0), ca.0), normal.dot(a) / square(normal));
    Wide::from_fn(|axis| Vec4::select(ab.1 & bc.1 & ca.1, normal.0[axis] * share, outline.0[axis]))
}

/// The greatest `line · (x - centre)` over the body's core.
#[inline(always)]
fn reach_along(body: &Convex, centre: DVec3, line: Wide) -> Vec4 {
    let along = |vector: DVec3| line.dot(Wide::splat(vector)).abs();
    match &body.core {
        Core::Point(_) => Vec4::ZERO,
        Core::Segment([end, _]) => along(end - centre),
        Core::Cuboid { frame, half_size } => (0..3).map(|axis| along(frame.axes.col(axis) * half_size[axis])).sum(),
        Core::Hull { frame, hull } if !hull.arms.is_empty() => {
            let local = Wide::from_fn(|axis| line.dot(Wide::splat(frame.axes.col(axis))));
            let height = |arm: &Vec3A| local.dot(Wide([Vec4::splat(arm.x), Vec4::splat(arm.y), Vec4::splat(arm.z)]));
            hull.arms.iter().map(height).fold(Vec4::ZERO, Vec4::max)
        }
        _ => Vec4::from_array(std::array::from_fn(|lane| {
            let line = DVec3::new(line.0[0][lane].into(), line.0[1][lane].into(), line.0[2][lane].into());
            line.dot(body.support(line) - centre) as f32
        })),
    }
}
