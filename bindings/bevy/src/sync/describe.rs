//! Reads a body's description from its entity and those around it.

use super::makeup::{Drag, Inertia, Makeup, Weight};
use super::parts::Part;
use crate::convert::widen;
use crate::placement::{Placement, Transforms};
use crate::prelude::*;
use crate::refusal::{Complaints, Refusal};
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;
use carom::{BodyKind, MaterialId, Shape};

const WATER: f64 = 1000.0;

#[derive(QueryData)]
pub(crate) struct Traits {
    entity: Entity,
    kind: Option<&'static RigidBody>,
    ball: Option<&'static Ball>,
    collider: Option<&'static Collider>,
    weight: (Option<&'static Mass>, Option<&'static Density>),
    inertia: Option<&'static AngularInertia>,
    gravity_scale: Option<&'static GravityScale>,
    damping: (Option<&'static LinearDamping>, Option<&'static AngularDamping>),
    locks: Option<&'static LockedAxes>,
    air: Option<&'static AirResistance>,
    layers: Option<&'static CollisionLayers>,
    sensor: Has<Sensor>,
    one_way: Has<OneWayPlatform>,
    reports: Has<CollisionEventsEnabled>,
    coat: (Option<&'static PhysicsMaterial>, Option<&'static Friction>, Option<&'static Restitution>),
}

/// What an entity is to the engine.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Nothing,
    /// A piece of that body's shape.
    PartOf(Entity),
    /// A body of its own, which belongs to this `RigidBody`, or to itself if there is none.
    Host(Entity),
}

/// A body as its components would have it.
pub(crate) struct Description {
    pub makeup: Makeup,
    pub parts: Vec<Part>,
}

#[derive(SystemParam)]
pub(crate) struct Scene<'w, 's> {
    traits: Query<'w, 's, Traits>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children, Allow<Disabled>>,
    pub transforms: Transforms<'w, 's>,
    pub complaints: Complaints<'w, 's>,
}

impl Scene<'_, '_> {
    pub fn children(&self, entity: Entity) -> &[Entity] {
        self.children.get(entity).map_or(&[], |children| children)
    }

    pub fn kind(&self, entity: Entity) -> Option<RigidBody> {
        self.traits.get(entity).ok()?.kind.copied()
    }

    /// The nearest `RigidBody` above an entity.
    pub fn body_above(&self, entity: Entity) -> Option<Entity> {
        self.parents.iter_ancestors(entity).find(|&ancestor| self.kind(ancestor).is_some())
    }

    pub fn role(&self, entity: Entity) -> Role {
        match self.traits.get(entity) {
            // Queries do not see a disabled ancestor, without which the entity would be in the wrong place.
            _ if !self.parents.iter_ancestors(entity).all(|ancestor| self.traits.contains(ancestor)) => Role::Nothing,
            Ok(own) if own.kind.is_some() => Role::Host(entity),
            // Static colliders stay apart, so that they can be meshes and each have their own layers.
            Ok(own) if own.collider.is_some() => match self.body_above(entity) {
                Some(body) if !own.sensor && self.kind(body) != Some(RigidBody::Static) => Role::PartOf(body),
                body => Role::Host(body.unwrap_or(entity)),
            },
            _ => Role::Nothing,
        }
    }

