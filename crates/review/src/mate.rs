//! Short mates, found by trying everything. An engine's count is only an upper bound.

use kibitz_rules::{Move, Position};

/// Mates of up to this many moves are searched for, so a count one higher is also the shortest.
pub(crate) const SEARCHED: u8 = 2;

/// The shortest mate in at most `moves`, against the longest defence.
pub(crate) fn forced(position: &Position, moves: u8) -> Option<Vec<Move>> {
    let legal = position.legal_moves();
    (1..=moves).find_map(|moves| {
        legal.iter().find_map(|&mv| Some(join(mv, suffered(&position.play(mv), moves - 1)?)))
    })
}

/// The longest defence, if the side to move is mated in at most `moves` whatever it does.
pub(crate) fn suffered(position: &Position, moves: u8) -> Option<Vec<Move>> {
    if position.is_checkmate() {
        return Some(Vec::new());
    }
    if moves == 0 {
        return None;
    }
    let defend = |&mv: &Move| Some(join(mv, forced(&position.play(mv), moves)?));
    let defences: Option<Vec<_>> = position.legal_moves().iter().map(defend).collect();
    defences?.into_iter().max_by_key(Vec::len)
}

/// The mate in one that the side which has just moved would give if it could move again.
pub(crate) fn threatened(position: &Position) -> Option<Move> {
    forced(&position.pass()?, 1)?.first().copied()
}

pub(crate) fn join(first: Move, rest: impl IntoIterator<Item = Move>) -> Vec<Move> {
    std::iter::once(first).chain(rest).collect()
}
