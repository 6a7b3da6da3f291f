//! Pieces that gain good squares, lose time, or are traded.

use kibitz_rules::{Bitboard, Position, Role, Square, attacks};

use super::{Contrast, Feature, FoundFeature};
use crate::board::{advance, all, behind, besiegers, officers, pawns_ahead, placed, reach, worth};
use crate::replay::Replay;

/// Where the attacker's first move puts a `role` that then stays for a move.
fn lands(
    line: &Replay,
    role: Role,
    is_good: impl Fn(&Position, Square) -> bool,
) -> Option<(Square, usize)> {
    line.strikes().next().and_then(|ply| {
        let mv = line.moves()[ply];
        let arrives = line.role(ply) == Some(role) && !is_good(line.at(ply), mv.from());
        (arrives && !line.takes_back(ply + 1) && is_good(line.at(ply + 1), mv.to()))
            .then_some((mv.to(), ply + 1))
    })
}

pub(super) fn rook_invades(it: &Contrast) -> FoundFeature {
    let home = Bitboard::rank(it.victim.rank(1));
    let has_prey = |at: &Position| {
        (at.pieces(it.victim, Role::Pawn) & home).any()
            || advance(at.king(it.victim), it.victim) == 0
    };
    it.only_here(|line| {
        let (rook, plies) = lands(line, Role::Rook, |at, square| home.has(square) && has_prey(at))?;
        Some((Feature::RookInvades { rook }, plies))
    })
}

pub(super) fn open_file(it: &Contrast) -> FoundFeature {
    let is_open = |at: &Position, square: Square| {
        (at.role(Role::Pawn) & Bitboard::file(square.file())).is_empty()
            && at.role(Role::Pawn).len() >= 8
    };
    it.only_here(|line| {
        let (rook, plies) = lands(line, Role::Rook, is_open)?;
        Some((Feature::OpenFile { rook }, plies))
    })
}

pub(super) fn outpost(it: &Contrast) -> FoundFeature {
    let side = !it.victim;
    let is_outpost = |at: &Position, square: Square| {
        (4..=5).contains(&advance(square, side))
            && (attacks::pawn(it.victim, square) & at.pieces(side, Role::Pawn)).any()
            && pawns_ahead(at, square, side, it.victim).all(|pawn| pawn.file() == square.file())
    };
    it.only_here(|line| {
        let (knight, plies) = lands(line, Role::Knight, is_outpost)?;
        Some((Feature::Outpost { knight }, plies))
    })
}

/// The attacker's first move attacks a piece, which runs.
pub(super) fn chased(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        let ply = line.first();
        let &[strike, flight] = line.moves().get(ply..ply + 2)? else { return None };
        let board = line.at(ply + 1);
        let piece = placed(board, flight.from()).filter(|it| it.role != Role::Pawn)?;
        board.pass()?.winning_capture(piece.square)?;
        let is_new = line.at(ply).winning_capture(piece.square).is_none();
        let is_quiet = line.captured(ply).is_none() && line.captured(ply + 1).is_none();
        let retreats = advance(flight.to(), it.victim) <= advance(piece.square, it.victim);
        (is_new && is_quiet && retreats && reach(board, strike.to()).has(piece.square))
            .then_some((Feature::Chased { piece }, ply + 2))
    })
}

pub(super) fn pinned(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        let ply = line.strikes().next().filter(|&ply| !line.takes_back(ply + 1))?;
        let (mv, board) = (line.moves()[ply], line.at(ply + 1));
        let by = placed(board, mv.to()).filter(|it| it.role.slides())?;
        all(board, reach(board, by.square) & officers(board, it.victim)).find_map(|piece| {
            let behind = behind(board, by.square, piece.square)?;
            let holds = worth(behind.role) > worth(by.role).max(worth(piece.role)).max(5)
                && !reach(board, piece.square).has(by.square)
                && !reach(line.at(ply), mv.from()).has(piece.square);
            holds.then_some((Feature::Pinned { piece, behind }, ply + 1))
        })
    })
}

pub(super) fn pin_pressed(it: &Contrast) -> FoundFeature {
    it.only_here(|line| {
        line.strikes().take(2).find_map(|ply| {
            let (to, board) = (line.moves()[ply].to(), line.at(ply + 1));
            let again = board.pass().filter(|_| !line.takes_back(ply + 1))?;
            all(board, officers(board, it.victim)).find_map(|piece| {
                let attackers = board.attackers(piece.square, line.attacker, board.occupied());
                // The move may also line up behind one of them.
                let backers =
                    board.attackers(piece.square, line.attacker, board.occupied() & !attackers);
                again.winning_capture(piece.square).filter(|_| backers.has(to))?;
                let mut shielded =
                    attackers.into_iter().filter_map(|by| behind(board, by, piece.square));
                let behind = shielded.find(|it| it.role >= Role::Queen && it.role != piece.role)?;
                Some((Feature::PinPressed { piece, behind }, ply + 1))
            })
        })
    })
}

pub(super) fn trade(it: &Contrast) -> FoundFeature {
    let start = it.start();
    [Role::Queen, Role::Rook].into_iter().find_map(|role| {
        let is_traded = |at: &Position| {
            [it.victim, !it.victim]
                .iter()
                .all(|&side| at.pieces(side, role).len() < start.pieces(side, role).len())
        };
        let plies = it.arises(4, is_traded)?;
        let zone = attacks::king(start.king(!it.victim));
        let mut queens = start.pieces(it.victim, Role::Queen).into_iter();
        let was_attacking = role == Role::Queen
            && besiegers(start, !it.victim) >= 2
            && queens.any(|queen| (reach(start, queen) & zone).any());
        if start.lead(it.victim).max(it.line.at(plies).lead(it.victim)) < 0 && it.scores.0 < 0 {
            Some((Feature::TradeBehind { role }, plies))
        } else {
            was_attacking.then_some((Feature::AttackTraded, plies))
        }
    })
}

pub(super) fn bishop_pair(it: &Contrast) -> FoundFeature {
    let count = |at: &Position, side, role| at.pieces(side, role).len();
    let plies = it.arises(2, |at| count(at, it.victim, Role::Bishop) < 2)?;
    let (start, end) = (it.start(), it.line.at(plies));
    let for_a_knight =
        count(end, !it.victim, Role::Knight) < count(start, !it.victim, Role::Knight);
    (for_a_knight && it.line.gain(plies) == 0 && count(end, !it.victim, Role::Bishop) == 2)
        .then_some((Feature::BishopPair, plies))
}
