//! The description of a new body.

use carom::{Air, Body, Pose};

use super::kind::{CAROM_BODY_DYNAMIC, CaromBodyKind, CaromLocks, kind_of, locks_of};
use crate::foreign::CaromArrayOf;
use crate::preset::CaromKit;
use crate::shape::CaromShape;
use crate::status::{Failure, Outcome, given};
use crate::value::{CaromBool, CaromMaterialId, CaromPose, CaromVec3};

/// A new body.
#[repr(C)]
pub struct CaromBodyDesc<'a> {
    /// What moves it.
    pub kind: CaromBodyKind,
    /// It must be given.
    pub shape: Option<&'a CaromShape>,
    /// Of the shape.
    pub pose: CaromPose,
    /// Of the centre of mass.
    pub velocity: CaromVec3,
    /// In rad/s, in the world frame.
    pub spin: CaromVec3,
    /// What its surface is made of.
    pub material: CaromMaterialId,
    /// Unless empty, one for each material slot of the shape, in place of `material`.
    pub materials: CaromArrayOf<'a, CaromMaterialId>,
    /// In kg, or 0 to go by `density`.
    pub mass: f64,
    /// In kg/m^3.
    pub density: f64,
    /// For a sphere, k in J = k m r^2: 2/3 for a thin shell. 0 is a solid.
    pub inertia_factor: f64,
    /// Unless zero, its moments of inertia in kg m^2 along the shape's axes.
    pub inertia: CaromVec3,
    /// The drag coefficient, about 0.5 for a smooth ball.
    pub drag: f64,
    /// The Magnus lift coefficient for each unit of spin ratio.
    pub lift: f64,
    /// A kit of this world whose measured curves take the place of `drag` and `lift`, or null.
    pub curves: Option<&'a CaromKit>,
    /// The share of the world's gravity that it feels.
    pub gravity_scale: f64,
    /// Its velocity decays as exp(-rate * t).
    pub linear_damping: f64,
    /// The same for its spin.
    pub angular_damping: f64,
    /// The axes along or about which it does not move.
    pub locks: CaromLocks,
    /// The layers that it is in, one to a bit.
    pub layers: u32,
    /// The layers that it meets. Two bodies collide if each has a layer in the other's mask.
    pub mask: u32,
    /// It touches nothing, and reports the bodies that enter and leave it.
    pub sensor: CaromBool,
    /// It is solid only to bodies that come from its own +Y side.
    pub one_way: CaromBool,
    /// Whether events tell when it begins and ends touching other bodies.
    pub report_touches: CaromBool,
    /// A number of your own, such as the address of its actor.
    pub user_data: u64,
}

/// A dynamic body at rest at the origin, as dense as water, that is in the first layer and meets all. It lacks a shape.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_desc_default() -> CaromBodyDesc<'static> {
    CaromBodyDesc {
        kind: CAROM_BODY_DYNAMIC,
        shape: None,
        pose: Pose::IDENTITY.into(),
        velocity: CaromVec3::default(),
        spin: CaromVec3::default(),
        material: CaromMaterialId::default(),
        materials: CaromArrayOf::default(),
        mass: 0.0,
        density: 1000.0,
        inertia_factor: 0.0,
        inertia: CaromVec3::default(),
        drag: 0.0,
        lift: 0.0,
        curves: None,
        gravity_scale: 1.0,
        linear_damping: 0.0,
        angular_damping: 0.0,
        locks: 0,
        layers: 1,
        mask: u32::MAX,
        sensor: 0,
        one_way: 0,
        report_touches: 0,
        user_data: 0,
    }
}

impl CaromBodyDesc<'_> {
    pub(super) fn body(&self) -> Outcome<Body> {
        let body = Body::new(kind_of(self.kind)?, given("desc.shape", self.shape)?.0.clone())
            .position(self.pose.position)
            .rotation(self.pose.rotation.into())
            .velocity(self.velocity)
            .spin(self.spin)
            .gravity_scale(self.gravity_scale)
            .damping(self.linear_damping, self.angular_damping)
            .locks(locks_of(self.locks)?)
            .layers(self.layers)
            .mask(self.mask)
            .sensor(self.sensor != 0)
            .one_way(self.one_way != 0)
            .report_touches(self.report_touches != 0)
            .user_data(self.user_data);
        let body = match self.materials.get("desc.materials")? {
            [] => body.material(self.material.into()),
            materials => body.materials(materials.iter().map(|&id| id.into())),
        };
        let body = if self.mass == 0.0 { body.density(self.density) } else { body.mass(self.mass) };
        let body = match (self.inertia != CaromVec3::default(), self.inertia_factor != 0.0) {
            (true, true) => return Err(Failure::invalid("inertia", "cannot be given with `inertia_factor`")),
            (true, false) => body.inertia(self.inertia),
            (false, true) => body.inertia_factor(self.inertia_factor),
            (false, false) => body,
        };
        Ok(match self.curves {
            Some(kit) => body.aerodynamics(kit.aerodynamics()),
            None => body.air(Air { drag: self.drag, lift: self.lift }),
        })
    }
}
