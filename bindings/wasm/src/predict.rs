//! Where a ball will go.

use carom::{Forecast, Launch};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, Outcome, Vec3, apply, body_id, body_number, read_or_default, write};
use crate::event::Motion;
use crate::world::World;

/// How a body sets off, where that is not as it is now.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct PredictOptions {
    position: Option<Vec3>,
    velocity: Option<Vec3>,
    spin: Option<Vec3>,
    /// Ends the path just after this many bounces.
    until_bounce: Option<usize>,
    /// The length of the world's steps, and so the time between the points of the path. The default is 1/60 s.
    step: Option<f64>,
}

#[derive(Serialize, Tsify)]
struct Bounce {
    /// Seconds from now.
    time: f64,
    other: BodyId,
    point: Vec3,
    normal: Vec3,
    before: Motion,
    after: Motion,
}

#[derive(Serialize, Tsify)]
struct Prediction {
    /// The position at each step and at each bounce, in order of time.
    path: Vec<Vec3>,
    bounces: Vec<Bounce>,
}

#[wasm_bindgen]
impl World {
    /// The path that stepping for some seconds would give a dynamic body. The world is left as it is.
    #[wasm_bindgen(unchecked_return_type = "Prediction")]
    pub fn predict(
        &self,
        body: BodyId,
        seconds: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "PredictOptions")] options: JsValue,
    ) -> Outcome<JsValue> {
        let options: PredictOptions = read_or_default("options", options)?;
        let mut launch = Launch::from(self.0.body(body_id(body))?);
        apply!(assign launch from options: position velocity spin);
        let mut forecast = Forecast::seconds(seconds).launch(launch).every_step();
        apply!(build forecast from options: until_bounce step);
        let prediction = self.0.predict(body_id(body), &forecast)?;
        let bounces =
            prediction.bounces().iter().map(|&carom::Bounce { time, other, point, normal, before, after, .. }| {
                Bounce { time, other: body_number(other), point, normal, before: before.into(), after: after.into() }
            });
        let mut path: Vec<_> = prediction.waypoints().iter().map(|waypoint| waypoint.position).collect();
        path.dedup();
        write(&Prediction { path, bounces: bounces.collect() })
    }
}
