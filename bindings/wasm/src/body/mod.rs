//! Adding, reading and removing bodies.

mod change;
mod options;

pub use options::{BodyKind, BodyOptions};

use carom::Body;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, Outcome, Quat, Vec3, body_id, body_number, read_or_default, write};
use crate::shape::Shape;
use crate::world::World;

/// A body as it is now.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct BodyState {
    kind: BodyKind,
    /// Of the shape's origin.
    position: Vec3,
    rotation: Quat,
    centre_of_mass: Vec3,
    /// Of the centre of mass.
    velocity: Vec3,
    /// In rad/s, in the world frame.
    spin: Vec3,
    /// Zero if it is not dynamic.
    mass: f64,
    damping: [f64; 2],
    asleep: bool,
}

#[wasm_bindgen]
impl World {
    /// Checks a body and adds it.
    #[wasm_bindgen(js_name = addBody, unchecked_return_type = "BodyId")]
    pub fn add_body(
        &mut self,
        shape: &Shape,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyOptions")] options: JsValue,
    ) -> Outcome<BodyId> {
        let options: BodyOptions = read_or_default("options", options)?;
        let body = Body::new(options.kind(), shape.0.clone());
        Ok(body_number(self.0.add(options.describe(body)?)?))
    }

    /// Removes a body and its joints.
    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&mut self, body: BodyId) -> Outcome {
        Ok(self.0.remove(body_id(body))?)
    }

    /// Whether the body is in the world.
    #[wasm_bindgen(js_name = hasBody)]
    pub fn has_body(&self, body: BodyId) -> bool {
        self.0.body(body_id(body)).is_ok()
    }

    /// One body's state. For many, `poses` and `velocities` are much quicker.
    #[wasm_bindgen(unchecked_return_type = "BodyState")]
    pub fn body(&self, body: BodyId) -> Outcome<JsValue> {
        let body = self.0.body(body_id(body))?;
        write(&BodyState {
            kind: body.kind().into(),
            position: body.position(),
            rotation: body.rotation(),
            centre_of_mass: body.centre_of_mass(),
            velocity: body.velocity(),
            spin: body.spin(),
            mass: body.mass(),
            damping: body.damping(),
            asleep: body.is_asleep(),
        })
    }
}
