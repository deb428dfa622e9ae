//! Joints.

use std::collections::BTreeMap;

use carom::Joint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, JointId, Outcome, Pose, Quat, Vec3};
use crate::convert::{apply, body_id, body_number, joint_id, joint_number, read, read_or_default, write};
use crate::world::World;

/// One way in which a joint's second frame moves against its first: along X, Y or Z, twisting about X, swinging about
/// Y or Z, by the distance between the two, or by the angle between their X axes.
#[derive(Clone, Copy, Deserialize, Tsify, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "camelCase")]
enum Axis {
    X,
    Y,
    Z,
    Twist,
    SwingY,
    SwingZ,
    Distance,
    Cone,
}

impl From<Axis> for carom::Axis {
    fn from(axis: Axis) -> Self {
        Self::ALL[axis as usize]
    }
}

/// A motor, spring or servo. It exerts stiffness·(target − position) + damping·(speed − present speed), up to `maxForce`.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Drive {
    target: f64,
    stiffness: f64,
    speed: f64,
    /// Without a `stiffness` the default is infinite, which makes a motor that holds its `speed`. With one it is 0.
    damping: Option<f64>,
    /// The default is infinite. 0 lets go.
    max_force: Option<f64>,
}

impl From<Drive> for carom::Drive {
    fn from(Drive { target, stiffness, speed, damping, max_force }: Drive) -> Self {
        let damping = damping.unwrap_or(if stiffness == 0.0 { f64::INFINITY } else { 0.0 });
        Self { target, stiffness, speed, damping, max_force: max_force.unwrap_or(f64::INFINITY) }
    }
}

/// What a joint allows. Anchors and axes are in the world frame, as the bodies stand now.
#[derive(Deserialize, Tsify)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
enum JointKind {
    Fixed {
        anchor: Vec3,
    },
    Ball {
        anchor: Vec3,
        /// The middle of its `cone`, and what it twists about.
        #[serde(default)]
        axis: Option<Vec3>,
    },
    Hinge {
        anchor: Vec3,
        axis: Vec3,
    },
    Slider {
        anchor: Vec3,
        axis: Vec3,
    },
    Distance {
        anchors: [Vec3; 2],
    },
    Rope {
        anchors: [Vec3; 2],
        length: f64,
    },
    Spring {
        anchors: [Vec3; 2],
        stiffness: f64,
        #[serde(default)]
        damping: f64,
    },
    SixAxis {
        anchor: Vec3,
        #[serde(default)]
        rotation: Quat,
    },
}

impl From<JointKind> for Joint {
    fn from(kind: JointKind) -> Joint {
        match kind {
            JointKind::Fixed { anchor } => Joint::fixed(anchor),
            JointKind::Ball { anchor, axis } => axis.into_iter().fold(Joint::ball(anchor), Joint::axis),
            JointKind::Hinge { anchor, axis } => Joint::hinge(anchor, axis),
            JointKind::Slider { anchor, axis } => Joint::slider(anchor, axis),
            JointKind::Distance { anchors: [a, b] } => Joint::distance(a, b),
            JointKind::Rope { anchors: [a, b], length } => Joint::rope(a, b, length),
            JointKind::Spring { anchors: [a, b], stiffness, damping } => Joint::spring(a, b, stiffness, damping),
            JointKind::SixAxis { anchor, rotation } => Joint::six_axis(carom::Pose::new(anchor, rotation)),
        }
    }
}

/// An axis that has no `limits` is free.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct AxisOptions {
    limits: Option<[f64; 2]>,
    drive: Option<Drive>,
}

/// The rest of a new joint. Its main axis is a hinge's angle, a slider's travel, a ball joint's twist, or the length
/// between two anchors.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct JointOptions {
    /// Of the main axis. Either may be infinite.
    limits: Option<[f64; 2]>,
    /// On the main axis.
    drive: Option<Drive>,
    /// The greatest angle between the axis as each body carries it.
    cone: Option<f64>,
    /// Limits and drives for any axes. A six-axis joint locks those that are left out.
    #[tsify(type = "Partial<Record<Axis, AxisOptions>>")]
    axes: BTreeMap<Axis, AxisOptions>,
    /// It breaks when its mean force over a step would exceed this.
    break_force: Option<f64>,
    break_torque: Option<f64>,
    /// Whether its bodies collide with each other. The default is no.
    collide: Option<bool>,
}

