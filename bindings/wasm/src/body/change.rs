//! Changing and pushing bodies.

use carom::BodyMut;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::options::{Air, BodyKind, Locks};
use crate::convert::{BodyId, MaterialId, Outcome, Quat, Vec3, body_id, read, vector};
use crate::shape::Shape;
use crate::world::World;

impl World {
    fn edit(&mut self, body: BodyId) -> Outcome<BodyMut<'_>> {
        Ok(self.0.body_mut(body_id(body))?)
    }
}

#[wasm_bindgen]
impl World {
    /// Teleports a body, which touches nothing on the way and keeps its velocities. What is left out stays as it is.
    #[wasm_bindgen(js_name = setPose)]
    pub fn set_pose(&mut self, body: BodyId, #[wasm_bindgen(unchecked_param_type = "Pose")] pose: JsValue) -> Outcome {
        let mut body = self.edit(body)?;
        Ok(body.set_pose(read::<PoseChange>("pose", pose)?.over(body.get().pose()))?)
    }

    /// Has a kinematic body move to a pose through the next step, pushing and carrying others. It then stops.
    #[wasm_bindgen(js_name = setTarget)]
    pub fn set_target(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Pose")] pose: JsValue,
    ) -> Outcome {
        let mut body = self.edit(body)?;
        Ok(body.set_target(read::<PoseChange>("pose", pose)?.over(body.get().pose()))?)
    }

    /// Sets the velocity of the centre of mass.
    #[wasm_bindgen(js_name = setVelocity)]
    pub fn set_velocity(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] velocity: &[f64],
    ) -> Outcome {
        Ok(self.edit(body)?.set_velocity(vector("velocity", velocity)?)?)
    }

    /// Sets the angular velocity in rad/s, in the world frame.
    #[wasm_bindgen(js_name = setSpin)]
    pub fn set_spin(&mut self, body: BodyId, #[wasm_bindgen(unchecked_param_type = "Vec3")] spin: &[f64]) -> Outcome {
        Ok(self.edit(body)?.set_spin(vector("spin", spin)?)?)
    }

    /// Adds a force in N for the whole of the next step, at a point in the world or else at the centre of mass.
    #[wasm_bindgen(js_name = addForce)]
    pub fn add_force(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] force: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "Vec3")] point: Option<Vec<f64>>,
    ) -> Outcome {
        let (mut body, force) = (self.edit(body)?, vector("force", force)?);
        Ok(match point {
            Some(point) => body.add_force_at(force, vector("point", &point)?),
            None => body.add_force(force),
        }?)
    }

    /// Strikes a point in the world, or else the centre of mass, with an impulse in N·s.
    #[wasm_bindgen(js_name = addImpulse)]
    pub fn add_impulse(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] impulse: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "Vec3")] point: Option<Vec<f64>>,
    ) -> Outcome {
        let (mut body, impulse) = (self.edit(body)?, vector("impulse", impulse)?);
        Ok(match point {
            Some(point) => body.add_impulse_at(impulse, vector("point", &point)?),
            None => body.add_impulse(impulse),
        }?)
    }

    /// Adds a torque in N·m for the whole of the next step.
    #[wasm_bindgen(js_name = addTorque)]
    pub fn add_torque(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] torque: &[f64],
    ) -> Outcome {
        Ok(self.edit(body)?.add_torque(vector("torque", torque)?)?)
    }

    /// Adds angular momentum in N·m·s.
    #[wasm_bindgen(js_name = addAngularImpulse)]
    pub fn add_angular_impulse(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] impulse: &[f64],
    ) -> Outcome {
        Ok(self.edit(body)?.add_angular_impulse(vector("impulse", impulse)?)?)
    }

    /// Wakes a body and those that it touches.
    pub fn wake(&mut self, body: BodyId) -> Outcome {
        self.edit(body).map(|mut body| body.wake())
    }

    /// Changes what moves a body.
    #[wasm_bindgen(js_name = setKind)]
    pub fn set_kind(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "BodyKind")] kind: JsValue,
    ) -> Outcome {
        Ok(self.edit(body)?.set_kind(read::<BodyKind>("kind", kind)?.into())?)
    }

    /// Changes its shape. A mass that came from a density follows the new volume.
    #[wasm_bindgen(js_name = setShape)]
    pub fn set_shape(&mut self, body: BodyId, shape: &Shape) -> Outcome {
        Ok(self.edit(body)?.set_shape(shape.0.clone())?)
    }

    /// Changes what its surface is made of.
    #[wasm_bindgen(js_name = setBodyMaterial)]
    pub fn set_body_material(&mut self, body: BodyId, material: MaterialId) -> Outcome {
        Ok(self.edit(body)?.set_material(carom::MaterialId::from_bits(material))?)
    }

    /// Changes its mass. Its inertia follows, unless that was given.
    #[wasm_bindgen(js_name = setMass)]
    pub fn set_mass(&mut self, body: BodyId, mass: f64) -> Outcome {
        Ok(self.edit(body)?.set_mass(mass)?)
    }

    /// Changes its drag and lift.
    #[wasm_bindgen(js_name = setAir)]
    pub fn set_air(&mut self, body: BodyId, #[wasm_bindgen(unchecked_param_type = "Air")] air: JsValue) -> Outcome {
        Ok(self.edit(body)?.set_air(read::<Air>("air", air)?.into())?)
    }

    /// Changes the share of the world's gravity that it feels.
    #[wasm_bindgen(js_name = setGravityScale)]
    pub fn set_gravity_scale(&mut self, body: BodyId, scale: f64) -> Outcome {
        Ok(self.edit(body)?.set_gravity_scale(scale)?)
    }

    /// Changes the rates at which its velocity and its spin decay.
    #[wasm_bindgen(js_name = setDamping)]
    pub fn set_damping(&mut self, body: BodyId, linear: f64, angular: f64) -> Outcome {
        Ok(self.edit(body)?.set_damping(linear, angular)?)
    }

    /// Changes its locked axes.
    #[wasm_bindgen(js_name = setLocks)]
    pub fn set_locks(
        &mut self,
        body: BodyId,
        #[wasm_bindgen(unchecked_param_type = "Locks")] locks: JsValue,
    ) -> Outcome {
        Ok(self.edit(body)?.set_locks(read::<Locks>("locks", locks)?.into())?)
    }

    /// Changes the layers that it is in, and those that it meets.
    #[wasm_bindgen(js_name = setLayers)]
    pub fn set_layers(&mut self, body: BodyId, layers: u32, mask: u32) -> Outcome {
        Ok(self.edit(body)?.set_layers(layers, mask)?)
    }

    /// Whether two bodies collide, as far as their layers and joints allow.
    #[wasm_bindgen(js_name = setPairCollides)]
    pub fn set_pair_collides(&mut self, a: BodyId, b: BodyId, collides: bool) -> Outcome {
        Ok(self.0.set_pair_collides(body_id(a), body_id(b), collides)?)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseChange {
    position: Option<Vec3>,
    rotation: Option<Quat>,
}

impl PoseChange {
    fn over(self, pose: carom::Pose) -> carom::Pose {
        carom::Pose::new(self.position.unwrap_or(pose.position), self.rotation.unwrap_or(pose.rotation))
    }
}
