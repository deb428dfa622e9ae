//! Doing jobs on several threads while their results stream out in the order of the jobs.
//!
//! Each job has a bounded queue of its own, and the caller empties the queues one after another. So memory stays
//! bounded however many jobs there are and however much one of them yields, which a parallel `map` would not give.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

/// Results that a job may pile up before it waits for its turn.
const RESULTS_PER_JOB: usize = 32;
/// Jobs that each thread may get ahead by, so that one slow job does not stall the rest at once.
const JOBS_PER_THREAD: usize = 2;

/// Where a job sends its results.
pub struct Outlet<'a, T> {
    queue: SyncSender<T>,
    abandoned: &'a AtomicBool,
}

impl<T> Outlet<'_, T> {
    /// Waits while the job's queue is full.
    pub fn send(&self, result: T) {
        if self.queue.send(result).is_err() {
            self.abandoned.store(true, Ordering::Relaxed);
        }
    }

    /// Whether nobody wants more results, so that the job should stop.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Relaxed)
    }
}

/// Runs `work` on each job, and hands `consume` the results: all of the first job's, then the second's, and so on.
/// Each thread has a state of its own for all its jobs.
///
/// `consume` may return early, which ends the work. Fails only if a thread cannot be started.
pub fn in_order<J, S, T: Send, R>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, J, &Outlet<T>) + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = T>) -> R,
) -> io::Result<R> {
    let jobs = &Mutex::new(jobs);
    let (new_state, work, abandoned) = (&new_state, &work, &AtomicBool::new(false));
    thread::scope(|scope| {
        let (turns, queues) = sync_channel::<Receiver<T>>(JOBS_PER_THREAD * threads);
        let started = (0..threads).try_for_each(|_| {
            let turns = turns.clone();
            let take_job = move || {
                // The lock is held until the job has its turn, so turns are in the order of the jobs.
                let mut jobs = jobs.lock().ok()?;
                let job = jobs.next()?;
                let (queue, results) = sync_channel(RESULTS_PER_JOB);
                turns.send(results).ok()?;
                Some((job, Outlet { queue, abandoned }))
            };
            let worker = move || {
                let mut state = new_state();
                std::iter::from_fn(take_job).for_each(|(job, outlet)| work(&mut state, job, &outlet));
            };
            thread::Builder::new().spawn_scoped(scope, worker).map(drop)
        });
        drop(turns);
        let outcome = started.map(|()| consume(&mut queues.into_iter().flatten()));
        abandoned.store(true, Ordering::Relaxed);
        outcome
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn results_come_in_the_order_of_the_jobs() {
        let results_of = |job: usize| (0..job * 37 % 100).map(move |part| (job, part));
        for threads in [1, 2, 7] {
            let work = |(): &mut (), job, outlet: &Outlet<_>| results_of(job).for_each(|result| outlet.send(result));
            let results: Vec<_> = in_order(0..200, threads, || (), work, |results| results.collect()).unwrap();
            assert_eq!(results, (0..200).flat_map(results_of).collect::<Vec<_>>());
        }
    }

    #[test]
    fn endless_work_stays_bounded_and_stops_with_the_consumer() {
        let sent = AtomicUsize::new(0);
        let work = |(): &mut (), job: u64, outlet: &Outlet<_>| {
            while !outlet.is_abandoned() {
                sent.fetch_add(1, Ordering::Relaxed);
                outlet.send(job);
            }
        };
        let consume = |results: &mut dyn Iterator<Item = u64>| {
            assert!(results.take(1000).all(|job| job == 0));
            sent.load(Ordering::Relaxed)
        };
        assert!(in_order(0.., 3, || (), work, consume).unwrap() <= 1000 + 3 * (RESULTS_PER_JOB + 1));
    }
}
