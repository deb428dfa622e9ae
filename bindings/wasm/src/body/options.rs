//! The description of a new body.

use carom::Body;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{MaterialId, Outcome, Quat, Vec3, apply};

/// A static body stays where it is, and a kinematic one keeps its velocity and spin whatever it hits.
#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BodyKind {
    Dynamic,
    Static,
    Kinematic,
}

impl From<BodyKind> for carom::BodyKind {
    fn from(kind: BodyKind) -> Self {
        match kind {
            BodyKind::Dynamic => Self::Dynamic,
            BodyKind::Static => Self::Static,
            BodyKind::Kinematic => Self::Kinematic,
        }
    }
}

impl From<carom::BodyKind> for BodyKind {
    fn from(kind: carom::BodyKind) -> Self {
        match kind {
            carom::BodyKind::Dynamic => Self::Dynamic,
            carom::BodyKind::Static => Self::Static,
            carom::BodyKind::Kinematic => Self::Kinematic,
        }
    }
}

/// The force is ½ρA(−drag·|v|·v + lift·r·ω×v). A smooth ball has a drag of about 0.5.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Air {
    drag: f64,
    lift: f64,
}

impl From<Air> for carom::Air {
    fn from(Air { drag, lift }: Air) -> Self {
        Self { drag, lift }
    }
}

/// The world's X, Y and Z along which a body does not move, and about which it does not turn.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Locks {
    translation: [bool; 3],
    rotation: [bool; 3],
}

impl From<Locks> for carom::Locks {
    fn from(Locks { translation, rotation }: Locks) -> Self {
        Self { translation, rotation }
    }
}

/// A new body. By default it is dynamic, at rest at the origin, and as dense as water.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct BodyOptions {
    kind: Option<BodyKind>,
    /// Of the shape's origin.
    position: Option<Vec3>,
    rotation: Option<Quat>,
    /// Of the centre of mass.
    velocity: Option<Vec3>,
    /// In rad/s, in the world frame.
    spin: Option<Vec3>,
    material: Option<MaterialId>,
    /// One for each material slot of the shape.
    materials: Option<Vec<MaterialId>>,
    /// In kg, in place of a density.
    mass: Option<f64>,
    /// In kg/m³.
    density: Option<f64>,
    /// For a sphere, k in J = k·m·r²: 0.4 if it is solid, and 2/3 for a thin shell.
    inertia_factor: Option<f64>,
    /// In kg·m², about the centre of mass and along the shape's axes.
    inertia: Option<Vec3>,
    air: Option<Air>,
    gravity_scale: Option<f64>,
    /// The velocity and the spin decay at these rates, as e^(−rate·t).
    damping: Option<[f64; 2]>,
    locks: Option<Locks>,
    /// Bits. Two bodies meet if each has a layer in the other's mask. The default is 1.
    layers: Option<u32>,
    /// The default is `0xffffffff`.
    mask: Option<u32>,
    /// It touches nothing, and reports the bodies that enter and leave it.
    sensor: Option<bool>,
    /// It is solid only to bodies that come from its own +Y side.
    one_way: Option<bool>,
    /// Whether `events` tell when it begins and ends touching other bodies.
    report_touches: Option<bool>,
}

impl BodyOptions {
    pub fn kind(&self) -> carom::BodyKind {
        self.kind.unwrap_or(BodyKind::Dynamic).into()
    }

    pub fn describe(self, mut body: Body) -> Outcome<Body> {
        let rivals = [
            ("`mass` or `density`", self.mass.is_some() && self.density.is_some()),
            ("`inertia` or `inertiaFactor`", self.inertia.is_some() && self.inertia_factor.is_some()),
            ("`material` or `materials`", self.material.is_some() && self.materials.is_some()),
        ];
        if let Some((names, _)) = rivals.into_iter().find(|rivals| rivals.1) {
            return Err(JsError::new(&format!("give {names}, not both")));
        }
        let options = self;
        apply!(build body from options: position rotation velocity spin mass density inertia_factor inertia
            gravity_scale layers mask sensor one_way report_touches);
        if let Some(materials) = options.materials.or(options.material.map(|material| vec![material])) {
            body = body.materials(materials.into_iter().map(carom::MaterialId::from_bits));
        }
        if let Some(air) = options.air {
            body = body.air(air.into());
        }
        let [linear, angular] = options.damping.unwrap_or_default();
        Ok(body.damping(linear, angular).locks(options.locks.unwrap_or_default().into()))
    }
}
