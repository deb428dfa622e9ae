//! Stepping and visiting the worlds of a batch, on all its threads.

use super::Batch;
use crate::error::{self, Error};
use crate::reuse::grow;
use crate::workers::Window;
use crate::{Pack, World};
use std::sync::Mutex;

/// Worlds that are looked at to judge whether a step is worth threads.
const SAMPLE: usize = 16;
/// A body costs about this many times as much in a small world as in a large one.
const DEARER: usize = 4;

/// Whether a world takes more steps in this call of [`Batch::run_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It goes on.
    Continue,
    /// It waits as it is, while the others go on.
    Stop,
}

/// A world that a thread has taken.
struct Turn<'a, T> {
    index: usize,
    world: &'a mut World,
    item: &'a mut T,
    /// The number of its next step in this run.
    step: u64,
}

/// The error of the lowest world, which is the same however the threads ran.
#[derive(Default)]
struct FirstError(Mutex<Option<(usize, Error)>>);

impl FirstError {
    #[inline]
    fn check<T>(&self, world: usize, outcome: Result<T, Error>) -> Option<T> {
        outcome.map_err(|cause| self.note(world, cause)).ok()
    }

    #[cold]
    fn note(&self, world: usize, cause: Error) {
        if let Ok(mut first) = self.0.lock()
            && first.as_ref().is_none_or(|(lowest, _)| world < *lowest)
        {
            *first = Some((world, cause));
        }
    }

    fn into_result(self) -> Result<(), Error> {
        self.0.into_inner().ok().flatten().map_or(Ok(()), |(world, cause)| Err(cause.in_world(world)))
    }
}

impl Batch {
    /// [Steps](World::step) every world once.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        self.run(dt, 1)
    }

    /// Steps every world `steps` times. That is faster than as many calls of [`step`](Batch::step), because a few
    /// worlds at a time take all their steps while they are in the cache.
    pub fn run(&mut self, dt: f64, steps: u64) -> Result<(), Error> {
        self.run_with(dt, steps, &mut vec![(); self.len()], |_, _, _| Ok(()), |_, _, _| Ok(Flow::Continue))
    }

    /// The same, with a call `before` and `after` each step of each world: to control it, to record it, to reset it
    /// or to stop it.
    ///
    /// Both calls get the step's number, counted from zero in this run, the world, and that world's item of `data`.
    /// With `u64::MAX` steps, each world goes on until it is [stopped](Flow::Stop).
    /// A world's calls come in order; those of different worlds come in any order and on any thread.
    ///
    /// A world whose call fails stops there, and the others run to their ends. The error is then an
    /// [`Error::InWorld`] for the lowest such world.
    ///
    /// ```
    /// use carom::{Batch, Body, Flow, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add(Body::fixed(Shape::plane()))?;
    /// let ball = world.add(Body::dynamic(Shape::sphere(0.1)).mass(1.0).position([0.0, 1.0, 0.0]))?;
    ///
    /// // Each world has a thrust of its own, and notes when its ball lands.
    /// let mut trials = [(0.0, None), (5.0, None), (20.0, None)];
    /// Batch::repeat(&world, 3).run_with(
    ///     1.0 / 60.0,
    ///     120,
    ///     &mut trials,
    ///     |_, world, (thrust, _)| world.body_mut(ball)?.add_force([0.0, *thrust, 0.0]),
    ///     |_, world, (_, landing)| {
    ///         *landing = world.impacts().first().map(|impact| impact.time);
    ///         Ok(if landing.is_some() { Flow::Stop } else { Flow::Continue })
    ///     },
    /// )?;
    /// assert!(trials[0].1 < trials[1].1 && trials[2].1.is_none());
    /// # Ok::<(), carom::Error>(())
    /// ```
    pub fn run_with<T: Send>(
        &mut self,
        dt: f64,
        steps: u64,
        data: &mut [T],
        before: impl Fn(u64, &mut World, &mut T) -> Result<(), Error> + Sync,
        after: impl Fn(u64, &mut World, &mut T) -> Result<Flow, Error> + Sync,
    ) -> Result<(), Error> {
        World::check_step_or_zero(dt)?;
        let load = self.load().saturating_mul(steps.try_into().unwrap_or(usize::MAX));
        self.share_out(data, load, |pack, seats, failure| {
            for seat in &mut *seats {
                seat.take_if(|turn| {
                    turn.step == steps || failure.check(turn.index, before(turn.step, turn.world, turn.item)).is_none()
                });
            }
            pack.step(seats.iter_mut().flatten().map(|turn| &mut *turn.world), dt).expect("the step has been checked");
            for seat in seats {
                seat.take_if(|turn| {
                    let flow = failure.check(turn.index, after(turn.step, turn.world, turn.item));
                    turn.step += 1;
                    flow != Some(Flow::Continue) || turn.step == steps
                });
            }
        })
    }

    /// Calls `visit` with each world and its item of `data`, on all threads: for starts, resets and read-outs that are
    /// too many for one. Errors are as in [`run_with`](Batch::run_with).
    pub fn for_each<T: Send>(
        &mut self,
        data: &mut [T],
        visit: impl Fn(&mut World, &mut T) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        // A visit may be any amount of work.
        self.share_out(data, usize::MAX, |_, seats, failure| {
            for turn in seats.iter_mut().filter_map(Option::take) {
                failure.check(turn.index, visit(turn.world, turn.item));
            }
        })
    }

    /// About how much work a step is, from a sample of the worlds.
    fn load(&self) -> usize {
        let stride = self.len().div_ceil(SAMPLE).max(1);
        let sample = self.worlds.iter().step_by(stride);
        DEARER * stride * sample.map(|world| 1 + world.body_count() + world.narrow.pairs.len()).sum::<usize>()
    }

    /// Has each thread call `round` until all worlds have come and gone. A world leaves its seat when it is done, and
    /// the next in line takes it. A small `load` stays on the calling thread.
    fn share_out<T: Send>(
        &mut self,
        data: &mut [T],
        load: usize,
        round: impl Fn(&mut Pack, &mut [Option<Turn<T>>], &FirstError) + Sync,
    ) -> Result<(), Error> {
        let (worlds, items) = (self.len(), data.len());
        if worlds != items {
            return error::invalid("data", format!("must have an item for each of {worlds} worlds, but has {items}"));
        }
        let shift = self.pool.shift(if worlds > 1 { load } else { 0 }, false);
        let (workers, failure) = (shift.workers(), FirstError::default());
        let threads = workers.threads();
        let width = worlds.div_ceil(threads).min(Pack::SIZE);
        let line = Mutex::new(self.worlds.iter_mut().zip(data).enumerate());
        grow(&mut self.packs, threads, Pack::new);
        workers.split(threads, Window::new(&mut self.packs[..threads]), 1, |_, packs| {
            let (pack, seats) = (&mut packs.into_slice()[0], &mut [const { None }; Pack::SIZE][..width]);
            let mut waiting = true;
            loop {
                if waiting && seats.iter().any(Option::is_none) {
                    let Ok(mut line) = line.lock() else { return };
                    for (seat, (index, (world, item))) in seats.iter_mut().filter(|seat| seat.is_none()).zip(&mut *line)
                    {
                        *seat = Some(Turn { index, world, item, step: 0 });
                    }
                    waiting = line.len() > 0;
                }
                if seats.iter().all(Option::is_none) {
                    return;
                }
                round(pack, seats, &failure);
            }
        });
        failure.into_result()
    }
}
