//! Starts that come from a program, not from a table.

use carom::{Error, World};

use super::{Start, torn};
use crate::scene::Scene;

impl Scene {
    /// Places the first dynamic body in a copy of the scene's [world](Scene::world), with the checks of a table's row.
    ///
    /// # Errors
    /// If the scene has no dynamic body, the engine refuses a value, or the start tears a joint. The copy may then be
    /// changed in part.
    pub fn place(&self, world: &mut World, start: &Start) -> Result<(), Error> {
        let refusal = |reason: String| Error::Invalid { field: "start", reason };
        let body = self.first_dynamic().ok_or_else(|| refusal("needs a dynamic body to place".into()))?;
        start.apply(world, body)?;
        torn::torn_joint(self, world, body).map_or(Ok(()), |cause| Err(refusal(format!("is out of reach: {cause}"))))
    }
}
