//! Why a move was refused.

use kibitz_board::Objection;
use kibitz_rules::{Position, Refusal, Variant};

use crate::arguments::placed;
use crate::words;

messages!("refusals");

pub(crate) use say::wrong_shape;

pub fn sentence(position: &Position, objection: Objection) -> String {
    let reason = reason(position, objection);
    match objection.picked_up {
        true => words::sentences(&[&reason, &say::in_hand(placed(position, objection.to).role)]),
        false => reason,
    }
}

fn reason(position: &Position, objection: Objection) -> String {
    let Objection { from, to, refusal, stuck, .. } = objection;
    let on = |square| placed(position, square);
    let piece = on(from).role;
    match refusal {
        Refusal::NotYourTurn => say::not_your_turn(position.turn(), piece, !position.turn()),
        Refusal::CastleKingMoved => say::castle_king_moved().into(),
        Refusal::CastleRookMoved => say::castle_rook_moved().into(),
        Refusal::CastleNoRight => say::castle_no_right().into(),
        Refusal::CastleBlocked { blocker } => say::castle_blocked(position.variant(), on(blocker)),
        Refusal::CastleInCheck { attacker } => say::castle_in_check(on(attacker)),
        Refusal::CastleThroughCheck { attacker, crossed } => {
            say::castle_through_check(crossed, on(attacker))
        }
        Refusal::CastleIntoCheck { attacker, landing } => {
            say::castle_into_check(landing, on(attacker))
        }
        Refusal::OwnPiece { .. } => say::own_piece(on(to)),
        Refusal::WrongShape => say::wrong_shape(piece).into(),
        Refusal::PawnDoubleStep => say::pawn_double_step().into(),
        Refusal::PawnBlocked { blocker } => say::pawn_blocked(on(blocker)),
        Refusal::Blocked { blocker } => say::blocked(piece, on(blocker), stuck),
        Refusal::EnPassantExpired { pawn } => say::en_passant_expired(pawn),
        Refusal::PawnNeedsCapture => say::pawn_needs_capture(to),
        Refusal::KingIntoCheck { attacker, attacker_pinned } => {
            say::king_into_check(to, on(attacker), stuck, attacker_pinned)
        }
        Refusal::StillInCheck { checker } => say::still_in_check(piece, on(checker), stuck),
        Refusal::Pinned { pinner } => say::pinned(piece, on(pinner), stuck),
        Refusal::EnPassantExposesKing { attacker } => say::en_passant_exposes_king(on(attacker)),
    }
}
