//! Where a step's threads come from.

use super::Workers;
use super::crew::{Crew, MOST_PIECES};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

/// Calling helpers costs about as much as stepping this many bodies and pairs.
const WORTH_THREADS: usize = 1000;

#[derive(Clone)]
enum Source {
    /// The pool that the caller runs in, or else Rayon's global one.
    Ambient,
    /// Started by the first large step, and shared with the world's clones. The caller is one of the threads.
    Own { threads: usize, pool: Arc<OnceLock<Option<rayon::ThreadPool>>> },
}

pub(crate) struct Pool {
    source: Source,
    crew: Option<Arc<Crew>>,
}

/// A clone may be stepped at the same time, so it needs a crew of its own.
impl Clone for Pool {
    fn clone(&self) -> Pool {
        Pool { source: self.source.clone(), crew: None }
    }
}

/// The helpers of one step. They leave soon after it is dropped.
pub(crate) struct Shift {
    crew: Option<Arc<Crew>>,
    threads: usize,
}

impl Pool {
    pub fn new(threads: Option<usize>) -> Pool {
        Pool {
            source: threads.map_or(Source::Ambient, |threads| Source::Own { threads, pool: Arc::default() }),
            crew: None,
        }
    }

    /// Calls helpers for a step, unless its `load` is small.
    pub fn shift(&mut self, load: usize) -> Shift {
        let alone = Shift { crew: None, threads: 1 };
        let (threads, pool) = match &self.source {
            _ if load < WORTH_THREADS => return alone,
            Source::Own { threads: 1, .. } => return alone,
            Source::Ambient => (rayon::current_num_threads(), None),
            Source::Own { threads, pool } => {
                let start = || rayon::ThreadPoolBuilder::new().num_threads(MOST_PIECES.min(*threads) - 1).build().ok();
                // If the system refuses the threads, the result is the same without them.
                let Some(pool) = pool.get_or_init(start) else { return alone };
                (*threads, Some(pool))
            }
        };
        let (crew, threads) = (self.crew.get_or_insert_default(), threads.min(MOST_PIECES));
        crew.stepping.store(true, Relaxed);
        for rank in (1..threads).filter(|&rank| !crew.called[rank].swap(true, Relaxed)) {
            let crew = Arc::clone(crew);
            let serve = move || crew.serve(rank, threads);
            match pool {
                Some(pool) => pool.spawn(serve),
                None => rayon::spawn(serve),
            }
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
