//! Cues from the moves before.

use kibitz_rules::{Bitboard, Move, Position, Square, attacks};

use super::{CueContext, CueList, reach};
use crate::change::mover;

impl CueContext<'_> {
    /// Attention stays where the last moves were.
    pub(super) fn note_last_moves(&self, mv: Move, after: &Position, notes: &mut CueList) {
        let (position, from, to) = (self.game.position(), mv.from(), mv.landing());
        let now = reach(after, to);
        for last in [self.ago(1), self.ago(2)] {
            let landed = last.map(|(_, last)| last.landing());
            let took = last.is_some_and(|(at, last)| at.captured(last).is_some());
            let its_reach = landed.map_or(Bitboard::EMPTY, |square| reach(position, square));
            for square in [from, to] {
                notes.kind(landed.map(|landed| usize::from(landed.distance(square))), 6);
                notes.flag(its_reach.has(square));
            }
            notes.flag(took);
            notes.flag(took && landed == Some(to));
            notes.flag(last.is_some_and(|(_, last)| last.from() == to));
            notes.flag(landed.is_some_and(|square| now.has(square)));
            notes.flag((now & its_reach & after.side(!after.turn())).any());
            notes.flag(last.is_some_and(|(at, last)| mover(at, last) == mover(position, mv)));
        }
        // A move that was passed over before will probably be passed over again.
        let was_open = |plies: &usize| {
            self.ago(*plies).is_some_and(|(at, _)| {
                let same = |square: Square| at.piece_at(square) == position.piece_at(square);
                same(from)
                    && same(mv.to())
                    && (attacks::between(from, to) & at.occupied()).is_empty()
            })
        };
        notes.kind([1, 2, 4, 8].iter().take_while(|plies| was_open(plies)).count(), 5);
        let moved = self.game.moves().iter().rev().position(|earlier| earlier.landing() == from);
        notes.kind(moved.map_or(5, |plies| (plies.max(1).ilog2() as usize).min(4)), 6);
        notes.flag(self.game.occurrences(after).next().is_some());
    }
}
