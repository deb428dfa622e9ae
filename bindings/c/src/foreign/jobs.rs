//! The host's job system.

use std::ffi::c_void;
use std::sync::{Arc, PoisonError, RwLock};

use crate::status::{CaromStatus, Outcome, destroy, given, guard};

/// One helper's share of a step. Give each to `carom_job_run` or `carom_job_discard`, once.
pub struct CaromJob(Box<dyn FnOnce() + Send>);

/// The host's own threads. A large step hands out one job for each thread but the caller's. A job helps until just
/// after the step, which never waits for it to begin: one that runs late, or is discarded, costs only speed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromJobSystem {
    /// How many threads a step may use, the caller's among them.
    threads: u32,
    /// Has `carom_job_run(job)` called on another thread. Any thread that uses the world may call it, until the world
    /// is destroyed.
    spawn: Option<unsafe extern "C" fn(context: *mut c_void, job: Box<CaromJob>)>,
    /// For `spawn`.
    context: *mut c_void,
}

// SAFETY: the context is only handed back to `spawn`, which the caller vouches may be called from any thread.
unsafe impl Send for CaromJobSystem {}
// SAFETY: as for `Send`.
unsafe impl Sync for CaromJobSystem {}

/// Snapshots and predictions hold copies of a world, and may outlive it and the host's context. So it only lends that.
pub(crate) struct Lease(Arc<RwLock<Option<CaromJobSystem>>>);

struct Tenant(Arc<RwLock<Option<CaromJobSystem>>>);

impl Lease {
    pub fn new(jobs: &CaromJobSystem) -> Outcome<Lease> {
        given("jobs.spawn", jobs.spawn)?;
        Ok(Lease(Arc::new(RwLock::new(Some(*jobs)))))
    }

    pub fn job_system(&self) -> impl carom::JobSystem {
        Tenant(Arc::clone(&self.0))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

impl carom::JobSystem for Tenant {
    fn threads(&self) -> usize {
        self.0.read().unwrap_or_else(PoisonError::into_inner).map_or(1, |jobs| jobs.threads as usize)
    }

    fn spawn(&self, job: Box<dyn FnOnce() + Send>) {
        let jobs = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(CaromJobSystem { spawn: Some(spawn), context, .. }) = *jobs {
            // SAFETY: the caller vouches for both until the world is destroyed, which waits for this lock.
            unsafe { spawn(context, Box::new(CaromJob(job))) }
        }
    }
}

/// Does a job and frees it. That is safe even after its world has been destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn carom_job_run(job: Option<Box<CaromJob>>) -> CaromStatus {
    guard(|| given("job", job).map(|job| job.0()))
}

/// Frees a job without doing it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_job_discard(job: Option<Box<CaromJob>>) {
    destroy(job);
}
