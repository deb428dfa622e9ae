//! Rays, casts, overlaps and closest points.

use carom::{Query, QueryFilter};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::body::BodyKind;
use crate::convert::{BodyId, Outcome, Pose, Vec3, apply, body_id, body_number, read, read_or_default, vector, write};
use crate::shape::Shape;
use crate::world::World;

/// What a query sees. By default, all bodies but sensors.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct QueryOptions {
    /// Only hits up to this many metres away.
    within: Option<f64>,
    /// A body must be in one of these layers.
    layers: Option<u32>,
    kinds: Option<Vec<BodyKind>>,
    sensors: Option<bool>,
    /// Bodies to pass over, such as the one that is looking.
    excluded: Vec<BodyId>,
    /// Lets a ray or a cast pass out of the solids that it starts in.
    escaping: bool,
}

/// Where a query meets a body.
#[derive(Serialize, Tsify)]
struct Hit {
    body: BodyId,
    /// Its triangle or compound part.
    part: u32,
    /// How far a ray or cast has come, or else the gap, which is negative in overlap.
    distance: f64,
    point: Vec3,
    /// Out of the body.
    normal: Vec3,
}

impl From<carom::Hit> for Hit {
    fn from(carom::Hit { body, part, distance, point, normal, .. }: carom::Hit) -> Hit {
        Hit { body: body_number(body), part, distance, point, normal }
    }
}

/// The filter borrows its lists, so it lives only as long as `ask` runs.
fn with_options<T>(options: JsValue, ask: impl FnOnce(&Narrow) -> Outcome<T>) -> Outcome<T> {
    let options: QueryOptions = read_or_default("options", options)?;
    let kinds: Option<Vec<_>> = options.kinds.map(|kinds| kinds.into_iter().map(Into::into).collect());
    let excluded: Vec<_> = options.excluded.into_iter().map(body_id).collect();
    let mut filter = QueryFilter { excluded: &excluded, ..QueryFilter::default() };
    filter.kinds = kinds.as_deref().unwrap_or(filter.kinds);
    apply!(assign filter from options: layers sensors);
    ask(&Narrow { filter, within: options.within, escaping: options.escaping })
}

struct Narrow<'a> {
    filter: QueryFilter<'a>,
    within: Option<f64>,
    escaping: bool,
}

impl<'a> Narrow<'a> {
    fn apply(&self, query: Query<'a>) -> Query<'a> {
        let query = self.within.into_iter().fold(query.filter(self.filter), Query::within);
        if self.escaping { query.escaping() } else { query }
    }
}

impl World {
    fn first(&self, query: Query, options: JsValue) -> Outcome<JsValue> {
        with_options(options, |narrow| write(&self.0.first_hit(&narrow.apply(query))?.map(Hit::from)))
    }

    fn all(&self, query: Query, options: JsValue) -> Outcome<JsValue> {
        let hits = with_options(options, |narrow| Ok(self.0.all_hits(&narrow.apply(query))?))?;
        write(&hits.into_iter().map(Hit::from).collect::<Vec<_>>())
    }
}

fn ray<'a>(origin: &[f64], direction: &[f64]) -> Outcome<Query<'a>> {
    Ok(Query::ray(vector("origin", origin)?, vector("direction", direction)?))
}

#[wasm_bindgen]
impl World {
    /// The first hit along a ray.
    #[wasm_bindgen(js_name = castRay, unchecked_return_type = "Hit | undefined")]
    pub fn cast_ray(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] origin: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Vec3")] direction: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        self.first(ray(origin, direction)?, options)
    }

    /// The first hit on each body along a ray, in order of distance.
    #[wasm_bindgen(js_name = castRayThrough, unchecked_return_type = "Hit[]")]
    pub fn cast_ray_through(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] origin: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Vec3")] direction: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        self.all(ray(origin, direction)?, options)
    }

    /// Many rays in one call, each as six numbers: its origin and its direction. Each gets five: the body, the
    /// distance and the normal. A miss has body 0 and an infinite distance.
    #[wasm_bindgen(js_name = castRays)]
    pub fn cast_rays(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] rays: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<Vec<f64>> {
        let (rays, []) = rays.as_chunks::<6>() else {
            return Err(JsError::new(&format!("`rays` must have a multiple of six numbers, but has {}", rays.len())));
        };
        let hits = with_options(options, |narrow| {
            let queries = rays.iter().map(|numbers| Ok(narrow.apply(ray(&numbers[..3], &numbers[3..])?)));
            Ok(self.0.first_hits(&queries.collect::<Outcome<Vec<_>>>()?)?)
        })?;
        let row = |hit: carom::Hit| [body_number(hit.body), hit.distance, hit.normal.x, hit.normal.y, hit.normal.z];
        Ok(hits.into_iter().flat_map(|hit| hit.map_or([0.0, f64::INFINITY, 0.0, 0.0, 0.0], row)).collect())
    }

    /// The first hit of a convex shape that moves from a pose in a direction.
    #[wasm_bindgen(js_name = castShape, unchecked_return_type = "Hit | undefined")]
    pub fn cast_shape(
        &self,
        shape: &Shape,
        #[wasm_bindgen(unchecked_param_type = "Pose")] pose: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] direction: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        let pose = read::<Pose>("pose", pose)?.into();
        self.first(Query::shape_cast(&shape.0, pose, vector("direction", direction)?), options)
    }

    /// What a shape overlaps, or comes `within` a distance of; the deepest first.
    #[wasm_bindgen(unchecked_return_type = "Hit[]")]
    pub fn overlaps(
        &self,
        shape: &Shape,
        #[wasm_bindgen(unchecked_param_type = "Pose")] pose: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        self.all(Query::overlap(&shape.0, read::<Pose>("pose", pose)?.into()), options)
    }

    /// The closest point of any surface. Its distance is negative inside a solid.
    #[wasm_bindgen(js_name = closestPoint, unchecked_return_type = "Hit | undefined")]
    pub fn closest_point(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Vec3")] point: &[f64],
        #[wasm_bindgen(unchecked_optional_param_type = "QueryOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        self.first(Query::closest_point(vector("point", point)?), options)
    }
}
