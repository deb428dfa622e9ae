//! A world's joints.

use super::World;
use crate::{BodyId, Error, Joint, JointId, JointMut, JointRef};

impl World {
    /// Checks a joint and adds it between two bodies. If `first` is `None`, it joins `second` to the world.
    ///
    /// Positions, speeds and forces are those of the second body against the first. The joint goes when either
    /// body does, and does nothing while neither is dynamic.
    pub fn add_joint(
        &mut self,
        first: impl Into<Option<BodyId>>,
        second: BodyId,
        joint: Joint,
    ) -> Result<JointId, Error> {
        self.joints.add(&mut self.bodies, [first.into(), Some(second)], &joint)
    }

    /// Removes a joint. Its id is stale from then on.
    pub fn remove_joint(&mut self, id: JointId) -> Result<(), Error> {
        self.joints.remove(self.joints.index(id)?, &mut self.bodies);
        Ok(())
    }

    /// A joint, to read.
    pub fn joint(&self, id: JointId) -> Result<JointRef<'_>, Error> {
        Ok(JointRef { index: self.joints.index(id)?, joints: &self.joints, bodies: &self.bodies })
    }

    /// A joint, to change.
    pub fn joint_mut(&mut self, id: JointId) -> Result<JointMut<'_>, Error> {
        Ok(JointMut { index: self.joints.index(id)?, joints: &mut self.joints, bodies: &mut self.bodies })
    }

    /// Every joint.
    pub fn joint_ids(&self) -> impl Iterator<Item = JointId> {
        self.joints.ids()
    }

    /// A body's joints.
    pub fn joints_of(&self, id: BodyId) -> Result<impl Iterator<Item = JointId>, Error> {
        let own = self.joints.of(self.bodies.slot(id)? as u32).iter();
        Ok(own.filter(|&&index| self.joints.is_users(index)).map(|&index| self.joints.id(index)))
    }
}
