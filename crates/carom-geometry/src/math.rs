//! Small helpers whose results do not depend on the platform.

/// Unlike `f64::min`, this is defined for zeros of opposite sign.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// Unlike `f64::max`, this is defined for zeros of opposite sign.
#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// -1 for negative numbers, otherwise 1.
#[inline(always)]
pub fn sign(x: f64) -> f64 {
    if x < 0.0 { -1.0 } else { 1.0 }
}
