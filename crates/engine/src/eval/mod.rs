//! What a quiet position is worth to the side to move, in Stockfish 15.1's centipawns.

mod accumulator;
mod features;
mod file;
mod head;
mod kernels;
mod lone_king;
mod men;
pub mod network;

pub(crate) use accumulator::Accumulators;
pub use kernels::kernels_are_sound;
pub(crate) use lone_king::lone_king;
pub(crate) use men::pawn_attacks;
