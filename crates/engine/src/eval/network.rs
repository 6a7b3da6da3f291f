//! The network's shape and weights file, which the trainer shares.
//!
//! Each side's view of the board feeds one hidden layer. Both layers, clipped
//! and squared, feed one output, which corrects a plain count of material.

use kibitz_rules::{Role, Square};

pub const INPUTS: usize = 768;
pub const HIDDEN: usize = 256;
/// There is a set of output weights for each stage of the game.
pub const STAGES: usize = 8;
/// The integer that stands for 1.0 in the hidden layer.
pub const HIDDEN_ONE: i16 = 127;
/// The integer that stands for 1.0 in an output weight.
pub const OUTPUT_ONE: i16 = 128;
/// Centipawns for an output of 1.0.
pub const SCALE: i32 = 200;
/// Centipawns by role, to which the output is added.
pub const MATERIAL: [i32; 6] = [60, 220, 240, 340, 650, 0];

/// The input for a piece. Squares are as the viewer sees them from their own
/// side, and the board is mirrored to keep their king on its left half.
#[inline]
pub fn input(ours: bool, role: Role, square: Square, king: Square) -> usize {
    let mirror = if king.file() > 3 { 7 } else { 0 };
    (usize::from(!ours) * 6 + role as usize) * 64 + (square.index() ^ mirror)
}

#[inline]
pub fn stage(pieces: usize) -> usize {
    ((pieces - 1) / 4).min(STAGES - 1)
}

pub(super) type Layer = [i16; HIDDEN];

pub struct Network {
    pub(super) inputs: Box<[Layer; INPUTS]>,
    pub(super) hidden_bias: Layer,
    /// For each stage, the mover's view and then the other's.
    pub(super) outputs: [[Layer; 2]; STAGES],
    /// In centipawns.
    pub(super) output_bias: [i16; STAGES],
}

impl Network {
    /// Reads the input weights as [`pack`] leaves them, and then the hidden biases, output
    /// weights and output biases as little-endian `i16`. `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let (narrow, wide) = bytes.split_at_checked(INPUTS * HIDDEN)?;
        if wide.len() != 2 * (HIDDEN + STAGES * (2 * HIDDEN + 1)) {
            return None;
        }
        let mut rows: Vec<[i8; HIDDEN]> = Vec::with_capacity(INPUTS);
        for differences in narrow.as_chunks::<HIDDEN>().0 {
            let guess = guess(&rows);
            rows.push(std::array::from_fn(|unit| {
                guess[unit].wrapping_add(differences[unit] as i8)
            }));
        }
        let inputs: Box<[Layer]> = rows.iter().map(|row| row.map(i16::from)).collect();
        let mut wide = wide.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| wide.next().unwrap_or_default();
        Some(Network {
            inputs: inputs.try_into().ok()?,
            hidden_bias: std::array::from_fn(&mut next),
            outputs: [[(); 2]; STAGES].map(|views| views.map(|()| std::array::from_fn(&mut next))),
            output_bias: std::array::from_fn(&mut next),
        })
    }
}

/// Neighbouring squares have like weights, so their differences are a sixth smaller to download.
pub fn pack(inputs: &[[i8; HIDDEN]]) -> Vec<u8> {
    let (mut rows, mut bytes) = (Vec::new(), Vec::new());
    for (input, row) in inputs.iter().enumerate() {
        let guess = guess(&rows);
        let is_unused = input / 64 % 6 == Role::Pawn as usize && matches!(input % 64 / 8, 0 | 7);
        let row = if is_unused { guess } else { *row };
        bytes.extend(row.iter().zip(guess).map(|(weight, guess)| weight.wrapping_sub(guess) as u8));
        rows.push(row);
    }
    bytes
}

/// For the next row, the mean of those for the same piece on the squares that touch its own.
fn guess(earlier: &[[i8; HIDDEN]]) -> [i8; HIDDEN] {
    let square = earlier.len() % 64;
    let touches = |&back: &usize| back <= square && (square % 8).abs_diff((square - back) % 8) <= 1;
    let near: Vec<_> = [1, 7, 8, 9]
        .into_iter()
        .filter(touches)
        .map(|back| &earlier[earlier.len() - back])
        .collect();
    let sum = |unit: usize| near.iter().map(|row| i16::from(row[unit])).sum::<i16>();
    std::array::from_fn(|unit| sum(unit).div_euclid(near.len().max(1) as i16) as i8)
}
