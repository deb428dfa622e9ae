//! Typed reading of JSON, with faults and notes that name their place.

use std::fmt::Display;

use carom::{DQuat, DVec3};
use serde_json::Value;

use super::Outcome;
use super::notes::Notes;
use crate::words::{listed, quoted};

/// Any glTF object may have these.
const COMMON_KEYS: [&str; 3] = ["name", "extras", "extensions"];

/// A place in the document, which may hold nothing.
#[derive(Clone)]
pub(super) struct Field<'a> {
    value: Option<&'a Value>,
    pointer: String,
    /// The name of the node or definition that it lies in.
    owner: Option<&'a str>,
    notes: &'a Notes,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value, notes: &'a Notes) -> Self {
        Self { value: Some(value), pointer: String::new(), owner: None, notes }
    }

    fn child(&self, step: impl Display, value: Option<&'a Value>) -> Self {
        let owner = self.owner.or_else(|| value?.get("name")?.as_str());
        Self { value, pointer: format!("{}/{step}", self.pointer), owner, notes: self.notes }
    }

    pub fn get(&self, key: &str) -> Self {
        self.child(key, self.value.and_then(|value| value.get(key)))
    }

    pub fn exists(&self) -> bool {
        self.value.is_some()
    }

    pub fn name(&self) -> Option<&'a str> {
        self.value?.get("name")?.as_str().filter(|name| !name.is_empty())
    }

    pub fn fault(&self, cause: impl Display) -> String {
        match self.owner {
            _ if self.pointer.is_empty() => cause.to_string(),
            Some(name) => format!("{} (in {}): {cause}", self.pointer, quoted(name)),
            None => format!("{}: {cause}", self.pointer),
        }
    }

    pub fn note(&self, cause: impl Display) {
        self.notes.add(self.fault(cause));
    }

    fn typed<T>(&self, kind: &str, read: impl FnOnce(&'a Value) -> Option<T>) -> Outcome<Option<T>> {
        let wrong = |value: &Value| match value {
            Value::Array(items) => self.fault(format!("must be {kind}, not a list of {}", items.len())),
            Value::Object(_) => self.fault(format!("must be {kind}, not an object")),
            _ => self.fault(format!("must be {kind}, not {}", quoted(&value.to_string()))),
        };
        self.value.map(|value| read(value).ok_or_else(|| wrong(value))).transpose()
    }

    pub fn keys(&self) -> Outcome<impl Iterator<Item = &'a str> + use<'a>> {
        Ok(self.typed("an object", Value::as_object)?.into_iter().flat_map(|object| object.keys().map(String::as_str)))
    }

    pub fn extension(&self, name: &str) -> Outcome<Self> {
        self.typed("an object", Value::as_object)?;
        let extensions = self.get("extensions");
        extensions.typed("an object", Value::as_object)?;
        Ok(extensions.get(name))
    }

    /// Notes the other keys, and any extension.
    pub fn allow_only(&self, known: &[&str]) -> Outcome<()> {
        for key in self.keys()?.filter(|key| !known.contains(key) && !COMMON_KEYS.contains(key)) {
            self.get(key).note(format!("this key is unknown, and is not read; the known ones are {}", listed(known)));
        }
        let extensions = self.get("extensions");
        extensions.keys()?.for_each(|name| extensions.get(name).note("this extension is not read"));
        Ok(())
    }

    pub fn require(&self, keys: &[&str]) -> Outcome<()> {
        let missing = keys.iter().find(|key| !self.get(key).exists());
        missing.map_or(Ok(()), |key| Err(self.fault(format!("needs `{key}`"))))
    }

    /// The key that it has.
    pub fn one_of(&self, keys: &[&'static str]) -> Outcome<&'static str> {
        let mut present = keys.iter().filter(|key| self.get(key).exists());
        match (present.next(), present.next()) {
            (Some(key), None) => Ok(key),
            _ => Err(self.fault(format!("needs exactly one of {}", listed(keys)))),
        }
    }

    /// A list that is absent has none.
    pub fn items(&self) -> Outcome<impl ExactSizeIterator<Item = Self> + use<'a>> {
        let (items, list) = (self.typed("a list", Value::as_array)?.map_or(&[][..], Vec::as_slice), self.clone());
        Ok(items.iter().enumerate().map(move |(index, item)| list.child(index, Some(item))))
    }

    /// Reads each item of a list, which may be absent but not empty.
    pub fn each<T>(&self, read: impl FnMut(Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        match self.items()? {
            items if items.len() == 0 && self.exists() => Err(self.fault("must not be empty; leave it out instead")),
            items => items.map(read).collect(),
        }
    }

    pub fn text(&self) -> Outcome<Option<&'a str>> {
        self.typed("a string", Value::as_str)
    }

    pub fn flag(&self) -> Outcome<bool> {
        Ok(self.typed("true or false", Value::as_bool)?.unwrap_or(false))
    }

    pub fn number(&self) -> Outcome<Option<f64>> {
        self.typed("a number", Value::as_f64)
    }

    pub fn not_negative(&self) -> Outcome<Option<f64>> {
        self.typed("a number, zero or more", |value| value.as_f64().filter(|&number| number >= 0.0))
    }

    pub fn positive(&self) -> Outcome<Option<f64>> {
        self.typed("a number above zero", |value| value.as_f64().filter(|&number| number > 0.0))
    }

    /// A list of `N`, of which `read` checks each.
    pub fn numbers<const N: usize>(&self, read: fn(&Self) -> Outcome<Option<f64>>) -> Outcome<Option<[f64; N]>> {
        self.typed(&format!("a list of {N} numbers"), |value| value.as_array().filter(|items| items.len() == N))?;
        Ok(self.each(|item| read(&item).map(Option::unwrap_or_default))?.try_into().ok())
    }

    pub fn vector(&self) -> Outcome<Option<DVec3>> {
        Ok(self.numbers(Self::number)?.map(DVec3::from_array))
    }

    pub fn rotation(&self) -> Outcome<DQuat> {
        let rotation = self.numbers(Self::number)?.map_or(DQuat::IDENTITY, DQuat::from_array);
        if rotation.length().is_normal() {
            Ok(rotation.normalize())
        } else {
            Err(self.fault("must be a unit quaternion"))
        }
    }

    /// A place among `count` things.
    pub fn index(&self, count: usize, things: &str) -> Outcome<Option<usize>> {
        let whole = |value: &Value| value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        match self.typed("a whole number, zero or more", whole)? {
            Some(index) if index >= count as f64 => {
                Err(self.fault(format!("{} points at nothing: the number of {things} is {count}", index as u64)))
            }
            index => Ok(index.map(|index| index as usize)),
        }
    }

    /// The same, where it is needed.
    pub fn given_index(&self, count: usize, things: &str) -> Outcome<usize> {
        self.index(count, things)?.ok_or_else(|| self.fault("is missing"))
    }

    /// A later draft may add keywords, so an unknown one is only noted, with what happens `instead`.
    pub fn keyword<T: Copy>(&self, choices: &[(&str, T)], instead: &str) -> Outcome<Option<T>> {
        let Some(word) = self.text()? else { return Ok(None) };
        let choice = choices.iter().find(|choice| choice.0 == word);
        if choice.is_none() {
            let known: Vec<_> = choices.iter().map(|choice| choice.0).collect();
            self.note(format!("{} is none of {}, so {instead}", quoted(word), listed(&known)));
        }
        Ok(choice.map(|choice| choice.1))
    }
}
