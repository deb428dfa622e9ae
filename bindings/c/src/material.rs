//! Materials.

use std::mem::MaybeUninit;

use carom::{FastImpact, Material, Spring};

use crate::status::{CaromStatus, answer, given, guard};
use crate::value::{CaromMaterialId, CaromVec3, converted, twins};
use crate::world::{CaromWorld, read, write};

/// A contact that gives: its normal force is max(0, stiffness * depth + damping * rate of depth).
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CaromSpring {
    /// In N/m.
    pub stiffness: f64,
    /// In N s/m.
    pub damping: f64,
}

twins!(CaromSpring, Spring: stiffness damping);

/// How a material bounces when it is hit hard. Both restitutions run in straight lines from its own to these.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CaromFastImpact {
    /// The speed of approach from which these hold.
    pub speed: f64,
    /// From 0 to 1.
    pub restitution: f64,
    /// From 0 to 1.
    pub tangential_restitution: f64,
}

twins!(CaromFastImpact, FastImpact: speed restitution tangential_restitution);

/// How a surface bounces, grips and gives. Two materials are mixed, unless the world has numbers for their pair.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromMaterial {
    /// The share of an impact's compression that is given back, from 0 to 1.
    pub restitution: f64,
    /// Coulomb's coefficient for sliding and for impacts.
    pub friction: f64,
    /// The coefficient while nothing slips, or 0 for the same as `friction`.
    pub static_friction: f64,
    /// A gripping bounce leaves with this share of its slip reversed, from 0 to 1.
    pub tangential_restitution: f64,
    /// c in the torque c * radius * normal force that opposes rolling.
    pub rolling_resistance: f64,
    /// s, in metres, in the torque s * normal force that opposes twisting.
    pub spin_friction: f64,
    /// Unless all zero, it takes the place of `restitution`.
    pub spring: CaromSpring,
    /// How the surface moves over its body, as a conveyor belt does, in the shape's own axes.
    pub surface_velocity: CaromVec3,
    /// Unused if all zero.
    pub fast: CaromFastImpact,
}

fn unless_zero<T: Default + PartialEq + Into<U>, U>(value: T) -> Option<U> {
    (value != T::default()).then(|| value.into())
}

impl From<&CaromMaterial> for Material {
    fn from(ours: &CaromMaterial) -> Material {
        converted!(Material, ours =>
            restitution friction tangential_restitution rolling_resistance spin_friction surface_velocity {
            static_friction: unless_zero(ours.static_friction),
            spring: unless_zero(ours.spring),
            fast: unless_zero(ours.fast),
        })
    }
}

impl From<Material> for CaromMaterial {
    fn from(theirs: Material) -> CaromMaterial {
        converted!(CaromMaterial, theirs =>
            restitution friction tangential_restitution rolling_resistance spin_friction surface_velocity {
            static_friction: theirs.static_friction.unwrap_or_default(),
            spring: theirs.spring.map(Into::into).unwrap_or_default(),
            fast: theirs.fast.map(Into::into).unwrap_or_default(),
        })
    }
}

/// A friction of 0.5, and no bounce.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_default() -> CaromMaterial {
    Material::default().into()
}

/// Checks a material, and gives the id by which bodies use it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_add(
    world: Option<&mut CaromWorld>,
    material: Option<&CaromMaterial>,
    out: Option<&mut MaybeUninit<CaromMaterialId>>,
) -> CaromStatus {
    answer(out, || write(world, |world| Ok(world.add_material(given("material", material)?.into())?.into())))
}

/// The numbers of a material.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_get(
    world: Option<&CaromWorld>,
    id: CaromMaterialId,
    out: Option<&mut MaybeUninit<CaromMaterial>>,
) -> CaromStatus {
    answer(out, || Ok((*read(world)?.material(id.into())?).into()))
}

/// Changes a material for every body that has it, and wakes the world.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_set(
    world: Option<&mut CaromWorld>,
    id: CaromMaterialId,
    material: Option<&CaromMaterial>,
) -> CaromStatus {
    guard(|| write(world, |world| Ok(world.set_material(id.into(), given("material", material)?.into())?)))
}

/// Gives the numbers with which two materials meet, in place of their mix.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_set_pair(
    world: Option<&mut CaromWorld>,
    a: CaromMaterialId,
    b: CaromMaterialId,
    pair: Option<&CaromMaterial>,
) -> CaromStatus {
    guard(|| write(world, |world| Ok(world.set_material_pair(a.into(), b.into(), given("pair", pair)?.into())?)))
}

/// The numbers with which two materials meet: their pair's, or else their mix.
#[unsafe(no_mangle)]
pub extern "C" fn carom_material_between(
    world: Option<&CaromWorld>,
    a: CaromMaterialId,
    b: CaromMaterialId,
    out: Option<&mut MaybeUninit<CaromMaterial>>,
) -> CaromStatus {
    answer(out, || Ok(read(world)?.material_between(a.into(), b.into())?.into()))
}
