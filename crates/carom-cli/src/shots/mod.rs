//! The commands about one ball: `predict`, `aim` and `fit`.

pub mod aim;
pub mod args;
pub mod fit;
pub mod predict;
mod tell;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use carom::{BodyId, World};
use carom_scene::{Overrides, Scene};
use indicatif::ProgressBar;

use crate::failure::{Failure, warn};
use crate::load::load_scene;
use crate::output::{Outputs, Request};

/// A scene, and the ball in it.
struct Court {
    scene: Scene,
    ball: BodyId,
    /// The length of its steps.
    step: f64,
}

impl Court {
    /// `duration` replaces the scene's.
    fn load(path: &Path, duration: Option<f64>) -> Result<Self, Failure> {
        let court = Self::of(load_scene(path, &Self::overrides(duration))?)?;
        if court.scene.has_actions() {
            warn("the scene's actions are not done; only `carom run` does them");
        }
        Ok(court)
    }

    fn overrides(duration: Option<f64>) -> Overrides {
        Overrides { duration, threads: Some(1), ..Overrides::default() }
    }

    fn of(scene: Scene) -> Result<Self, Failure> {
        let ball =
            scene.first_dynamic().ok_or(Failure::BadCall("the scene has no dynamic body to be the ball".into()))?;
        Ok(Self { step: 1.0 / scene.timing().rate(), scene, ball })
    }

    fn world(&self) -> &World {
        self.scene.world()
    }

    fn name_of(&self, id: BodyId) -> &str {
        self.scene.name_of(id).unwrap_or_default()
    }
}

/// The outputs that a command can have, of which the user has named some.
struct Delivery<const N: usize> {
    outputs: Outputs,
    wanted: [bool; N],
}

impl<const N: usize> Delivery<N> {
    /// Opened before the work is done, so that a bad path costs no time.
    fn open(paths: [(&'static str, &Option<PathBuf>); N], inputs: &[&Path], scene: &Scene) -> Result<Self, Failure> {
        let requests: Vec<_> =
            paths.iter().filter_map(|&(label, path)| Some(Request { label, path: path.as_ref()? })).collect();
        let inputs: Vec<_> = inputs.iter().copied().chain(scene.mesh_files().iter().map(AsRef::as_ref)).collect();
        Ok(Self { outputs: Outputs::open(&requests, &inputs)?, wanted: paths.map(|(_, path)| path.is_some()) })
    }

    /// Makes and writes the texts that are wanted. The account is printed unless one of them is.
    fn finish(mut self, texts: [&dyn Fn() -> Vec<u8>; N], account: &str) -> Result<(), Failure> {
        let texts: Vec<_> =
            texts.iter().zip(self.wanted).filter(|(_, wanted)| *wanted).map(|(text, _)| text()).collect();
        self.outputs.write(&texts, &ProgressBar::hidden())?;
        let is_quiet = self.outputs.have_standard_output();
        self.outputs.finish()?;
        match if is_quiet { Ok(()) } else { io::stdout().write_all(account.as_bytes()) } {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Write { name: "standard output".into(), cause })
            }
            _ => Ok(()),
        }
    }
}
