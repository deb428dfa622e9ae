//! Where a ball will go.

use std::mem::MaybeUninit;

use carom::{Bounce, Forecast, Launch, Prediction, Waypoint};

use crate::foreign::CaromBufferOf;
use crate::query::filter::{CaromFilter, carom_filter_default};
use crate::status::{CaromStatus, answer, destroy, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromVec3, CaromVelocity, converted, twins};
use crate::world::{CaromWorld, read};

pub(crate) const DEFAULT_STEP: f64 = 1.0 / 60.0;

/// How a body sets off.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromLaunch {
    /// Of the shape's origin, which is a ball's centre.
    pub position: CaromVec3,
    /// In m/s.
    pub velocity: CaromVec3,
    /// In rad/s, in the world frame.
    pub spin: CaromVec3,
}

twins!(CaromLaunch, Launch: position velocity spin);

/// What to predict.
#[repr(C)]
pub struct CaromForecast<'a> {
    /// How far to look.
    pub seconds: f64,
    /// Another start than the body's own, or null.
    pub launch: Option<&'a CaromLaunch>,
    /// Unless zero, the path ends just after this many bounces.
    pub until_bounce: u32,
    /// The length of the world's steps.
    pub step: f64,
    /// Flies step by step, which is slower and matches stepping to rounding.
    pub every_step: CaromBool,
    /// The other bodies that count. Leave out those that move, or a copy of the world is stepped.
    pub filter: CaromFilter<'a>,
}

/// A body at one instant of a prediction.
#[repr(C)]
pub struct CaromWaypoint {
    /// Seconds from the start.
    pub time: f64,
    /// Of the shape's origin.
    pub position: CaromVec3,
    /// Of the centre of mass.
    pub velocity: CaromVec3,
    /// In rad/s.
    pub spin: CaromVec3,
}

twins!(CaromWaypoint, Waypoint: time position velocity spin);

/// An impact of a predicted body.
#[repr(C)]
pub struct CaromBounce {
    /// Seconds from the start.
    pub time: f64,
    /// What it hits.
    pub other: CaromBodyId,
    /// Where they touch.
    pub point: CaromVec3,
    /// Out of the other body.
    pub normal: CaromVec3,
    /// The whole impulse along the normal, in N s.
    pub impulse: f64,
    /// Its motion just before.
    pub before: CaromVelocity,
    /// And just after.
    pub after: CaromVelocity,
}

/// A body's path and bounces. Keep one and predict into it again, which reuses its memory.
#[derive(Default)]
pub struct CaromPrediction(Prediction);

/// One second among all bodies, at 60 steps a second.
#[unsafe(no_mangle)]
pub extern "C" fn carom_forecast_default() -> CaromForecast<'static> {
    let filter = carom_filter_default();
    CaromForecast { seconds: 1.0, launch: None, until_bounce: 0, step: DEFAULT_STEP, every_step: 0, filter }
}

/// Makes an empty prediction.
#[unsafe(no_mangle)]
pub extern "C" fn carom_prediction_create(out: Option<&mut MaybeUninit<Box<CaromPrediction>>>) -> CaromStatus {
    answer(out, || Ok(Box::default()))
}

/// Frees a prediction.
#[unsafe(no_mangle)]
pub extern "C" fn carom_prediction_destroy(prediction: Option<Box<CaromPrediction>>) {
    destroy(prediction);
}

/// Finds the path and bounces that stepping would give a dynamic body. The world is left as it is.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_predict(
    world: Option<&CaromWorld>,
    body: CaromBodyId,
    forecast: Option<&CaromForecast>,
    prediction: Option<&mut CaromPrediction>,
) -> CaromStatus {
    guard(|| {
        let asked = given("forecast", forecast)?;
        let sieve = asked.filter.sieve()?;
        let mut forecast = Forecast::seconds(asked.seconds).step(asked.step).filter(sieve.filter());
        if let Some(&launch) = asked.launch {
            forecast = forecast.launch(launch.into());
        }
        if asked.until_bounce != 0 {
            forecast = forecast.until_bounce(asked.until_bounce as usize);
        }
        if asked.every_step != 0 {
            forecast = forecast.every_step();
        }
        Ok(read(world)?.predict_into(body.into(), &forecast, &mut given("prediction", prediction)?.0)?)
    })
}

/// The body at any time. Before the start and after the end it is as it is there.
#[unsafe(no_mangle)]
pub extern "C" fn carom_prediction_at(
    prediction: Option<&CaromPrediction>,
    time: f64,
    out: Option<&mut MaybeUninit<CaromWaypoint>>,
) -> CaromStatus {
    answer(out, || Ok(given("prediction", prediction)?.0.at(time).into()))
}

/// The body where the prediction ends.
#[unsafe(no_mangle)]
pub extern "C" fn carom_prediction_end(
    prediction: Option<&CaromPrediction>,
    out: Option<&mut MaybeUninit<CaromWaypoint>>,
) -> CaromStatus {
    answer(out, || Ok(given("prediction", prediction)?.0.end().into()))
}

/// Lists the bounces, in order of time.
#[unsafe(no_mangle)]
pub extern "C" fn carom_prediction_bounces(
    prediction: Option<&CaromPrediction>,
    out: CaromBufferOf<CaromBounce>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    let convert = |bounce: &Bounce| converted!(CaromBounce, bounce => time other point normal impulse before after);
    guard(|| out.list(count, given("prediction", prediction)?.0.bounces().iter().map(convert)))
}
