//! Stepping and visiting the worlds of a batch, on all its threads.

use super::Batch;
use crate::World;
use crate::error::{self, Error};
use std::sync::Mutex;

/// Worlds that a thread takes at a time.
const SHARE: usize = 16;

/// Whether a world takes more steps in this call of [`Batch::run_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It goes on.
    Continue,
    /// It waits as it is, while the others go on.
    Stop,
}

/// The error of the lowest world, which is the same however the threads ran.
#[derive(Default)]
struct FirstError(Mutex<Option<(usize, Error)>>);

impl FirstError {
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
        if dt != 0.0 {
            World::check_step(dt)?;
        }
        self.for_each(data, |world, item| {
            for step in 0..steps {
                before(step, world, item)?;
                world.step(dt)?;
                if after(step, world, item)? == Flow::Stop {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Calls `visit` with each world and its item of `data`, on all threads: for starts, resets and read-outs that are
    /// too many for one. Errors are as in [`run_with`](Batch::run_with).
    pub fn for_each<T: Send>(
        &mut self,
        data: &mut [T],
        visit: impl Fn(&mut World, &mut T) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let (worlds, items) = (self.len(), data.len());
        if worlds != items {
            return error::invalid("data", format!("must have an item for each of {worlds} worlds, but has {items}"));
        }
        let shift = self.pool.shift(if worlds > SHARE { usize::MAX } else { 0 }, false);
        let shares = Mutex::new(self.worlds.chunks_mut(SHARE).zip(data.chunks_mut(SHARE)).enumerate());
        let (workers, failure) = (shift.workers(), FirstError::default());
        workers.split(workers.threads(), (), 1, |_, ()| {
            while let Some((share, (worlds, items))) = shares.lock().ok().and_then(|mut shares| shares.next()) {
                for (index, (world, item)) in (share * SHARE..).zip(worlds.iter_mut().zip(items)) {
                    visit(world, item).unwrap_or_else(|cause| failure.note(index, cause));
                }
            }
        });
        failure.into_result()
    }
}
