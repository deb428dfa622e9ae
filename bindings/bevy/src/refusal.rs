//! Why a value was not taken, and how that is told.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Engine(#[from] carom::Error),
    #[error(transparent)]
    Shape(#[from] carom::ShapeError),
    #[error("a {shape} cannot take the scale {scale:?}, because {reason}")]
    Scale { shape: &'static str, scale: [f64; 3], reason: &'static str },
    #[error("an uneven scale above a turned collider would shear it")]
    Sheared,
    #[error("its collider {0}: {1}")]
    InCollider(Entity, Box<Refusal>),
    #[error("a plane, mesh or height field can be on a moving body only as its one collider, on the body's own entity")]
    NoVolume,
    #[error("its colliders have over 65,536 different materials")]
    TooManyMaterials,
    #[error("`{0}` acts on a whole body, so it does nothing on a child collider; put it beside the `RigidBody`")]
    BodyOnly(&'static str),
    #[error("the joint waits for {0}, which is not a body")]
    NotABody(Entity),
}

/// Logs refusals under the names of their entities.
#[derive(SystemParam)]
pub(crate) struct Complaints<'w, 's> {
    names: Query<'w, 's, &'static Name>,
}

impl Complaints<'_, '_> {
    pub fn check(&self, entity: Entity, outcome: Result<(), impl Into<Refusal>>) {
        if let Err(refusal) = outcome {
            self.log(entity, refusal.into());
        }
    }

    #[cold]
    pub fn log(&self, entity: Entity, refusal: Refusal) {
        match self.names.get(entity) {
            Ok(name) => log::error!("entity {entity} ({name}): {refusal}"),
            Err(_) => log::error!("entity {entity}: {refusal}"),
        }
    }
}
