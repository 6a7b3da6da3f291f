//! The safety of the victim's king.

use kibitz_rules::{Position, Role};

use super::{Contrast, Feature, FoundFeature};
use crate::board::{besiegers, is_ending, may_castle, shelter};
use crate::mate;
use crate::replay::Replay;

fn faces_a_queen(it: &Contrast, position: &Position) -> bool {
    position.pieces(!it.victim, Role::Queen).any()
}

pub(super) fn mate_threat(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        let mut strikes = line.strikes().take(2).filter(|&ply| !line.takes_back(ply + 1));
        strikes.find_map(|ply| {
            Some((Feature::MateThreat { mate: mate::threatened(line.at(ply + 1))? }, ply + 1))
        })
    })
}

pub(super) fn hunt(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        let flees =
            |&ply: &usize| line.at(ply + 1).in_check() && line.role(ply + 1) == Some(Role::King);
        let plies = line.strikes().take(4).filter(flees).nth(1)? + 2;
        let (end, king) = (line.at(plies), line.at(plies).king(it.victim));
        let is_driven = line.at(line.first() + 1).in_check()
            && king != it.start().king(it.victim)
            && !is_ending(end);
        is_driven.then_some((Feature::KingHunt { king }, plies))
    })
}

pub(super) fn castling_lost(it: &Contrast) -> FoundFeature {
    let castles = |line: &Replay| {
        let mut moves = line.moves().iter().enumerate();
        moves.any(|(ply, mv)| mv.castling().is_some() && line.at(ply).turn() == it.victim)
    };
    let plies = (1..=it.line.plies().min(4)).find(|&at| !may_castle(it.line.at(at), it.victim))?;
    let keeps = castles(&it.other) || may_castle(it.other.at(it.other.pause(6)), it.victim);
    let end = it.line.at(plies);
    (may_castle(it.start(), it.victim) && keeps && !castles(&it.line) && faces_a_queen(it, end))
        .then_some((Feature::CastlingLost { king: end.king(it.victim) }, plies))
}

pub(super) fn opened(it: &Contrast) -> FoundFeature {
    let (cover, king) = (shelter(it.start(), it.victim)?, it.start().king(it.victim));
    let is_open = |position: &Position| {
        position.king(it.victim).file() == king.file()
            && shelter(position, it.victim).is_some_and(|now| now + 2 <= cover)
    };
    let plies = it.arises(4, is_open)?;
    let end = it.line.at(plies);
    faces_a_queen(it, it.line.at(it.line.pause(plies + 2)))
        .then_some((Feature::OpenKing { king: end.king(it.victim) }, plies))
}

pub(super) fn siege(it: &Contrast) -> FoundFeature {
    let least = (besiegers(it.start(), it.victim) + 1).max(3);
    let plies = it.arises(4, |position| besiegers(position, it.victim) >= least)?;
    let end = it.line.at(plies);
    let (king, pieces) = (end.king(it.victim), besiegers(end, it.victim) as u8);
    faces_a_queen(it, end).then_some((Feature::Siege { king, pieces }, plies))
}
