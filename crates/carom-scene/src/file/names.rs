//! The names of bodies and of joints.

use std::collections::HashMap;

use super::table::Table;
use crate::error::InputError;
use crate::words::{quoted, suggestion};

/// The names of one kind of thing, each with its place in the file.
pub(super) struct Names {
    kind: &'static str,
    places: HashMap<String, usize>,
}

impl Names {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, places: HashMap::new() }
    }

    /// Takes the `name` of the next table, or makes one up.
    pub fn add(&mut self, table: &Table) -> Result<String, InputError> {
        let (kind, place) = (self.kind, self.places.len());
        let name = table.get::<&str>("name")?.map_or_else(|| format!("{kind}{}", place + 1), str::to_owned);
        if name.trim().is_empty() || name.contains(char::is_control) {
            return Err(table.error_at("name", "a name must be one line of printable text, and not blank"));
        }
        match self.places.insert(name.clone(), place) {
            Some(_) => Err(table.error_at("name", format!("an earlier {kind} is already called {}", quoted(&name)))),
            None => Ok(name),
        }
    }

    /// The place of the one that is named under `key`.
    pub fn find(&self, table: &Table, key: &str) -> Result<usize, InputError> {
        self.lookup(table.require(key)?, |cause| table.error_at(key, cause))
    }

    /// The places of those that are listed under `key`.
    pub fn find_all(&self, table: &Table, key: &str) -> Result<Vec<usize>, InputError> {
        let names = table.list(key)?.into_iter().enumerate();
        names.map(|(index, name)| self.lookup(name, |cause| table.error_at_item(key, index, cause))).collect()
    }

    fn lookup(&self, name: &str, place: impl FnOnce(String) -> InputError) -> Result<usize, InputError> {
        self.places.get(name).copied().ok_or_else(|| {
            let mut known: Vec<_> = self.places.keys().map(String::as_str).collect();
            known.sort_by_key(|&name| self.places[name]);
            place(format!("unknown {} {}", self.kind, quoted(name))).with_help(suggestion(name, self.kind, &known))
        })
    }
}
