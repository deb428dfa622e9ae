//! What the tables of a run tell of a world, for any program that writes them.

use carom::{Axis, BodyId, BodyRef, Energy, JointId, JointRef, World};

/// The names of the numbers of [`state`].
pub const STATE: [&str; 13] = ["x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "wx", "wy", "wz"];

/// The names of the numbers of [`joint`].
pub const JOINT: [&str; 15] =
    ["position", "speed", "drive", "fx", "fy", "fz", "tx", "ty", "tz", "x", "y", "z", "twist", "swing_y", "swing_z"];

/// What files and tables call the axes of a joint.
pub const AXES: [(&str, Axis); 8] = [
    ("x", Axis::X),
    ("y", Axis::Y),
    ("z", Axis::Z),
    ("twist", Axis::Twist),
    ("swing_y", Axis::SwingY),
    ("swing_z", Axis::SwingZ),
    ("distance", Axis::Distance),
    ("cone", Axis::Cone),
];

/// The name of a line of the energy ledger, and how to read it.
pub type Line = (&'static str, fn(&Energy) -> f64);

/// The lines of a world's ledger.
pub const ENERGY: [Line; 13] = [
    ("linear", |energy| energy.linear),
    ("angular", |energy| energy.angular),
    ("potential", |energy| energy.potential),
    ("lost_impact", |energy| energy.lost_impact),
    ("lost_friction", |energy| energy.lost_friction),
    ("lost_rolling", |energy| energy.lost_rolling),
    ("lost_damping", |energy| energy.lost_damping),
    ("lost_air", |energy| energy.lost_air),
    ("lost_sleep", |energy| energy.lost_sleep),
    ("elastic", |energy| energy.elastic),
    ("placed", |energy| energy.placed),
    ("work", |energy| energy.work),
    ("error", |energy| energy.error),
];

/// A body's position, rotation, velocity and spin.
#[inline]
pub fn state(body: BodyRef) -> [f64; 13] {
    let (pose, v, w) = (body.pose(), body.velocity(), body.spin());
    let (p, q) = (pose.position, pose.rotation);
    [p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z, w.x, w.y, w.z]
}

/// A joint's main axis, its load, and its position on each of the six axes.
pub fn joint(joint: JointRef) -> [f64; 15] {
    let (drive, f, t) = (joint.drive_force_on(joint.main_axis()), joint.force(), joint.torque());
    let [x, y, z, twist, swing_y, swing_z] =
        [Axis::X, Axis::Y, Axis::Z, Axis::Twist, Axis::SwingY, Axis::SwingZ].map(|axis| joint.position_on(axis));
    [joint.position(), joint.speed(), drive, f.x, f.y, f.z, t.x, t.y, t.z, x, y, z, twist, swing_y, swing_z]
}

/// Something other than an impact that has happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Such as `"wake"` or `"sensor_enter"`.
    pub name: &'static str,
    /// The body that it happened to, and the other one if there is one.
    pub bodies: [Option<BodyId>; 2],
    /// The joint that has broken.
    pub joint: Option<JointId>,
}

/// Calls `tell` with each change of the last step. `order` says which body of a touch comes first.
pub fn changes(world: &World, order: impl Fn([BodyId; 2]) -> [BodyId; 2], mut tell: impl FnMut(Change)) {
    let events = world.events();
    let mut row = |name, bodies, joint| tell(Change { name, bodies, joint });
    // Beginnings come before ends, since one step can hold both.
    events.woke.iter().for_each(|&id| row("wake", [Some(id), None], None));
    for (name, pairs) in [("touch_begin", &events.touch_began), ("touch_end", &events.touch_ended)] {
        pairs.iter().for_each(|&ids| row(name, order(ids).map(Some), None));
    }
    for (name, list) in [("sensor_enter", &events.sensor_entered), ("sensor_leave", &events.sensor_left)] {
        list.iter().for_each(|sensed| row(name, [sensed.body, sensed.sensor].map(Some), None));
    }
    events.broken.iter().for_each(|broken| row("break", [broken.bodies[1], broken.bodies[0]], Some(broken.joint)));
    events.fell_asleep.iter().for_each(|&id| row("sleep", [Some(id), None], None));
}
