//! Pawns, and the endings that have nothing else.

use kibitz_rules::{Position, Role};

use super::{Contrast, Feature, FoundFeature};
use crate::board::{advance, doubled, is_ending, is_pawn_ending, isolated, passers};

/// The centipawns from which a pawn ending is won, and within which it is a draw.
const WON: i32 = 250;
const DRAWN: i32 = 60;

pub(super) fn ending(it: &Contrast) -> FoundFeature {
    let plies = it.arises(4, is_pawn_ending)?;
    let (here, elsewhere) = it.scores;
    let is_lost = here <= -WON;
    (is_lost || here.abs() <= DRAWN && elsewhere >= WON)
        .then_some((Feature::PawnEnding { is_lost }, plies))
}

pub(super) fn opposition(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        let ply = line.strikes().next().filter(|&ply| line.role(ply) == Some(Role::King))?;
        let end = line.at(ply + 1);
        let (ours, theirs) = (end.king(it.victim), end.king(!it.victim));
        let in_line = ours.file() == theirs.file() || ours.rank() == theirs.rank();
        (is_pawn_ending(end) && in_line && ours.distance(theirs) == 2)
            .then_some((Feature::Opposition, ply + 1))
    })
}

pub(super) fn passed(it: &Contrast) -> FoundFeature {
    let side = !it.victim;
    let foremost =
        |position: &Position| passers(position, side).max_by_key(|&it| advance(it, side));
    let rank = |position: &Position| foremost(position).map(|pawn| advance(pawn, side));
    // One that has got nowhere matters only in an ending.
    let least = match rank(it.start()) {
        Some(rank) => (rank + 1).max(4),
        None if is_ending(it.start()) => 0,
        None => 4,
    };
    let plies = (least..7).rev().find_map(|least| it.arises(6, |at| rank(at) >= Some(least)))?;
    let pawn = foremost(it.line.at(plies))?;
    let is_new = passers(it.start(), side).all(|old| old.file().abs_diff(pawn.file()) > 1);
    Some((Feature::PassedPawn { pawn, is_new }, plies))
}

pub(super) fn weakened(it: &Contrast) -> FoundFeature {
    let (start, side) = (it.start(), it.victim);
    let twins = it.arises(3, |at| doubled(at, side).count() > doubled(start, side).count() + 1);
    if let Some(plies) = twins.filter(|&plies| plies <= 3) {
        let is_new = |pawn: &_| !start.pieces(side, Role::Pawn).has(*pawn);
        let pawn = doubled(it.line.at(plies), side).find(is_new)?;
        return Some((Feature::DoubledPawns { pawn }, plies));
    }
    let plies = it.arises(3, |at| isolated(at, side).count() > isolated(start, side).count());
    let plies = plies.filter(|&plies| it.line.gain(plies) == 0 && it.other.outcome() == 0)?;
    let end = it.line.at(plies);
    let is_weak =
        |pawn: &_| !isolated(start, side).chain(passers(end, side)).any(|other| other == *pawn);
    Some((Feature::IsolatedPawn { pawn: isolated(end, side).find(is_weak)? }, plies))
}
