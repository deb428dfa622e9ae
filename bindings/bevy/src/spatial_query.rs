//! Rays, casts and overlaps, by entity.

use crate::Collider;
use crate::convert::{narrow, widen, widen_pose};
use crate::physics::Physics;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{Dir3, Quat, Vec3};
use carom::{BodyId, BodyRef, Hit, Query, QueryFilter};

/// What a [`SpatialQuery`] sees. By default, everything but sensors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpatialQueryFilter {
    /// A body must be a [member](crate::CollisionLayers) of one of these layers.
    pub mask: u32,
    /// Bodies to pass over, with all their colliders. A static collider or a sensor can be named on its own.
    pub excluded_entities: Vec<Entity>,
    /// Whether sensors are seen too.
    pub sensors: bool,
}

impl Default for SpatialQueryFilter {
    fn default() -> SpatialQueryFilter {
        SpatialQueryFilter::from_mask(u32::MAX)
    }
}

impl SpatialQueryFilter {
    /// Sees only these layers.
    pub fn from_mask(mask: u32) -> SpatialQueryFilter {
        SpatialQueryFilter { mask, excluded_entities: Vec::new(), sensors: false }
    }

    /// Sees all but these.
    pub fn from_excluded_entities(entities: impl IntoIterator<Item = Entity>) -> SpatialQueryFilter {
        SpatialQueryFilter { excluded_entities: entities.into_iter().collect(), ..SpatialQueryFilter::default() }
    }
}

/// Where a query meets a collider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpatialHit {
    /// The collider.
    pub entity: Entity,
    /// Its `RigidBody`, or the collider if it has none.
    pub body: Entity,
    /// In metres: how far a ray or cast has come, or else the gap, which is negative in overlap.
    pub distance: f32,
    /// On the collider, in the world.
    pub point: Vec3,
    /// Out of the collider.
    pub normal: Vec3,
}

/// Asks what is where, as the last step left it. A query with a bad value logs an error and finds nothing.
#[derive(SystemParam)]
pub struct SpatialQuery<'w> {
    physics: Res<'w, Physics>,
}

impl SpatialQuery<'_> {
    /// The first hit along a ray. One that starts inside a solid hits it at once.
    pub fn cast_ray(
        &self,
        origin: Vec3,
        direction: Dir3,
        reach: f32,
        filter: &SpatialQueryFilter,
    ) -> Option<SpatialHit> {
        self.first(Query::ray(widen(origin), widen(*direction)).within(limit(reach)), filter)
    }

    /// The first hit on each collider along a ray, nearest first.
    pub fn ray_hits(&self, origin: Vec3, direction: Dir3, reach: f32, filter: &SpatialQueryFilter) -> Vec<SpatialHit> {
        self.all(Query::ray(widen(origin), widen(*direction)).within(limit(reach)), filter)
    }

    /// The first hit of a shape that moves without turning.
    pub fn cast_shape(
        &self,
        shape: &Collider,
        origin: Vec3,
        rotation: Quat,
        direction: Dir3,
        reach: f32,
        filter: &SpatialQueryFilter,
    ) -> Option<SpatialHit> {
        let cast = Query::shape_cast(&shape.0, widen_pose(origin, rotation), widen(*direction));
        self.first(cast.within(limit(reach)), filter)
    }

    /// The nearest point of any surface.
    pub fn project_point(&self, point: Vec3, filter: &SpatialQueryFilter) -> Option<SpatialHit> {
        self.first(Query::closest_point(widen(point)), filter)
    }

    /// The colliders that hold a point, deepest first.
    pub fn point_intersections(&self, point: Vec3, filter: &SpatialQueryFilter) -> Vec<SpatialHit> {
        self.all(Query::closest_point(widen(point)).within(0.0), filter)
    }

    /// The colliders that a shape overlaps, deepest first.
    pub fn shape_intersections(
        &self,
        shape: &Collider,
        position: Vec3,
        rotation: Quat,
        filter: &SpatialQueryFilter,
    ) -> Vec<SpatialHit> {
        self.all(Query::overlap(&shape.0, widen_pose(position, rotation)), filter)
    }

    fn first(&self, query: Query, filter: &SpatialQueryFilter) -> Option<SpatialHit> {
        self.name(self.ask(query, filter, carom::World::first_hit)?)
    }

    fn all(&self, query: Query, filter: &SpatialQueryFilter) -> Vec<SpatialHit> {
        let hits = self.ask(query.each_part(), filter, carom::World::all_hits);
        let mut seen = bevy_ecs::entity::EntityHashSet::default();
        hits.into_iter().filter_map(|hit| self.name(hit)).filter(|hit| seen.insert(hit.entity)).collect()
    }

    fn ask<T: Default>(
        &self,
        query: Query,
        filter: &SpatialQueryFilter,
        question: fn(&carom::World, &Query) -> Result<T, carom::Error>,
    ) -> T {
        let physics = &*self.physics;
        let allowed = |id: BodyId, _: BodyRef| {
            physics
                .tag(id)
                .is_some_and(|tag| filter.excluded_entities.iter().all(|&out| out != tag.host && out != tag.body))
        };
        let filter = QueryFilter {
            layers: filter.mask,
            sensors: filter.sensors,
            predicate: Some(&allowed),
            ..Default::default()
        };
        question(&physics.world, &query.filter(filter)).unwrap_or_else(|error| {
            log::error!("a spatial query: {error}");
            T::default()
        })
    }

    fn name(&self, hit: Hit) -> Option<SpatialHit> {
        let tag = self.physics.tag(hit.body)?;
        Some(SpatialHit {
            entity: self.physics.records.get(&tag.host)?.assembly.collider(hit.part)?,
            body: tag.body,
            distance: hit.distance as f32,
            point: narrow(hit.point),
            normal: narrow(hit.normal),
        })
    }
}

/// `f32::MAX` is the usual way to say "endless", and is beyond the engine's finite range.
fn limit(reach: f32) -> f64 {
    if reach == f32::MAX { f64::INFINITY } else { reach.into() }
}
