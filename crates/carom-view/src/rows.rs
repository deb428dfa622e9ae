//! The rows of a recording's tables. `web/src/reel/rows.ts` reads the same columns.
//!
//! Every cell is an `f32`, so that a table is one typed array. Bodies are numbered as the recording met them, times count
//! from the start of the shot, and points are measured from the recording's origin.

use bytemuck::{Pod, Zeroable};

/// A body's state at one instant. Its path is smooth from one knot to the next; a bounce has two, before and after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Knot {
    pub time: f32,
    pub body: f32,
    /// Its [`Gait`](crate::Gait), plus sixteen times a number for its island.
    pub tag: f32,
    /// Of the centre of mass.
    pub position: [f32; 3],
    pub rotation: [f32; 4],
    pub velocity: [f32; 3],
    pub spin: [f32; 3],
}

/// The world's energy at the end of a step, in joules. The samples are the frames of the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Sample {
    pub time: f32,
    pub linear: f32,
    pub angular: f32,
    /// Since the start, springs included.
    pub potential: f32,
}

/// An impact, as the faster of its dynamic bodies felt it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Mark {
    pub time: f32,
    pub body: f32,
    pub other: f32,
    pub point: [f32; 3],
    /// Towards the body.
    pub normal: [f32; 3],
    /// Before and after.
    pub speed: [f32; 2],
    /// Before and after.
    pub spin: [f32; 2],
}

/// One point of a lasting contact, at the time of a [`Sample`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Contact {
    pub time: f32,
    pub point: [f32; 3],
    /// Along the normal, in N.
    pub force: [f32; 3],
}

/// A joint that has appeared or gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Link {
    pub time: f32,
    pub joint: f32,
    /// 1 if it has appeared, and 0 if it has gone.
    pub holds: f32,
    /// The world is −1.
    pub bodies: [f32; 2],
    /// From each body's centre of mass, in its shape's axes.
    pub anchors: [[f32; 3]; 2],
}
