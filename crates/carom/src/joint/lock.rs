//! Axis locks. The solver holds them as a joint to the world, and what little it lets through is taken back.

use super::{Axis, Joint};
use crate::body::State;
use carom_geometry::Pose;
use glam::{BVec3, DQuat, DVec3};
use serde::{Deserialize, Serialize};

/// The world's axes along which a body's centre of mass does not move, and about which it does not turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Locks {
    /// X, Y and Z.
    pub translation: [bool; 3],
    /// X, Y and Z.
    pub rotation: [bool; 3],
}

impl Locks {
    /// It moves and turns freely, which is the default.
    pub const NONE: Locks = Locks { translation: [false; 3], rotation: [false; 3] };
    /// It does not turn.
    pub const ROTATION: Locks = Locks { rotation: [true; 3], ..Locks::NONE };
    /// It turns only about Y, and so stays upright.
    pub const UPRIGHT: Locks = Locks { rotation: [true, false, true], ..Locks::NONE };
    /// It stays in its XY plane, as in a 2D game.
    pub const PLANE_XY: Locks = Locks { translation: [false, false, true], rotation: [true, true, false] };

    pub(super) fn joint(self) -> Joint {
        let free = Axis::ALL.into_iter().zip([self.translation, self.rotation].concat()).filter(|(_, locked)| !locked);
        free.fold(Joint::six_axis(Pose::IDENTITY), |joint, (axis, _)| joint.free(axis))
    }

    /// Undoes the locked part of a body's motion since it stood at `home`.
    pub(super) fn enforce(self, home: &Pose, state: &mut State) {
        let [along, about] = [self.translation, self.rotation].map(BVec3::from_array);
        state.position = DVec3::select(along, home.position, state.position);
        state.velocity = DVec3::select(along, DVec3::ZERO, state.velocity);
        state.spin = DVec3::select(about, DVec3::ZERO, state.spin);
        if about.all() {
            state.rotation = home.rotation;
        } else if about.any() {
            let turn = state.rotation * home.rotation.conjugate();
            let allowed = DQuat::from_vec4(DVec3::select(about, DVec3::ZERO, turn.xyz()).extend(turn.w + 1e-100));
            state.rotation = (allowed * home.rotation).normalize();
        }
    }
}
