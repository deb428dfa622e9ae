//! Where a step's threads come from.

use super::Workers;
use super::crew::{Crew, MOST_PIECES};
use crate::error::{self, Error};
use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

/// Calling helpers costs about as much as stepping this many bodies and pairs.
const WORTH_THREADS: usize = 1000;

/// More threads than any machine has cores would only exhaust the system.
const MOST_THREADS: usize = 1024;

/// A game's own job system, for [`WorldBuilder::job_system`](crate::WorldBuilder::job_system).
///
/// A large step hands it one job for each thread but the caller's. The job helps until just after the step, and
/// the step never waits for it to begin: one that runs late, or is dropped, costs only speed.
///
/// ```
/// struct Spawner;
///
/// impl carom::JobSystem for Spawner {
///     fn threads(&self) -> usize {
///         4
///     }
///     fn spawn(&self, job: Box<dyn FnOnce() + Send>) {
///         std::thread::spawn(job);
///     }
/// }
///
/// let world = carom::World::builder().job_system(Spawner).build()?;
/// # Ok::<(), carom::Error>(())
/// ```
pub trait JobSystem: Send + Sync + 'static {
    /// How many threads the coming step may use, the caller's among them.
    fn threads(&self) -> usize;
    /// Has `job` run on another thread.
    fn spawn(&self, job: Box<dyn FnOnce() + Send>);
}

#[derive(Clone, Default)]
pub(crate) enum Source {
    /// The pool that the caller runs in, or else Rayon's global one.
    #[default]
    Ambient,
    /// Started by the first large step, and shared with the world's clones. The caller is one of the threads.
    Own {
        threads: usize,
        pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
    },
    Host(Arc<dyn JobSystem>),
}

impl fmt::Debug for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::Ambient => out.write_str("Rayon's"),
            Source::Own { threads, .. } => threads.fmt(out),
            Source::Host(_) => out.write_str("a job system's"),
        }
    }
}

impl Source {
    pub fn own(threads: usize) -> Source {
        Source::Own { threads, pool: Arc::default() }
    }

    pub fn checked(self) -> Result<Source, Error> {
        match self {
            Source::Own { threads, .. } if !(1..=MOST_THREADS).contains(&threads) => {
                error::invalid("threads", format!("must be between 1 and {MOST_THREADS}, but is {threads}"))
            }
            _ => Ok(self),
        }
    }

    fn threads(&self) -> usize {
        let threads = match self {
            Source::Ambient => rayon::current_num_threads(),
            Source::Own { threads, .. } => *threads,
            Source::Host(host) => host.threads(),
        };
        threads.min(MOST_PIECES)
    }

    fn spawn(&self, job: impl FnOnce() + Send + 'static) {
        match self {
            Source::Ambient => rayon::spawn(job),
            Source::Own { pool, .. } => {
                // If the system refuses the threads, the result is the same without them.
                let start = || rayon::ThreadPoolBuilder::new().num_threads(self.threads() - 1).build().ok();
                if let Some(pool) = pool.get_or_init(start) {
                    pool.spawn(job);
                }
            }
            Source::Host(host) => host.spawn(Box::new(job)),
        }
    }
}

pub(crate) struct Pool {
    source: Source,
    crew: Option<Arc<Crew>>,
}

/// A clone may be stepped at the same time, so it needs a crew of its own.
impl Clone for Pool {
    fn clone(&self) -> Pool {
        Pool::new(self.source.clone())
    }
}

/// The helpers of one step. They leave soon after it is dropped.
pub(crate) struct Shift {
    crew: Option<Arc<Crew>>,
    threads: usize,
}

/// One helper's place in the crew. It is free again once its job has ended, or has been dropped.
struct Call {
    crew: Arc<Crew>,
    rank: usize,
}

impl Drop for Call {
    fn drop(&mut self) {
        self.crew.called[self.rank].store(false, Relaxed);
    }
}

/// Tells living threads apart. `thread::current` would allocate a handle that a C program never frees.
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl Pool {
    pub fn new(source: Source) -> Pool {
        Pool { source, crew: None }
    }

    /// Calls helpers for a step, unless its `load` is small.
    pub fn shift(&mut self, load: usize, timed: bool) -> Shift {
        let threads = if load < WORTH_THREADS { 1 } else { self.source.threads() };
        if threads <= 1 {
            return Shift { crew: None, threads: 1 };
        }
        let crew = self.crew.get_or_insert_default();
        crew.stepping.store(true, Relaxed);
        crew.timed.store(timed, Relaxed);
        let caller = this_thread();
        for rank in (1..threads).filter(|&rank| !crew.called[rank].swap(true, Relaxed)) {
            let call = Call { crew: Arc::clone(crew), rank };
            self.source.spawn(move || {
                // A job that is run on the spot would wait for ever for the step to end.
                if this_thread() != caller {
                    call.crew.serve(call.rank, threads);
                }
                drop(call);
            });
        }
        Shift { crew: Some(Arc::clone(crew)), threads }
    }
}

impl Shift {
    pub fn workers(&self) -> Workers<'_> {
        Workers { crew: self.crew.as_deref(), threads: self.threads }
    }
}

impl Drop for Shift {
    fn drop(&mut self) {
        self.crew.iter().for_each(|crew| crew.stepping.store(false, Relaxed));
    }
}
