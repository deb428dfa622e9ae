//! Joints in a snapshot's file.

use super::description::{Axis, Frames, Joint};
use super::store::{Entry, Joints};
use super::tie::WORLD;
use crate::body::Bodies;
use crate::error::{self, Error};
use crate::slots::check_free_list;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct StoredJoint {
    slots: [u32; 2],
    joint: Joint,
    twist: f64,
    /// It stands for a body's locks.
    rigid: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredJoints {
    /// Each index's generation and joint.
    indices: Vec<(u32, Option<StoredJoint>)>,
    free: Vec<u32>,
}

impl StoredJoints {
    pub fn of(joints: &Joints) -> StoredJoints {
        let store = |index: usize| {
            let (Entry { slots, frames, main, collide, user_data }, tie) =
                (joints.entries[index]?, &joints.ties[index]);
            let (ranges, drives) = (Axis::ALL.map(|axis| tie.rule(axis).0), Axis::ALL.map(|axis| tie.rule(axis).1));
            let joint = Joint {
                frames: Frames::Local(frames),
                main,
                ranges,
                drives,
                strength: tie.strength,
                collide,
                user_data,
            };
            Some(StoredJoint { slots, joint, twist: tie.twist, rigid: tie.rigid })
        };
        let indices = joints.generations.iter().enumerate().map(|(index, &generation)| (generation, store(index)));
        StoredJoints { indices: indices.collect(), free: joints.free.clone() }
    }

    pub fn load(self, bodies: &mut Bodies) -> Result<Joints, Error> {
        check_free_list(&self.free, &self.indices)?;
        let mut joints = Joints::default();
        for (generation, joint) in self.indices {
            let index = joints.open(generation);
            let Some(StoredJoint { slots, joint, twist, rigid }) = joint else { continue };

            if slots[0] == slots[1] || !bodies.exists(slots[1]) || !(slots[0] == WORLD || bodies.exists(slots[0])) {
                return Err(Error::StaleBody);
            }
            let frames = joint.resolve(Default::default())?;
            joints.fill(index, bodies, slots, frames, &joint);
            (joints.ties[index as usize].twist, joints.ties[index as usize].rigid) =
                (error::finite("twist", twist)?, rigid);
        }
        joints.free = self.free;
        Ok(joints)
    }
}
