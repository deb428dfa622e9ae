//! Rays, casts, overlaps and closest points.

pub mod description;
pub mod filter;

use std::mem::MaybeUninit;

use carom::{Hit, Query, World};

use crate::foreign::{CaromArrayOf, CaromBufferOf};
use crate::status::{CaromStatus, Outcome, answer, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromVec3, twins};
use crate::world::{CaromWorld, read};
use description::CaromQuery;

/// Where a query meets a body.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct CaromHit {
    /// Zero if nothing was hit.
    pub body: CaromBodyId,
    /// Its triangle or compound part; 0 for a convex shape.
    pub part: u32,
    /// In metres: how far a ray or cast has come, or else the gap, which is negative in overlap.
    pub distance: f64,
    /// On the body.
    pub point: CaromVec3,
    /// Out of the body.
    pub normal: CaromVec3,
}

twins!(CaromHit, Hit: body part distance point normal);

impl From<Option<Hit>> for CaromHit {
    fn from(hit: Option<Hit>) -> CaromHit {
        hit.map(CaromHit::from).unwrap_or_default()
    }
}

fn ask<T>(
    world: Option<&CaromWorld>,
    query: Option<&CaromQuery>,
    method: impl FnOnce(&World, &Query) -> Result<T, carom::Error>,
) -> Outcome<T> {
    let (world, query) = (read(world)?, given("query", query)?);
    Ok(method(world, &query.query(query.filter.sieve()?.filter())?)?)
}

/// The hit of least distance. A miss is no error: its `body` is zero.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_first_hit(
    world: Option<&CaromWorld>,
    query: Option<&CaromQuery>,
    out: Option<&mut MaybeUninit<CaromHit>>,
) -> CaromStatus {
    answer(out, || Ok(ask(world, query, World::first_hit)?.into()))
}

/// Whether there is a hit at all, which is quicker to tell.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_any_hit(
    world: Option<&CaromWorld>,
    query: Option<&CaromQuery>,
    out: Option<&mut MaybeUninit<CaromBool>>,
) -> CaromStatus {
    answer(out, || Ok(ask(world, query, World::any_hit)?.into()))
}

/// Lists the first hit on each body, in order of distance.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_all_hits(
    world: Option<&CaromWorld>,
    query: Option<&CaromQuery>,
    out: CaromBufferOf<CaromHit>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| out.list(count, ask(world, query, World::all_hits)?.into_iter().map(Into::into)))
}

/// Lists the bodies that are hit. For an overlap that is much quicker, since it measures no depths.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_bodies_hit(
    world: Option<&CaromWorld>,
    query: Option<&CaromQuery>,
    out: CaromBufferOf<CaromBodyId>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| {
        let mut found = Vec::new();
        ask(world, query, |world, query| world.bodies_hit(query, &mut found))?;
        out.list(count, found.into_iter().map(Into::into))
    })
}

/// The first hit of each query. From 1,000 on, they run on the world's threads.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_first_hits(
    world: Option<&CaromWorld>,
    queries: CaromArrayOf<CaromQuery>,
    out: CaromBufferOf<CaromHit>,
) -> CaromStatus {
    guard(|| {
        let (world, queries) = (read(world)?, queries.get("queries")?);
        let sieves = queries.iter().map(|query| query.filter.sieve()).collect::<Outcome<Vec<_>>>()?;
        let queries = queries.iter().zip(&sieves).map(|(query, sieve)| query.query(sieve.filter()));
        let hits = world.first_hits(&queries.collect::<Outcome<Vec<_>>>()?)?;
        out.map("queries", &hits, |&hit| Ok(hit.into()))
    })
}
