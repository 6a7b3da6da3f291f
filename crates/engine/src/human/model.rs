//! A small network that says how much a move appeals to a person, given its cues.

use super::cues::{CUES, MoveCue};
use super::openings::BookRecord;

pub const WIDTH: usize = 32;
pub type Units = [f32; WIDTH];

/// After a row for each cue come a row for each unit of the first layer, the second layer's biases,
/// and each layer's weights in the output.
pub const SECOND: usize = CUES;
pub const BIAS: usize = SECOND + WIDTH;
pub const OUTPUTS: usize = BIAS + 1;
pub const ROWS: usize = OUTPUTS + 2;
/// The byte that stands for 1.0 in the file. Finer steps only make the download larger.
pub const ONE: f32 = 24.0;

pub struct HumanModel {
    pub rows: Vec<Units>,
    /// What people have played in the opening.
    pub openings: Vec<BookRecord>,
}

#[inline]
pub fn add_scaled(sum: &mut Units, row: &Units, by: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * by);
}

#[inline]
pub fn dot(a: &Units, b: &Units) -> f32 {
    // Summing by lanes lets the compiler vectorise.
    let lanes: [f32; 8] =
        std::array::from_fn(|lane| (0..WIDTH / 8).map(|i| a[8 * i + lane] * b[8 * i + lane]).sum());
    lanes.iter().sum()
}

impl HumanModel {
    /// The model that ships.
    pub fn fitted() -> HumanModel {
        HumanModel::from_bytes(include_bytes!("model.bin"))
    }

    /// Reads one signed byte a weight. Rows that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> HumanModel {
        HumanModel::with_openings(bytes, include_bytes!("openings.bin"))
    }

    pub fn with_openings(bytes: &[u8], openings: &[u8]) -> HumanModel {
        let weights = |row: &[u8; WIDTH]| row.map(|byte| f32::from(byte as i8) / ONE);
        let mut rows: Vec<Units> = bytes.as_chunks().0.iter().map(weights).collect();
        rows.resize(ROWS, [0.0; WIDTH]);
        HumanModel { rows, openings: openings.as_chunks().0.to_vec() }
    }

    #[inline]
    pub fn layers(&self, cues: &[MoveCue]) -> [Units; 2] {
        let mut first = [0.0; WIDTH];
        for &(cue, amount) in cues {
            add_scaled(&mut first, &self.rows[usize::from(cue)], amount);
        }
        let (first, mut second) = (first.map(|unit| unit.max(0.0)), self.rows[BIAS]);
        for (row, unit) in self.rows[SECOND..BIAS].iter().zip(first) {
            add_scaled(&mut second, row, unit);
        }
        [first, second.map(|unit| unit.max(0.0))]
    }

    /// The logarithm of the move's odds, but for a constant.
    #[inline]
    pub fn appeal(&self, [first, second]: &[Units; 2]) -> f32 {
        dot(first, &self.rows[OUTPUTS]) + dot(second, &self.rows[OUTPUTS + 1])
    }
}

/// Turns appeals into probabilities. A lower temperature favours the likeliest more.
pub fn soften(appeals: &mut [f32], temperature: f32) {
    let most = appeals.iter().copied().fold(f32::MIN, f32::max);
    appeals.iter_mut().for_each(|appeal| *appeal = ((*appeal - most) / temperature).exp());
    normalise(appeals);
}

pub(super) fn normalise(weights: &mut [f32]) {
    let total: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
}
