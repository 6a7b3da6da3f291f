use kibitz_game::named;
use kibitz_rules::{Color, Ending, History, Position, Role};

named! {
    /// What the reader is asked to do. Except when following arrows, they play White.
    Goal {
        /// Follow the arrows, for both sides. The last move may be one that is refused.
        Follow = "follow",
        /// Capture every black pawn, while Black stands still.
        Clear = "clear",
        MateInOne = "mate-in-one",
        /// Get out of check, leaving nothing to be won.
        Escape = "escape",
        Mate = "mate",
        /// Promote the pawn, and keep the new piece.
        Promote = "promote",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Going,
    Done,
    Missed,
}

impl Goal {
    pub fn is_against_cpu(self) -> bool {
        !matches!(self, Goal::Follow | Goal::Clear)
    }

    /// The CPU gets its reply before a verdict, so that the reader sees what went wrong.
    pub(crate) fn judge(self, history: &History) -> Progress {
        let (position, ending) = (history.position(), history.ending());
        let ours = |position: &Position| position.side(Color::White).len();
        let lost = ours(position) < ours(history.start());
        let answered = history.plies() > 0 && position.turn() == Color::White;
        let done = match self {
            Goal::Follow => false,
            Goal::Clear => position.pieces(Color::Black, Role::Pawn).is_empty(),
            _ if ending == Some(Ending::Checkmate) => !answered,
            _ if ending.is_some() || lost || !answered => false,
            Goal::Escape => is_safe(&history.positions()[1]),
            Goal::Promote => position.pieces(Color::White, Role::Pawn).is_empty(),
            Goal::MateInOne | Goal::Mate => false,
        };
        let out_of_moves = answered && matches!(self, Goal::MateInOne | Goal::Escape);
        match done {
            true => Progress::Done,
            false if ending.is_some() || lost || out_of_moves => Progress::Missed,
            false => Progress::Going,
        }
    }
}

fn is_safe(position: &Position) -> bool {
    let pieces = position.side(Color::White) & !position.role(Role::King);
    pieces.into_iter().all(|square| position.winning_capture(square).is_none())
}
