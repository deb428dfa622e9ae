//! The bodies that a query sees.

use carom::{BodyId, BodyKind, BodyRef, QueryFilter};

use crate::body::kind::{CAROM_BODY_DYNAMIC, CAROM_BODY_KINEMATIC, CAROM_BODY_STATIC, KINDS, kind_code};
use crate::foreign::{CaromArrayOf, CaromPredicate};
use crate::status::{Failure, Outcome};
use crate::value::{CaromBodyId, CaromBool};

const ALL_KINDS: u32 = CAROM_BODY_DYNAMIC | CAROM_BODY_STATIC | CAROM_BODY_KINEMATIC;

/// The bodies that are seen: those that pass every field.
#[repr(C)]
pub struct CaromFilter<'a> {
    /// A body must be in one of these layers.
    pub layers: u32,
    /// Any of `CAROM_BODY_*`, joined by `|`.
    pub kinds: u32,
    /// Whether sensors are seen too.
    pub sensors: CaromBool,
    /// Bodies that are passed over, such as the one that is looking.
    pub excluded: CaromArrayOf<'a, CaromBodyId>,
    /// A test of your own.
    pub predicate: CaromPredicate,
}

/// Sees all bodies but sensors.
#[unsafe(no_mangle)]
pub extern "C" fn carom_filter_default() -> CaromFilter<'static> {
    let (excluded, predicate) = Default::default();
    CaromFilter { layers: u32::MAX, kinds: ALL_KINDS, sensors: 0, excluded, predicate }
}

/// What the engine's filter borrows. The default one allocates nothing.
pub(crate) struct Sieve<P> {
    layers: u32,
    sensors: bool,
    kinds: Option<Vec<BodyKind>>,
    excluded: Vec<BodyId>,
    predicate: Option<P>,
}

impl CaromFilter<'_> {
    pub(crate) fn sieve(&self) -> Outcome<Sieve<impl Fn(BodyId, BodyRef) -> bool + Sync>> {
        if self.kinds & !ALL_KINDS != 0 {
            return Err(Failure::unknown("filter.kinds", self.kinds));
        }
        let kinds = KINDS.into_iter().filter(|&kind| self.kinds & kind_code(kind) != 0);
        Ok(Sieve {
            layers: self.layers,
            sensors: self.sensors != 0,
            kinds: (self.kinds != ALL_KINDS).then(|| kinds.collect()),
            excluded: self.excluded.get("filter.excluded")?.iter().map(|&id| id.into()).collect(),
            predicate: self.predicate.closure(),
        })
    }
}

impl<P: Fn(BodyId, BodyRef) -> bool + Sync> Sieve<P> {
    pub fn filter(&self) -> QueryFilter<'_> {
        QueryFilter {
            layers: self.layers,
            kinds: self.kinds.as_deref().unwrap_or(&KINDS),
            sensors: self.sensors,
            excluded: &self.excluded,
            predicate: self.predicate.as_ref().map(|predicate| predicate as _),
        }
    }
}
