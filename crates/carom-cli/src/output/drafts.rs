//! Files under a temporary name, which either all take their places or all disappear.

use std::fs::{File, Permissions};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::failure::Failure;

/// Each draft, which is deleted when dropped, and the path that it is meant for.
type List = Vec<(TempPath, PathBuf)>;

/// The drafts of one command. They are deleted when this is dropped, and when a signal ends the process.
pub struct Drafts(Arc<Mutex<List>>);

fn lock(list: &Mutex<List>) -> MutexGuard<'_, List> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drafts {
    pub fn new() -> io::Result<Self> {
        let list = Arc::default();
        #[cfg(unix)]
        delete_on_signal(Arc::clone(&list))?;
        Ok(Self(list))
    }

    /// Starts a file for `path`. It lies in the same folder, because only there is renaming sure to be atomic.
    pub fn create(&self, path: PathBuf, permissions: Option<Permissions>) -> io::Result<File> {
        let mut list = lock(&self.0);
        let folder = path.parent().unwrap_or(&path);
        // Made as any new file is, so that it does not get a temporary file's private permissions.
        let draft = tempfile::Builder::new().prefix(".carom-").make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        list.push((draft, path));
        Ok(file)
    }

    /// Renames every draft. The lock keeps a signal from falling between two of them.
    pub fn publish(self) -> Result<(), Failure> {
        lock(&self.0).drain(..).try_for_each(|(draft, path)| {
            draft
                .persist(&path)
                .map_err(|failed| Failure::Write { name: path.display().to_string(), cause: failed.error })
        })
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        lock(&self.0).clear();
    }
}

/// Works from a thread of its own, so that it does not wait for a long step or a blocked pipe.
#[cfg(unix)]
fn delete_on_signal(list: Arc<Mutex<List>>) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    let watch = move || {
        // Once its signal is caught, a limit on file size is a failed write like any other.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let mut list = lock(&list);
            list.clear();
            // Dying of the signal itself tells the shell to stop its loop or script too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}
