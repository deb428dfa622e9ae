//! Stepping several worlds together on one thread.

use super::World;
use super::equipment::Scratch;
use crate::error::Error;
use crate::flight::Flock;
use crate::solver::{Berth, Convoy};
use crate::workers::Workers;
use std::fmt;

/// A world with more slots for bodies than this gains nothing from company.
const MOST_SLOTS: usize = 256;

/// Steps small worlds side by side on the calling thread: their bodies share the SIMD lanes of flight and of the solver,
/// and all use one working memory. Each gives the same bits as it would alone.
///
/// A [`Batch`](crate::Batch) has one for each thread. Use one yourself if you keep the worlds and the threads.
///
/// ```
/// use carom::{Body, Pack, Shape, World};
///
/// let mut alone = World::new();
/// let ball = alone.add(Body::dynamic(Shape::sphere(0.1)))?;
/// let (mut worlds, mut pack) = (vec![alone.clone(); 10], Pack::new());
/// pack.step(&mut worlds, 1.0 / 60.0)?;
/// alone.step(1.0 / 60.0)?;
/// assert_eq!(worlds[9].body(ball)?.position(), alone.body(ball)?.position());
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Default)]
pub struct Pack {
    scratch: Box<Scratch>,
    convoy: Box<Convoy>,
    /// The worlds that wait for the convoy, by their seats.
    berths: Vec<(usize, Berth)>,
}

impl Pack {
    /// How many worlds go side by side. So many fill the lanes, and stay in the cache from one step to the next.
    pub const SIZE: usize = 32;

    /// It holds no worlds, only memory to reuse.
    pub fn new() -> Pack {
        Pack::default()
    }

    /// [Steps](World::step) each of any number of worlds once.
    pub fn step<'a>(&mut self, worlds: impl IntoIterator<Item = &'a mut World>, dt: f64) -> Result<(), Error> {
        World::check_step_or_zero(dt)?;
        let mut worlds = worlds.into_iter().peekable();
        while worlds.peek().is_some() {
            let mut seats = [const { None }; Pack::SIZE];
            let taken = seats.iter_mut().zip(&mut worlds).map(|(seat, world)| *seat = Some(world)).count();
            self.step_seated(&mut seats[..taken], dt);
        }
        Ok(())
    }

    /// The stages of [`World::step`]: flight and the solver for all worlds together, and the rest for each in turn.
    fn step_seated(&mut self, seats: &mut [Option<&mut World>], dt: f64) {
        self.begin(seats, dt);
        let Some(level) = seats.iter().flatten().next().map(|world| world.level) else { return };
        let mut flocks = [const { None }; Pack::SIZE];
        for (flock, world) in flocks.iter_mut().zip(seats.iter_mut().flatten()) {
            *flock = Some(world.flights.flock(&world.bodies, &world.field));
        }
        Flock::fly(&mut flocks, dt, level);

        let Pack { scratch, convoy, berths } = self;
        for (seat, world) in seats.iter_mut().enumerate() {
            let Some(world) = world else { continue };
            scratch.solver.forget();
            world.prepare(scratch, dt, Workers::CALLER);
            if let Some(berth) = convoy.board(&scratch.solver, &mut world.problem(dt)) {
                berths.push((seat, berth));
            } else {
                world.solve(scratch, dt, Workers::CALLER);
                world.conclude(scratch, dt, Workers::CALLER);
            }
        }
        convoy.solve(dt, level);
        for (seat, berth) in berths.drain(..) {
            let Some(world) = &mut seats[seat] else { continue };
            convoy.leave(berth, world.problem(dt));
            scratch.solver.forget();
            world.conclude(scratch, dt, Workers::CALLER);
        }
        convoy.clear();
    }

    /// Begins the step of the worlds that go together. The others take all of theirs, and leave their seats.
    fn begin(&mut self, seats: &mut [Option<&mut World>], dt: f64) {
        for seat in seats {
            let Some(world) = seat else { continue };
            // The times of a world in company would not be its own.
            if dt == 0.0 || world.bodies.states.len() > MOST_SLOTS || world.equipment.stopwatch.on {
                world.step_alone(dt, false);
                *seat = None;
            } else {
                // It would miss this step's edits.
                world.equipment.scratch = None;
                world.begin_step(&mut self.scratch, dt);
            }
        }
    }
}

/// A clone starts with memory of its own.
impl Clone for Pack {
    fn clone(&self) -> Pack {
        Pack::new()
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Pack").finish_non_exhaustive()
    }
}
