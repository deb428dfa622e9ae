//! Threads that stand by through a step, and share out each parallel loop in well under a microsecond.
//!
//! A step has a hundred or more short loops. A general pool puts its threads to sleep between them, and waking
//! one takes longer than most of them do. The stepping thread never waits for a helper to arrive, so a busy
//! pool costs only speed.
#![allow(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, AtomicUsize};
use std::time::Instant;

pub(super) const MOST_PIECES: usize = 64;

/// Idle turns after which a thread lets others run, and after which a helper leaves once the step is over.
const SPINS: u32 = 500;
const LINGER: u32 = 800;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

/// Alone in its cache line.
#[derive(Default)]
#[repr(align(128))]
struct Apart<T>(T);

pub(super) struct Crew {
    /// The loop's number × 256 + its count of pieces, and its job.
    posted: Apart<(AtomicU64, AtomicPtr<()>)>,
    /// For each piece, the last loop in which it was taken.
    taken: [Apart<AtomicU64>; MOST_PIECES],
    done: Apart<AtomicUsize>,
    panic: Mutex<Option<Box<dyn std::any::Any + Send>>>,
    running: AtomicBool,
    pub stepping: AtomicBool,
    /// Whether the loops add their time to `nanoseconds`.
    pub timed: AtomicBool,
    pub nanoseconds: AtomicU64,
    /// Which helpers are at work or on their way.
    pub called: [AtomicBool; MOST_PIECES],
}

impl Default for Crew {
    fn default() -> Crew {
        Crew {
            posted: Apart::default(),
            taken: std::array::from_fn(|_| Apart::default()),
            done: Apart::default(),
            panic: Mutex::new(None),
            running: AtomicBool::new(false),
            stepping: AtomicBool::new(false),
            timed: AtomicBool::new(false),
            nanoseconds: AtomicU64::new(0),
            called: std::array::from_fn(|_| AtomicBool::new(false)),
        }
    }
}

fn idle(turns: &mut u32) {
    *turns = turns.saturating_add(1);
    if *turns < SPINS { std::hint::spin_loop() } else { std::thread::yield_now() }
}

impl Crew {
    /// Calls `job` once with each number under `pieces`.
    pub fn run(&self, pieces: usize, job: Job) {
        // A loop within a loop stays on its thread.
        if self.running.swap(true, Acquire) {
            return (0..pieces).for_each(job);
        }
        assert!(pieces <= MOST_PIECES);
        let start = self.timed.load(Relaxed).then(Instant::now);
        let (posted, pointer) = &self.posted.0;
        let notice = (posted.load(Relaxed) / 256 + 1) * 256 + pieces as u64;
        self.done.0.store(0, Relaxed);
        pointer.store(std::ptr::from_ref(&job).cast_mut().cast(), Relaxed);
        posted.store(notice, Release);
        self.work(notice, 0);
        let mut turns = 0;
        while self.done.0.load(Acquire) < pieces {
            idle(&mut turns);
        }
        if let Some(start) = start {
            self.nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        }
        let panic = self.panic.lock().ok().and_then(|mut panic| panic.take());
        self.running.store(false, Release);
        if let Some(panic) = panic {
            resume_unwind(panic);
        }
    }

    /// Serves as helper `rank` of `threads`, until a little after the step.
    pub fn serve(&self, rank: usize, threads: usize) {
        let (mut seen, mut turns) = (0, 0);
        while turns < LINGER || self.stepping.load(Relaxed) {
            let notice = self.posted.0.0.load(Acquire);
            if notice == seen {
                idle(&mut turns);
            } else {
                // Starting at its own share keeps a thread on the same data from loop to loop.
                self.work(notice, (notice % 256) as usize * rank / threads);
                (seen, turns) = (notice, 0);
            }
        }
    }

    /// Does the pieces from `first` on, and then those before it from the far end, that nobody has taken.
    fn work(&self, notice: u64, first: usize) {
        let (pieces, mut finished) = ((notice % 256) as usize, 0);
        for piece in (first..pieces).chain((0..first).rev()) {
            let taken = &self.taken[piece].0;
            if taken.load(Relaxed) < notice && taken.fetch_max(notice, Relaxed) < notice {
                // SAFETY: this loop had a piece left, so its `run` has not returned and cannot until the piece
                // is counted. The pointer is therefore that loop's, and its job is alive.
                let job = unsafe { *self.posted.0.1.load(Relaxed).cast::<Job>() };
                if let Err(panic) = catch_unwind(AssertUnwindSafe(|| job(piece)))
                    && let Ok(mut slot) = self.panic.lock()
                {
                    *slot = Some(panic);
                }
                finished += 1;
            }
        }
        if finished > 0 {
            self.done.0.fetch_add(finished, Release);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_done_once_and_a_panic_comes_back() {
        let (crew, counts) = (Crew::default(), [const { AtomicUsize::new(0) }; MOST_PIECES]);
        crew.stepping.store(true, Relaxed);
        let failed = std::thread::scope(|scope| {
            for rank in 1..3 {
                let crew = &crew;
                scope.spawn(move || crew.serve(rank, 3));
            }
            let failed = catch_unwind(AssertUnwindSafe(|| crew.run(8, &|piece| assert_ne!(piece, 5))));
            for round in 0..20 * MOST_PIECES {
                crew.run(round % MOST_PIECES + 1, &|piece| _ = counts[piece].fetch_add(1, Relaxed));
            }
            crew.stepping.store(false, Relaxed);
            failed
        });
        assert!(failed.is_err());
        assert_eq!(counts.map(AtomicUsize::into_inner), std::array::from_fn(|piece| 20 * (MOST_PIECES - piece)));
    }
}
