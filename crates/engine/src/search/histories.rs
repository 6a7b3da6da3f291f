//! Running tallies of which moves have worked, and of where the evaluation has been wrong.

use kibitz_rules::Move;

use super::line::StackEntry;
use crate::change::{PLACINGS, mover, placing, victim};

const LIMIT: i32 = 16_384;
const CORRECTION_SLOTS: usize = 1 << 14;
const CORRECTION_KINDS: usize = 4;

pub(super) struct Histories {
    /// By side, whether each of the two squares is attacked, and the squares.
    quiet: Vec<i16>,
    /// By an earlier move's piece and square, and this one's.
    follow_up: Vec<i16>,
    /// By piece, square and victim.
    noisy: Vec<i16>,
    correction: Vec<i16>,
}

/// Moves a tally, the less the nearer it already is to the limit.
fn nudge(tally: &mut i16, bonus: i32) {
    let old = i32::from(*tally);
    *tally = (old + bonus - old * bonus.abs() / LIMIT) as i16;
}

#[inline]
fn landing(frame: &StackEntry, mv: Move) -> usize {
    placing((mover(&frame.position, mv).of(frame.position.turn()), mv.to()))
}

#[inline]
fn quiet_index(frame: &StackEntry, mv: Move) -> usize {
    let attacked = |square| usize::from(frame.threats.all.has(square));
    let kind = frame.position.turn() as usize * 4 + attacked(mv.from()) * 2 + attacked(mv.to());
    (kind * 64 + mv.from().index()) * 64 + mv.to().index()
}

#[inline]
fn noisy_index(frame: &StackEntry, mv: Move) -> usize {
    landing(frame, mv) * 6 + victim(&frame.position, mv).map_or(5, |role| role as usize)
}

#[inline]
fn correction_indices(frame: &StackEntry) -> [usize; CORRECTION_KINDS] {
    let last_moves = crate::keys::scramble((frame.recent[0] * 1024 + frame.recent[1]) as u64);
    let keys = [frame.keys.pawns, frame.keys.pieces.0[0], frame.keys.pieces.0[1], last_moves];
    let side = frame.position.turn() as usize;
    std::array::from_fn(|kind| {
        (kind * CORRECTION_SLOTS + keys[kind] as usize % CORRECTION_SLOTS) * 2 + side
    })
}

impl Histories {
    pub(super) fn new() -> Histories {
        Histories {
            quiet: vec![0; 8 * 64 * 64],
            follow_up: vec![0; (PLACINGS + 1) * PLACINGS],
            noisy: vec![0; PLACINGS * 6],
            correction: vec![0; CORRECTION_KINDS * CORRECTION_SLOTS * 2],
        }
    }

    pub(super) fn clear(&mut self) {
        for tallies in [&mut self.quiet, &mut self.follow_up, &mut self.noisy, &mut self.correction]
        {
            tallies.fill(0);
        }
    }

    #[inline]
    pub(super) fn quiet(&self, frame: &StackEntry, mv: Move) -> i32 {
        let landing = landing(frame, mv);
        let after = |earlier: usize| i32::from(self.follow_up[earlier * PLACINGS + landing]);
        i32::from(self.quiet[quiet_index(frame, mv)])
            + after(frame.recent[0])
            + after(frame.recent[1])
            + after(frame.recent[3]) / 2
    }

    /// Without regard to the moves before it.
    pub(super) fn reward_alone(&mut self, frame: &StackEntry, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(frame, mv)], bonus);
    }

    pub(super) fn reward_quiet(&mut self, frame: &StackEntry, mv: Move, bonus: i32) {
        self.reward_alone(frame, mv, bonus);
        for earlier in [0, 1, 3].map(|back| frame.recent[back]) {
            nudge(&mut self.follow_up[earlier * PLACINGS + landing(frame, mv)], bonus);
        }
    }

    #[inline]
    pub(super) fn noisy(&self, frame: &StackEntry, mv: Move) -> i32 {
        self.noisy[noisy_index(frame, mv)].into()
    }

    pub(super) fn reward_noisy(&mut self, frame: &StackEntry, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[noisy_index(frame, mv)], bonus);
    }

    /// Centipawns to add to the evaluation, judging by positions like this one.
    #[inline]
    pub(super) fn correction(&self, frame: &StackEntry) -> i32 {
        let tallies = correction_indices(frame).map(|index| i32::from(self.correction[index]));
        tallies.iter().sum::<i32>() / 440
    }

    pub(super) fn correct(&mut self, frame: &StackEntry, error: i32, depth: i32) {
        for index in correction_indices(frame) {
            nudge(&mut self.correction[index], (error * depth * 6).clamp(-LIMIT / 4, LIMIT / 4));
        }
    }
}
