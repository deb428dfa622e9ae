//! Filling the lanes of flight, with the bodies of one world or of many.

use super::{Field, Flyer, Gauge, Path, Stride, Windows, fly};
use crate::body::{Bodies, State};
use crate::lanes::{MOST_DOUBLES, Real, Wide64};
use fearless_simd::{Level, Simd, dispatch};

/// Bodies of one world that are to fly, and the places for their paths.
pub(crate) struct Flock<'a> {
    pub(super) slots: &'a [u32],
    pub(super) bodies: &'a Bodies,
    pub(super) field: &'a Field,
    pub(super) outputs: Windows<'a>,
}

impl<'a> Flock<'a> {
    /// Gives every body of the `flocks` its free path through a step.
    pub fn fly(flocks: &mut [Option<Flock>], dt: f64, level: Level) {
        dispatch!(level, simd => fill_lanes(simd, flocks, dt));
    }

    #[inline(always)]
    fn record(&mut self, slot: usize, flyer: Flyer, end: State, dt: f64) {
        let (paths, (motions, gauges)) = &mut self.outputs;
        let (start, motion) = (flyer.state, &mut motions[slot]);
        let (shift, swing) = (start.velocity * dt, self.bodies.forms[slot].swing_between(start, &end, dt));
        motion.ahead = Stride { shift: shift.as_vec3(), swing: swing as f32 };
        (motion.travel, motion.weight) = (motion.ahead.shift.length(), flyer.field.weight(flyer.dynamics));
        let fall = (end.position - start.position - shift).as_vec3().length();
        gauges[slot] = Gauge { coming: motion.travel + motion.ahead.swing, fall, nudged: 0.0, ..gauges[slot] };
        paths[slot] = Path::free(end, 0.0, dt);
    }
}

/// A body that waits for the lanes to fill.
#[derive(Clone, Copy)]
struct Waiting<'a> {
    flock: u32,
    slot: u32,
    flyer: Flyer<'a>,
}

#[inline(always)]
fn fill_lanes<S: Simd>(_: S, flocks: &mut [Option<Flock>], dt: f64) {
    // Bodies with curves go apart, for they would slow those that have none.
    let (mut queues, mut lengths) = ([None; 2], [0; 2]);
    for flock in 0..flocks.len() {
        let Some(Flock { slots, bodies, field, .. }) = flocks[flock] else { continue };
        for &slot in slots {
            let flyer =
                Flyer { state: &bodies.states[slot as usize], dynamics: &bodies.dynamics[slot as usize], field };
            let (waiting, kind) =
                (Waiting { flock: flock as u32, slot, flyer }, usize::from(flyer.dynamics.aerodynamics.is_some()));
            let queue = match &mut queues[kind] {
                Some(queue) => queue,
                empty => empty.insert([waiting; MOST_DOUBLES]),
            };
            queue[lengths[kind]] = waiting;
            lengths[kind] += 1;
            if lengths[kind] == Wide64::<S>::WIDTH {
                launch::<Wide64<S>>(queue, std::mem::take(&mut lengths[kind]), flocks, dt);
            }
        }
    }
    for (queue, length) in queues.iter().zip(lengths) {
        match (queue, length) {
            (None, _) | (_, 0) => {}
            (Some([lone, ..]), 1) => {
                let Flyer { state, dynamics, field } = lone.flyer;
                lone.record(field.fly_one(state, dynamics, dt, true), flocks, dt);
            }
            (Some(queue), _) => launch::<Wide64<S>>(queue, length, flocks, dt),
        }
    }
}

/// Flies the first `count` of a queue. Spare lanes fly an earlier body again, to no end.
#[inline(never)]
fn launch<L: Real<Scalar = f64>>(queue: &[Waiting; MOST_DOUBLES], count: usize, flocks: &mut [Option<Flock>], dt: f64) {
    L::enter(
        #[inline(always)]
        || {
            let flown = fly(&|lane| queue[lane].flyer, L::splat(dt), true);
            for (lane, waiting) in queue[..count].iter().enumerate() {
                waiting.record(flown.lane(lane), flocks, dt);
            }
        },
    );
}

impl Waiting<'_> {
    #[inline(always)]
    fn record(&self, end: State, flocks: &mut [Option<Flock>], dt: f64) {
        if let Some(flock) = &mut flocks[self.flock as usize] {
            flock.record(self.slot as usize, self.flyer, end, dt);
        }
    }
}
