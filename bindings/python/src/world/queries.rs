//! Rays, casts, overlaps and closest points.

use carom::{DVec3, Hit, Pose, Shape};
use pyo3::prelude::*;

use super::World;
use crate::argument::{Any, Argument, argument};
use crate::body::Body;
use crate::error::Result;
use crate::filter::Filter;
use crate::output::{Array, record};
use crate::table::{Columns, NORMAL, POINT, Table};
use crate::wait::in_pieces;

/// Queries between two looks for Ctrl-C.
const PIECE: usize = 4096;

/// What a [`carom::Query`] borrows.
struct Query {
    shape: Option<Shape>,
    pose: Pose,
    direction: Option<DVec3>,
    within: f64,
    escaping: bool,
    filter: Filter,
}

impl Query {
    fn read(query: &Argument, world: &World) -> Result<Query> {
        query.require("Query")?;
        Ok(Query {
            shape: query.field("shape")?.unless_none(Argument::shape)?,
            pose: Pose::new(query.field("position")?.vector()?, query.field("rotation")?.rotation()?),
            direction: query.field("direction")?.unless_none(Argument::vector)?,
            within: query.field("within")?.number()?,
            escaping: query.field("escaping")?.flag()?,
            filter: Filter::read(&query.field("filter")?, &world.names)?,
        })
    }

    fn get(&self) -> carom::Query<'_> {
        let query = match (&self.shape, self.direction) {
            (None, Some(direction)) => carom::Query::ray(self.pose.position, direction),
            (None, None) => carom::Query::closest_point(self.pose.position),
            (Some(shape), Some(direction)) => carom::Query::shape_cast(shape, self.pose, direction),
            (Some(shape), None) => carom::Query::overlap(shape, self.pose),
        };
        if self.escaping { query.escaping() } else { query }.within(self.within).filter(self.filter.get())
    }
}

pub fn hit<'py>(world: &Bound<'py, World>, hit: Hit) -> Result<Any<'py>> {
    let fields = (Body::new(world, hit.body), hit.part, hit.distance, Array::from(hit.point), Array::from(hit.normal));
    record(world.py(), "Hit", fields)
}

impl World {
    fn ask<T>(&self, query: &Any, ask: impl FnOnce(carom::Query) -> Result<T, carom::Error>) -> Result<T> {
        Ok(ask(Query::read(&argument("query", query), self)?.get())?)
    }

    fn table_of_hits<'py, 'q>(
        &self,
        py: Python<'py>,
        count: usize,
        query: impl Fn(usize) -> carom::Query<'q> + Sync,
    ) -> Result<Table<'py>> {
        let mut hits = Vec::with_capacity(count);
        in_pieces(py, count.div_ceil(PIECE) as u64, |_| {
            let queries: Vec<_> = (hits.len()..count).take(PIECE).map(&query).collect();
            hits.extend(self.engine.first_hits(&queries)?);
            Ok(())
        })?;
        Columns::of(py, &hits)
            .column("hit", Option::is_some)?
            .text("body", |hit| hit.map_or("", |hit| self.names.bodies.name(hit.body)))?
            .column("part", |hit| hit.map_or(-1, |hit| i64::from(hit.part)))?
            .column("distance", |hit| hit.map_or(f64::INFINITY, |hit| hit.distance))?
            .vector(POINT, |hit| hit.map_or(DVec3::NAN, |hit| hit.point))?
            .vector(NORMAL, |hit| hit.map_or(DVec3::NAN, |hit| hit.normal))?
            .finish()
    }
}

#[pymethods]
impl World {
    /// The hit of least distance: the first along a ray or cast, the closest point, or the deepest overlap.
    fn first_hit<'py>(slf: &Bound<'py, Self>, query: &Any) -> Result<Option<Any<'py>>> {
        let world = slf.try_borrow()?;
        world.ask(query, |query| world.engine.first_hit(&query))?.map(|found| hit(slf, found)).transpose()
    }

    /// Whether there is a hit at all, which is quicker to tell.
    fn any_hit(&self, query: &Any) -> Result<bool> {
        self.ask(query, |query| self.engine.any_hit(&query))
    }

    /// The first hit on each body, or on each of its triangles and parts, in order of distance.
    #[pyo3(signature = (query, *, each_part = false))]
    fn all_hits<'py>(slf: &Bound<'py, Self>, query: &Any, each_part: bool) -> Result<Vec<Any<'py>>> {
        let world = slf.try_borrow()?;
        let hits =
            world.ask(query, |query| world.engine.all_hits(&if each_part { query.each_part() } else { query }))?;
        hits.into_iter().map(|found| hit(slf, found)).collect()
    }

    /// The bodies that are hit. For an overlap it is much quicker than `all_hits`.
    fn bodies_hit(slf: &Bound<Self>, query: &Any) -> Result<Vec<Body>> {
        let (world, mut found) = (slf.try_borrow()?, Vec::new());
        world.ask(query, |query| world.engine.bodies_hit(&query, &mut found))?;
        Ok(found.into_iter().map(|id| Body::new(slf, id)).collect())
    }

    /// A table with the first hit of each query, found on all threads.
    ///
    /// Its columns are `hit`, `body`, `part`, `distance` (infinite for a miss), `x,y,z` and `nx,ny,nz`.
    fn first_hits<'py>(&self, queries: &Any<'py>) -> Result<Table<'py>> {
        let all = argument("queries", queries).each(|query| Query::read(query, self))?;
        self.table_of_hits(queries.py(), all.len(), |index| all[index].get())
    }

    /// `first_hits` for rays given as (n, 3) arrays, either of which may be one row for all.
    #[pyo3(signature = (origins, directions, *, within = None, filter = None))]
    fn cast_rays<'py>(
        &self,
        origins: &Any<'py>,
        directions: &Any<'py>,
        within: Option<f64>,
        filter: Option<Any<'py>>,
    ) -> Result<Table<'py>> {
        let (py, arrays) = (origins.py(), [argument("origins", origins), argument("directions", directions)]);
        let lengths = arrays.iter().map(|rows| Ok(if let [count, _] = rows.numbers()?.0[..] { count } else { 1 }));
        let count = lengths.collect::<Result<Vec<_>>>()?.into_iter().find(|&count| count != 1).unwrap_or(1);
        let (origins, directions) = (arrays[0].spread(&[count], Some(3))?, arrays[1].spread(&[count], Some(3))?);
        let filter = Filter::read(&argument("filter", &filter.unwrap_or(py.None().into_bound(py))), &self.names)?;
        self.table_of_hits(py, count, |index| {
            let [origin, direction] = [&origins, &directions].map(|rows| DVec3::from_slice(&rows[3 * index..]));
            carom::Query::ray(origin, direction).within(within.unwrap_or(f64::INFINITY)).filter(filter.get())
        })
    }
}
