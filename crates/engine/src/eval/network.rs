//! The network's shape, which the trainer shares.
//!
//! Each side's view of the board feeds one hidden layer, whose first units also hear the
//! [features](super::features). The units are clipped and squared. Those first ones feed a small
//! second layer, and everything feeds one output, which corrects a plain count of material.

use bytemuck::Zeroable;
use kibitz_rules::{Role, Square};

pub use super::features::{FEATURES, Features};
pub use super::file::pack;
pub use super::men::Men;

pub const INPUTS: usize = 768;
pub const HIDDEN: usize = 320;
/// How many of the hidden units hear the features.
pub const MIXED: usize = 48;
pub const SECOND: usize = 16;
/// There is a set of output weights for each stage of the game.
pub const STAGES: usize = 8;
/// The integer that stands for 1.0 in a unit. Its square just fits an `i16`.
pub const HIDDEN_ONE: i16 = 180;
/// The integer that stands for 1.0 in a weight that follows a unit.
pub const OUTPUT_ONE: i16 = 128;
/// Centipawns for an output of 1.0.
pub const SCALE: i16 = 200;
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

/// Aligned, so that no vector load straddles two cache lines. Of each pair of views, the mover's
/// comes first.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Weights<T> {
    pub inputs: [[T; HIDDEN]; INPUTS],
    pub features: [[T; MIXED]; 2 * FEATURES],
    pub hidden_bias: [T; HIDDEN],
    pub second: [[T; 2 * MIXED]; SECOND],
    pub second_bias: [[T; SECOND]; STAGES],
    pub outputs: [[[T; HIDDEN]; 2]; STAGES],
    pub second_outputs: [[T; SECOND]; STAGES],
    pub output_bias: [T; STAGES],
}

/// For each of [`Weights::parts`], the length of a row and the integer that stands for 1.0.
pub const PARTS: [(usize, i16); 8] = [
    (HIDDEN, HIDDEN_ONE),
    (MIXED, HIDDEN_ONE),
    (HIDDEN, HIDDEN_ONE),
    (2 * MIXED, OUTPUT_ONE),
    (SECOND, HIDDEN_ONE),
    (HIDDEN, OUTPUT_ONE),
    (SECOND, OUTPUT_ONE),
    (STAGES, SCALE),
];

impl<T: Zeroable> Weights<T> {
    pub fn zero() -> Box<Weights<T>> {
        bytemuck::zeroed_box()
    }

    pub fn parts(&mut self) -> [&mut [T]; 8] {
        [
            self.inputs.as_flattened_mut(),
            self.features.as_flattened_mut(),
            &mut self.hidden_bias,
            self.second.as_flattened_mut(),
            self.second_bias.as_flattened_mut(),
            self.outputs.as_flattened_mut().as_flattened_mut(),
            self.second_outputs.as_flattened_mut(),
            &mut self.output_bias,
        ]
    }
}

pub struct Network(pub Box<Weights<i16>>);
