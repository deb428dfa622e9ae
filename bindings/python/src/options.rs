//! Long lists of keyword arguments.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::Argument;
use crate::error::{Result, invalid, wrong_type};

/// The keywords of a call. One that is `None` counts as left out.
pub struct Options<'py>(Vec<Argument<'py>>);

impl<'py> Options<'py> {
    pub fn new(given: Option<&Bound<'py, PyDict>>, known: &[&'static str]) -> Result<Self> {
        let mut options = Vec::new();
        for (key, value) in given.into_iter().flatten() {
            let key: String = key.extract()?;
            let Some(&name) = known.iter().find(|&&name| name == key) else {
                return wrong_type(&key, format!("is not a keyword here; those are {}", known.join(", ")));
            };
            options.extend((!value.is_none()).then_some(Argument { name, value }));
        }
        Ok(Options(options))
    }

    pub fn get(&self, name: &str) -> Option<&Argument<'py>> {
        self.0.iter().find(|option| option.name == name)
    }

    pub fn read<T>(&self, name: &str, read: impl FnOnce(&Argument<'py>) -> Result<T>) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    pub fn needed(&self, name: &str) -> Result<&Argument<'py>> {
        self.get(name).map_or_else(|| wrong_type(name, "is needed here"), Ok)
    }

    pub fn not_both(&self, first: &str, second: &str) -> Result<()> {
        match self.get(first).and(self.get(second)) {
            Some(_) => invalid(first, format!("and `{second}` cannot both be given")),
            None => Ok(()),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Argument<'py>> {
        self.0.iter()
    }
}
