//! Arithmetic over lanes. A kernel is written once over [`Real`] and then runs at any width, down to one.
//!
//! Only operations that IEEE 754 rounds exactly are offered, so a lane gets the same bits at every width.
//! Kernels are `#[inline(always)]` because they take their instruction set from the function they land in.

mod algebra;
mod extremes;
mod level;
mod transpose;
mod wide;

pub(crate) use algebra::{Quat, Sym3, V3};
pub use level::Simd;
pub(crate) use wide::{Wide32, Wide64};

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

/// The most lanes of `f64` in any instruction set.
pub(crate) const MOST_DOUBLES: usize = 8;

/// Has `value` worked out by this point of a kernel, and what is read through it read no earlier.
///
/// Only for WebAssembly. V8 otherwise does all of a kernel's loads first and its sums breadth first, and spends half its
/// time spilling registers.
#[inline(always)]
pub(crate) fn milestone<T>(value: T) -> T {
    if cfg!(target_family = "wasm") { std::hint::black_box(value) } else { value }
}

/// One truth value a lane.
pub(crate) trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    fn any(self) -> bool;
}

impl Mask for bool {
    #[inline(always)]
    fn any(self) -> bool {
        self
    }
}

/// One number a lane.
pub(crate) trait Real:
    Copy
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    type Scalar: Copy;
    type Mask: Mask;
    const WIDTH: usize;

    fn splat(value: f64) -> Self;
    fn from_fn(lane: impl FnMut(usize) -> Self::Scalar) -> Self;
    fn lane(&self, index: usize) -> Self::Scalar;
    fn sqrt(self) -> Self;
    fn lt(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Runs `kernel` with this type's instruction set switched on.
    fn enter<R>(kernel: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0.0)
    }
    #[inline(always)]
    fn gt(self, other: Self) -> Self::Mask {
        other.lt(self)
    }
    /// Gives `other` for ties and NaN. CPUs disagree on those, so the rule is spelled out.
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        Self::select(self.lt(other), self, other)
    }
    /// Gives `other` for ties and NaN.
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self::select(self.gt(other), self, other)
    }
    /// Zero where the mask is off.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, Self::zero())
    }
}

/// Four numbers that load as one.
pub(crate) type Quad = [f32; 4];

/// Single-precision lanes that can be turned to and from one [`Quad`] a lane.
pub(crate) trait Lanes: Real<Scalar = f32> {
    fn gather<'a>(quad: impl Fn(usize) -> &'a Quad) -> (V3<Self>, Self);
    fn scatter<'a>(first: V3<Self>, last: Self, quad: impl Fn(usize) -> &'a mut Quad);
}

macro_rules! one_lane {
    ($scalar:ty) => {
        impl Real for $scalar {
            type Scalar = $scalar;
            type Mask = bool;
            const WIDTH: usize = 1;

            #[inline(always)]
            fn splat(value: f64) -> Self {
                value as $scalar
            }
            #[inline(always)]
            fn from_fn(mut lane: impl FnMut(usize) -> Self) -> Self {
                lane(0)
            }
            #[inline(always)]
            fn lane(&self, _: usize) -> Self {
                *self
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                self.sqrt()
            }
            #[inline(always)]
            fn lt(self, other: Self) -> bool {
                self < other
            }
            #[inline(always)]
            fn select(mask: bool, yes: Self, no: Self) -> Self {
                if mask { yes } else { no }
            }
            #[inline(always)]
            fn enter<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
        }
    };
}
one_lane!(f32);
one_lane!(f64);

impl Lanes for f32 {
    #[inline(always)]
    fn gather<'a>(quad: impl Fn(usize) -> &'a Quad) -> (V3<f32>, f32) {
        let &[x, y, z, w] = quad(0);
        (V3 { x, y, z }, w)
    }
    #[inline(always)]
    fn scatter<'a>(first: V3<f32>, last: f32, quad: impl Fn(usize) -> &'a mut Quad) {
        *quad(0) = [first.x, first.y, first.z, last];
    }
}
