//! Writing fitted constants into a scene's text, and leaving the rest of it as it is.

use carom::{Aerodynamics, Air, BodyId, Curve, Material, World};
use carom_balls::{Coefficient, Constant, Property};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::PROPERTIES;
use crate::error::InputError;
use crate::scene::Scene;

impl Scene {
    /// The scene's file, comments and all, with the `constants` as they are in `world`, to five digits.
    ///
    /// # Errors
    /// If a constant is not one that [`Scene::constant`] gives, or `world` is not a copy of the scene's.
    pub fn text_with(&self, constants: &[Constant], world: &World) -> Result<String, InputError> {
        self.rewritten(|root| {
            constants.iter().try_for_each(|&constant| {
                let written = self.write(root, self.ball()?, constant, world);
                written.ok_or_else(|| InputError::new(format!("the scene has no place for {constant:?}")))
            })
        })
    }

    pub(super) fn rewritten(
        &self,
        change: impl FnOnce(&mut Item) -> Result<(), InputError>,
    ) -> Result<String, InputError> {
        if self.is_gltf {
            return Err(InputError::new("a glTF scene cannot be written back with new numbers; only a TOML scene can"));
        }
        let mut document: DocumentMut =
            self.text.parse().map_err(|error| InputError::new(format!("invalid TOML: {error}")))?;
        change(document.as_item_mut())?;
        let text = document.to_string();
        Ok(if self.text.contains("\r\n") { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text })
    }

    pub(super) fn write(&self, root: &mut Item, id: BodyId, constant: Constant, world: &World) -> Option<()> {
        let name = |id| self.material_name(id);
        match constant {
            Constant::Air(coefficient) => {
                let (ball, body) = (world.body(id).ok()?, root.get_mut("body")?.get_mut(self.index_of(id)?)?);
                let curves = ball.aerodynamics().map_or(Ok(ball.air().into()), |id| world.aerodynamics(id).cloned());
                let air = body.as_table_like_mut()?.entry("air").or_insert(InlineTable::new().into());
                write_air(air.as_table_like_mut()?, &curves.ok()?, coefficient);
            }
            Constant::Material(id, property) => {
                let table = root.get_mut("material")?.get_mut(name(id)?)?.as_table_like_mut()?;
                write_material(table, world.material(id).ok()?, property);
            }
            Constant::Pair([a, b], property) => {
                write_material(pair(root, [name(a)?, name(b)?])?, world.material_pair(a, b)?, property);
            }
        }
        Some(())
    }
}

/// The `[[pair]]` of two materials, which is added if there is none.
fn pair<'a>(root: &'a mut Item, names: [&str; 2]) -> Option<&'a mut dyn TableLike> {
    let pairs = root.as_table_mut()?.entry("pair").or_insert(ArrayOfTables::new().into());
    let is_wanted = |pair: &Item| {
        let [a, b] = [0, 1].map(|side| pair.get("materials")?.get(side)?.as_str());
        [a, b] == names.map(Some) || [b, a] == names.map(Some)
    };
    let place = (0..).find(|&place| pairs.get(place).is_none_or(is_wanted))?;
    if Item::get(pairs, place).is_none() {
        let new = Table::from_iter([("materials", Array::from_iter(names))]);
        match &mut *pairs {
            Item::ArrayOfTables(tables) => tables.push(new),
            list => list.as_array_mut()?.push(new.into_inline_table()),
        }
    }
    pairs.get_mut(place)?.as_table_like_mut()
}

fn write_material(table: &mut dyn TableLike, material: &Material, property: Property) {
    let own = match property {
        Property::Restitution => Some(material.restitution),
        Property::TangentialRestitution => Some(material.tangential_restitution),
        Property::Friction => Some(material.friction),
        Property::RollingResistance => Some(material.rolling_resistance),
        Property::SpinFriction => Some(material.spin_friction),
        Property::FastRestitution | Property::FastTangentialRestitution => None,
    };
    if let (Some(value), Some((key, _))) = (own, PROPERTIES.iter().find(|known| known.1 == property)) {
        set(table, key, number(value));
    }
    // These would otherwise follow the number that has just been given.
    match (property, material.static_friction, material.fast) {
        (Property::Friction, Some(grip), _) => set(table, "static_friction", number(grip)),
        (Property::Friction | Property::RollingResistance | Property::SpinFriction, ..) | (.., None) => {}
        (.., Some(fast)) => {
            let numbers = [
                ("speed", fast.speed),
                ("restitution", fast.restitution),
                ("tangential_restitution", fast.tangential_restitution),
            ];
            set(table, "fast", InlineTable::from_iter(numbers.map(|(key, value)| (key, number(value)))).into());
        }
    }
}

fn write_air(air: &mut dyn TableLike, curves: &Aerodynamics, coefficient: Coefficient) {
    // What a file gave as one number is written as one.
    let unit = Aerodynamics::from(Air { drag: 1.0, lift: 1.0 });
    let written = |curve: &Curve, unit: &Curve| {
        let is_number = (&curve.reynolds, &curve.spin_ratio) == (&unit.reynolds, &unit.spin_ratio);
        if is_number { number(curve.values[0] / unit.values[0]) } else { table_of(curve) }
    };
    match coefficient {
        Coefficient::Drag | Coefficient::DragValue(_) => set(air, "drag", written(&curves.drag, &unit.drag)),
        Coefficient::Lift | Coefficient::LiftValue(_) => set(air, "lift", written(&curves.lift, &unit.lift)),
        Coefficient::SpinDecay => set(air, "spin_decay", number(curves.spin_decay)),
    }
}

fn table_of(curve: &Curve) -> Value {
    let list = |numbers: &[f64]| Value::from_iter(numbers.iter().copied().map(number));
    let axes = [("reynolds", &curve.reynolds), ("spin_ratio", &curve.spin_ratio)]
        .into_iter()
        .filter(|axis| !axis.1.is_empty());
    let mut table: InlineTable = axes.map(|(key, axis)| (key, Value::from_iter(axis.iter().copied()))).collect();
    let values = if table.len() == 2 {
        curve.values.chunks(curve.spin_ratio.len()).map(list).collect()
    } else {
        list(&curve.values)
    };
    table.insert("values", values);
    table.into()
}

fn number(value: f64) -> Value {
    format!("{value:.4e}").parse().unwrap_or(value).into()
}

/// Keeps the comments around an old value.
pub(super) fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(key, value.into());
    }
}
