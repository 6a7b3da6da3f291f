//! The network's inner loops, which are the only code that uses SIMD.
//!
//! The compiler vectorises the sums by itself once it is allowed to. It does
//! not find WASM's dot product, so that has a second version.

use std::array;
use std::hint::black_box;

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

/// The sum of each clipped unit, squared, times its weight.
#[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
pub(super) fn output(layer: &Layer, weights: &Layer) -> i32 {
    let terms = layer.iter().zip(weights).map(|(&unit, &weight)| {
        let unit = unit.clamp(0, HIDDEN_ONE);
        // Training keeps weights small enough for this product to fit.
        i32::from(unit.wrapping_mul(weight)) * i32::from(unit)
    });
    terms.fold(0, i32::wrapping_add)
}

#[cfg(all(feature = "simd", target_arch = "wasm32"))]
#[target_feature(enable = "simd128")]
pub(super) fn output(layer: &Layer, weights: &Layer) -> i32 {
    use std::arch::wasm32::{
        i16x8, i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i32x4_add, i32x4_dot_i16x8,
        i32x4_extract_lane as lane, i32x4_splat,
    };
    // This compiles to one load, and needs no unsafe.
    let load = |n: &[i16; 8]| i16x8(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
    let mut sum = i32x4_splat(0);
    for (units, weights) in layer.as_chunks().0.iter().zip(weights.as_chunks().0) {
        let units = i16x8_min(i16x8_max(load(units), i16x8_splat(0)), i16x8_splat(HIDDEN_ONE));
        sum = i32x4_add(sum, i32x4_dot_i16x8(i16x8_mul(units, load(weights)), units));
    }
    let lanes = [lane::<0>(sum), lane::<1>(sum), lane::<2>(sum), lane::<3>(sum)];
    lanes.into_iter().fold(0, i32::wrapping_add)
}

/// Whether this machine runs the loops above correctly. iOS 16.4 and 16.5 are reported to accept
/// WASM SIMD and compute it wrongly.
pub fn kernels_are_sound() -> bool {
    // Numbers of both signs, on both sides of the clip. Hidden from the compiler, so that it
    // neither works out the answer nor vectorises the plain sum.
    let numbers = |step: usize, range: usize| -> Layer {
        array::from_fn(|i| black_box((i * step % range) as i16 - (range / 2) as i16))
    };
    let (from, plus, minus) = (numbers(37, 301), numbers(53, 127), numbers(29, 89));
    let weights = numbers(71, 251);
    let expected = (0..HIDDEN).map(black_box).fold(0, |sum: i32, i| {
        let unit = i32::from((from[i] + plus[i] - minus[i]).clamp(0, HIDDEN_ONE));
        sum.wrapping_add(unit * unit * i32::from(weights[i]))
    });
    let mut layer = [0; HIDDEN];
    shift(&mut layer, &from, [&plus], [&minus]);
    output(&layer, &weights) == expected
}