/// A joint as it is now: its second body against its first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct JointState {
    /// `undefined` is the world.
    bodies: [Option<BodyId>; 2],
    /// Where it is on each body, in the world.
    #[tsify(type = "[Required<Pose>, Required<Pose>]")]
    frames: [Pose; 2],
    position: f64,
    speed: f64,
    /// What the axis's drive exerted as the last step ended.
    drive_force: f64,
    /// The mean over the last step, impacts included, in the world frame.
    force: Vec3,
    torque: Vec3,
}

impl World {
    /// The one that is named, or else the main one.
    fn axis(&self, joint: JointId, axis: JsValue) -> Outcome<carom::Axis> {
        let main = self.0.joint(joint_id(joint))?.main_axis();
        Ok(read::<Option<Axis>>("axis", axis)?.map_or(main, Into::into))
    }
}

#[wasm_bindgen]
impl World {
    /// Joins two bodies, or with `null` a body to the world.
    #[wasm_bindgen(js_name = addJoint, unchecked_return_type = "JointId")]
    pub fn add_joint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyId | null")] first: Option<BodyId>,
        second: BodyId,
        #[wasm_bindgen(unchecked_param_type = "JointKind")] kind: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "JointOptions")] options: JsValue,
    ) -> Outcome<JointId> {
        let mut joint = Joint::from(read::<JointKind>("kind", kind)?);
        let options: JointOptions = read_or_default("options", options)?;
        apply!(build joint from options: cone break_force break_torque collide);
        joint = options.limits.into_iter().fold(joint, |joint, [low, high]| joint.limits(low, high));
        joint = options.drive.into_iter().fold(joint, |joint, drive| joint.drive(drive.into()));
        for (axis, AxisOptions { limits, drive }) in options.axes {
            let [low, high] = limits.unwrap_or([f64::NEG_INFINITY, f64::INFINITY]);
            joint = joint.limit_on(axis.into(), low, high);
            joint = drive.into_iter().fold(joint, |joint, drive| joint.drive_on(axis.into(), drive.into()));
        }
        Ok(joint_number(self.0.add_joint(first.map(body_id), body_id(second), joint)?))
    }

    /// Removes a joint.
    #[wasm_bindgen(js_name = removeJoint)]
    pub fn remove_joint(&mut self, joint: JointId) -> Outcome {
        Ok(self.0.remove_joint(joint_id(joint))?)
    }

    /// The id of every joint.
    pub fn joints(&self) -> Vec<JointId> {
        self.0.joint_ids().map(joint_number).collect()
    }

    /// A joint's state along an axis, or else along its main one.
    #[wasm_bindgen(unchecked_return_type = "JointState")]
    pub fn joint(
        &self,
        joint: JointId,
        #[wasm_bindgen(unchecked_optional_param_type = "Axis")] axis: JsValue,
    ) -> Outcome<JsValue> {
        let (axis, joint) = (self.axis(joint, axis)?, self.0.joint(joint_id(joint))?);
        write(&JointState {
            bodies: joint.bodies().map(|body| body.map(body_number)),
            frames: joint.frames().map(|frame| Pose { position: frame.position, rotation: frame.rotation }),
            position: joint.position_on(axis),
            speed: joint.speed_on(axis),
            drive_force: joint.drive_force_on(axis),
            force: joint.force(),
            torque: joint.torque(),
        })
    }

    /// Replaces the drive of an axis, or else of the main one.
    #[wasm_bindgen(js_name = setDrive)]
    pub fn set_drive(
        &mut self,
        joint: JointId,
        #[wasm_bindgen(unchecked_param_type = "Drive")] drive: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Axis")] axis: JsValue,
    ) -> Outcome {
        let (axis, drive) = (self.axis(joint, axis)?, read::<Drive>("drive", drive)?);
        Ok(self.0.joint_mut(joint_id(joint))?.set_drive_on(axis, drive.into())?)
    }

    /// Changes the limits of an axis, or else of the main one. Equal ones lock it, and infinite ones free it.
    #[wasm_bindgen(js_name = setLimits)]
    pub fn set_limits(
        &mut self,
        joint: JointId,
        low: f64,
        high: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "Axis")] axis: JsValue,
    ) -> Outcome {
        let axis = self.axis(joint, axis)?;
        Ok(self.0.joint_mut(joint_id(joint))?.set_limits_on(axis, low, high)?)
    }
}
