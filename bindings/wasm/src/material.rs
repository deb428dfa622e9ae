//! Materials.

use carom::{FastImpact, Spring};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{MaterialId, Outcome, Vec3, apply, read};
use crate::world::World;

/// How a surface bounces and grips. Two meet with the larger restitutions and resistances, and the geometric mean of
/// their frictions.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Material {
    /// From 0 (dead, the default) to 1 (perfectly elastic).
    restitution: Option<f64>,
    /// Coulomb's coefficient for sliding and for impacts. The default is 0.5.
    friction: Option<f64>,
    /// The coefficient while nothing slips; at least `friction`, which is the default.
    static_friction: Option<f64>,
    /// From 0 to 1: a bounce that grips leaves with this share of its slip reversed.
    tangential_restitution: Option<f64>,
    /// c in the torque c·r·N that opposes rolling.
    rolling_resistance: Option<f64>,
    /// s, in metres, in the torque s·N that opposes twisting.
    spin_friction: Option<f64>,
    /// How the surface moves over its body, as a belt does, in the shape's own axes.
    surface_velocity: Option<Vec3>,
    /// Makes the contact a penalty spring.
    spring: Option<ContactSpring>,
    /// Both restitutions run in straight lines to these at this speed of approach.
    fast: Option<Fast>,
}

/// In N/m and N·s/m.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct ContactSpring {
    stiffness: f64,
    #[serde(default)]
    damping: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Fast {
    speed: f64,
    restitution: f64,
    tangential_restitution: f64,
}

/// `material` with the numbers that `options` has.
fn changed(mut material: carom::Material, options: JsValue) -> Outcome<carom::Material> {
    let options: Material = read("material", options)?;
    apply!(assign material from options: restitution friction static_friction tangential_restitution
        rolling_resistance spin_friction surface_velocity);
    let spring = options.spring.map(|ContactSpring { stiffness, damping }| Spring { stiffness, damping });
    let fast = options.fast.map(|Fast { speed, restitution, tangential_restitution }| FastImpact {
        speed,
        restitution,
        tangential_restitution,
    });
    Ok(carom::Material { spring: spring.or(material.spring), fast: fast.or(material.fast), ..material })
}

#[wasm_bindgen]
impl World {
    /// Checks a material, and returns the id by which bodies use it.
    #[wasm_bindgen(js_name = addMaterial, unchecked_return_type = "MaterialId")]
    pub fn add_material(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Material")] material: JsValue,
    ) -> Outcome<MaterialId> {
        Ok(self.0.add_material(changed(carom::Material::default(), material)?)?.to_bits())
    }

    /// Changes the numbers that are given, for every body that has the material.
    #[wasm_bindgen(js_name = setMaterial)]
    pub fn set_material(
        &mut self,
        id: MaterialId,
        #[wasm_bindgen(unchecked_param_type = "Material")] material: JsValue,
    ) -> Outcome {
        let id = carom::MaterialId::from_bits(id);
        Ok(self.0.set_material(id, changed(*self.0.material(id)?, material)?)?)
    }

    /// Gives numbers with which two materials meet, in place of those of their mix.
    #[wasm_bindgen(js_name = setMaterialPair)]
    pub fn set_material_pair(
        &mut self,
        a: MaterialId,
        b: MaterialId,
        #[wasm_bindgen(unchecked_param_type = "Material")] material: JsValue,
    ) -> Outcome {
        let [a, b] = [a, b].map(carom::MaterialId::from_bits);
        Ok(self.0.set_material_pair(a, b, changed(self.0.material_between(a, b)?, material)?)?)
    }
}
