//! Long work, during which other Python threads run and Ctrl-C is heard.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::error::Result;

/// How long Ctrl-C may go unheard.
const PATIENCE: Duration = Duration::from_millis(50);
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Calls `piece` with 0, 1, 2 and so on below `count`. An interrupt falls between two pieces.
pub fn in_pieces(py: Python, count: u64, mut piece: impl FnMut(u64) -> Result<()> + Send) -> Result<()> {
    let mut done = 0;
    while done < count {
        py.check_signals()?;
        py.detach(|| -> Result<()> {
            let began = Instant::now();
            loop {
                piece(done)?;
                done += 1;
                if done == count || began.elapsed() > PATIENCE {
                    return Ok(());
                }
            }
        })?;
    }
    Ok(())
}

/// Does work that changes nothing of the caller's, on a thread of its own. An interrupt raises the flag and returns
/// at once; the work ends when it next looks at the flag, or else when it is done.
pub fn aside<T: Send + 'static>(py: Python, work: impl FnOnce(&AtomicBool) -> Result<T> + Send + 'static) -> Result<T> {
    let (stop, (sender, mut receiver)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
    let flag = Arc::clone(&stop);
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || sender.send(work(&flag)).ok());
    let worker = worker.map_err(PyErr::from)?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(PATIENCE)) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| stop.store(true, Ordering::Relaxed))?
            }
            Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().expect_err("it sent nothing")),
        }
    }
}

pub fn is_raised(stop: &AtomicBool) -> bool {
    stop.load(Ordering::Relaxed)
}

/// Runs parallel work in a pool of this process. After a fork the parent's pool has no threads, and would never answer.
pub fn in_pool<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    static POOL: Mutex<Option<(u32, &'static rayon::ThreadPool)>> = Mutex::new(None);
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    let pool = match *known {
        Some((owner, pool)) if owner == process::id() => pool,
        _ => {
            let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
            let pool = pool.map_err(|cause| PyOSError::new_err(format!("cannot start a thread: {cause}")))?;
            known.insert((process::id(), Box::leak(Box::new(pool)))).1
        }
    };
    drop(known);
    pool.install(work)
}
