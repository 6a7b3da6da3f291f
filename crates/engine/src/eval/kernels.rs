//! The network's inner loops, which are the only code that uses SIMD.
//!
//! The compiler vectorises the sums by itself once it is allowed to. It does
//! not find WASM's dot product, so what needs that has a second version.

use std::array;
use std::hint::black_box;

#[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
pub(super) use self::plain::{dot, dots, output};
#[cfg(all(feature = "simd", target_arch = "wasm32"))]
pub(super) use self::simd::{dot, dots, output};
use super::network::{HIDDEN, HIDDEN_ONE, Layer};

/// `to = from + plus - minus`
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub(super) fn shift<const PLUS: usize, const MINUS: usize>(
    to: &mut Layer,
    from: &Layer,
    plus: [&Layer; PLUS],
    minus: [&Layer; MINUS],
) {
    for i in 0..HIDDEN {
        let sum = plus.iter().fold(from[i], |sum, row| sum.wrapping_add(row[i]));
        to[i] = minus.iter().fold(sum, |sum, row| sum.wrapping_sub(row[i]));
    }
}

/// `to = from + the chosen rows`, clipped and squared.
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub(super) fn activate<const N: usize>(
    to: &mut [i16; N],
    from: &[i16; N],
    rows: &[[i16; N]],
    chosen: impl Iterator<Item = usize>,
) {
    let mut sums = *from;
    for row in chosen.map(|index| &rows[index]) {
        sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }
    to.iter_mut().zip(sums).for_each(|(to, sum)| *to = square(sum));
}

#[inline]
fn square(unit: i16) -> i16 {
    unit.clamp(0, HIDDEN_ONE).pow(2)
}

#[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
mod plain {
    pub(in crate::eval) fn dot<const N: usize>(values: &[i16; N], weights: &[i16; N]) -> i32 {
        let terms = values.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b));
        terms.fold(0, i32::wrapping_add)
    }

    /// The sum of each clipped unit, squared, times its weight.
    pub(in crate::eval) fn output<const N: usize>(units: &[i16; N], weights: &[i16; N]) -> i32 {
        let terms = units.iter().zip(weights);
        let terms = terms.map(|(&unit, &by)| i32::from(super::square(unit)) * i32::from(by));
        terms.fold(0, i32::wrapping_add)
    }

    /// The dot product with each row.
    pub(in crate::eval) fn dots<const N: usize>(
        values: &[i16; N],
        rows: &[[i16; N]; 4],
    ) -> [i32; 4] {
        rows.each_ref().map(|row| dot(values, row))
    }
}

#[cfg(all(feature = "simd", target_arch = "wasm32"))]
mod simd {
    use std::arch::wasm32::{
        i16x8, i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i32x4_add, i32x4_dot_i16x8,
        i32x4_extract_lane as lane, i32x4_shuffle, i32x4_splat, v128,
    };

    use super::HIDDEN_ONE;

    /// This compiles to one load, and needs no unsafe.
    #[inline]
    #[target_feature(enable = "simd128")]
    fn load(n: &[i16; 8]) -> v128 {
        i16x8(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7])
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    fn total(sums: v128) -> i32 {
        let pairs = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        lane::<0>(pairs).wrapping_add(lane::<1>(pairs))
    }

    #[target_feature(enable = "simd128")]
    pub(in crate::eval) fn dot<const N: usize>(values: &[i16; N], weights: &[i16; N]) -> i32 {
        let pairs = values.as_chunks().0.iter().zip(weights.as_chunks().0);
        let terms = pairs.map(|(values, weights)| i32x4_dot_i16x8(load(values), load(weights)));
        total(terms.fold(i32x4_splat(0), |sums, term| i32x4_add(sums, term)))
    }

    /// Four rows share each load of the values.
    #[target_feature(enable = "simd128")]
    pub(in crate::eval) fn dots<const N: usize>(
        values: &[i16; N],
        rows: &[[i16; N]; 4],
    ) -> [i32; 4] {
        let mut sums = [i32x4_splat(0); 4];
        for (at, values) in values.as_chunks().0.iter().enumerate() {
            for (sums, row) in sums.iter_mut().zip(rows) {
                *sums =
                    i32x4_add(*sums, i32x4_dot_i16x8(load(values), load(&row.as_chunks().0[at])));
            }
        }
        [total(sums[0]), total(sums[1]), total(sums[2]), total(sums[3])]
    }

    #[target_feature(enable = "simd128")]
    pub(in crate::eval) fn output<const N: usize>(units: &[i16; N], weights: &[i16; N]) -> i32 {
        let mut sums = i32x4_splat(0);
        for (units, weights) in units.as_chunks().0.iter().zip(weights.as_chunks().0) {
            let units = i16x8_min(i16x8_max(load(units), i16x8_splat(0)), i16x8_splat(HIDDEN_ONE));
            sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(units, units), load(weights)));
        }
        total(sums)
    }
}

/// Whether this machine runs the loops above correctly. iOS 16.4 and 16.5 are reported to accept
/// WASM SIMD and compute it wrongly.
pub fn kernels_are_sound() -> bool {
    // Numbers of both signs, on both sides of the clip. Hidden from the compiler, so that it
    // neither works out the answer nor vectorises the plain sum.
    let numbers = |step: usize, range: usize| -> Layer {
        array::from_fn(|i| black_box((i * step % range) as i16 - (range / 2) as i16))
    };
    let (from, plus, minus) = (numbers(37, 401), numbers(53, 127), numbers(29, 89));
    let weights = numbers(71, 251);
    let expected = (0..HIDDEN).map(black_box).fold(0, |sum: i32, i| {
        let unit = i32::from((from[i] + plus[i] - minus[i]).clamp(0, HIDDEN_ONE));
        sum.wrapping_add(unit * unit * i32::from(weights[i]))
    });
    let mut layer = [0; HIDDEN];
    shift(&mut layer, &from, [&plus], [&minus]);
    output(&layer, &weights) == expected
}
