//! Between one [`Quad`] a lane and four vectors. Compilers make scalar code of this unless told the shuffles.

use super::Quad;
use fearless_simd::{Simd, SimdBase, SimdFrom, f32x4};

/// Four lanes on any instruction set.
#[inline(always)]
fn four<S: Simd>([a, b, c, d]: [f32x4<S>; 4]) -> [f32x4<S>; 4] {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
    let ((x, y), (z, w)) = (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    [x, y, z, w]
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    use fearless_simd::{SimdInto, f32x8};
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        /// Transposes the low halves and the high halves, each among themselves.
        #[inline(always)]
        pub fn eight(avx2: Avx2, rows: [f32x8<fearless_simd::Avx2>; 4]) -> [f32x8<fearless_simd::Avx2>; 4] {
            let [a, b, c, d]: [__m256; 4] = [rows[0].into(), rows[1].into(), rows[2].into(), rows[3].into()];
            let (ab_low, ab_high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
            [
                _mm256_shuffle_ps::<0x44>(ab_low, cd_low).simd_into(avx2),
                _mm256_shuffle_ps::<0xEE>(ab_low, cd_low).simd_into(avx2),
                _mm256_shuffle_ps::<0x44>(ab_high, cd_high).simd_into(avx2),
                _mm256_shuffle_ps::<0xEE>(ab_high, cd_high).simd_into(avx2),
            ]
        }
    );
}

#[inline(always)]
pub(super) fn gather<'a, S: Simd, V: SimdBase<S, Element = f32>>(simd: S, quad: impl Fn(usize) -> &'a Quad) -> [V; 4] {
    let mut columns = [[0.0; 16]; 4];
    let mut done = 0;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = simd.level().as_avx2() {
        while done + 8 <= V::LEN {
            let mut rows = [fearless_simd::f32x8::splat(avx2, 0.0); 4];
            for (index, row) in rows.iter_mut().enumerate() {
                let (low, high) = (quad(done + index), quad(done + index + 4));
                *row = avx2.combine_f32x4(f32x4::load_array_ref(avx2, low), f32x4::load_array_ref(avx2, high));
            }
            for (column, vector) in columns.iter_mut().zip(&x86::eight(avx2, rows)) {
                vector.store_slice(&mut column[done..done + 8]);
            }
            done += 8;
        }
    }
    while done < V::LEN {
        let mut rows = [f32x4::simd_from(simd, 0.0); 4];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = f32x4::load_array_ref(simd, quad(done + index));
        }
        for (column, vector) in columns.iter_mut().zip(&four(rows)) {
            vector.store_slice(&mut column[done..done + 4]);
        }
        done += 4;
    }
    let [x, y, z, w] = &columns;
    [
        V::from_slice(simd, &x[..V::LEN]),
        V::from_slice(simd, &y[..V::LEN]),
        V::from_slice(simd, &z[..V::LEN]),
        V::from_slice(simd, &w[..V::LEN]),
    ]
}

/// Each quad is written before the next is asked for, so lanes may share one.
#[inline(always)]
pub(super) fn scatter<'a, S: Simd, V: SimdBase<S, Element = f32>>(
    simd: S,
    columns: [V; 4],
    quad: impl Fn(usize) -> &'a mut Quad,
) {
    let mut done = 0;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = simd.level().as_avx2() {
        while done + 8 <= V::LEN {
            let mut parts = [fearless_simd::f32x8::splat(avx2, 0.0); 4];
            for (part, column) in parts.iter_mut().zip(&columns) {
                *part = fearless_simd::f32x8::from_slice(avx2, &column.as_slice()[done..done + 8]);
            }
            for (index, &row) in x86::eight(avx2, parts).iter().enumerate() {
                let (low, high) = avx2.split_f32x8(row);
                low.store_slice(quad(done + index));
                high.store_slice(quad(done + index + 4));
            }
            done += 8;
        }
    }
    while done < V::LEN {
        let mut parts = [f32x4::simd_from(simd, 0.0); 4];
        for (part, column) in parts.iter_mut().zip(&columns) {
            *part = f32x4::from_slice(simd, &column.as_slice()[done..done + 4]);
        }
        for (index, row) in four(parts).iter().enumerate() {
            row.store_slice(quad(done + index));
        }
        done += 4;
    }
}
