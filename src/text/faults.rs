//! What is wrong with a link, a FEN or a written move.

use kibitz_board::Objection;
use kibitz_game::{IllegalMove, LinkError, MAX_PLIES, UciMove};
use kibitz_rules::{FenError, MoveTextError, Position, SetupError};

use super::refusals;
use super::words::{self, color, role};

pub(crate) fn link(error: &LinkError) -> String {
    let cause = match error {
        LinkError::Encoding => "It has a broken % code, so it may have been cut short.".into(),
        LinkError::UnknownPart(part) => format!("Kibitz does not know the part “{part}”."),
        LinkError::Fen(error) => fen(*error),
        LinkError::TooLarge => "It is far longer than any game.".into(),
        LinkError::WrongResult => "Its result is not the one on the board.".into(),
        LinkError::TooManyMoves => format!("It has more than {MAX_PLIES} half-moves."),
        LinkError::Move(IllegalMove { text, before }) => {
            let (position, step) = (before.position(), text.parse::<UciMove>().ok());
            let objection = step.and_then(|step| Objection::to_move(before, step.from, step.to));
            let why = objection
                .map_or("That is not a legal move written like e2e4 or a7a8q.".into(), |o| {
                    refusals::sentence(position, o)
                });
            format!("Move {}, {text}: {why}", position.move_number())
        }
    };
    format!("This link can’t be opened. {cause}")
}

pub(crate) fn fen(error: FenError) -> String {
    let fault = match error {
        FenError::RankCount(ranks) => {
            format!("it has {} instead of 8", words::count(ranks, "rank"))
        }
        FenError::RankLength(rank) => format!("rank {rank} does not have 8 squares"),
        FenError::UnknownPiece(letter) => format!("“{letter}” is not a piece letter"),
        FenError::Turn => "the side to move must be w or b".into(),
        FenError::Castling(letter) => format!("“{letter}” is not a castling right"),
        FenError::EnPassant => "the en passant square must be on rank 3 or 6".into(),
        FenError::Counter => "the move counters must be whole numbers up to 65535".into(),
        FenError::ExtraFields => "there is more text after its six fields".into(),
        FenError::Setup(error) => setup(error),
    };
    format!("The position (FEN) is not valid: {fault}.")
}

pub(super) fn setup(error: SetupError) -> String {
    match error {
        SetupError::KingCount(side, 0) => format!("{} has no king", color(side)),
        SetupError::KingCount(side, 2) => format!("{} has two kings", color(side)),
        SetupError::KingCount(side, kings) => format!("{} has {kings} kings", color(side)),
        SetupError::TooManyPawns(side) => format!("{} has more than 8 pawns", color(side)),
        SetupError::TooManyPieces(side) => format!("{} has more than 16 pieces", color(side)),
        SetupError::PawnOnEdge(square) => format!("a pawn stands on {square}"),
        SetupError::WaitingSideInCheck(side) => {
            format!("{} is in check on {}’s turn", color(side), color(!side))
        }
        SetupError::TooManyCheckers(side) => {
            format!("{} is in check from more than two pieces", color(side))
        }
    }
}

pub(crate) fn written_move(position: &Position, error: MoveTextError) -> String {
    match error {
        MoveTextError::Unreadable => "That does not look like a move.".into(),
        MoveTextError::UnknownPiece(letter) => {
            format!("{letter} is not an English piece letter. Use K, Q, R, B or N.")
        }
        MoveTextError::EmptySquare(square) => format!("There is no piece on {square}."),
        MoveTextError::NoPiece { role: piece, to } => {
            format!("{} has no {} that can go to {to}.", color(position.turn()), role(piece))
        }
        MoveTextError::Ambiguous { role: piece, to, from } => {
            let squares: Vec<String> = from.into_iter().map(|square| square.to_string()).collect();
            let many = if squares.len() == 2 { "Two" } else { "Several" };
            format!(
                "{many} {}s can go to {to}, from {}. Say which one.",
                role(piece),
                words::list(&squares)
            )
        }
        MoveTextError::NeedsPromotion { to, .. } => {
            format!("Say what the pawn becomes, as in {to}=Q.")
        }
        MoveTextError::BadPromotion => {
            "Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight.".into()
        }
        MoveTextError::Refused { from, to, refusal } => {
            refusals::sentence(position, Objection::new(from, to, refusal))
        }
    }
}
