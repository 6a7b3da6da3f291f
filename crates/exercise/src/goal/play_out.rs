//! Tasks that White plays out against the engine.

use kibitz_rules::{Color, Ending, History, Position, Role};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{Miss, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PlayOut {
    /// Capture every black pawn. Here alone, Black stands still.
    Clear,
    MateInOne,
    /// Get out of check, leaving nothing to be won.
    Escape,
    Mate,
    /// Mate with two rooks, whose hints keep to the method.
    Ladder,
    /// Promote the pawn, and keep the new piece.
    Promote,
}

impl PlayOut {
    /// The engine gets its reply before a verdict, so that the solver sees what went wrong.
    pub(crate) fn judge(self, history: &History) -> Progress {
        let (position, ending) = (history.position(), history.ending());
        let ours = |position: &Position| position.side(Color::White).len();
        let lost = ours(position) < ours(history.start());
        let answered = history.plies() > 0 && position.turn() == Color::White;
        let done = match self {
            PlayOut::Clear => position.pieces(Color::Black, Role::Pawn).is_empty(),
            _ if ending == Some(Ending::Checkmate) => !answered,
            _ if ending.is_some() || lost || !answered => false,
            PlayOut::Escape => is_safe(&history.positions()[1]),
            PlayOut::Promote => position.pieces(Color::White, Role::Pawn).is_empty(),
            PlayOut::MateInOne | PlayOut::Mate | PlayOut::Ladder => false,
        };
        let out_of_moves = answered && matches!(self, PlayOut::MateInOne | PlayOut::Escape);
        match done {
            true => Progress::SOLVED,
            false if ending.is_some() || lost || out_of_moves => Progress::Missed(Miss::NotTheTask),
            false => Progress::Going,
        }
    }
}

fn is_safe(position: &Position) -> bool {
    let pieces = position.side(Color::White) & !position.role(Role::King);
    pieces.into_iter().all(|square| position.winning_capture(square).is_none())
}
