//! The character controller.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, Outcome, Vec3, apply, body_number, read_or_default, vector, write};
use crate::world::{DEFAULT_STEP, World};

/// By default an adult: 1.8 m by 0.6 m and 80 kg, who climbs slopes of 45° and steps of 0.35 m.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct CharacterOptions {
    /// Of its feet.
    position: Vec3,
    up: Option<Vec3>,
    radius: Option<f64>,
    height: Option<f64>,
    /// In radians.
    max_slope: Option<f64>,
    step_height: Option<f64>,
    /// The deepest drop that it walks down without leaving the ground.
    snap_distance: Option<f64>,
    /// In m/s². The default is the strength of the world's.
    gravity: Option<f64>,
    mass: Option<f64>,
    /// The most force with which it pushes bodies.
    strength: Option<f64>,
    /// The layers that it meets.
    mask: Option<u32>,
}

/// A capsule that walks, climbs steps, rides platforms and pushes bodies. It is not part of a world or its snapshots.
#[wasm_bindgen]
pub struct Character(carom::Character);

#[wasm_bindgen]
impl Character {
    /// One at rest. Its numbers are checked at each step.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "CharacterOptions")] options: JsValue,
    ) -> Outcome<Character> {
        let options: CharacterOptions = read_or_default("options", options)?;
        let mut character = carom::Character::new(options.position);
        apply!(assign character from options: up radius height max_slope step_height snap_distance gravity mass
            strength mask);
        Ok(Character(character))
    }

    /// Tries to walk at a velocity for `dt` seconds, or else 1/60. Call it before each of the world's steps.
    pub fn step(
        &mut self,
        world: &mut World,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] walk: &[f64],
        dt: Option<f64>,
    ) -> Outcome {
        Ok(self.0.step(&mut world.0, vector("walk", walk)?, dt.unwrap_or(DEFAULT_STEP))?)
    }

    /// Leaves the ground with this velocity.
    pub fn jump(&mut self, #[wasm_bindgen(unchecked_param_type = "Vec3")] velocity: &[f64]) -> Outcome {
        vector("velocity", velocity).map(|velocity| self.0.jump(velocity))
    }

    /// Where its feet are.
    #[wasm_bindgen(getter, unchecked_return_type = "Vec3")]
    pub fn position(&self) -> Outcome<JsValue> {
        write(&self.0.position)
    }

    #[wasm_bindgen(setter)]
    pub fn set_position(&mut self, #[wasm_bindgen(unchecked_param_type = "Vec3")] position: &[f64]) -> Outcome {
        vector("position", position).map(|position| self.0.position = position)
    }

    /// The mean velocity that it really had in its last step.
    #[wasm_bindgen(getter, unchecked_return_type = "Vec3")]
    pub fn velocity(&self) -> Outcome<JsValue> {
        write(&self.0.velocity)
    }

    /// The body that it stands on, if any.
    #[wasm_bindgen(getter)]
    pub fn ground(&self) -> Option<BodyId> {
        self.0.ground.as_ref().map(|ground| body_number(ground.body))
    }

    /// A copy, to keep beside a snapshot.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Character {
        Character(self.0.clone())
    }
}
