//! The world, its settings and its step.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{Outcome, Vec3, apply, read_or_default, vector, write};

pub const DEFAULT_STEP: f64 = 1.0 / 60.0;

/// The settings of a new world.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct WorldOptions {
    /// In m/s². The default is 9.81 down the Y axis.
    gravity: Option<Vec3>,
    /// In kg/m³, about 1.2 at sea level. The default is a vacuum. Only bodies with `air` feel it.
    air_density: Option<f64>,
    /// The velocity of the air.
    wind: Option<Vec3>,
    /// Whether bodies at rest leave the step until something wakes them. The default is yes.
    sleep: Option<bool>,
    /// Whether `energy` books every gain and loss. The default is no.
    energy_ledger: Option<bool>,
}

/// Bodies, and everything that acts on them. The same calls give the same bits as in native code.
///
/// A call that is refused throws an `Error`, and changes nothing.
#[wasm_bindgen]
pub struct World(pub(crate) carom::World);

#[wasm_bindgen]
impl World {
    /// An empty world.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "WorldOptions")] options: JsValue) -> Outcome<World> {
        let options: WorldOptions = read_or_default("options", options)?;
        let mut builder = carom::World::builder().threads(1);
        apply!(build builder from options: gravity air_density wind sleep energy_ledger);
        Ok(World(builder.build()?))
    }

    /// Moves the world on by `dt` seconds, or else by 1/60.
    pub fn step(&mut self, dt: Option<f64>) -> Outcome {
        Ok(self.0.step(dt.unwrap_or(DEFAULT_STEP))?)
    }

    /// The sum of all steps, in seconds.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.0.time()
    }

    /// In m/s². Changing it wakes the world.
    #[wasm_bindgen(getter, unchecked_return_type = "Vec3")]
    pub fn gravity(&self) -> Outcome<JsValue> {
        write(&self.0.gravity())
    }

    #[wasm_bindgen(setter)]
    pub fn set_gravity(&mut self, #[wasm_bindgen(unchecked_param_type = "Vec3")] gravity: &[f64]) -> Outcome {
        Ok(self.0.set_gravity(vector("gravity", gravity)?)?)
    }

    /// The velocity of the air. Changing it wakes the world.
    #[wasm_bindgen(getter, unchecked_return_type = "Vec3")]
    pub fn wind(&self) -> Outcome<JsValue> {
        write(&self.0.wind())
    }

    #[wasm_bindgen(setter)]
    pub fn set_wind(&mut self, #[wasm_bindgen(unchecked_param_type = "Vec3")] wind: &[f64]) -> Outcome {
        Ok(self.0.set_wind(vector("wind", wind)?)?)
    }

    /// In kg/m³.
    #[wasm_bindgen(getter, js_name = airDensity)]
    pub fn air_density(&self) -> f64 {
        self.0.air_density()
    }

    #[wasm_bindgen(setter, js_name = airDensity)]
    pub fn set_air_density(&mut self, density: f64) -> Outcome {
        Ok(self.0.set_air_density(density)?)
    }

    /// A copy, which goes on exactly as this one does.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> World {
        World(self.0.clone())
    }
}
