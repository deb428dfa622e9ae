//! Scene files.

use carom_scene::{InputError, MAX_SCENE_BYTES, Overrides};
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::body::BodyKind;
use crate::convert::{BodyId, JointId, Outcome, body_id, body_number, joint_number, write};
use crate::world::World;

/// What the `Error` from `Scene.parse` has besides its `message`.
#[derive(Serialize, Tsify)]
struct SceneFault {
    /// One sentence.
    reason: String,
    help: Option<String>,
    /// Counted from 1.
    line: Option<usize>,
}

fn thrown(error: &InputError) -> JsValue {
    let fault = SceneFault { reason: error.cause().into(), help: error.help().map(Into::into), line: error.line() };
    let thrown = js_sys::Error::new(&error.to_string());
    write(&fault).map_or_else(Into::into, |fault| Object::assign(&thrown, fault.unchecked_ref::<Object>()).into())
}

#[derive(Serialize, Tsify)]
struct NamedBody {
    name: String,
    id: BodyId,
    kind: BodyKind,
    /// The name of its material, if it has one.
    material: Option<String>,
}

#[derive(Serialize, Tsify)]
struct NamedJoint {
    name: String,
    id: JointId,
}

/// A world that was read from TOML, with names, a duration and timed actions.
#[wasm_bindgen]
pub struct Scene(pub(crate) carom_scene::Scene);

#[wasm_bindgen]
impl Scene {
    /// Reads a scene. A fault throws an `Error & SceneFault`. Meshes must be in the text, since there are no files.
    pub fn parse(text: &str) -> Result<Scene, JsValue> {
        if text.len() as u64 > MAX_SCENE_BYTES {
            return Err(
                JsError::new(&format!("the scene is larger than the limit of {} MiB", MAX_SCENE_BYTES >> 20)).into()
            );
        }
        match carom_scene::Scene::parse("scene.toml", text, &Overrides { threads: Some(1), ..Overrides::default() }) {
            Ok(scene) => Ok(Scene(scene)),
            Err(carom_scene::Error::Input(error)) => Err(thrown(&error)),
            Err(error) => Err(JsError::from(error).into()),
        }
    }

    /// A new world, as the scene stands at the start.
    pub fn world(&self) -> World {
        World(self.0.world().clone())
    }

    /// Takes step number `step`, counted from 0, in such a world, after the actions that are due.
    pub fn step(&self, world: &mut World, step: u32) -> Outcome {
        Ok(self.0.step(&mut world.0, step.into())?)
    }

    /// Steps a second.
    #[wasm_bindgen(getter)]
    pub fn rate(&self) -> f64 {
        self.0.timing().rate()
    }

    /// How many steps its duration has.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> f64 {
        self.0.timing().steps() as f64
    }

    /// In file order.
    #[wasm_bindgen(unchecked_return_type = "NamedBody[]")]
    pub fn bodies(&self) -> Outcome<JsValue> {
        let bodies = self.0.bodies().iter().map(|body| NamedBody {
            name: body.name.clone(),
            id: body_number(body.id),
            kind: body.kind.into(),
            material: self.0.material_of(body.id).map(Into::into),
        });
        write(&bodies.collect::<Vec<_>>())
    }

    /// In file order.
    #[wasm_bindgen(unchecked_return_type = "NamedJoint[]")]
    pub fn joints(&self) -> Outcome<JsValue> {
        let joints =
            self.0.joints().iter().map(|joint| NamedJoint { name: joint.name.clone(), id: joint_number(joint.id) });
        write(&joints.collect::<Vec<_>>())
    }

    /// The names and values of the numbers that bear most on a body's path: `velocity.x` to `spin.z`, `air_density`,
    /// `air.drag`, `air.lift`, and `MATERIAL.restitution` and `MATERIAL.friction` for each material that it can meet.
    #[wasm_bindgen(unchecked_return_type = "[string, number][]")]
    pub fn dials(&self, body: BodyId) -> Outcome<JsValue> {
        write(&self.0.dials(body_id(body)))
    }

    /// The scene's text, comments and all, with one of those numbers changed.
    #[wasm_bindgen(js_name = textWithDial)]
    pub fn text_with_dial(&self, body: BodyId, name: &str, value: f64) -> Result<String, JsValue> {
        self.0.text_with_dial(body_id(body), name, value).map_err(|error| thrown(&error))
    }
}
