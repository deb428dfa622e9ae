//! How air acts on a ball whose coefficients change with its speed and spin.

mod curve;
mod tile;

pub use curve::Curve;
pub(crate) use tile::Tables;

use crate::Air;
use crate::error::{self, Error};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;
use std::sync::Arc;

/// Of air at 20 °C, in Pa·s. It does not depend on the density, and changes by 0.3% for each degree.
pub(crate) const VISCOSITY: f64 = 1.81e-5;

/// Drag and lift as measured curves, and the loss of spin: for [`World::add_aerodynamics`](crate::World::add_aerodynamics).
///
/// At a speed v through the air, drag is ½ρA·`drag`·v² against the motion, and lift is ½ρA·`lift`·v² along ω×v, with
/// A = πr². Both depend on the Reynolds number 2rvρ/μ, with μ = 1.81·10⁻⁵ Pa·s, and on the spin ratio S = rω/v. Only the
/// spin across the motion counts towards S.
///
/// ```
/// use carom::{Aerodynamics, Body, Curve, Shape, World};
///
/// let mut world = World::builder().air_density(1.2).build()?;
/// let stitched = world.add_aerodynamics(Aerodynamics {
///     drag: Curve::of_reynolds([(1.5e5, 0.45), (2.5e5, 0.2)]), // a drag crisis
///     lift: Curve::of_spin_ratio([(0.1, 0.15), (0.4, 0.3)]),   // lift that saturates
///     spin_decay: 0.01,
/// })?;
/// world.add(Body::dynamic(Shape::sphere(0.11)).mass(0.43).aerodynamics(stitched))?;
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aerodynamics {
    /// The drag coefficient.
    pub drag: Curve,
    /// The lift coefficient. It needs spin ratios, all above zero, and falls in a line from the first to no lift at no spin.
    pub lift: Curve,
    /// k in the torque ½ρA·k·r²·v·ω that slows the spin: about 0.01 for most balls.
    pub spin_decay: f64,
}

impl Default for Aerodynamics {
    fn default() -> Aerodynamics {
        Air::default().into()
    }
}

impl From<Air> for Aerodynamics {
    fn from(air: Air) -> Aerodynamics {
        // A ball that spins this many times faster than it flies has no lift to speak of.
        const FAR: f64 = 1000.0;
        Aerodynamics {
            drag: Curve::constant(air.drag),
            lift: Curve::of_spin_ratio([(FAR, FAR * air.lift)]),
            spin_decay: 0.0,
        }
    }
}

impl Aerodynamics {
    fn validate(&self) -> Result<(), Error> {
        self.drag.validate("drag", [0.0, 1000.0])?;
        self.lift.validate("lift", [-1e6, 1e6])?;
        if !self.lift.spin_ratio.first().is_some_and(|&first| first >= 1e-3) {
            return error::invalid("lift", "needs spin ratios of 0.001 or more; no spin always gives no lift");
        }
        error::within("spin_decay", self.spin_decay, 0.0, 1000.0).map(drop)
    }
}

/// [`Aerodynamics`] of one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AerodynamicsId(NonZeroU16);

/// All that a world has. Its clones share them until they change, which keeps a batch's tables in the cache.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Airs(Arc<Vec<Aerodynamics>>);

impl Airs {
    pub fn add(&mut self, aerodynamics: Aerodynamics) -> Result<AerodynamicsId, Error> {
        aerodynamics.validate()?;
        let Some(number) = u16::try_from(self.0.len() + 1).ok().and_then(NonZeroU16::new) else {
            return error::invalid("air", "cannot have more than 65,535 sets of curves in one world");
        };
        Arc::make_mut(&mut self.0).push(aerodynamics);
        Ok(AerodynamicsId(number))
    }

    pub fn set(&mut self, id: AerodynamicsId, aerodynamics: Aerodynamics) -> Result<(), Error> {
        self.get(id)?;
        aerodynamics.validate()?;
        Arc::make_mut(&mut self.0)[usize::from(id.0.get() - 1)] = aerodynamics;
        Ok(())
    }

    #[inline(always)]
    pub fn find(&self, id: AerodynamicsId) -> Option<&Aerodynamics> {
        self.0.get(usize::from(id.0.get() - 1))
    }

    pub fn get(&self, id: AerodynamicsId) -> Result<&Aerodynamics, Error> {
        self.find(id).map_or_else(|| error::invalid("air", "belongs to another world"), Ok)
    }

    pub fn check(&self, id: Option<AerodynamicsId>) -> Result<(), Error> {
        id.map_or(Ok(()), |id| self.get(id).map(drop))
    }

    /// For a list that was read from a file.
    pub fn validate(&self) -> Result<(), Error> {
        self.0.iter().try_for_each(Aerodynamics::validate)
    }
}
