//! The network in floating point, with its gradient.

use std::ops::{Deref, DerefMut};

use kibitz_engine::network::{
    HIDDEN, HIDDEN_ONE, INPUTS, MATERIAL, OUTPUT_ONE, SCALE, STAGES, input, stage,
};
use kibitz_rules::{Role, Square};

use crate::sample::{self, Sample};

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct WeightRow([f32; HIDDEN]);

impl WeightRow {
    pub(crate) const ZERO: WeightRow = WeightRow([0.0; HIDDEN]);
}

impl Deref for WeightRow {
    type Target = [f32; HIDDEN];

    fn deref(&self) -> &[f32; HIDDEN] {
        &self.0
    }
}

impl DerefMut for WeightRow {
    fn deref_mut(&mut self) -> &mut [f32; HIDDEN] {
        &mut self.0
    }
}

/// As many units as stay in registers while rows are added up.
const BLOCK: usize = 64;

/// After the inputs' rows come the hidden bias, two rows for each stage's output, and the output biases.
pub(crate) const HIDDEN_BIAS: usize = INPUTS;
pub(crate) const OUTPUTS: usize = HIDDEN_BIAS + 1;
pub(crate) const OUTPUT_BIAS: usize = OUTPUTS + 2 * STAGES;
pub(crate) const ROWS: usize = OUTPUT_BIAS + 1;

/// Errors are measured on a curve this wide, in centipawns, so that they count less once a game is won.
const CURVE: f32 = 230.0;

fn squash(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CURVE).exp())
}

pub(crate) fn add(sum: &mut WeightRow, row: &WeightRow) {
    sum.iter_mut().zip(row.iter()).for_each(|(sum, value)| *sum += value);
}

/// A sample as the network's inputs.
struct Example {
    views: [[usize; 32]; 2],
    pieces: usize,
    material: i32,
}

impl Example {
    fn new(sample: &Sample) -> Example {
        let mut kings = [Square::from_index(0); 2];
        for (ours, _, square) in sample::pieces(sample).filter(|piece| piece.1 == Role::King) {
            kings[usize::from(!ours)] = square;
        }
        let mut example = Example { views: [[0; 32]; 2], pieces: 0, material: 0 };
        for (i, (ours, role, square)) in sample::pieces(sample).enumerate() {
            let turned = Square::new(square.file(), 7 - square.rank());
            example.views[0][i] = input(ours, role, square, kings[0]);
            example.views[1][i] = input(!ours, role, turned, kings[1]);
            example.material += MATERIAL[role as usize] * if ours { 1 } else { -1 };
            example.pieces += 1;
        }
        example
    }
}

/// The squared error on one sample. Its slope is added to `gradient`, if there is one.
pub(crate) fn learn(
    weights: &[WeightRow],
    sample: &Sample,
    gradient: Option<&mut [WeightRow]>,
) -> f32 {
    let example = Example::new(sample);
    let stage = stage(example.pieces.max(1));
    let mut hidden = [weights[HIDDEN_BIAS]; 2];
    let mut terms = [0.0; HIDDEN];
    for (view, layer) in hidden.iter_mut().enumerate() {
        for (block, units) in layer.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sum = *units;
            for &input in &example.views[view][..example.pieces] {
                let row = &weights[input].as_chunks::<BLOCK>().0[block];
                sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
            }
            *units = sum;
        }
        let outputs = &weights[OUTPUTS + 2 * stage + view];
        for i in 0..HIDDEN {
            layer[i] = layer[i].clamp(0.0, 1.0);
            terms[i] += layer[i] * layer[i] * outputs[i];
        }
    }
    // Summing by lanes lets the compiler vectorise.
    let lanes = terms
        .as_chunks::<16>()
        .0
        .iter()
        .fold([0.0; 16], |sum, chunk| std::array::from_fn(|i| sum[i] + chunk[i]));
    let output = lanes.iter().sum::<f32>() + weights[OUTPUT_BIAS][stage];
    let predicted = squash(output * SCALE as f32 + example.material as f32);
    let error = predicted - squash(sample::score(sample).into());
    let Some(gradient) = gradient else { return error * error };

    let slope = error * predicted * (1.0 - predicted);
    gradient[OUTPUT_BIAS][stage] += slope;
    for (view, layer) in hidden.iter().enumerate() {
        let row = OUTPUTS + 2 * stage + view;
        let (outputs, output_slopes, mut back) =
            (&weights[row], &mut gradient[row], WeightRow::ZERO);
        for i in 0..HIDDEN {
            output_slopes[i] += slope * layer[i] * layer[i];
            back[i] = 2.0 * slope * outputs[i] * if layer[i] < 1.0 { layer[i] } else { 0.0 };
        }
        add(&mut gradient[HIDDEN_BIAS], &back);
        example.views[view][..example.pieces].iter().for_each(|&i| add(&mut gradient[i], &back));
    }
    error * error
}

/// The file that `Network::from_bytes` reads.
pub(crate) fn quantise(weights: &[WeightRow]) -> Vec<u8> {
    let scaled = |rows: &[WeightRow], one: f32| -> Vec<f32> {
        rows.iter().flat_map(|row| row.map(|value| (value * one).round())).collect()
    };
    let narrow = scaled(&weights[..INPUTS], HIDDEN_ONE.into());
    let wide = [
        scaled(&weights[HIDDEN_BIAS..OUTPUTS], HIDDEN_ONE.into()),
        scaled(&weights[OUTPUTS..OUTPUT_BIAS], OUTPUT_ONE.into()),
        scaled(&weights[OUTPUT_BIAS..], SCALE as f32)[..STAGES].to_vec(),
    ];
    let wide = wide.concat().into_iter().flat_map(|value| (value as i16).to_le_bytes());
    let narrow: Vec<i8> = narrow.into_iter().map(|value| value as i8).collect();
    kibitz_engine::network::pack(narrow.as_chunks().0).into_iter().chain(wide).collect()
}

#[cfg(test)]
mod tests {
    use kibitz_engine::Network;
    use kibitz_rules::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut weights = vec![WeightRow::ZERO; ROWS];
        weights.iter_mut().for_each(|row| row.fill_with(|| (rng.f32() - 0.5) * 0.4));
        weights[HIDDEN_BIAS].fill(0.5);
        let position = Position::from_fen("6k1/5pp1/8/3n4/8/8/1P3B2/2K5 b").unwrap();
        let sample = sample::pack(&position, 400);
        let mut gradient = vec![WeightRow::ZERO; ROWS];
        learn(&weights, &sample, Some(&mut gradient));
        assert!(gradient[..INPUTS].iter().any(|row| row.iter().any(|slope| slope.abs() > 0.005)));
        for (row, unit) in (0..ROWS).flat_map(|row| [(row, 1), (row, 70), (row, HIDDEN - 1)]) {
            let weight = weights[row][unit];
            let [low, high, _] = [-0.002, 0.002, 0.0].map(|nudge| {
                weights[row][unit] = weight + nudge;
                learn(&weights, &sample, None)
            });
            // The gradient leaves out this factor, which is the same for every weight.
            let slope = gradient[row][unit] * 2.0 * SCALE as f32 / CURVE;
            assert!(((high - low) / 0.004 - slope).abs() < 5e-4, "row {row}, unit {unit}");
        }
    }

    #[test]
    fn the_engine_reads_what_is_written() {
        assert!(Network::from_bytes(&quantise(&vec![WeightRow::ZERO; ROWS])).is_some());
    }
}
