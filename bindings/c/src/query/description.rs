//! What to look for.

use carom::{Pose, Query, QueryFilter};

use super::filter::{CaromFilter, carom_filter_default};
use crate::shape::CaromShape;
use crate::status::{Failure, Outcome, given};
use crate::value::{CaromBool, CaromPose, CaromVec3};

/// One of `CAROM_QUERY_*`.
pub type CaromQueryKind = u32;
/// From `pose.position` along `direction`.
pub const CAROM_QUERY_RAY: CaromQueryKind = 0;
/// `shape` moves from `pose` along `direction` without turning.
pub const CAROM_QUERY_SHAPE_CAST: CaromQueryKind = 1;
/// What `shape` overlaps at `pose`, or comes within `reach` of.
pub const CAROM_QUERY_OVERLAP: CaromQueryKind = 2;
/// The surfaces closest to `pose.position`.
pub const CAROM_QUERY_CLOSEST_POINT: CaromQueryKind = 3;

/// A question about what is where. Begin with `carom_query_ray` or one of its kin.
#[repr(C)]
pub struct CaromQuery<'a> {
    /// What is asked.
    pub kind: CaromQueryKind,
    /// Of a cast or an overlap. It must have a volume.
    pub shape: Option<&'a CaromShape>,
    /// Where it starts.
    pub pose: CaromPose,
    /// Of any length.
    pub direction: CaromVec3,
    /// The greatest distance of a hit, in metres.
    pub reach: f64,
    /// Lets a ray pass out of the solids that it starts in, and a cast out of those that it goes no deeper into.
    pub escaping: CaromBool,
    /// Has `carom_world_all_hits` list each triangle and compound part, not just each body.
    pub each_part: CaromBool,
    /// The bodies that it sees.
    pub filter: CaromFilter<'a>,
}

/// A shape cast of endless reach.
#[unsafe(no_mangle)]
pub extern "C" fn carom_query_shape_cast(
    shape: Option<&CaromShape>,
    pose: CaromPose,
    direction: CaromVec3,
) -> CaromQuery<'_> {
    let (kind, filter) = (CAROM_QUERY_SHAPE_CAST, carom_filter_default());
    CaromQuery { kind, shape, pose, direction, reach: f64::INFINITY, escaping: 0, each_part: 0, filter }
}

/// An endless ray.
#[unsafe(no_mangle)]
pub extern "C" fn carom_query_ray(origin: CaromVec3, direction: CaromVec3) -> CaromQuery<'static> {
    CaromQuery { kind: CAROM_QUERY_RAY, ..carom_query_shape_cast(None, Pose::at(origin).into(), direction) }
}

/// An overlap, with a reach of zero.
#[unsafe(no_mangle)]
pub extern "C" fn carom_query_overlap(shape: Option<&CaromShape>, pose: CaromPose) -> CaromQuery<'_> {
    CaromQuery { kind: CAROM_QUERY_OVERLAP, reach: 0.0, ..carom_query_shape_cast(shape, pose, CaromVec3::default()) }
}

/// The surfaces closest to a point, at any distance.
#[unsafe(no_mangle)]
pub extern "C" fn carom_query_closest_point(point: CaromVec3) -> CaromQuery<'static> {
    CaromQuery { kind: CAROM_QUERY_CLOSEST_POINT, ..carom_query_ray(point, CaromVec3::default()) }
}

impl CaromQuery<'_> {
    pub(super) fn query<'a>(&'a self, filter: QueryFilter<'a>) -> Outcome<Query<'a>> {
        let shape = || given("query.shape", self.shape).map(|shape| &shape.0);
        let query = match self.kind {
            CAROM_QUERY_RAY => Query::ray(self.pose.position, self.direction),
            CAROM_QUERY_SHAPE_CAST => Query::shape_cast(shape()?, self.pose.into(), self.direction),
            CAROM_QUERY_OVERLAP => Query::overlap(shape()?, self.pose.into()),
            CAROM_QUERY_CLOSEST_POINT => Query::closest_point(self.pose.position),
            other => return Err(Failure::unknown("query.kind", other)),
        };
        let query = if self.escaping != 0 { query.escaping() } else { query };
        let query = if self.each_part != 0 { query.each_part() } else { query };
        Ok(query.within(self.reach).filter(filter))
    }
}
