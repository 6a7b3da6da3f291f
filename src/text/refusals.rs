//! Why a move was refused.

use kibitz_board::Objection;
use kibitz_rules::{Position, Refusal, Role, Variant};

use super::words::{color, piece_on, role, role_on};

pub(super) fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "A pawn steps straight ahead, and captures one square diagonally ahead.",
        Role::Knight => "A knight jumps in an L: two squares one way, then one to the side.",
        Role::Bishop => "A bishop moves only along diagonals.",
        Role::Rook => "A rook moves only in straight lines: up, down or sideways.",
        Role::Queen => "A queen moves along one straight line or one diagonal.",
        Role::King => "A king moves just one square, in any direction.",
    }
}

pub(crate) fn sentence(position: &Position, objection: Objection) -> String {
    let reason = reason(position, objection);
    match objection.picked_up {
        true => format!("{reason} Your {} is now in hand.", role_on(position, objection.to)),
        false => reason,
    }
}

fn reason(position: &Position, objection: Objection) -> String {
    let Objection { from, to, refusal, stuck, .. } = objection;
    let (mover, us) = (position.role_at(from).unwrap_or(Role::Pawn), position.turn());
    let piece = role(mover);
    let culprit = refusal.culprit().map(|square| piece_on(position, square)).unwrap_or_default();
    match refusal {
        Refusal::NotYourTurn => {
            format!("It is {}’s turn, and that {piece} is {}’s.", color(us), color(!us))
        }
        Refusal::CastleKingMoved => "You can’t castle, because your king has already moved.".into(),
        Refusal::CastleRookMoved => {
            "You can’t castle on this side, because that rook has moved or been taken.".into()
        }
        Refusal::CastleNoRight => {
            "You can’t castle on this side: the game began without that right.".into()
        }
        Refusal::CastleBlocked { .. } if position.variant() == Variant::Chess960 => {
            format!("You can’t castle yet: the {culprit} is in the way of your king or rook.")
        }
        Refusal::CastleBlocked { .. } => {
            format!("You can’t castle yet: the {culprit} stands between your king and rook.")
        }
        Refusal::CastleInCheck { .. } => {
            format!("You can’t castle while you are in check from the {culprit}.")
        }
        Refusal::CastleThroughCheck { crossed, .. } => {
            format!("You can’t castle across {crossed}, because the {culprit} attacks it.")
        }
        Refusal::CastleIntoCheck { landing, .. } => {
            format!("You can’t castle into check: the {culprit} attacks {landing}.")
        }
        Refusal::OwnPiece { .. } => format!(
            "Your own {} is on {to}, and you can’t capture your own pieces.",
            role_on(position, to)
        ),
        Refusal::WrongShape => how_it_moves(mover).into(),
        Refusal::PawnDoubleStep => {
            "A pawn can go two squares only from its starting square.".into()
        }
        Refusal::PawnBlocked { .. } => format!(
            "The {culprit} blocks your pawn, and pawns can’t jump or capture straight ahead."
        ),
        Refusal::Blocked { .. } if stuck => {
            format!("Your {piece} can’t move yet, because your own pieces are in its way.")
        }
        Refusal::Blocked { .. } => {
            format!("The {culprit} is in the way, and a {piece} can’t jump.")
        }
        Refusal::EnPassantExpired { .. } => format!(
            "It is too late to take the {culprit} en passant: that works only on the very next move."
        ),
        Refusal::PawnNeedsCapture => {
            format!("A pawn goes diagonally only to capture, and there is nothing to take on {to}.")
        }
        Refusal::KingIntoCheck { .. } if stuck => {
            format!("Your king has no safe square: the {culprit} guards {to}.")
        }
        Refusal::KingIntoCheck { attacker_pinned: true, .. } => {
            format!("The {culprit} guards {to}: even a pinned piece keeps a king away.")
        }
        Refusal::KingIntoCheck { .. } => {
            format!("Your king can’t go to {to}, because the {culprit} would attack it there.")
        }
        Refusal::StillInCheck { .. } if stuck => {
            format!("Your king is in check from the {culprit}, and this {piece} can’t stop it.")
        }
        Refusal::StillInCheck { .. } => {
            format!("Your king would still be in check from the {culprit}.")
        }
        Refusal::Pinned { .. } => format!(
            "Your {piece} is pinned: moving it {}would expose your king to the {culprit}.",
            if stuck { "" } else { "there " }
        ),
        Refusal::EnPassantExposesKing { .. } => {
            format!("Taking en passant would expose your king to the {culprit}.")
        }
    }
}
