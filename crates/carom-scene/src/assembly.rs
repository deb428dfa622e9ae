//! Placing a body together with those that are jointed to it.

use std::collections::BTreeSet;

use carom::{BodyId, BodyKind, DQuat, DVec3, Error, World};

/// A body and those that go where it is put, so that a start or a teleport does not tear a ragdoll apart.
pub(crate) struct Assembly {
    leader: BodyId,
    followers: BTreeSet<BodyId>,
}

impl Assembly {
    /// All that joints lead to from `leader` follow it, unless one is tied to something that stays behind.
    pub fn of(leader: BodyId, world: &World) -> Result<Self, Error> {
        let (mut followers, mut unvisited) = (BTreeSet::new(), vec![leader]);
        while let Some(body) = unvisited.pop() {
            for joint in world.joints_of(body)? {
                for end in world.joint(joint)?.bodies().into_iter().filter(|&end| end != Some(leader)) {
                    match end {
                        Some(id) if world.body(id)?.kind() == BodyKind::Dynamic => {
                            unvisited.extend(followers.insert(id).then_some(id));
                        }
                        _ => return Ok(Self { leader, followers: BTreeSet::new() }),
                    }
                }
            }
        }
        Ok(Self { leader, followers })
    }

    /// Puts the leader there. The followers keep their places against it.
    pub fn teleport(&self, world: &mut World, position: Option<DVec3>, rotation: Option<DQuat>) -> Result<(), Error> {
        let mut leader = world.body_mut(self.leader)?;
        let before = leader.get().pose();
        position.map_or(Ok(()), |position| leader.set_position(position))?;
        rotation.map_or(Ok(()), |rotation| leader.set_rotation(rotation))?;
        let after = leader.get().pose();
        self.followers.iter().try_for_each(|&id| {
            let mut follower = world.body_mut(id)?;
            follower.set_pose(after * follower.get().pose().relative_to(&before))
        })
    }

    /// Gives the leader this motion. The followers gain what they would as parts of it.
    pub fn launch(&self, world: &mut World, velocity: DVec3, spin: DVec3) -> Result<(), Error> {
        let mut leader = world.body_mut(self.leader)?;
        let (centre, push, turn) =
            (leader.get().centre_of_mass(), velocity - leader.get().velocity(), spin - leader.get().spin());
        leader.set_velocity(velocity)?;
        leader.set_spin(spin)?;
        self.followers.iter().try_for_each(|&id| {
            let mut follower = world.body_mut(id)?;
            let arm = follower.get().centre_of_mass() - centre;
            follower.set_velocity(follower.get().velocity() + push + turn.cross(arm))?;
            follower.set_spin(follower.get().spin() + turn)
        })
    }
}
