//! Values on their way between JavaScript and the engine.

use carom::{DQuat, DVec3};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
/** x, y and z. Units are SI, axes are right-handed, and Y is up. */
export type Vec3 = readonly [number, number, number];
/** A quaternion: x, y, z and w. */
export type Quat = readonly [number, number, number, number];
/** Names a body of one world. It is never 0, and once the body is removed it never names another. */
export type BodyId = number;
/** Names a joint of one world, in the same way. */
export type JointId = number;
/** Names a material of one world. 0 is the default material. */
export type MaterialId = number;
";

pub type Outcome<T = ()> = Result<T, JsError>;
pub type Vec3 = DVec3;
pub type Quat = DQuat;
pub type BodyId = f64;
pub type JointId = f64;
pub type MaterialId = u32;

/// A place and a rotation.
#[derive(Clone, Copy, Default, Deserialize, Serialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl From<Pose> for carom::Pose {
    fn from(pose: Pose) -> Self {
        Self::new(pose.position, pose.rotation)
    }
}

/// A number has 53 bits. More slots than these would not fit WebAssembly's memory, and the rest count their reuse.
const SLOT_BITS: u32 = 22;

fn pack(bits: u64) -> f64 {
    ((bits >> 32 << SLOT_BITS | bits & 0xffff_ffff) + 1) as f64
}

/// Anything but a whole, positive number gives an id that no world has.
fn unpack(id: f64) -> u64 {
    let packed = (id as u64).checked_sub(1).filter(|packed| id.fract() == 0.0 && packed >> 53 == 0);
    packed.map_or(u64::MAX, |packed| packed >> SLOT_BITS << 32 | packed & ((1 << SLOT_BITS) - 1))
}

pub fn body_id(id: BodyId) -> carom::BodyId {
    carom::BodyId::from_bits(unpack(id))
}

pub fn joint_id(id: JointId) -> carom::JointId {
    carom::JointId::from_bits(unpack(id))
}

pub fn body_number(id: carom::BodyId) -> BodyId {
    pack(id.to_bits())
}

pub fn joint_number(id: carom::JointId) -> JointId {
    pack(id.to_bits())
}

pub fn vector(name: &str, numbers: &[f64]) -> Outcome<DVec3> {
    let wrong = |_| JsError::new(&format!("`{name}` must be an array of three numbers"));
    <[f64; 3]>::try_from(numbers).map(DVec3::from).map_err(wrong)
}

/// Reads an argument. A key that it does not have is an error, which is why the value is copied out whole first.
pub fn read<T: DeserializeOwned>(name: &str, value: JsValue) -> Outcome<T> {
    let value: serde_value::Value = serde_wasm_bindgen::from_value(value)
        .map_err(|_| JsError::new(&format!("`{name}` must be made of plain objects, arrays, numbers and strings")))?;
    serde_path_to_error::deserialize(value).map_err(|error| {
        let dot = if error.path().iter().len() > 0 { format!(".{}", error.path()) } else { String::new() };
        JsError::new(&format!("`{name}{dot}`: {}", error.inner()))
    })
}

/// The same for one that may be left out.
pub fn read_or_default<T: DeserializeOwned + Default>(name: &str, value: JsValue) -> Outcome<T> {
    if value.is_undefined() { Ok(T::default()) } else { read(name, value) }
}

pub fn write(value: &impl Serialize) -> Outcome<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Calls a builder's or a setter's method for each option that was given.
macro_rules! apply {
    (build $target:ident from $options:ident: $($field:ident)*) => {
        $(if let Some(value) = $options.$field { $target = $target.$field(value) })*
    };
    (assign $target:ident from $options:ident: $($field:ident)*) => {
        $(if let Some(value) = $options.$field { $target.$field = value.into() })*
    };
}
pub(crate) use apply;
