//! Where a step's threads come from.

use super::Workers;
use std::sync::{Arc, OnceLock};

/// Entering the pool costs about as much as stepping this many bodies and pairs.
const WORTH_THREADS: usize = 1000;

#[derive(Clone)]
pub(crate) enum Pool {
    /// The pool that the caller runs in, or else Rayon's global one.
    Ambient,
    /// Started by the first large step, and shared with the world's clones.
    Own { threads: usize, pool: Arc<OnceLock<Option<rayon::ThreadPool>>> },
}

impl Pool {
    pub fn new(threads: Option<usize>) -> Pool {
        threads.map_or(Pool::Ambient, |threads| Pool::Own { threads, pool: Arc::default() })
    }

    /// Runs a whole step inside the pool, or on the caller if its `load` is small.
    pub fn run(&self, load: usize, step: impl FnOnce(Workers) + Send) {
        match self {
            _ if load < WORTH_THREADS => step(Workers::CALLER),
            Pool::Own { threads: 1, .. } => step(Workers::CALLER),
            Pool::Ambient => rayon::scope(|_| step(Workers { threads: rayon::current_num_threads() })),
            &Pool::Own { threads, ref pool } => {
                match pool.get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()) {
                    Some(pool) => pool.install(|| step(Workers { threads })),
                    // The system refused the threads. The result is the same without them.
                    None => step(Workers::CALLER),
                }
            }
        }
    }
}
