//! The line of play being searched: stepping along it, and judging where it stands.

use kibitz_rules::{Bitboard, Color, History, Move, Position, Role, attacks};

use super::Search;
use super::exchange::Threats;
use super::score::MAX_EVAL;
use crate::change::{BoardDelta, PLACINGS, mover, placing};
use crate::eval::lone_king;
use crate::keys::ZobristKeys;

/// Stands in `StackEntry::recent` for a pass, or for a move before the root.
const NO_MOVE: usize = PLACINGS;

/// One position on the line.
#[derive(Clone)]
pub(super) struct StackEntry {
    pub(super) position: Position,
    pub(super) keys: ZobristKeys,
    pub(super) key: u64,
    /// How many plies back a repetition could lie.
    reversible: usize,
    /// The piece and square of each of the last moves, latest first.
    pub(super) recent: [usize; 4],
    /// The move that led here, unless that was a pass.
    pub(super) last: Option<Move>,
    /// What that move took.
    pub(super) taken: Option<Role>,
    /// What the opponent attacks. It is not kept up in quiescence.
    pub(super) threats: Threats,
    /// By role, the squares that give check. Nor is this.
    pub(super) checking: [Bitboard; 6],
    /// `None` in check.
    pub(super) eval: Option<i32>,
    /// The quiet move that last refuted a sibling of this position.
    pub(super) killer: Option<Move>,
    pub(super) cutoffs: u32,
    /// How many plies were taken off the move being searched from here.
    pub(super) reduction: i32,
    /// The best play from here, last move first.
    pub(super) pv: Vec<Move>,
}

impl StackEntry {
    /// Whether the piece that moves gives check itself.
    #[inline]
    pub(super) fn checks(&self, mv: Move) -> bool {
        self.checking[mover(&self.position, mv) as usize].has(mv.to())
    }

    /// Whether the mover's king is so hemmed in that being ahead may count for nothing.
    pub(super) fn is_besieged(&self) -> bool {
        let (position, us) = (&self.position, self.position.turn());
        let ring = attacks::king(position.king(us));
        let exits = ring & !self.threats.all & !position.side(us);
        let heavy = position.side(!us) & (position.role(Role::Queen) | position.role(Role::Rook));
        heavy.any() && (ring & self.threats.all).len() >= exits.len() + 2
    }

    /// Whether something cheaper attacks one of the mover's pieces.
    #[inline]
    pub(super) fn is_harried(&self) -> bool {
        let ours = |role: Role| self.position.pieces(self.position.turn(), role);
        Role::ALL.into_iter().any(|role| (ours(role) & self.threats.to_role[role as usize]).any())
    }

    #[inline]
    fn recent_after(&self, latest: usize) -> [usize; 4] {
        [latest, self.recent[0], self.recent[1], self.recent[2]]
    }

    pub(super) fn root(game: &History) -> StackEntry {
        let (position, keys) = (*game.position(), ZobristKeys::new(game.position()));
        StackEntry {
            position,
            keys,
            key: keys.whole(&position),
            reversible: position.halfmove_clock().into(),
            recent: [NO_MOVE; 4],
            last: None,
            taken: None,
            threats: Threats::default(),
            checking: [Bitboard::EMPTY; 6],
            eval: None,
            killer: None,
            cutoffs: 0,
            reduction: 0,
            pv: Vec::new(),
        }
    }
}

/// The keys of the earlier positions that could still come again.
pub(super) fn past_keys(game: &History) -> Vec<u64> {
    let first = game.plies().saturating_sub(game.position().halfmove_clock().into());
    game.positions()[first..game.plies()].iter().map(|at| ZobristKeys::new(at).whole(at)).collect()
}

impl Search<'_> {
    /// Sets up the next ply as the position after a move.
    pub(super) fn play(&mut self, ply: usize, mv: Move) {
        let [frame, next, ..] = &mut self.frames[ply..] else { return };
        let change = BoardDelta::new(&frame.position, mv);
        next.position = frame.position;
        next.position.make(mv);
        next.keys = frame.keys.after(&change);
        next.key = next.keys.whole(&next.position);
        next.reversible = (frame.reversible + 1).min(next.position.halfmove_clock().into());
        next.recent = frame.recent_after(placing((change.lifted.0, mv.to())));
        next.last = Some(mv);
        next.taken = change.taken.map(|(piece, _)| piece.role);
        next.pv.clear();
        self.accumulators.note(ply + 1, Some(change));
        self.count_node();
    }

    /// Sets up the next ply as `passed`, the same board with the other side to move.
    pub(super) fn pass(&mut self, ply: usize, passed: Position) {
        let [frame, next, ..] = &mut self.frames[ply..] else { return };
        (next.position, next.keys, next.key) = (passed, frame.keys, frame.keys.whole(&passed));
        (next.reversible, next.last, next.taken) = (0, None, None);
        next.recent = frame.recent_after(NO_MOVE);
        self.accumulators.note(ply + 1, None);
    }

    /// Makes `mv`, and the best play after it, the best play from `ply`.
    pub(super) fn extend_pv(&mut self, ply: usize, mv: Move) {
        let [frame, next, ..] = &mut self.frames[ply..] else { return };
        frame.pv.clone_from(&next.pv);
        frame.pv.push(mv);
    }

    #[inline]
    pub(super) fn is_draw(&self, ply: usize) -> bool {
        let position = &self.frames[ply].position;
        let few_pieces = position.occupied().len() <= 4 && position.role(Role::Pawn).is_empty();
        position.halfmove_clock() >= 100 && !position.is_checkmate()
            || few_pieces && !Color::ALL.into_iter().any(|color| position.could_mate(color))
            || self.is_repetition(ply)
    }

    /// One repetition inside the search is enough, since it could be repeated.
    /// A position from the game itself must stand for the third time.
    #[inline]
    fn is_repetition(&self, ply: usize) -> bool {
        let frame = &self.frames[ply];
        let mut times = 1;
        for back in (4..frame.reversible.min(ply + self.past.len()) + 1).step_by(2) {
            let key = match ply.checked_sub(back) {
                Some(earlier) => self.frames[earlier].key,
                None => self.past[self.past.len() + ply - back],
            };
            if key == frame.key {
                times += 1;
                if back < ply || times == 3 {
                    return true;
                }
            }
        }
        false
    }

    /// The evaluation as it is stored, and as corrected for use. In check it means nothing.
    #[inline]
    pub(super) fn evaluate(&mut self, ply: usize, known: Option<i32>) -> (i32, i32) {
        let frame = &self.frames[ply];
        if frame.position.in_check() {
            return (0, 0);
        } else if let Some(eval) = lone_king(&frame.position) {
            return (eval, eval);
        }
        let raw = known.unwrap_or_else(|| {
            self.accumulators.evaluate(ply, &frame.position).clamp(-MAX_EVAL / 2, MAX_EVAL / 2)
        });
        // An advantage fades as the fifty-move count runs out.
        let faded = raw * (256 - i32::from(frame.position.halfmove_clock().min(100))) / 256;
        (raw, faded + self.histories.correction(frame))
    }
}
