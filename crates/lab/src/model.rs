//! The network in floating point, with its gradient.

use std::array;
use std::hint::black_box;

use kibitz_engine::network::{
    Features, HIDDEN, MATERIAL, MIXED, Men, SCALE, SECOND, Weights, input, stage,
};
use kibitz_rules::{Color, Square};

use crate::sample::{self, Sample};

/// Errors are measured on a curve this wide, in centipawns, so that they count less once a game is won.
const CURVE: f32 = 160.0;

fn squash(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CURVE).exp())
}

pub(crate) fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], by: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * by);
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|i| lanes[i] += a[i] * b[i]);
    }
    // Hidden from the compiler, which would otherwise take the vector apart inside the loop.
    let lanes = black_box(lanes);
    (0..4).map(|i| (lanes[i] + lanes[i + 4]) + (lanes[i + 8] + lanes[i + 12])).sum()
}

/// Kept apart, so that the sums stay in registers.
#[inline(never)]
fn add_rows<const N: usize>(
    sums: &mut [f32; N],
    rows: &[[f32; N]],
    chosen: impl Iterator<Item = usize>,
) {
    let mut held = *sums;
    chosen.for_each(|index| (0..N).for_each(|i| held[i] += rows[index][i]));
    *sums = held;
}

#[inline(never)]
fn add_to_rows<const N: usize>(
    rows: &mut [[f32; N]],
    chosen: impl Iterator<Item = usize>,
    values: &[f32; N],
) {
    chosen.for_each(|index| (0..N).for_each(|i| rows[index][i] += values[i]));
}

/// A sample as the network's inputs. The mover is White.
struct Example {
    views: [[usize; 32]; 2],
    pieces: usize,
    material: i32,
    features: Features,
}

impl Example {
    fn new(sample: &Sample) -> Example {
        let mut men = Men::default();
        for (ours, role, square) in sample::pieces(sample) {
            let (side, kind) =
                (&mut men.sides.0[usize::from(!ours)], &mut men.roles[role as usize]);
            (*side, *kind) = (side.with(square), kind.with(square));
        }
        let (kings, features) =
            (Color::ALL.map(|it| men.king(it)), Features::of(&men, Color::White));
        let mut example = Example { views: [[0; 32]; 2], pieces: 0, material: 0, features };
        for (i, (ours, role, square)) in sample::pieces(sample).enumerate() {
            let turned = Square::new(square.file(), 7 - square.rank());
            example.views[0][i] = input(ours, role, square, kings[0]);
            example.views[1][i] = input(!ours, role, turned, kings[1]);
            example.material += MATERIAL[role as usize] * if ours { 1 } else { -1 };
            example.pieces += 1;
        }
        example
    }

    fn inputs(&self, viewer: Color) -> impl Iterator<Item = usize> {
        self.views[viewer as usize][..self.pieces].iter().copied()
    }

    /// One view's units, clipped.
    fn hidden(&self, weights: &Weights<f32>, viewer: Color) -> [f32; HIDDEN] {
        let mut layer = weights.hidden_bias;
        add_rows(&mut layer, &weights.inputs, self.inputs(viewer));
        add_rows(&mut layer.as_chunks_mut().0[0], &weights.features, self.features.rows(viewer));
        layer.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, 1.0));
        layer
    }

    /// Adds the slopes at one view's units to those of every row that fed them.
    fn blame(&self, gradient: &mut Weights<f32>, viewer: Color, slopes: &[f32; HIDDEN]) {
        add(&mut gradient.hidden_bias, slopes);
        add_to_rows(&mut gradient.inputs, self.inputs(viewer), slopes);
        add_to_rows(&mut gradient.features, self.features.rows(viewer), &slopes.as_chunks().0[0]);
    }
}

fn squared<const N: usize>(units: &[f32; N]) -> [f32; N] {
    array::from_fn(|i| units[i] * units[i])
}

/// The slope of clipping and squaring, given the clipped unit.
fn steepness(unit: f32) -> f32 {
    if unit < 1.0 { 2.0 * unit } else { 0.0 }
}

