//! [`Real`] for the CPU's vectors.
#![allow(unsafe_code)]

use super::{Lanes, Mask, Quad, Real, V3, extremes, transpose};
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
        Self(extremes::lesser(token(), self.0, other.0), PhantomData)
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(extremes::greater(token(), self.0, other.0), PhantomData)
    }
}

impl<S: Simd, V: SimdFloat<S, Element = f32>> Lanes for Wide<S, V> {
    #[inline(always)]
    fn gather<'a>(quad: impl Fn(usize) -> &'a Quad) -> (V3<Self>, Self) {
        let [x, y, z, w] = transpose::gather::<S, V>(token(), quad);
        (V3::new(Self(x, PhantomData), Self(y, PhantomData), Self(z, PhantomData)), Self(w, PhantomData))
    }

    #[inline(always)]
    fn scatter<'a>(first: V3<Self>, last: Self, quad: impl Fn(usize) -> &'a mut Quad) {
        transpose::scatter::<S, V>(token(), [first.x.0, first.y.0, first.z.0, last.0], quad);
    }
}
