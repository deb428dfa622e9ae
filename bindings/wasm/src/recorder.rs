//! Feeding the viewer as a world runs.

use carom_view::Recording;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, Outcome, body_id, write};
use crate::world::World;

/// Writes a world down, step by step, for Carom's own viewer. What it gives may change in any release.
#[wasm_bindgen]
pub struct Recorder(Recording);

#[wasm_bindgen]
impl Recorder {
    /// Has the world keep what the viewer needs, which changes no motion.
    #[wasm_bindgen(constructor)]
    pub fn new(world: &mut World) -> Recorder {
        Recording::prepare(&mut world.0);
        Recorder(Recording::new(""))
    }

    /// What the viewer calls a body.
    pub fn name(&mut self, body: BodyId, name: &str) {
        self.0.name_body(body_id(body), name);
    }

    /// Call it before the first step and after each.
    pub fn capture(&mut self, world: &World) -> Outcome {
        Ok(self.0.capture(&world.0)?)
    }

    /// The bodies and their shapes, and the rows that have not been drained.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn recording(&self) -> Outcome<JsValue> {
        write(&self.0)
    }

    /// Takes the rows that were captured since the last call.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn drain(&mut self) -> Outcome<JsValue> {
        write(&self.0.drain())
    }
}
