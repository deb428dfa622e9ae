//! Real balls.

use std::mem::MaybeUninit;

use carom::{AerodynamicsId, Shape};
use carom_balls::{Kit, Sport};

use crate::body::description::{CaromBodyDesc, carom_body_desc_default};
use crate::foreign::CaromText;
use crate::shape::CaromShape;
use crate::status::{CaromStatus, Failure, answer, destroy, given};
use crate::value::CaromMaterialId;
use crate::world::{CaromWorld, write};

/// A sport's ball and its surfaces, in one world.
pub struct CaromKit {
    kit: Kit,
    sphere: CaromShape,
}

impl CaromKit {
    pub(crate) fn aerodynamics(&self) -> AerodynamicsId {
        self.kit.aerodynamics
    }
}

/// Adds the materials and curves of a sport, such as "table_tennis" or "pool", and fills a vacuum with air.
#[unsafe(no_mangle)]
pub extern "C" fn carom_kit_create(
    world: Option<&mut CaromWorld>,
    sport: CaromText,
    out: Option<&mut MaybeUninit<Box<CaromKit>>>,
) -> CaromStatus {
    answer(out, || {
        let name = sport.get("sport")?;
        let sport = Sport::ALL.iter().find(|sport| sport.name() == name).ok_or_else(|| {
            let known: Vec<_> = Sport::ALL.iter().map(|sport| sport.name()).collect();
            Failure::invalid("sport", format!("must be one of {}, but is {name:?}", known.join(", ")))
        })?;
        let kit = write(world, |world| Ok(sport.install(world)?))?;
        Ok(Box::new(CaromKit { sphere: CaromShape(Shape::sphere(kit.preset.radius)), kit }))
    })
}

/// Describes a kit's ball, at rest at the origin. The description points into the kit.
#[unsafe(no_mangle)]
pub extern "C" fn carom_kit_ball<'a>(
    kit: Option<&'a CaromKit>,
    out: Option<&mut MaybeUninit<CaromBodyDesc<'a>>>,
) -> CaromStatus {
    answer(out, || {
        let CaromKit { kit: Kit { preset, material, .. }, sphere } = given("kit", kit)?;
        Ok(CaromBodyDesc {
            shape: Some(sphere),
            material: (*material).into(),
            mass: preset.mass,
            inertia_factor: preset.inertia_factor,
            curves: kit,
            ..carom_body_desc_default()
        })
    })
}

/// The radius of a kit's ball.
#[unsafe(no_mangle)]
pub extern "C" fn carom_kit_radius(kit: Option<&CaromKit>, out: Option<&mut MaybeUninit<f64>>) -> CaromStatus {
    answer(out, || Ok(given("kit", kit)?.kit.preset.radius))
}

/// The material of one of the sport's surfaces, such as "table" or "cloth".
#[unsafe(no_mangle)]
pub extern "C" fn carom_kit_surface(
    kit: Option<&CaromKit>,
    name: CaromText,
    out: Option<&mut MaybeUninit<CaromMaterialId>>,
) -> CaromStatus {
    answer(out, || Ok(given("kit", kit)?.kit.surface(&name.get("name")?)?.into()))
}

/// Frees the handle of a kit. Its materials and balls stay in the world.
#[unsafe(no_mangle)]
pub extern "C" fn carom_kit_destroy(kit: Option<Box<CaromKit>>) {
    destroy(kit);
}
