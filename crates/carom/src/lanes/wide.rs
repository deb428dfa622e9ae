//! [`Real`] for the CPU's vectors.
#![allow(unsafe_code)]

use super::{Lanes, Mask, Quad, Real, V3};
use fearless_simd::{Select, Simd, SimdFloat, SimdMask};
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

/// A vector `V` of instruction set `S`. Name it only with an `S` that `dispatch!` handed out.
#[derive(Clone, Copy)]
pub(crate) struct Wide<S, V>(V, PhantomData<S>);

pub(crate) type Wide32<S> = Wide<S, <S as Simd>::f32s>;
pub(crate) type Wide64<S> = Wide<S, <S as Simd>::f64s>;

#[derive(Clone, Copy)]
pub(crate) struct WideMask<S, M>(M, PhantomData<S>);

/// The proof that the CPU has `S`, so that constants need no token passed down to them.
#[inline(always)]
fn token<S: Simd>() -> S {
    const { assert!(size_of::<S>() == 0) };
    // SAFETY: the token has no bytes. `Wide` is private to the crate, which gets every `S` from
    // `dispatch!`, after the CPU has been checked for it.
    unsafe { std::mem::zeroed() }
}

macro_rules! operators {
    ($wrapper:ident: $bound:ident; $($name:ident $method:ident),*; $unary:ident $unary_method:ident) => {
        $(impl<S: Simd, V: $bound<S>> $name for $wrapper<S, V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), PhantomData)
            }
        })*
        impl<S: Simd, V: $bound<S>> $unary for $wrapper<S, V> {
            type Output = Self;
            #[inline(always)]
            fn $unary_method(self) -> Self {
                Self(self.0.$unary_method(), PhantomData)
            }
        }
    };
}
operators!(Wide: SimdFloat; Add add, Sub sub, Mul mul, Div div; Neg neg);
operators!(WideMask: SimdMask; BitAnd bitand, BitOr bitor; Not not);

impl<S: Simd, M: SimdMask<S>> Mask for WideMask<S, M> {
    #[inline(always)]
    fn any(self) -> bool {
        self.0.any_true()
    }
}

/// The vector instructions of x86 already follow the rule of [`Real::lesser`].
const NATIVE_MIN_MAX: bool = cfg!(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2")));

impl<S: Simd, V: SimdFloat<S, Element: Real<Scalar = V::Element>>> Real for Wide<S, V> {
    type Scalar = V::Element;
    type Mask = WideMask<S, V::Mask>;
    const WIDTH: usize = V::LEN;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self(V::splat(token(), Real::splat(value)), PhantomData)
    }
    #[inline(always)]
    fn from_fn(lane: impl FnMut(usize) -> V::Element) -> Self {
        Self(V::from_fn(token(), lane), PhantomData)
    }
    #[inline(always)]
    fn lane(&self, index: usize) -> V::Element {
        self.0[index]
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt(), PhantomData)
    }
    #[inline(always)]
    fn lt(self, other: Self) -> Self::Mask {
        WideMask(self.0.simd_lt(other.0), PhantomData)
    }
    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self(mask.0.select(yes.0, no.0), PhantomData)
    }
    #[inline(always)]
    fn enter<R>(kernel: impl FnOnce() -> R) -> R {
        token::<S>().vectorize(kernel)
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if NATIVE_MIN_MAX { Self(self.0.min(other.0), PhantomData) } else { Self::select(self.lt(other), self, other) }
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if NATIVE_MIN_MAX { Self(self.0.max(other.0), PhantomData) } else { Self::select(self.gt(other), self, other) }
    }
}

/// Within each block of four lanes, picks two of `a` (0 to 3) and `b` (4 to 7): one shuffle instruction.
#[inline(always)]
fn shuffle<S: Simd, V: SimdFloat<S, Element = f32>>(a: V, b: V, pattern: [usize; 4]) -> V {
    V::from_fn(
        token(),
        #[inline(always)]
        |lane| {
            let (block, pick) = (lane & !3, pattern[lane & 3]);
            if pick < 4 { a[block + pick] } else { b[block + pick - 4] }
        },
    )
}

/// Transposes each block of four lanes across the four vectors.
#[inline(always)]
fn transpose<S: Simd, V: SimdFloat<S, Element = f32>>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (ab_low, ab_high) = (shuffle(a, b, [0, 4, 1, 5]), shuffle(a, b, [2, 6, 3, 7]));
    let (cd_low, cd_high) = (shuffle(c, d, [0, 4, 1, 5]), shuffle(c, d, [2, 6, 3, 7]));
    [
        shuffle(ab_low, cd_low, [0, 1, 4, 5]),
        shuffle(ab_low, cd_low, [2, 3, 6, 7]),
        shuffle(ab_high, cd_high, [0, 1, 4, 5]),
        shuffle(ab_high, cd_high, [2, 3, 6, 7]),
    ]
}

impl<S: Simd, V: SimdFloat<S, Element = f32>> Lanes for Wide<S, V> {
    #[inline(always)]
    fn gather(mut quad: impl FnMut(usize) -> Quad) -> V3<Self> {
        let mut rows = [V::splat(token(), 0.0); 4];
        for (index, row) in rows.iter_mut().enumerate() {
            for block in 0..V::LEN / 4 {
                row.as_mut_slice()[4 * block..][..4].copy_from_slice(&quad(4 * block + index));
            }
        }
        let [x, y, z, _] = transpose(rows);
        V3 { x: Self(x, PhantomData), y: Self(y, PhantomData), z: Self(z, PhantomData) }
    }

    #[inline(always)]
    fn scatter(vector: V3<Self>, mut store: impl FnMut(usize, Quad)) {
        let rows = transpose([vector.x.0, vector.y.0, vector.z.0, vector.z.0]);
        for (index, row) in rows.iter().enumerate() {
            for block in 0..V::LEN / 4 {
                let at = 4 * block;
                store(at + index, [row[at], row[at + 1], row[at + 2], row[at + 3]]);
            }
        }
    }
}
