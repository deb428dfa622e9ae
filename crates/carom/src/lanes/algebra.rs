//! Vectors, rotations and symmetric matrices, one a lane.

use super::Real;
use glam::DVec3;
use std::f64::consts::{FRAC_1_PI, PI};
use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy)]
pub(crate) struct V3<L> {
    pub x: L,
    pub y: L,
    pub z: L,
}

impl<L: Real> V3<L> {
    #[inline(always)]
    pub fn new(x: L, y: L, z: L) -> Self {
        Self { x, y, z }
    }
    #[inline(always)]
    pub fn zero() -> Self {
        Self::new(L::zero(), L::zero(), L::zero())
    }
    #[inline(always)]
    pub fn from_fn<T: Into<[L::Scalar; 3]>>(lane: impl Fn(usize) -> T) -> Self {
        Self::new(
            L::from_fn(|i| lane(i).into()[0]),
            L::from_fn(|i| lane(i).into()[1]),
            L::from_fn(|i| lane(i).into()[2]),
        )
    }
    #[inline(always)]
    pub fn lane<T: From<[L::Scalar; 3]>>(&self, index: usize) -> T {
        [self.x.lane(index), self.y.lane(index), self.z.lane(index)].into()
    }
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        self.x * other.x + self.y * other.y + self.z * other.z
    }
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
    #[inline(always)]
    pub fn length(self) -> L {
        self.dot(self).sqrt()
    }
    /// The product of matching components.
    #[inline(always)]
    pub fn scale(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y, self.z * other.z)
    }
    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self::new(L::select(mask, yes.x, no.x), L::select(mask, yes.y, no.y), L::select(mask, yes.z, no.z))
    }
    /// Two unit vectors that make a right-handed frame with this one (Duff et al. 2017).
    #[inline(always)]
    pub fn tangents(self) -> [Self; 2] {
        let one = L::splat(1.0);
        // The frame jumps where the sign does; resting contacts often have z = 0, so it jumps elsewhere.
        let sign = L::select(self.z.lt(L::splat(-0.3)), -one, one);
        let a = -one / (sign + self.z);
        let b = self.x * self.y * a;
        [
            Self::new(one + sign * self.x * self.x * a, sign * b, -sign * self.x),
            Self::new(b, sign + self.y * self.y * a, -self.y),
        ]
    }
}

impl From<DVec3> for V3<f64> {
    #[inline(always)]
    fn from(vector: DVec3) -> Self {
        V3::new(vector.x, vector.y, vector.z)
    }
}

impl<L: Real> Add for V3<L> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<L: Real> Sub for V3<L> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<L: Real> Mul<L> for V3<L> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: L) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl<L: Real> Neg for V3<L> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Quat<L> {
    pub v: V3<L>,
    pub w: L,
}

impl<L: Real> Quat<L> {
    #[inline(always)]
    pub fn from_fn<T: Into<[L::Scalar; 4]>>(lane: impl Fn(usize) -> T) -> Self {
        let v = V3::from_fn(|i| {
            let [x, y, z, _] = lane(i).into();
            [x, y, z]
        });
        Self { v, w: L::from_fn(|i| lane(i).into()[3]) }
    }
    #[inline(always)]
    pub fn lane(&self, index: usize) -> [L::Scalar; 4] {
        [self.v.x.lane(index), self.v.y.lane(index), self.v.z.lane(index), self.w.lane(index)]
    }
    #[inline(always)]
    pub fn rotate(self, vector: V3<L>) -> V3<L> {
        let half = self.v.cross(vector);
        let twice = half + half;
        vector + twice * self.w + self.v.cross(twice)
    }
    /// Where it takes X, Y and Z.
    #[inline(always)]
    pub fn axes(self) -> [V3<L>; 3] {
        let (v, twice, one) = (self.v, self.v + self.v, L::splat(1.0));
        let (square, spin) = (v.scale(twice), twice * self.w);
        let (yz, zx, xy) = (v.y * twice.z, v.z * twice.x, v.x * twice.y);
        [
            V3::new(one - square.y - square.z, xy + spin.z, zx - spin.y),
            V3::new(xy - spin.z, one - square.z - square.x, yz + spin.x),
            V3::new(zx + spin.y, yz - spin.x, one - square.x - square.y),
        ]
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { v: -self.v, w: self.w }
    }
    #[inline(always)]
    pub fn normalize(self) -> Self {
        let scale = L::splat(1.0) / (self.v.dot(self.v) + self.w * self.w).sqrt();
        Self { v: self.v * scale, w: self.w * scale }
    }
    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self { v: V3::select(mask, yes.v, no.v), w: L::select(mask, yes.w, no.w) }
    }
}

