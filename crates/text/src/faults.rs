//! What is wrong with a link, a FEN or a written move.

use kibitz_board::Objection;
use kibitz_game::{IllegalMove, LinkError, MAX_PLIES, UciMove};
use kibitz_rules::{FenError, MoveTextError, Position, SetupError};

use crate::{refusals, words};

messages!("faults");

pub fn link(error: &LinkError) -> String {
    let cause = match error {
        LinkError::Encoding => say::link_encoding().into(),
        LinkError::UnknownPart(part) => say::link_part(part),
        LinkError::Fen(error) => fen(*error),
        LinkError::TooLarge => say::link_too_large().into(),
        LinkError::WrongResult => say::link_result().into(),
        LinkError::NoSolution => say::link_no_solution().into(),
        LinkError::LongTask => say::link_long_task(kibitz_game::MAX_TASK_CHARS),
        LinkError::TooManyMoves => say::link_too_many_moves(MAX_PLIES),
        LinkError::Move(IllegalMove { text, before }) => {
            let (position, mv) = (before.position(), text.parse::<UciMove>().ok());
            let why = match mv.and_then(|mv| Objection::to_move(before, mv.from, mv.to)) {
                Some(objection) => refusals::sentence(position, objection),
                None => say::link_not_a_move().into(),
            };
            say::link_move(position.move_number(), text, &why)
        }
    };
    words::sentences(&[say::link(), &cause])
}

pub fn fen(error: FenError) -> String {
    say::fen(&match error {
        FenError::RankCount(ranks) => say::rank_count(ranks),
        FenError::RankLength(rank) => say::rank_length(rank),
        FenError::UnknownPiece(letter) => say::unknown_piece(&letter.to_string()),
        FenError::Turn => say::turn().into(),
        FenError::Castling(letter) => say::castling(&letter.to_string()),
        FenError::EnPassant => say::en_passant().into(),
        FenError::Counter => say::counter().into(),
        FenError::ExtraFields => say::extra_fields().into(),
        FenError::Setup(error) => setup(error),
    })
}

pub(crate) fn setup(error: SetupError) -> String {
    match error {
        SetupError::KingCount(side, kings) => say::king_count(side, kings),
        SetupError::TooManyPawns(side) => say::too_many_pawns(side),
        SetupError::TooManyPieces(side) => say::too_many_pieces(side),
        SetupError::PawnOnEdge(square) => say::pawn_on_edge(square),
        SetupError::WaitingSideInCheck(side) => say::check_out_of_turn(side, !side),
        SetupError::TooManyCheckers(side) => say::too_many_checkers(side),
    }
}

pub fn written_move(position: &Position, error: MoveTextError) -> String {
    match error {
        MoveTextError::Unreadable => say::unreadable().into(),
        MoveTextError::UnknownPiece(letter) => say::foreign_letter(&letter.to_string()),
        MoveTextError::EmptySquare(square) => say::empty_square(square),
        MoveTextError::NoPiece { role, to } => say::no_piece(position.turn(), role, to),
        MoveTextError::Ambiguous { role, to, from } => {
            let squares: Vec<String> = from.into_iter().map(|square| square.to_string()).collect();
            say::ambiguous(squares.len(), role, to, &squares)
        }
        MoveTextError::NeedsPromotion { to, .. } => say::needs_promotion(to),
        MoveTextError::BadPromotion => say::bad_promotion().into(),
        MoveTextError::Refused { from, to, refusal } => {
            refusals::sentence(position, Objection::new(from, to, refusal))
        }
    }
}
