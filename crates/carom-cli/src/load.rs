//! Loading the scene of any command.

use std::path::Path;

use carom_scene::{Overrides, Scene};

use crate::failure::{Failure, warn};

/// Also tells the user what the file holds that is not simulated as it is written.
pub fn load_scene(path: &Path, overrides: &Overrides) -> Result<Scene, Failure> {
    let scene = Scene::load(path, overrides)?;
    scene.notes().iter().for_each(|note| warn(&format!("{}: {note}", path.display())));
    Ok(scene)
}
