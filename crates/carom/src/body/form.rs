//! A body's geometry and materials, as collision detection sees them.

use super::Filter;
use super::description::BodyKind;
use super::store::State;
use crate::MaterialId;
use crate::error::{self, Error};
use crate::lanes::Real;
use carom_geometry::{Pose, Shape};
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A body's materials.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Coat {
    Whole(MaterialId),
    /// One for each material slot of the shape.
    Slots(Arc<[MaterialId]>),
}

impl Coat {
    pub fn ids(&self) -> &[MaterialId] {
        match self {
            Coat::Whole(id) => std::slice::from_ref(id),
            Coat::Slots(ids) => ids,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Form {
    pub shape: Shape,
    /// The shape's pose in the body's frame, where they differ.
    offset: Option<Arc<Pose>>,
    /// Half the smallest width; infinite for a surface.
    pub size: f64,
    /// How much a gap to it can change for each radian that it turns: zero for a sphere.
    pub swing: f64,
    /// How far it reaches from its centre.
    pub radius: f64,
    pub coat: Coat,
    pub kind: BodyKind,
    pub filter: Filter,
}

impl Form {
    /// `frame` is the body's frame within the shape's.
    pub(super) fn new(kind: BodyKind, shape: Shape, coat: Coat, frame: Pose) -> Form {
        let swing = if kind == BodyKind::Static { 0.0 } else { shape.lever(frame.position) };
        let offset = (frame != Pose::IDENTITY).then(|| Arc::new(frame.inverse()));
        Form {
            size: shape.half_width(),
            radius: shape.reach(frame.position),
            shape,
            offset,
            swing,
            coat,
            kind,
            filter: Filter::default(),
        }
    }

    /// For a slot without a body.
    pub(super) fn vacant() -> Form {
        Form {
            shape: Shape::plane(),
            offset: None,
            size: f64::INFINITY,
            swing: 0.0,
            radius: f64::INFINITY,
            coat: Coat::Whole(MaterialId::default()),
            kind: BodyKind::Static,
            filter: Filter::default(),
        }
    }

    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    #[inline(always)]
    pub fn shape_pose(&self, state: &State) -> Pose {
        let pose = Pose::new(state.position, state.rotation);
        if let Some(offset) = &self.offset { pose * **offset } else { pose }
    }

    pub(super) fn body_pose(&self, shape_pose: Pose) -> Pose {
        self.offset.as_deref().map_or(shape_pose, |offset| shape_pose * offset.inverse())
    }

    /// Takes a pose from the shape's frame to the body's.
    pub fn in_body(&self, pose: Pose) -> Pose {
        self.offset.as_deref().map_or(pose, |&offset| offset * pose)
    }

    #[inline]
    pub fn material(&self, part: u32) -> MaterialId {
        match &self.coat {
            Coat::Whole(id) => *id,
            Coat::Slots(ids) => ids[self.shape.material_slot(part)],
        }
    }

    /// One part of a compound and its pose in the shape, or else the whole shape.
    #[inline]
    fn part(&self, part: u32) -> (Option<&Pose>, &Shape) {
        match &self.shape {
            Shape::Compound(compound) => (Some(&compound.parts()[part as usize].0), &compound.parts()[part as usize].1),
            shape => (None, shape),
        }
    }

    pub fn round_radius(&self, part: u32) -> Option<f64> {
        self.part(part).1.round_radius()
    }

    /// The part of the body's spin that moves its surface to new places.
    #[inline(always)]
    pub fn visible_spin(&self, state: &State) -> DVec3 {
        match self.shape {
            _ if self.swing == 0.0 => DVec3::ZERO,
            Shape::Capsule { .. } | Shape::Cylinder { .. } => {
                state.spin.reject_from_normalized(self.shape_pose(state).rotation * DVec3::Y)
            }
            _ => state.spin,
        }
    }

    /// How fast turning moves the contact at the end of `arm`. A corner takes its contact along, but a round
    /// surface turns under it.
    #[inline]
    pub fn contact_drift(&self, state: &State, part: u32, arm: DVec3) -> DVec3 {
        let (place, shape) = self.part(part);
        if shape.round_radius().is_none() {
            return state.spin.cross(arm);
        }
        let pose = place.map_or(self.shape_pose(state), |&place| self.shape_pose(state) * place);
        let (centre, axis) = (pose.position - state.position, pose.rotation * DVec3::Y);
        match *shape {
            Shape::Cylinder { .. } => state.spin.cross(arm) - axis.cross(arm - centre) * state.spin.dot(axis),
            Shape::Capsule { half_length, .. } => {
                state.spin.cross(centre + axis * axis.dot(arm - centre).clamp(-half_length, half_length))
            }
            _ => state.spin.cross(centre),
        }
    }

    /// The faster of the visible spins in two states.
    #[inline(always)]
    pub fn fastest_spin(&self, start: &State, end: &State) -> f64 {
        let squares = match self.shape {
            _ if self.swing == 0.0 => return 0.0,
            Shape::Capsule { .. } | Shape::Cylinder { .. } => {
                [self.visible_spin(start).length_squared(), self.visible_spin(end).length_squared()]
            }
            _ => [start.spin.length_squared(), end.spin.length_squared()],
        };
        squares[0].greater(squares[1]).sqrt()
    }

    /// How far the spin of `state` moves the surface in `time`.
    #[inline(always)]
    pub fn swing_in(&self, state: &State, time: f64) -> f64 {
        self.swing * (self.visible_spin(state).length() * time).lesser(2.0)
    }

    /// How far turning can move the surface in the `time` between two states.
    #[inline(always)]
    pub fn swing_between(&self, start: &State, end: &State, time: f64) -> f64 {
        self.swing * (self.fastest_spin(start, end) * time).lesser(2.0)
    }

    pub(super) fn check_motion(&self, field: &'static str, motion: DVec3) -> Result<DVec3, Error> {
        if self.kind == BodyKind::Static && motion != DVec3::ZERO {
            return error::invalid(field, "must be zero for a static body; a kinematic one can move");
        }
        error::vector(field, motion)
    }
}
