//! Collision filters, as the engine's layers and masks.

use super::Outcome;
use super::json::Field;

const SYSTEMS: &str = "collisionSystems";
const ALLOWED: &str = "collideWithSystems";
const DENIED: &str = "notCollideWithSystems";
/// The layer of colliders that are in no system, which no list can shut out. Each system has one of the others.
const NO_SYSTEM: u32 = 1;
const MAX_SYSTEMS: usize = u32::BITS as usize - 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Filter {
    pub layers: u32,
    pub mask: u32,
}

impl Filter {
    pub const EVERYTHING: Self = Self { layers: NO_SYSTEM, mask: u32::MAX };
    pub const NOTHING: Self = Self { layers: 0, mask: 0 };
}

pub(super) struct Filters(Vec<Filter>);

impl Filters {
    pub fn read(definitions: &Field) -> Outcome<Self> {
        let mut systems = Vec::new();
        let filters = definitions.get("collisionFilters").each(|field| {
            field.allow_only(&[SYSTEMS, ALLOWED, DENIED])?;
            if field.get(ALLOWED).exists() && field.get(DENIED).exists() {
                return Err(field.fault(format!("cannot have both `{ALLOWED}` and `{DENIED}`")));
            }
            for name in names(&field.get(SYSTEMS))? {
                if !systems.contains(&name) {
                    systems.push(name);
                }
                if systems.len() > MAX_SYSTEMS {
                    return Err(field.fault(format!("the file is over the limit of {MAX_SYSTEMS} collision systems")));
                }
            }
            Ok(field)
        })?;
        let layers = |list: Field| -> Outcome<u32> {
            let places = names(&list)?.into_iter().filter_map(|name| systems.iter().position(|&known| known == name));
            Ok(places.fold(0, |layers, place| layers | (2 << place)))
        };
        let read = |field: &Field| {
            let allowed = field.get(ALLOWED);
            let mask = if allowed.exists() { layers(allowed)? | NO_SYSTEM } else { !layers(field.get(DENIED))? };
            Ok(Filter { layers: layers(field.get(SYSTEMS))?.max(NO_SYSTEM), mask })
        };
        filters.iter().map(read).collect::<Outcome<_>>().map(Self)
    }

    /// That of a collider or trigger.
    pub fn of(&self, user: &Field) -> Outcome<Option<Filter>> {
        Ok(user.get("collisionFilter").index(self.0.len(), "collision filters")?.map(|index| self.0[index]))
    }
}

fn names<'a>(list: &Field<'a>) -> Outcome<Vec<&'a str>> {
    list.each(|name| name.text().map(Option::unwrap_or_default))
}
