//! Reasons that are not tactics.

use kibitz_review::{Feature, ReasonKind};
use kibitz_rules::{Move, Square};

use super::line::{Party, ProofLine};
use crate::words::sentences;

messages!("features");

/// `last` is the move that ends the line.
pub(super) fn sentence(
    way: ReasonKind,
    line: ProofLine,
    last: Option<&Move>,
    feature: Feature,
) -> String {
    let file = |square: Square| square.file_letter().to_string();
    let pushes = |pawn| line.moves.len() == 1 && last.is_some_and(|mv| mv.to() == pawn);
    let sentence = match feature {
        Feature::Castling { king } => return say::castling(line, king),
        Feature::Development { piece, at_home } => {
            return say::development(line, piece.role, at_home);
        }
        Feature::PawnEnding { is_lost } => say::pawn_ending(line, is_lost),
        Feature::Opposition => say::opposition(line),
        Feature::KingHunt { king } => say::king_hunt(line, king),
        Feature::MateThreat { mate } => say::mate_threat(line, mate.to()),
        Feature::Siege { pieces, .. } => say::siege(line, pieces),
        Feature::OpenKing { king } => say::open_king(line, king),
        Feature::CastlingLost { king } => say::castling_lost(line, king),
        Feature::PassedPawn { pawn, is_new: true } => say::new_passed_pawn(line, pawn),
        Feature::PassedPawn { pawn, .. } if pushes(pawn) => say::passed_pawn_pushed(line),
        Feature::PassedPawn { pawn, .. } => say::passed_pawn_reached(line, pawn),
        Feature::Chased { piece } => say::chased(line, piece),
        Feature::Pinned { piece, behind } => say::pinned(line, piece, behind.role),
        Feature::PinPressed { piece, behind } => say::pin_pressed(line, piece, behind.role),
        Feature::RookInvades { .. } => say::rook_invades(line),
        Feature::OpenFile { rook } => say::open_file(line, &file(rook)),
        Feature::Outpost { knight } => say::outpost(line, knight),
        Feature::DoubledPawns { pawn } => say::doubled_pawns(line, &file(pawn)),
        Feature::IsolatedPawn { pawn } => say::isolated_pawn(line, pawn),
        Feature::BishopPair => say::bishop_pair(line),
        Feature::TradeBehind { role } => say::trade_behind(line, role),
        Feature::AttackTraded => say::attack_traded(line),
        Feature::ShutIn { piece, squares } => say::shut_in(line, piece, squares),
        Feature::ActiveKing => say::active_king(line),
        Feature::Centre { pawn } => say::centre(line, pawn),
    };
    if way == ReasonKind::Allows { sentence } else { sentences(&[say::missed(), &sentence]) }
}

/// Where to look for a feature that the mover can have.
pub(super) fn clue(feature: Feature, mover: Party, other: Party) -> String {
    use Feature::*;
    match feature {
        Castling { .. } | ActiveKing | Opposition => say::clue_own_king(mover),
        KingHunt { .. }
        | MateThreat { .. }
        | Siege { .. }
        | OpenKing { .. }
        | CastlingLost { .. } => say::clue_their_king(other),
        PassedPawn { .. } => say::clue_own_pawns(mover),
        Chased { .. } | Pinned { .. } | PinPressed { .. } | ShutIn { .. } => {
            say::clue_their_pieces(other)
        }
        DoubledPawns { .. } | IsolatedPawn { .. } => say::clue_their_pawns(other),
        PawnEnding { .. } | BishopPair | TradeBehind { .. } | AttackTraded => {
            say::clue_trade().into()
        }
        RookInvades { .. } | OpenFile { .. } | Outpost { .. } | Development { .. } => {
            say::clue_own_pieces(mover)
        }
        Centre { .. } => say::clue_centre().into(),
    }
}
