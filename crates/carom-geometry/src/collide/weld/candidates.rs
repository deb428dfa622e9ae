//! Putting the nearby parts in order of distance, while measuring as few as possible.

use super::{Parts, Plane, Query, Status, Welder, hiding};
use crate::convex::Core;
use crate::tolerance::FACE_PREFERENCE;

impl Welder {
    /// Lists the parts that may be within the margin, and puts in order those that had to be measured.
    #[inline(always)]
    pub(super) fn find_candidates<P: Parts>(&mut self, query: &mut Query<P>, nearby: impl Iterator<Item = u32>) {
        self.candidates.clear();
        self.order.clear();
        self.planes.clear();
        self.ridges.clear();
        // With no branch between them, the processor works on several glances at once.
        self.candidates.extend(nearby.map(|part| query.glance(part)));
        self.candidates.retain(|candidate| candidate.axis.gap <= query.lookout.along(candidate.axis.normal));
        for face in self.candidates.iter().filter(|candidate| candidate.status == Status::Face) {
            self.planes.push(Plane::of(&query.parts.part(face.part), &face.axis));
        }

        // On a flat or convex surface one triangle hides all the rest, which then need no measuring. These planes are
        // provisional: what is behind one that proves false is measured later.
        let size = query.body.half_width();
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            if candidate.status == Status::Unmeasured {
                let part = query.parts.part(candidate.part);
                // A face that ties with an edge is preferred to it, and so must be measured.
                let is_no_tie = |(_, gap): (_, f64)| (candidate.axis.gap - gap).abs() > FACE_PREFERENCE * size;
                if hiding(&self.planes, &part, size).is_some()
                    || hiding(&self.ridges, &part, size).is_some_and(is_no_tie)
                {
                    continue;
                }
                query.measure(candidate);
                match (candidate.status, &part.core) {
                    (Status::Face, _) => self.planes.push(Plane::of(&part, &candidate.axis)),
                    (Status::Measured, Core::Triangle(_)) => self.ridges.push(Plane::of(&part, &candidate.axis)),
                    _ => {}
                }
            }
            if candidate.status != Status::Done {
                let lead = if candidate.status == Status::Face { FACE_PREFERENCE * size } else { 0.0 };
                self.order.push((candidate.axis.gap - lead, index));
            }
        }
        self.order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    }
}
