//! Choosing an instruction set.

use fearless_simd::Level;
use std::fmt;

/// The vector instructions that a world runs on. The choice changes the speed and never the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Simd {
    /// The widest that this CPU has.
    #[default]
    Auto,
    /// Four lanes, on every x86-64 CPU.
    Sse2,
    /// Eight lanes, on x86-64.
    Avx2,
    /// Sixteen lanes, on x86-64 from Ice Lake and Zen 4 on.
    Avx512,
    /// Four lanes, on 64-bit Arm.
    Neon,
    /// Four lanes, in WebAssembly built with `simd128`.
    Wasm,
}

impl Simd {
    /// The instruction sets that this CPU has, narrowest first.
    pub fn available() -> impl Iterator<Item = Simd> {
        [Simd::Sse2, Simd::Neon, Simd::Wasm, Simd::Avx2, Simd::Avx512].into_iter().filter(|simd| simd.level().is_some())
    }

    pub(crate) fn level(self) -> Option<Level> {
        let best = Level::new();
        match self {
            Simd::Auto => Some(best),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Simd::Sse2 => best.as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Simd::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Simd::Avx512 => best.as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Simd::Neon => best.as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Simd::Wasm => Some(best),
            _ => None,
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Simd::Auto => "auto",
            Simd::Sse2 => "SSE2",
            Simd::Avx2 => "AVX2",
            Simd::Avx512 => "AVX-512",
            Simd::Neon => "NEON",
            Simd::Wasm => "WebAssembly SIMD",
        })
    }
}
