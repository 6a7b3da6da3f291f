//! The weights file, which is made to compress well.
//!
//! Each row is a byte for its step, and then a signed byte for each weight: how many steps it lies
//! from a guess. Neighbouring squares have like weights, so they are the guess for an input's row.
//! Any other guess is zero.

use super::network::{HIDDEN, Network, PARTS, Weights};

impl Network {
    /// `None` if the length is wrong.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Network> {
        let mut weights = Weights::zero();
        let is_whole = each_row(&mut weights, |_, row| {
            let (&step, counts) = bytes.split_off(..=row.len())?.split_first()?;
            add_steps(row, step, counts);
            Some(())
        });
        is_whole.filter(|()| bytes.is_empty()).map(|()| Network(weights))
    }
}

/// Writes the nearest weights that `steps` allow. The rows after those take the finest that fits.
pub fn pack(weights: &mut Weights<f32>, steps: &[u8]) -> Vec<u8> {
    let parts = weights.parts().into_iter().zip(PARTS);
    let rows: Vec<(&[f32], f32)> = parts
        .flat_map(|(part, (width, one))| part.chunks(width).map(move |row| (row, one.into())))
        .collect();
    let mut bytes = Vec::new();
    each_row(&mut Weights::zero(), |index, guess| {
        let (row, one) = rows[index];
        let misses =
            row.iter().zip(&*guess).map(|(weight, &guess)| weight * one - f32::from(guess));
        let finest = || (misses.clone().fold(1.0, |most, it| it.abs().max(most)) / 127.0).ceil();
        let step = steps.get(index).copied().unwrap_or_else(|| finest() as u8);
        // Leaning a little towards no step at all saves more than it costs.
        let count = |miss: f32| (miss / f32::from(step) + 0.45_f32.copysign(miss)) as i8 as u8;
        let counts: Vec<u8> = misses.clone().map(count).collect();
        add_steps(guess, step, &counts);
        bytes.extend([step].into_iter().chain(counts));
        Some(())
    });
    bytes
}

fn add_steps(row: &mut [i16], step: u8, counts: &[u8]) {
    for (weight, &count) in row.iter_mut().zip(counts) {
        *weight = weight.wrapping_add(i16::from(step) * i16::from(count as i8));
    }
}

/// Hands over the rows in the file's order, each numbered and holding its guess.
fn each_row(
    weights: &mut Weights<i16>,
    mut correct: impl FnMut(usize, &mut [i16]) -> Option<()>,
) -> Option<()> {
    for input in 0..weights.inputs.len() {
        weights.inputs[input] = guess(&weights.inputs[..input]);
        correct(input, &mut weights.inputs[input])?;
    }
    let first = weights.inputs.len();
    let others = weights.parts().into_iter().zip(PARTS).skip(1);
    let rows = others.flat_map(|(part, (width, _))| part.chunks_mut(width));
    (first..).zip(rows).try_for_each(|(index, row)| correct(index, row))
}

/// For the next row, the mean of those for the same piece on the squares that touch its own.
fn guess(earlier: &[[i16; HIDDEN]]) -> [i16; HIDDEN] {
    let square = earlier.len() % 64;
    let touches = |back: usize| back <= square && (square % 8).abs_diff((square - back) % 8) <= 1;
    let (mut sums, mut shares) = ([0; HIDDEN], 0);
    for (back, share) in [(1, 4), (7, 1), (8, 4), (9, 0)] {
        if touches(back) {
            let row = &earlier[earlier.len() - back];
            sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum += share * i32::from(weight));
            shares += share;
        }
    }
    sums.map(|sum| (sum + shares / 2).div_euclid(shares.max(1)) as i16)
}

#[cfg(test)]
mod tests {
    use super::super::network::{HIDDEN_ONE, INPUTS};
    use super::*;

    #[test]
    fn a_weight_comes_back_within_its_step() {
        let (mut weights, mut rng) = (Weights::zero(), fastrand::Rng::with_seed(1));
        weights.parts().into_iter().for_each(|part| part.fill_with(|| rng.f32() - 0.5));
        let Network(mut read) = Network::from_bytes(&pack(&mut weights, &[4; INPUTS])).unwrap();
        assert_ne!(f32::from(read.inputs[9][0]), weights.inputs[9][0] * f32::from(HIDDEN_ONE));
        let parts = weights.parts().into_iter().zip(read.parts()).zip(PARTS);
        for (index, ((wanted, got), (_, one))) in parts.enumerate() {
            let misses = wanted.iter().zip(got).map(|(a, b)| a * f32::from(one) - f32::from(*b));
            let step = if index == 0 { 4.0 } else { 1.0 };
            assert!(misses.map(f32::abs).all(|miss| miss < 0.56 * step), "part {index}");
        }
    }
}
