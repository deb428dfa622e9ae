//! The names of the constants that can be fitted.

mod dials;
mod rewrite;

use carom::{BodyId, MaterialId};
use carom_balls::{Coefficient, Constant, Property};

use crate::error::InputError;
use crate::scene::{NamedMaterial, Scene};
use crate::words::{quoted, suggestion};

const COEFFICIENTS: [(&str, Coefficient); 3] =
    [("air.drag", Coefficient::Drag), ("air.lift", Coefficient::Lift), ("air.spin_decay", Coefficient::SpinDecay)];
const PROPERTIES: [(&str, Property); 7] = [
    ("restitution", Property::Restitution),
    ("tangential_restitution", Property::TangentialRestitution),
    ("friction", Property::Friction),
    ("rolling_resistance", Property::RollingResistance),
    ("spin_friction", Property::SpinFriction),
    ("fast.restitution", Property::FastRestitution),
    ("fast.tangential_restitution", Property::FastTangentialRestitution),
];

impl Scene {
    /// The constant of this name, for [`carom_balls::calibrate`].
    ///
    /// `air.drag`, `air.lift` and `air.spin_decay` are the first dynamic body's, and `air.lift.3` is the third value of
    /// its curve. `MATERIAL.friction`, and so on for the other keys, is the number with which that body meets the material.
    ///
    /// # Errors
    /// If the scene has no such constant.
    pub fn constant(&self, name: &str) -> Result<Constant, InputError> {
        self.constant_of(self.ball()?, name)
    }

    fn ball(&self) -> Result<BodyId, InputError> {
        self.first_dynamic().ok_or_else(|| InputError::new("the scene has no dynamic body"))
    }

    fn material_name(&self, id: MaterialId) -> Option<&str> {
        Some(&self.materials.iter().find(|material| material.id == id)?.name)
    }

    fn constant_of(&self, ball: BodyId, name: &str) -> Result<Constant, InputError> {
        let own = self.world.body(ball).map_or(MaterialId::default(), |body| body.materials()[0]);
        let air = COEFFICIENTS.map(|(name, coefficient)| (name.to_owned(), Constant::Air(coefficient)));
        let of_material = |material: &NamedMaterial| {
            PROPERTIES
                .map(|(key, property)| (format!("{}.{key}", material.name), self.meeting(own, material, property)))
        };
        let known: Vec<_> = air.into_iter().chain(self.materials.iter().flat_map(of_material)).collect();
        let value = |prefix| name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1);
        let values = value("air.drag.").map(Coefficient::DragValue).or(value("air.lift.").map(Coefficient::LiftValue));
        let Some(constant) =
            values.map(Constant::Air).or(known.iter().find(|known| known.0 == name).map(|known| known.1))
        else {
            let names: Vec<_> = known.iter().map(|known| known.0.as_str()).collect();
            return Err(InputError::new(format!("unknown constant {}", quoted(name)))
                .with_help(suggestion(name, "constant", &names)));
        };
        constant
            .get(&self.world, ball)
            .map_err(|error| InputError::new(format!("cannot fit {}: {error}", quoted(name))))?;
        Ok(constant)
    }

    /// A pair, unless the material's own table is where the file has the number, or the ball's material has no name.
    fn meeting(&self, own: MaterialId, other: &NamedMaterial, property: Property) -> Constant {
        let is_shared = own == other.id && !other.from_preset && self.world.material_pair(own, own).is_none();
        if is_shared || own == MaterialId::default() {
            Constant::Material(other.id, property)
        } else {
            Constant::Pair([own, other.id], property)
        }
    }
}
