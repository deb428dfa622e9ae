//! The keywords that describe a body.

use carom::{Body, DVec3, Locks};
use carom_balls::{Spin, SpinParts};

use crate::argument::Argument;
use crate::error::{Result, invalid};
use crate::options::Options;

pub const KEYS: &[&str] = &[
    "name",
    "position",
    "rotation",
    "velocity",
    "spin",
    "material",
    "materials",
    "mass",
    "density",
    "inertia_factor",
    "inertia",
    "air",
    "gravity_scale",
    "linear_damping",
    "angular_damping",
    "lock_translation",
    "lock_rotation",
    "layers",
    "mask",
    "sensor",
    "one_way",
    "report_touches",
    "user_data",
];

/// All but its name, materials and air, which belong to a world.
pub fn with_options(mut body: Body, options: &Options, up: DVec3) -> Result<Body> {
    options.not_both("mass", "density")?;
    options.not_both("inertia_factor", "inertia")?;
    options.not_both("material", "materials")?;
    let velocity = options.read("velocity", Argument::vector)?.unwrap_or_default();
    for option in options.iter() {
        body = match option.name {
            "position" => body.position(option.vector()?),
            "rotation" => body.rotation(option.rotation()?),
            "spin" => body.spin(option.spin(velocity, up)?),
            "mass" => body.mass(option.number()?),
            "density" => body.density(option.number()?),
            "inertia_factor" => body.inertia_factor(option.number()?),
            "inertia" => body.inertia(option.vector()?),
            "gravity_scale" => body.gravity_scale(option.number()?),
            "layers" => body.layers(option.layers()?),
            "mask" => body.mask(option.layers()?),
            "sensor" => body.sensor(option.flag()?),
            "one_way" => body.one_way(option.flag()?),
            "report_touches" => body.report_touches(option.flag()?),
            "user_data" => body.user_data(option.whole()?),
            _ => body,
        };
    }
    let damping = |name| options.read(name, Argument::number).map(Option::unwrap_or_default);
    let locks = |name| options.read(name, Argument::axes).map(Option::unwrap_or_default);
    let locks = Locks { translation: locks("lock_translation")?, rotation: locks("lock_rotation")? };
    Ok(body.velocity(velocity).damping(damping("linear_damping")?, damping("angular_damping")?).locks(locks))
}

pub fn spin_vector(spin: Spin, velocity: DVec3, up: DVec3) -> Result<DVec3, carom::Error> {
    let reason = || "by name needs a velocity that is not zero or straight up or down; or give a vector".into();
    spin.vector(velocity, up).ok_or_else(|| carom::Error::Invalid { field: "spin", reason: reason() })
}

impl Argument<'_> {
    /// A vector, or a `carom.Spin` of a body that moves at `velocity`.
    pub fn spin(&self, velocity: DVec3, up: DVec3) -> Result<DVec3> {
        if !self.is("Spin")? {
            return self.vector();
        }
        let rates = SpinParts::NAMES.into_iter().map(|name| Ok((name, self.field(name)?.number()?)));
        let parts = SpinParts::named(rates.collect::<Result<Vec<_>>>()?).unwrap_or_default();
        Ok(spin_vector(Spin::Parts(parts), velocity, up)?)
    }

    /// Such as "xz".
    pub fn axes(&self) -> Result<[bool; 3]> {
        let letters = self.text()?;
        if !letters.chars().all(|letter| "xyz".contains(letter)) {
            return invalid(self.name, format!("must be letters among x, y and z, but is {letters:?}"));
        }
        Ok(['x', 'y', 'z'].map(|axis| letters.contains(axis)))
    }
}
