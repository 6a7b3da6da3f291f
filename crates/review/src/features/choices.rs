//! What the move played, or the better one, does for the mover's own pieces.

use kibitz_rules::{Move, Position, Role};

use super::{Contrast, Feature, FoundFeature};
use crate::ReasonKind;
use crate::board::{all, at_home, freedom, from_centre, is_ending, officers, placed};
use crate::replay::Replay;

/// The last move that still belongs to the opening.
const OPENING: u16 = 15;

/// The better move, unless the game's line gets round to it on its next turn.
fn passed_over(it: &Contrast) -> Option<Move> {
    let better = *it.line.moves().first().filter(|_| it.way == ReasonKind::Misses)?;
    (it.other.moves().get(2) != Some(&better)).then_some(better)
}

pub(super) fn castling(it: &Contrast) -> FoundFeature {
    passed_over(it)?.castling()?;
    let king = it.other.at(it.other.pause(4)).king(!it.victim);
    let stays = (3..=4).contains(&king.file()) && king == it.start().king(!it.victim);
    stays.then_some((Feature::Castling { king }, 1))
}

pub(super) fn development(it: &Contrast) -> FoundFeature {
    let piece = placed(it.start(), passed_over(it)?.from())?;
    let home = |at: &Position| at_home(at, !it.victim).len();
    let (now, left) = (home(it.start()), home(it.other.at(1)));
    (it.start().move_number() <= OPENING && home(it.line.at(1)) < now && left >= now)
        .then_some((Feature::Development { piece, at_home: left as u8 }, 1))
}

pub(super) fn active_king(it: &Contrast) -> FoundFeature {
    passed_over(it)?;
    let distance = |at: &Position| from_centre(at.king(!it.victim));
    let now = distance(it.start());
    let comes = distance(it.line.at(1)) < now && distance(it.other.at(1)) >= now;
    (is_ending(it.start()) && comes && !it.start().in_check() && it.line.captured(0).is_none())
        .then_some((Feature::ActiveKing, 1))
}

pub(super) fn centre(it: &Contrast) -> FoundFeature {
    let pawn = passed_over(it)?.to();
    let takes_it =
        |line: &Replay| line.role(0) == Some(Role::Pawn) && from_centre(line.moves()[0].to()) == 0;
    let is_push = it.line.captured(0).is_none() && !is_ending(it.start());
    (is_push && takes_it(&it.line) && !takes_it(&it.other)).then_some((Feature::Centre { pawn }, 1))
}

pub(super) fn shut_in(it: &Contrast) -> FoundFeature {
    let mv = *it.line.moves().first().filter(|_| it.way == ReasonKind::Allows)?;
    let (start, next, side) = (it.start(), it.line.at(1), it.victim);
    let better = Some(it.other.at(it.other.plies().min(1))).filter(|_| mv.castling().is_none())?;
    all(next, officers(next, side) & !next.role(Role::Queen)).find_map(|piece| {
        let from = if piece.square == mv.to() { mv.from() } else { piece.square };
        let squares = freedom(next, piece.square, side);
        let elsewhere = better.side(side).has(from).then(|| freedom(better, from, side));
        let had = freedom(start, from, side).min(elsewhere.unwrap_or(usize::MAX));
        let is_stuck = piece.square == mv.to() || it.line.role(0) == Some(Role::Pawn);
        (is_stuck && squares <= 2 && had >= squares + 3 && !it.line.takes_back(1))
            .then_some((Feature::ShutIn { piece, squares: squares as u8 }, 1))
    })
}
