//! Many small worlds, stepped in one call.

mod run;
mod states;

pub use run::Flow;
pub use states::StateRow;

use crate::error::{self, Error};
use crate::workers::{JobSystem, Pool, Source};
use crate::{Pack, Snapshot, World};
use std::fmt;
use std::sync::Arc;

/// Independent worlds that are stepped together, in [packs](Pack) that fill the SIMD lanes and on all cores.
///
/// Each is an ordinary [`World`], with its own bodies, materials, time and events, and gives the same bits as it would
/// alone. Clones of one world share its ids, so one [`BodyId`](crate::BodyId) names the same body in all of them.
///
/// ```
/// use carom::{Batch, Body, Shape, World};
///
/// let mut world = World::new();
/// world.add(Body::fixed(Shape::plane()))?;
/// let ball = world.add(Body::dynamic(Shape::sphere(0.1)).position([0.0, 1.0, 0.0]))?;
///
/// let mut batch = Batch::repeat(&world, 100);
/// for (index, world) in batch.worlds_mut().iter_mut().enumerate() {
///     world.body_mut(ball)?.set_velocity([0.1 * index as f64, 0.0, 0.0])?;
/// }
/// batch.run(1.0 / 60.0, 60)?;
/// assert!(batch.world(99)?.body(ball)?.position().x > 5.0);
///
/// batch.reset(99, &world.snapshot())?;
/// assert_eq!(batch.world(99)?.time(), 0.0);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    worlds: Vec<World>,
    pool: Pool,
    /// One for each thread.
    packs: Vec<Pack>,
}

impl Batch {
    /// A batch of these worlds, which need not be alike.
    pub fn new(worlds: impl IntoIterator<Item = World>) -> Batch {
        Batch { worlds: worlds.into_iter().collect(), pool: Pool::new(Source::Ambient), packs: Vec::new() }
    }

    /// A batch of `count` clones of one world.
    pub fn repeat(world: &World, count: usize) -> Batch {
        Batch::new((0..count).map(|_| world.clone()))
    }

    /// Steps on this many threads, the caller's among them. By default a batch borrows the Rayon pool that it is
    /// stepped in, or else the global one. The worlds' own choice of threads does not count here.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        self.pool = Pool::new(Source::own(threads).checked()?);
        Ok(())
    }

    /// Takes the threads from your own job system, and starts none.
    pub fn set_job_system(&mut self, jobs: impl JobSystem) {
        self.pool = Pool::new(Source::Host(Arc::new(jobs)));
    }

    /// How many worlds there are.
    pub fn len(&self) -> usize {
        self.worlds.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.worlds.is_empty()
    }

    /// Adds a world at the end.
    pub fn push(&mut self, world: World) {
        self.worlds.push(world);
    }

    /// All worlds, to read: their bodies, [impacts](World::impacts) and [events](World::events).
    pub fn worlds(&self) -> &[World] {
        &self.worlds
    }

    /// All worlds, to change in any way.
    pub fn worlds_mut(&mut self) -> &mut [World] {
        &mut self.worlds
    }

    /// One world, to read.
    pub fn world(&self, index: usize) -> Result<&World, Error> {
        Ok(&self.worlds[self.check_index(index)?])
    }

    /// One world, to change.
    pub fn world_mut(&mut self, index: usize) -> Result<&mut World, Error> {
        let index = self.check_index(index)?;
        Ok(&mut self.worlds[index])
    }

    /// Gives the worlds back. Each goes on alone as it would have here.
    pub fn into_worlds(self) -> Vec<World> {
        self.worlds
    }

    /// [Restores](World::restore) one world, in the memory that it has.
    pub fn reset(&mut self, index: usize, snapshot: &Snapshot) -> Result<(), Error> {
        self.world_mut(index).map(|world| world.restore(snapshot))
    }

    /// Restores every world.
    pub fn reset_all(&mut self, snapshot: &Snapshot) {
        let restore = |world: &mut World, (): &mut ()| {
            world.restore(snapshot);
            Ok(())
        };
        self.for_each(&mut vec![(); self.len()], restore).expect("restoring cannot fail");
    }

    fn check_index(&self, index: usize) -> Result<usize, Error> {
        if index < self.len() {
            return Ok(index);
        }
        error::invalid("world", format!("must be below the batch's length of {}, but is {index}", self.len()))
    }
}

impl FromIterator<World> for Batch {
    fn from_iter<I: IntoIterator<Item = World>>(worlds: I) -> Batch {
        Batch::new(worlds)
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Batch").field("worlds", &self.len()).finish_non_exhaustive()
    }
}
