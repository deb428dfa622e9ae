//! Every tolerance, with its reason. Those on lengths are fractions of the smaller shape's half width.

/// Sizes below a micrometre are taken for mistakes of units.
pub const SMALLEST_SIZE: f64 = 1e-6;

/// At this size `f64` still resolves a fraction of the smallest one.
pub const LARGEST_SIZE: f64 = 1e9;

/// How much better than a face another axis must be to replace it. A resting stack jitters by less than this, so
/// its reference faces do not flicker.
pub const FACE_PREFERENCE: f64 = 1e-4;

/// Lengths that differ by less than this differ by rounding alone.
pub const ROUNDING: f64 = 1e-9;

/// Contact points closer than this act as one, so only one is kept.
pub const SAME_POINT: f64 = 1e-4;

/// The squared sine below which two edges are parallel: their cross product is then mostly rounding error.
pub const PARALLEL_SINE_SQUARED: f64 = 1e-12;
