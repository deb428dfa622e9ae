//! Real balls.

use carom::Body;
use carom_balls::Sport;
use wasm_bindgen::prelude::*;

use crate::body::BodyOptions;
use crate::convert::{BodyId, MaterialId, Outcome, body_number, read_or_default};
use crate::world::World;

/// A sport's ball and its surfaces, in one world.
#[wasm_bindgen]
pub struct Kit(carom_balls::Kit);

#[wasm_bindgen]
impl Kit {
    /// The ball's, in metres.
    #[wasm_bindgen(getter)]
    pub fn radius(&self) -> f64 {
        self.0.preset.radius
    }

    /// The material of one of the sport's surfaces, such as `"table"` or `"cloth"`.
    #[wasm_bindgen(unchecked_return_type = "MaterialId")]
    pub fn surface(&self, name: &str) -> Outcome<MaterialId> {
        Ok(self.0.surface(name)?.to_bits())
    }
}

#[wasm_bindgen]
impl World {
    /// Adds the materials and curves of a sport, such as `"table_tennis"` or `"pool"`, and fills a vacuum with air.
    #[wasm_bindgen(js_name = addKit)]
    pub fn add_kit(&mut self, sport: &str) -> Outcome<Kit> {
        let names = || Sport::ALL.iter().map(|sport| sport.name()).collect::<Vec<_>>().join(", ");
        let unknown = || JsError::new(&format!("`sport` must be one of {}, but is {sport:?}", names()));
        Ok(Kit(Sport::ALL.iter().find(|known| known.name() == sport).ok_or_else(unknown)?.install(&mut self.0)?))
    }

    /// Adds a ball of a kit that was added to this world. The options replace its own numbers.
    #[wasm_bindgen(js_name = addBall, unchecked_return_type = "BodyId")]
    pub fn add_ball(
        &mut self,
        kit: &Kit,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyOptions")] options: JsValue,
    ) -> Outcome<BodyId> {
        let options: BodyOptions = read_or_default("options", options)?;
        let ball = kit.0.dress(Body::new(options.kind(), carom::Shape::sphere(kit.radius()))).material(kit.0.material);
        Ok(body_number(self.0.add(options.describe(ball)?)?))
    }
}
