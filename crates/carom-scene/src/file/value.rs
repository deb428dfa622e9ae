//! The kinds of value that a key can hold.

use carom::{DQuat, DVec3};
use toml::de::DeValue;

/// A type that a TOML value can stand for.
pub(super) trait FromValue<'a>: Sized {
    /// Completes the sentence "this key must be …".
    const EXPECTED: &'static str;

    fn from_value(value: &'a DeValue<'a>) -> Option<Self>;
}

impl FromValue<'_> for f64 {
    const EXPECTED: &'static str = "a number";

    fn from_value(value: &DeValue) -> Option<Self> {
        match value {
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::Integer(integer) => i128::from_str_radix(integer.as_str(), integer.radix()).ok().map(|n| n as f64),
            _ => None,
        }
    }
}

impl FromValue<'_> for bool {
    const EXPECTED: &'static str = "true or false";

    fn from_value(value: &DeValue) -> Option<Self> {
        value.as_bool()
    }
}

impl<'a> FromValue<'a> for &'a str {
    const EXPECTED: &'static str = "text in quotes";

    fn from_value(value: &'a DeValue<'a>) -> Option<Self> {
        value.as_str()
    }
}

impl FromValue<'_> for DVec3 {
    const EXPECTED: &'static str = "three numbers, [x, y, z]";

    fn from_value(value: &DeValue) -> Option<Self> {
        numbers(value).map(Self::from_array)
    }
}

impl FromValue<'_> for DQuat {
    const EXPECTED: &'static str = "a quaternion of four numbers, [x, y, z, w]";

    fn from_value(value: &DeValue) -> Option<Self> {
        numbers(value).map(Self::from_array)
    }
}

/// A factor for each axis.
pub(super) struct Scale(pub DVec3);

impl FromValue<'_> for Scale {
    const EXPECTED: &'static str = "a finite number other than zero, or three of them, [x, y, z]";

    fn from_value(value: &DeValue) -> Option<Self> {
        let factors = f64::from_value(value).map(DVec3::splat).or_else(|| DVec3::from_value(value))?;
        (factors.is_finite() && factors.abs().min_element() > 0.0).then_some(Self(factors))
    }
}

impl FromValue<'_> for [f64; 2] {
    const EXPECTED: &'static str = "two numbers, [x, z]";

    fn from_value(value: &DeValue) -> Option<Self> {
        numbers(value)
    }
}

impl FromValue<'_> for Vec<f64> {
    const EXPECTED: &'static str = "a list of numbers";

    fn from_value(value: &DeValue) -> Option<Self> {
        value.as_array()?.iter().map(|item| f64::from_value(item.get_ref())).collect()
    }
}

impl FromValue<'_> for [u32; 3] {
    const EXPECTED: &'static str = "three vertex numbers, counted from 0";

    fn from_value(value: &DeValue) -> Option<Self> {
        let [a, b, c] = numbers(value)?.map(whole);
        Some([a?, b?, c?])
    }
}

impl FromValue<'_> for u64 {
    const EXPECTED: &'static str = "a whole number, zero or more";

    fn from_value(value: &DeValue) -> Option<Self> {
        value.as_integer().and_then(|integer| Self::from_str_radix(integer.as_str(), integer.radix()).ok())
    }
}

impl FromValue<'_> for [DVec3; 2] {
    const EXPECTED: &'static str = "two points, [[x, y, z], [x, y, z]]";

    fn from_value(value: &DeValue) -> Option<Self> {
        let [first, second] = &value.as_array()?[..] else { return None };
        Some([DVec3::from_value(first.get_ref())?, DVec3::from_value(second.get_ref())?])
    }
}

impl FromValue<'_> for [bool; 3] {
    const EXPECTED: &'static str = r#"some of the letters x, y and z, as in "xz""#;

    fn from_value(value: &DeValue) -> Option<Self> {
        const AXES: [char; 3] = ['x', 'y', 'z'];
        let letters = value.as_str()?.to_ascii_lowercase();
        letters.trim_matches(AXES).is_empty().then(|| AXES.map(|axis| letters.contains(axis)))
    }
}

/// The range of a joint's axis.
pub(super) struct Limits(pub [f64; 2]);

impl FromValue<'_> for Limits {
    const EXPECTED: &'static str = "two numbers, [lower, upper]";

    fn from_value(value: &DeValue) -> Option<Self> {
        numbers(value).map(Self)
    }
}

/// A set of layers, one to a bit.
pub(super) struct Layers(pub u32);

impl FromValue<'_> for Layers {
    const EXPECTED: &'static str = "a list of layers, each a number from 0 to 31";

    fn from_value(value: &DeValue) -> Option<Self> {
        Vec::from_value(value)?
            .into_iter()
            .try_fold(0, |bits, layer| Some(bits | 1u32.checked_shl(whole(layer)?)?))
            .map(Self)
    }
}

fn whole(number: f64) -> Option<u32> {
    (f64::from(number as u32) == number).then_some(number as u32)
}

fn numbers<const N: usize>(value: &DeValue) -> Option<[f64; N]> {
    let items = value.as_array().filter(|items| items.len() == N)?;
    let mut numbers = [0.0; N];
    for (number, item) in numbers.iter_mut().zip(items.iter()) {
        *number = f64::from_value(item.get_ref())?;
    }
    Some(numbers)
}
