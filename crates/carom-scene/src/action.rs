//! Changes that a scene makes to its world at set times.

use carom::{BodyId, DVec3, World};

/// A change to one body, made just before step number `step`.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub step: u64,
    pub body: BodyId,
    pub change: Change,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Velocity(DVec3),
    Spin(DVec3),
    Remove,
}

impl Action {
    pub fn apply(&self, world: &mut World) -> Result<(), carom::Error> {
        match self.change {
            Change::Velocity(velocity) => world.body_mut(self.body)?.set_velocity(velocity),
            Change::Spin(spin) => world.body_mut(self.body)?.set_spin(spin),
            Change::Remove => world.remove(self.body),
        }
    }
}
