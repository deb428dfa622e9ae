//! Why the command failed, and the exit status that says so.

use std::io::{self, Write};

use carom_scene::InputError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("{0}")]
    BadCall(String),
    /// The question is sound, and the answer is that there is none.
    #[error("{0}")]
    NoAnswer(String),
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("{context}: {cause}")]
    Engine { context: String, cause: carom::Error },
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Input(_) | Self::BadCall(_) => 2,
            Self::NoAnswer(_) | Self::Write { .. } | Self::Engine { .. } | Self::Thread(_) => 1,
        }
    }
}

pub fn warn(text: &str) {
    // A closed standard error is no reason to stop.
    let _ = writeln!(io::stderr(), "warning: {text}");
}

impl From<carom_view::TooLarge> for Failure {
    fn from(error: carom_view::TooLarge) -> Self {
        Self::BadCall(error.to_string())
    }
}

impl From<carom_balls::Error> for Failure {
    fn from(error: carom_balls::Error) -> Self {
        match error {
            carom_balls::Error::OutOfReach { .. } | carom_balls::Error::Blocked { .. } => {
                Self::NoAnswer(error.to_string())
            }
            _ => Self::BadCall(error.to_string()),
        }
    }
}

impl From<carom_scene::Error> for Failure {
    fn from(error: carom_scene::Error) -> Self {
        match error {
            carom_scene::Error::Input(error) => Self::Input(error),
            carom_scene::Error::Engine(error @ carom::Error::SimdUnavailable(_)) => Self::BadCall(error.to_string()),
            carom_scene::Error::Engine(cause) => Self::Engine { context: "the engine cannot start".into(), cause },
        }
    }
}
