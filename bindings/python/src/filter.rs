//! `carom.Filter`: the bodies that a query sees.

use carom::{BodyId, BodyKind, QueryFilter};
use pyo3::prelude::*;

use crate::argument::Argument;
use crate::body::{Body, KINDS};
use crate::error::Result;
use crate::names::Names;

/// What a [`QueryFilter`] borrows.
#[derive(Clone)]
pub struct Filter {
    layers: u32,
    kinds: Vec<BodyKind>,
    sensors: bool,
    excluded: Vec<BodyId>,
}

impl Filter {
    /// `None` is the engine's default. Bodies go by their names, so that one filter serves a world and its copies.
    pub fn read(filter: &Argument, names: &Names) -> Result<Filter> {
        let usual = QueryFilter::default();
        let usual =
            Filter { layers: usual.layers, kinds: usual.kinds.into(), sensors: usual.sensors, excluded: vec![] };
        if filter.value.is_none() {
            return Ok(usual);
        }
        filter.require("Filter")?;
        let kinds = filter.field("kinds")?.unless_none(|kinds| kinds.each(|kind| kind.choice(KINDS)))?;
        Ok(Filter {
            layers: filter.field("layers")?.unless_none(Argument::layers)?.unwrap_or(usual.layers),
            kinds: kinds.unwrap_or(usual.kinds),
            sensors: filter.field("sensors")?.flag()?,
            excluded: filter.field("exclude")?.each(|body| names.bodies.id(&Body::name_in(body)?))?,
        })
    }

    pub fn get(&self) -> QueryFilter<'_> {
        let Filter { layers, ref kinds, sensors, ref excluded } = *self;
        QueryFilter { layers, kinds, sensors, excluded, predicate: None }
    }
}