/// The squared error on one sample. Its slope is added to `gradient`, if there is one.
pub(crate) fn learn(
    weights: &Weights<f32>,
    sample: &Sample,
    gradient: Option<&mut Weights<f32>>,
) -> f32 {
    let example = Example::new(sample);
    let stage = stage(example.pieces.max(1));
    let hidden = [example.hidden(weights, Color::White), example.hidden(weights, Color::Black)];
    let squares = [squared(&hidden[0]), squared(&hidden[1])];
    let mut mixed = [0.0; 2 * MIXED];
    for (half, squares) in mixed.chunks_mut(MIXED).zip(&squares) {
        half.copy_from_slice(&squares[..MIXED]);
    }
    let second: [f32; SECOND] = array::from_fn(|unit| {
        (dot(&mixed, &weights.second[unit]) + weights.second_bias[stage][unit]).clamp(0.0, 1.0)
    });
    let output = dot(&squares[0], &weights.outputs[stage][0])
        + dot(&squares[1], &weights.outputs[stage][1])
        + dot(&squared(&second), &weights.second_outputs[stage])
        + weights.output_bias[stage];
    let predicted = squash(output * f32::from(SCALE) + example.material as f32);
    let error = predicted - squash(sample::score(sample).into());
    let Some(gradient) = gradient else { return error * error };

    let slope = error * predicted * (1.0 - predicted);
    gradient.output_bias[stage] += slope;
    add_scaled(&mut gradient.second_outputs[stage], &squared(&second), slope);
    let mut at_mixed = [0.0; 2 * MIXED];
    for (unit, &value) in second.iter().enumerate() {
        let at_unit = slope * weights.second_outputs[stage][unit] * steepness(value);
        gradient.second_bias[stage][unit] += at_unit;
        add_scaled(&mut gradient.second[unit], &mixed, at_unit);
        add_scaled(&mut at_mixed, &weights.second[unit], at_unit);
    }
    for (view, viewer) in Color::ALL.into_iter().enumerate() {
        add_scaled(&mut gradient.outputs[stage][view], &squares[view], slope);
        let mut slopes = [0.0; HIDDEN];
        add_scaled(&mut slopes, &weights.outputs[stage][view], slope);
        add(&mut slopes, &at_mixed.as_chunks::<MIXED>().0[view]);
        slopes.iter_mut().zip(&hidden[view]).for_each(|(slope, &unit)| *slope *= steepness(unit));
        example.blame(gradient, viewer, &slopes);
    }
    error * error
}

#[cfg(test)]
mod tests {
    use kibitz_rules::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let (mut weights, mut rng) = (Weights::zero(), fastrand::Rng::with_seed(1));
        weights.parts().into_iter().for_each(|part| part.fill_with(|| (rng.f32() - 0.5) * 0.1));
        weights.hidden_bias.fill(0.5);
        weights.second_bias.as_flattened_mut().fill(0.5);
        let position = Position::from_fen("6k1/5pp1/8/3n4/8/8/1P3B2/2K5 b").unwrap();
        let (sample, mut gradient) = (sample::pack(&position, 400), Weights::zero());
        learn(&weights, &sample, Some(&mut gradient));
        for (part, slopes) in gradient.parts().into_iter().enumerate() {
            let used: Vec<usize> = (0..slopes.len()).filter(|&at| slopes[at] != 0.0).collect();
            for at in (0..30).map(|_| used[rng.usize(..used.len())]) {
                let weight = weights.parts()[part][at];
                let [low, high, _] = [-0.01, 0.01, 0.0].map(|nudge| {
                    weights.parts()[part][at] = weight + nudge;
                    learn(&weights, &sample, None)
                });
                // The gradient leaves out this factor, which is the same for every weight.
                let slope = slopes[at] * 2.0 * f32::from(SCALE) / CURVE;
                let miss = ((high - low) / 0.02 - slope).abs();
                assert!(miss < 2e-5 + slope.abs() / 50.0, "part {part}, weight {at}");
            }
        }
    }
}
