//! Whether a side can still mate by any legal moves, even with the other's help.
//!
//! Every "cannot" is proven. The work is bounded, so a proof that is too long is missed.

use std::collections::HashSet;

use crate::wall::Ranges;
use crate::{Bitboard, Color, Move, Position, Role};

/// The longest forced line that is followed, in half-moves.
const FORCED_PLIES: u8 = 12;
/// The most positions looked at in following forced lines.
const FORCED_POSITIONS: usize = 1_000;
/// The most positions kept in walking through a locked one.
const LOCKED_POSITIONS: usize = 6_000;
/// With any piece but kings and pawns about, a wall must appear within this many half-moves.
const PLIES_TO_A_WALL: u8 = 6;

impl Position {
    /// Whether it is proven that no legal moves end with this side mating: for want of material,
    /// behind a wall, or because of forced moves. The other side's flag then does not lose.
    ///
    /// ```
    /// # use kibitz_rules::{Color, Position};
    /// let must_take_the_rook = Position::from_fen("r7/K1k5/8/8/8/8/8/8 w").unwrap();
    /// assert!(must_take_the_rook.cannot_mate(Color::Black));
    /// ```
    pub fn cannot_mate(&self, color: Color) -> bool {
        self.soon_ends_without_mate(&[color]) || self.is_locked_for(&[color])
    }

    /// The pawns that lock the position, if it is proven that neither side can ever mate.
    /// `None` where the game has ended, or short forced lines will end it anyway.
    pub fn dead_wall(&self) -> Option<Bitboard> {
        let pawns = self.role(Role::Pawn);
        let dead = pawns.any()
            && !self.soon_ends_without_mate(&Color::ALL)
            && self.is_locked_for(&Color::ALL);
        let stopped = |color: Color| self.pieces(color, Role::Pawn) & pawns.forward(!color);
        let wall = stopped(Color::White) | stopped(Color::Black);
        dead.then_some(if wall.any() { wall } else { pawns })
    }

    fn lacks_material(&self, sides: &[Color]) -> bool {
        !sides.iter().any(|&side| self.could_mate(side))
    }

    fn is_lost_to(&self, sides: &[Color]) -> bool {
        sides.contains(&!self.turn) && self.is_checkmate()
    }

    fn soon_ends_without_mate(&self, sides: &[Color]) -> bool {
        let mut open = vec![(*self, FORCED_PLIES)];
        for _ in 0..FORCED_POSITIONS {
            let Some((position, plies)) = open.pop() else { return true };
            if position.is_lost_to(sides) {
                return false;
            } else if position.lacks_material(sides) {
                continue;
            } else if plies == 0 {
                return false;
            }
            open.extend(position.legal_moves().iter().map(|&mv| (position.play(mv), plies - 1)));
        }
        false
    }

    /// Visits every position that can follow, going no further where a wall already settles it.
    fn is_locked_for(&self, sides: &[Color]) -> bool {
        let mut seen = HashSet::new();
        // The flag says that the wall is worth another look.
        let mut open = vec![(*self, PLIES_TO_A_WALL, true)];
        while let Some((position, plies, changed)) = open.pop() {
            let walled = |ranges: Ranges| !sides.iter().any(|&side| ranges.allow_mate_by(side));
            if position.is_lost_to(sides) {
                return false;
            } else if position.lacks_material(sides)
                || changed && Ranges::of(&position).is_some_and(walled)
            {
                continue;
            } else if plies == 0 || seen.len() > LOCKED_POSITIONS {
                return false;
            }
            let pawns = position.role(Role::Pawn);
            let has_pieces = (position.occupied() & !pawns).len() > 2;
            let mut moves = position.legal_moves();
            // Pawn moves and captures come off the stack first, as the quickest way to a promotion.
            let is_progress = |mv: &Move| pawns.has(mv.from()) || pawns.has(mv.to());
            moves.sort_by_key(is_progress);
            for &mv in moves.iter() {
                let next = position.play(mv);
                if seen.insert(next.identity()) {
                    let changed = next.halfmove_clock == 0
                        || position.in_check()
                        || position.passed.is_some()
                        || position.castling != next.castling;
                    open.push((next, plies - u8::from(has_pieces), changed));
                }
            }
        }
        true
    }

    /// Everything that bears on the moves to come. It is exact, so no proof rests on a hash.
    fn identity(&self) -> [u64; 5] {
        let [pawns, knights, bishops, rooks, queens, kings] = self.by_role;
        // Rooks castle from the edge ranks and pawns pass the third and sixth, so no bits collide.
        let rights = self.castling | self.passed.into_iter().collect();
        [
            self.side(Color::White),
            pawns | bishops | queens,
            knights | bishops | kings,
            rooks | queens | kings,
            rights | Bitboard(self.turn.pick(0, 1 << 32)),
        ]
        .map(|set| set.0)
    }
}
