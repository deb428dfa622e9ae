//! Tables: dicts of equally long NumPy arrays, which pandas, Polars and Arrow all take as they are.

use std::collections::HashMap;

use carom::{DVec3, Launch, Velocity};
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::error::Result;
use crate::output::numpy;

pub type Table<'py> = Bound<'py, PyDict>;

pub const POINT: [&str; 3] = ["x", "y", "z"];
pub const NORMAL: [&str; 3] = ["nx", "ny", "nz"];

/// Makes a table of rows, column by column.
pub struct Columns<'py, 'a, R> {
    pub table: Table<'py>,
    pub rows: &'a [R],
}

impl<'py, 'a, R> Columns<'py, 'a, R> {
    pub fn of(py: Python<'py>, rows: &'a [R]) -> Self {
        Columns { table: PyDict::new(py), rows }
    }

    pub fn column<T: Element>(&self, name: &str, cell: impl Fn(&R) -> T) -> Result<&Self> {
        self.table.py().check_signals()?;
        self.table.set_item(name, PyArray1::from_iter(self.table.py(), self.rows.iter().map(cell)))?;
        Ok(self)
    }

    pub fn numbers<const N: usize>(&self, names: [&str; N], cells: impl Fn(&R) -> [f64; N]) -> Result<&Self> {
        for (index, name) in names.into_iter().enumerate() {
            self.column(name, |row| cells(row)[index])?;
        }
        Ok(self)
    }

    pub fn vector(&self, names: [&str; 3], cells: impl Fn(&R) -> DVec3) -> Result<&Self> {
        self.numbers(names, |row| cells(row).to_array())
    }

    /// `vx` to `wz`, each after `prefix`.
    pub fn motion(&self, prefix: &str, cells: impl Fn(&R) -> Velocity) -> Result<&Self> {
        let [v, w] = ["v", "w"].map(|letter| POINT.map(|axis| format!("{prefix}{letter}{axis}")));
        self.vector(v.each_ref().map(String::as_str), |row| cells(row).linear)?;
        self.vector(w.each_ref().map(String::as_str), |row| cells(row).angular)
    }

    /// `x` to `wz`, each after `prefix`.
    pub fn launch(&self, prefix: &str, cells: impl Fn(&R) -> Launch) -> Result<&Self> {
        let names = POINT.map(|axis| format!("{prefix}{axis}"));
        self.vector(names.each_ref().map(String::as_str), |row| cells(row).position)?;
        self.motion(prefix, |row| Velocity { linear: cells(row).velocity, angular: cells(row).spin })
    }

    /// Python sees each different text once, and NumPy repeats it.
    pub fn text<'t>(&self, name: &str, cell: impl Fn(&'a R) -> &'t str) -> Result<&Self> {
        let (py, mut texts, mut places) = (self.table.py(), Vec::new(), HashMap::new());
        let place = |row| {
            *places.entry(cell(row)).or_insert_with_key(|&text| {
                texts.push(text);
                texts.len() as i64 - 1
            })
        };
        let places = PyArray1::from_iter(py, self.rows.iter().map(place));
        let texts = numpy(py)?.call_method1("array", (texts, py.get_type::<PyString>()))?;
        self.table.set_item(name, texts.get_item(places)?)?;
        Ok(self)
    }

    pub fn finish(&self) -> Result<Table<'py>> {
        Ok(self.table.clone())
    }
}