impl<L: Real<Scalar = f64>> Quat<L> {
    /// The rotation about `turn` by its length, however many revolutions that is.
    #[inline(always)]
    pub fn from_turn(turn: V3<L>) -> Self {
        let angle = turn.length().greater(L::splat(1e-150));
        let half = angle * L::splat(0.5);
        // Adding 1.5·2⁵² rounds to a whole number. Dropping whole revolutions only flips the quaternion's sign.
        let round = L::splat(6_755_399_441_055_744.0);
        let revolutions = (half * L::splat(FRAC_1_PI) + round) - round;
        let half = (half - revolutions * L::splat(PI)).lesser(L::splat(2.0)).greater(L::splat(-2.0));
        // Taylor series to the 19th power: good to 4e-15 on ±π/2, and the same on every platform.
        let (square, one) = (half * half, L::splat(1.0));
        let (mut sine, mut cosine) = (one, one);
        for order in [18.0, 16.0, 14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
            sine = one - sine * (square * L::splat(1.0 / (order * (order + 1.0))));
            cosine = one - cosine * (square * L::splat(1.0 / (order * (order - 1.0))));
        }
        Self { v: turn * (sine * half / angle), w: cosine }
    }
}

impl<L: Real> Mul for Quat<L> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self {
            v: other.v * self.w + self.v * other.w + self.v.cross(other.v),
            w: self.w * other.w - self.v.dot(other.v),
        }
    }
}

/// A symmetric matrix.
#[derive(Clone, Copy)]
pub(crate) struct Sym3<L> {
    /// xx, yy, zz.
    pub diagonal: V3<L>,
    /// yz, zx, xy.
    pub across: V3<L>,
}

impl<L: Real> Sym3<L> {
    /// The matrix with eigenvalues `principal` along the axes of `frame`.
    #[inline(always)]
    pub fn from_principal(frame: Quat<L>, principal: V3<L>) -> Self {
        let [x, y, z] = frame.inverse().axes();
        let (px, py, pz) = (x.scale(principal), y.scale(principal), z.scale(principal));
        Self { diagonal: V3::new(px.dot(x), py.dot(y), pz.dot(z)), across: V3::new(py.dot(z), pz.dot(x), px.dot(y)) }
    }

    #[inline(always)]
    pub fn times(&self, v: V3<L>) -> V3<L> {
        let (d, a) = (self.diagonal, self.across);
        V3::new(d.x * v.x + a.z * v.y + a.y * v.z, a.z * v.x + d.y * v.y + a.x * v.z, a.y * v.x + a.x * v.y + d.z * v.z)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::DQuat;

    #[test]
    fn turns_match_platform_trigonometry() {
        for angle in [0.0, 1e-9, 0.3, 3.1, 3.2, 17.0, 1000.0] {
            let turn = DVec3::new(2.0, -3.0, 6.0) / 7.0 * angle;
            let ours = DQuat::from_array(Quat::<f64>::from_turn(V3::from_fn(|_| turn)).lane(0));
            assert!((ours * DVec3::X - DQuat::from_scaled_axis(turn) * DVec3::X).length() < 1e-12, "{angle}");
        }
    }

    #[test]
    fn tangents_make_a_right_handed_frame() {
        for normal in [DVec3::Z, -DVec3::Z, DVec3::Y, DVec3::new(0.6, 0.2, -0.19), DVec3::new(0.6, 0.2, -0.21)] {
            let normal = normal.normalize();
            let [first, second] = V3::<f64>::from_fn(|_| normal).tangents();
            assert!((first.cross(second).lane::<DVec3>(0) - normal).length() < 1e-14);
            assert!((first.length() - 1.0).abs() < 1e-14 && first.dot(second).abs() < 1e-14);
        }
    }
}
