//! The `[world]` table.

use carom::{DVec3, World, WorldBuilder};

use super::Overrides;
use super::table::Table;
use crate::error::{Error, InputError};
use crate::timing::{BadTiming, Timing};

const KEYS: &[&str] = &["duration", "rate", "gravity", "air_density", "wind", "sleep"];

/// The world, still without bodies, and how long to run it.
pub(super) fn read(root: &Table, overrides: &Overrides) -> Result<(World, Timing), Error> {
    let table = root.table("world", "[world]")?.unwrap_or_else(|| root.without_keys());
    table.allow_only(KEYS)?;
    let timing = timing(&table, overrides)?;

    let mut builder = World::builder();
    builder = table.set::<_, DVec3>("gravity", builder, WorldBuilder::gravity)?;
    builder = table.set("air_density", builder, WorldBuilder::air_density)?;
    builder = table.set::<_, DVec3>("wind", builder, WorldBuilder::wind)?;
    builder = table.set("sleep", builder, WorldBuilder::sleep)?;
    match overrides.applied_to(builder).build() {
        Ok(world) => Ok((world, timing)),
        Err(error @ carom::Error::Invalid { field, .. }) if KEYS.contains(&field) => Err(table.blame(&error).into()),
        Err(error) => Err(error.into()),
    }
}

fn timing(table: &Table, overrides: &Overrides) -> Result<Timing, InputError> {
    let rate = overrides.rate.or(table.get("rate")?).unwrap_or(Timing::DEFAULT_RATE);
    let duration = overrides.duration.or(table.get("duration")?).ok_or_else(|| {
        table.error("the scene does not say how long to run").with_help("give `duration`, in seconds, under [world]")
    })?;
    Timing::new(duration, rate).map_err(|BadTiming { keys, cause }| {
        let overridden = |key, value: Option<f64>| value.is_some() && keys.contains(&key);
        if overridden("duration", overrides.duration) || overridden("rate", overrides.rate) {
            InputError::new(cause)
        } else {
            table.error_at(keys[0], cause)
        }
    })
}
