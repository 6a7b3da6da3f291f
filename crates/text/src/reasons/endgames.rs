//! Faults in endings whose result is known.

use kibitz_review::{EndingFault, EndingIdea, ExactResult};

use super::line::ProofLine;
use crate::words::sentences;

messages!("endgames");

pub(super) fn sentence(line: ProofLine, fault: EndingFault) -> String {
    let was_won = fault.before == ExactResult::Win;
    let idea = match fault.idea {
        None => say::kept(line, was_won),
        Some(EndingIdea::OutsideSquare { pawn }) => say::outside_square(line, pawn),
        Some(EndingIdea::InsideSquare { pawn }) => say::inside_square(line, pawn),
        Some(EndingIdea::SpareMove { .. }) => say::spare_move().into(),
        Some(EndingIdea::Opposition) => say::opposition(line),
        Some(EndingIdea::KeySquare { .. }) => say::key_square(line),
        Some(EndingIdea::WrongBishop { corner }) => say::wrong_bishop(line, corner),
        Some(EndingIdea::RookPawn { corner }) => say::rook_pawn(line, corner),
        Some(EndingIdea::CutOff { .. }) => say::cut_off(line),
        Some(EndingIdea::KingToPawn { .. }) => say::king_to_pawn(line),
    };
    sentences(&[&say::result(was_won, fault.after == ExactResult::Loss), &idea])
}

pub(super) fn clue(fault: EndingFault) -> String {
    say::clue(fault.before == ExactResult::Win)
}
