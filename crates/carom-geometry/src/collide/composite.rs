//! Pairs in which at least one shape has parts. Everything here is in A's frame.

use glam::DVec3;

use super::sieve::Kept;
use super::weld::{Parts, Query};
use super::{Collider, Lookout};
use crate::convex::Convex;
use crate::math::min;
use crate::{Aabb, Compound, Mesh, Pose, Shape};

/// The triangles of a mesh that passed the sieve.
struct Sifted<'a>(&'a Mesh, &'a [Kept]);

impl Parts for Sifted<'_> {
    #[inline(always)]
    fn part(&self, index: u32) -> Convex<'_> {
        Convex::triangle(&self.1[index as usize].triangle)
    }

    #[inline(always)]
    fn name(&self, index: u32) -> u32 {
        self.0.faces[self.1[index as usize].place as usize].index
    }

    #[inline(always)]
    fn wing(&self, triangle: u32, corner: usize) -> Option<DVec3> {
        self.0.wing(self.1[triangle as usize].place, corner)
    }
}

impl Parts for Compound {
    #[inline(always)]
    fn part(&self, index: u32) -> Convex<'_> {
        self.convex(index)
    }

    fn name(&self, index: u32) -> u32 {
        index
    }

    fn wing(&self, _: u32, _: usize) -> Option<DVec3> {
        None
    }
}

impl Collider {
    /// `a` is a plane, mesh, height field or compound, and `b` a solid at `pose`.
    pub(super) fn composite(&mut self, a: &Shape, b: &Shape, pose: &Pose, lookout: &Lookout) -> f64 {
        self.patches.clear();
        self.welder.creased = false;
        let mut gap = lookout.margin;
        if let Shape::Compound(compound) = b {
            let mut nearby = std::mem::take(&mut self.nearby[1]);
            let region = match a {
                Shape::Plane => Aabb::around(DVec3::ZERO, DVec3::INFINITY),
                Shape::Compound(other) => other.local_bounds.transformed(&pose.inverse()),
                _ => a.bounds(&pose.inverse()),
            };
            for &part in compound.parts_near(&lookout.flipped().seen_from(pose.rotation).region(region), &mut nearby) {
                let (inner, shape) = &compound.parts()[part as usize];
                self.patches.begin_body(part, b.material_slot(part));
                gap = min(gap, self.parts_and_piece(a, shape, &(*pose * *inner), lookout));
            }
            self.nearby[1] = nearby;
        } else {
            self.patches.begin_body(0, 0);
            gap = min(gap, self.parts_and_piece(a, b, pose, lookout));
        }
        self.patches.finish(&mut self.manifolds);
        gap
    }

    fn parts_and_piece(&mut self, a: &Shape, piece: &Shape, pose: &Pose, lookout: &Lookout) -> f64 {
        let body = &Convex::new(piece, pose);
        let Self { sieve, clipper, epa, welder, patches, nearby: [nearby, _], .. } = self;
        let (margin, region) = (lookout.widest(), || lookout.region(piece.bounds(pose)));
        if let Shape::Compound(compound) = a {
            let nearby = compound.parts_near(&region(), nearby);
            welder.run(
                Query { shape: a, parts: &**compound, body, lookout, margin, clipper, epa, patches },
                nearby.iter().copied(),
            )
        } else if let Some(mesh) = a.as_mesh() {
            let region = region();
            let kept =
                sieve.within(mesh, mesh.faces_near(&region, nearby), body, lookout, region.size().element_sum() as f32);
            welder.run(
                Query { shape: a, parts: &Sifted(mesh, kept), body, lookout, margin, clipper, epa, patches },
                0..kept.len() as u32,
            )
        } else {
            let gap = clipper.above_plane(DVec3::Y, body);
            if clipper.keep_within(lookout.along(DVec3::Y)) {
                patches.add(DVec3::Y, 0, 0, &clipper.points, body.half_width());
            }
            gap
        }
    }
}
