//! A coefficient as a table over Reynolds number and spin ratio.

use crate::error::{self, Error, LARGEST};
use serde::{Deserialize, Serialize};

/// A coefficient of [`Aerodynamics`](super::Aerodynamics). It runs in straight lines between the points of its table, and
/// keeps its last value beyond them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// Ascending; empty if it does not depend on them.
    pub reynolds: Vec<f64>,
    /// Ascending; empty if it does not depend on them.
    pub spin_ratio: Vec<f64>,
    /// A row for each Reynolds number, one after another, with a value for each spin ratio.
    pub values: Vec<f64>,
}

impl Curve {
    /// The same at any speed and spin.
    pub fn constant(value: f64) -> Curve {
        Curve { reynolds: Vec::new(), spin_ratio: Vec::new(), values: vec![value] }
    }

    /// From pairs of a Reynolds number and a value.
    pub fn of_reynolds(points: impl IntoIterator<Item = (f64, f64)>) -> Curve {
        let (reynolds, values) = points.into_iter().unzip();
        Curve { reynolds, spin_ratio: Vec::new(), values }
    }

    /// From pairs of a spin ratio and a value.
    pub fn of_spin_ratio(points: impl IntoIterator<Item = (f64, f64)>) -> Curve {
        let (spin_ratio, values) = points.into_iter().unzip();
        Curve { reynolds: Vec::new(), spin_ratio, values }
    }

    pub(super) fn validate(&self, field: &'static str, [low, high]: [f64; 2]) -> Result<(), Error> {
        for (name, axis) in [("Reynolds numbers", &self.reynolds), ("spin ratios", &self.spin_ratio)] {
            if !(axis.iter().all(|point| (0.0..=LARGEST).contains(point)) && axis.is_sorted_by(|a, b| a < b)) {
                return error::invalid(field, format!("must have ascending {name}, finite and zero or more"));
            }
        }
        let (needed, given) = (self.reynolds.len().max(1) * self.spin_ratio.len().max(1), self.values.len());
        if needed != given {
            return error::invalid(field, format!("has {given} values, but its table has room for {needed}"));
        }
        self.values.iter().try_for_each(|&value| error::within(field, value, low, high).map(drop))
    }
}