    /// `placement` is the host's, in the world.
    pub fn describe(
        &self,
        [host, body]: [Entity; 2],
        placement: Placement,
        physics: &mut Physics,
    ) -> Result<Description, Refusal> {
        let Ok([own, owner]) = self.traits.get_many([host, body]) else { return Err(Refusal::NotABody(host)) };
        let kit = own.ball.map(|ball| physics.palette.kit(&mut physics.world, ball.0)).transpose()?;
        let ball = kit.map(|kit| (kit.preset.radius, kit.preset.mass, kit.preset.inertia_factor, kit.aerodynamics));
        let mut parts = Vec::new();
        if let Some(shape) = own.collider.map(|own| own.0.clone()).or(ball.map(|(radius, ..)| Shape::sphere(radius))) {
            let material = material(&own, &owner, physics)?;
            parts.push(Part { entity: host, shape, placement: placement.at_origin(), material });
        }
        if host == body && own.kind.is_some_and(|&kind| kind != RigidBody::Static) {
            self.gather(host, placement.at_origin(), &owner, physics, &mut parts)?;
        }
        let one_sphere = matches!(&parts[..], [part] if part.entity == host && part.shape.is_sphere());
        let makeup = Makeup {
            kind: match owner.kind {
                None | Some(RigidBody::Static) => BodyKind::Static,
                Some(RigidBody::Dynamic) if host == body => BodyKind::Dynamic,
                Some(_) => BodyKind::Kinematic,
            },
            weight: match (own.weight, ball) {
                ((Some(mass), _), _) => Weight::Mass(mass.0.into()),
                ((_, Some(density)), _) => Weight::Density(density.0.into()),
                (_, Some((_, mass, ..))) => Weight::Mass(mass),
                _ => Weight::Density(WATER),
            },
            inertia: match (own.inertia, ball) {
                (Some(moments), _) => Inertia::Moments(widen(moments.0)),
                (_, Some((_, _, factor, _))) if one_sphere => Inertia::Factor(factor),
                _ => Inertia::Solid,
            },
            drag: match (own.air, ball) {
                (None, Some((.., curves))) => Drag::Curves(curves),
                (air, _) => Drag::Constant(air.copied().unwrap_or_default().0),
            },
            layers: if parts.is_empty() {
                CollisionLayers::NONE
            } else {
                own.layers.or(owner.layers).copied().unwrap_or_default()
            },
            sensor: own.sensor || owner.sensor,
            one_way: own.one_way || owner.one_way,
            reports: own.reports || owner.reports,
            gravity_scale: own.gravity_scale.map_or(1.0, |scale| scale.0.into()),
            damping: [own.damping.0.map(|rate| rate.0), own.damping.1.map(|rate| rate.0)]
                .map(|rate| rate.map_or(0.0, f64::from)),
            locks: own.locks.copied().unwrap_or_default().0,
        };
        Ok(Description { makeup, parts })
    }

    /// Adds the colliders below `parent` that are pieces of the body's shape.
    fn gather(
        &self,
        parent: Entity,
        placement: Placement,
        body: &TraitsItem,
        physics: &mut Physics,
        parts: &mut Vec<Part>,
    ) -> Result<(), Refusal> {
        for child in self.traits.iter_many(self.children(parent)).filter(|child| child.kind.is_none()) {
            let entity = child.entity;
            let placement = self.transforms.get(entity).map_or(placement, |(own, _)| placement.place(own.into()));
            if let Some(collider) = child.collider.filter(|_| !child.sensor) {
                let material = material(&child, body, physics)
                    .map_err(|error| Refusal::InCollider(entity, Box::new(error.into())))?;
                parts.push(Part { entity, shape: collider.0.clone(), placement, material });
                let misplaced = [
                    ("Mass", child.weight.0.is_some()),
                    ("Density", child.weight.1.is_some()),
                    ("CollisionLayers", child.layers.is_some() && child.layers != body.layers),
                    ("OneWayPlatform", child.one_way && !body.one_way),
                    ("CollisionEventsEnabled", child.reports && !body.reports),
                ];
                for (name, _) in misplaced.into_iter().filter(|&(_, present)| present) {
                    self.complaints.log(entity, Refusal::BodyOnly(name));
                }
            }
            self.gather(entity, placement, body, physics, parts)?;
        }
        Ok(())
    }
}

fn material(own: &TraitsItem, body: &TraitsItem, physics: &mut Physics) -> Result<MaterialId, carom::Error> {
    let Physics { world, palette, .. } = physics;
    // A collider's own whole material is not to be spoilt by its body's friction.
    let (whole, friction, restitution) = match own.coat {
        (None, friction, restitution) => (body.coat.0, friction.or(body.coat.1), restitution.or(body.coat.2)),
        coat => coat,
    };
    let whole = match (whole, body.ball) {
        (Some(&whole), _) => whole,
        (None, Some(ball)) => PhysicsMaterial::Id(palette.kit(world, ball.0)?.material),
        (None, None) => PhysicsMaterial::Id(MaterialId::default()),
    };
    palette.material(world, whole, friction, restitution)
}
