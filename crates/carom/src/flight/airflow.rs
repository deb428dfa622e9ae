//! What the air does to a body at one speed and spin.

use super::Flyer;
use crate::air::{Aerodynamics, Tables, VISCOSITY};
use crate::lanes::{MOST_DOUBLES, Real, V3};

/// The rates at which air changes a body's motion.
#[derive(Clone, Copy)]
pub(super) struct Rates<L> {
    /// Slows it, for each unit of its speed through the air.
    pub drag: L,
    /// Turns its velocity.
    pub curl: V3<L>,
    /// Slows its spin, for each unit of its speed through the air.
    pub fade: L,
}

pub(super) trait Airflow<L> {
    /// Whether it can slow the spin.
    const FADES: bool;

    /// For a body that moves `through` the air, with a share of its first spin `left`.
    fn rates(&mut self, through: V3<L>, left: L) -> Rates<L>;
}

/// Constant coefficients, for one body a lane.
impl<L: Real> Airflow<L> for Rates<L> {
    const FADES: bool = false;

    #[inline(always)]
    fn rates(&mut self, _: V3<L>, _: L) -> Rates<L> {
        *self
    }
}

/// Coefficients that are looked up, for one body a lane.
pub(super) struct Curved<'a, L> {
    tables: Tables<'a, L>,
    /// The rates for coefficients of one.
    unit: Rates<L>,
    /// The spin times the radius.
    rim: V3<L>,
    /// The Reynolds number at 1 m/s.
    reynolds: L,
}

impl<'a, L: Real<Scalar = f64>> Curved<'a, L> {
    #[inline(always)]
    pub fn new<'f>(
        curves: &'a [&'a Aerodynamics; MOST_DOUBLES],
        unit: Rates<L>,
        flyer: &impl Fn(usize) -> Flyer<'f>,
    ) -> Self {
        let radius = L::from_fn(|i| flyer(i).dynamics.air_radius.into());
        let (decay, mass) = (L::from_fn(|i| curves[i].spin_decay), L::from_fn(|i| flyer(i).dynamics.mass));
        let ease = L::from_fn(|i| flyer(i).dynamics.inverse_inertia.element_sum());
        Curved {
            tables: Tables::new(curves),
            unit: Rates { fade: decay * unit.drag * mass * radius * radius * ease / L::splat(3.0), ..unit },
            rim: V3::from_fn(|i| flyer(i).state.spin) * radius,
            reynolds: L::splat(2.0) * radius * L::from_fn(|i| flyer(i).field.air_density) / L::splat(VISCOSITY),
        }
    }
}

impl<L: Real<Scalar = f64>> Airflow<L> for Curved<'_, L> {
    const FADES: bool = true;

    #[inline(always)]
    fn rates(&mut self, through: V3<L>, left: L) -> Rates<L> {
        let square = through.dot(through);
        let spin_ratio = self.rim.cross(through).length() * (left / (square + L::splat(1e-100)));
        let (drag, lift) = self.tables.at(self.reynolds * square.sqrt(), spin_ratio);
        Rates { drag: self.unit.drag * drag, curl: self.unit.curl * left * lift, fade: self.unit.fade }
    }
}
