//! The rule of [`Real::lesser`](super::Real::lesser), in one instruction where there is one that follows it.

use fearless_simd::{Simd, SimdFloat};

cfg_select! {
    all(target_arch = "wasm32", target_feature = "simd128") => {
        use fearless_simd::{SimdBase, SimdInto, u8x16};
        use std::arch::wasm32::{f32x4_pmax, f32x4_pmin, f64x2_pmax, f64x2_pmin, v128};

        type Instruction = fn(v128, v128) -> v128;

        /// These instructions give their first operand for ties.
        #[inline(always)]
        fn pick<S: Simd, V: SimdFloat<S>>(simd: S, a: V, b: V, [single, double]: [Instruction; 2]) -> V {
            let register = |vector: V| u8x16::from_slice(simd, vector.to_bytes().as_slice()).into();
            let instruction = if size_of::<V::Element>() == 4 { single } else { double };
            let picked: u8x16<S> = instruction(register(b), register(a)).simd_into(simd);
            V::from_bytes(SimdBase::from_slice(simd, picked.as_slice()))
        }

        #[inline(always)]
        pub(super) fn lesser<S: Simd, V: SimdFloat<S>>(simd: S, a: V, b: V) -> V {
            pick(simd, a, b, [f32x4_pmin, f64x2_pmin])
        }

        #[inline(always)]
        pub(super) fn greater<S: Simd, V: SimdFloat<S>>(simd: S, a: V, b: V) -> V {
            pick(simd, a, b, [f32x4_pmax, f64x2_pmax])
        }
    }
    _ => {
        use fearless_simd::Select;

        const IS_X86: bool = cfg!(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2")));

        #[inline(always)]
        pub(super) fn lesser<S: Simd, V: SimdFloat<S>>(_: S, a: V, b: V) -> V {
            if IS_X86 { a.min(b) } else { a.simd_lt(b).select(a, b) }
        }

        #[inline(always)]
        pub(super) fn greater<S: Simd, V: SimdFloat<S>>(_: S, a: V, b: V) -> V {
            if IS_X86 { a.max(b) } else { b.simd_lt(a).select(a, b) }
        }
    }
}
