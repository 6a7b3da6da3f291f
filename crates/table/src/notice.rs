use kibitz_board::Objection;
use kibitz_game::Offer;
use kibitz_rules::{Color, Ending, History, Move, Role, Square, Wing};

use crate::BeginnerTip;

/// What the bar has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Objection),
    /// The next move could draw the game by this rule.
    Looming(Ending),
    EnPassant {
        by: Color,
        mv: Move,
    },
    Castled {
        by: Color,
        wing: Wing,
    },
    Promoted {
        by: Color,
        role: Role,
    },
    Check,
    /// Either player may have tapped this piece, so taking it needs a second tap.
    Contested(Square),
    Aside(Aside),
    BeginnerTip(BeginnerTip),
    /// The CPU is working on a move or a hint.
    Thinking,
    EngineFailed,
}

/// Something to say that is not about the last move, and so never replaces a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// This side's offer was declined.
    Declined(Offer, Color),
    TakenBack,
    /// Taken back in a copy, because the game itself was finished and shelved.
    Copied,
    /// First only the piece, and then the whole move.
    Hint {
        mv: Move,
        whole: bool,
    },
}

impl Notice {
    /// The notice's stable name.
    pub fn code(self) -> &'static str {
        match self {
            Notice::Refused(objection) => objection.refusal.code(),
            Notice::Looming(Ending::Repetition) => "repetition-warning",
            Notice::Looming(Ending::FiftyMoves) => "fifty-move-warning",
            Notice::Looming(_) => "move-limit-warning",
            Notice::EnPassant { .. } => "en-passant",
            Notice::Castled { .. } => "castled",
            Notice::Promoted { .. } => "promoted",
            Notice::Check => "check",
            Notice::Contested(_) => "tap-again",
            Notice::Aside(Aside::Declined(..)) => "declined",
            Notice::Aside(Aside::TakenBack | Aside::Copied) => "taken-back",
            Notice::Aside(Aside::Hint { .. }) => "hint",
            Notice::BeginnerTip(BeginnerTip::MateInOne) => "mate-in-one",
            Notice::BeginnerTip(BeginnerTip::FreeCapture(_)) => "free-capture",
            Notice::BeginnerTip(BeginnerTip::Attacked(_)) => "piece-attacked",
            Notice::Thinking => "thinking",
            Notice::EngineFailed => "engine-failed",
        }
    }

    /// Whether the book has a rule that explains it.
    pub fn has_rule(self) -> bool {
        matches!(self, Notice::Refused(_) | Notice::EnPassant { .. } | Notice::Looming(_))
    }

    /// What is worth saying about the last move. Warnings outrank other news.
    pub fn news(history: &History) -> Option<Notice> {
        match Notice::standing(history) {
            warning @ Some(Notice::Looming(_)) => warning,
            check => Notice::special_move(history, 1).or(check),
        }
    }

    /// What holds for as long as the position does: a warning, or else a check.
    pub(crate) fn standing(history: &History) -> Option<Notice> {
        let check = history.position().in_check().then_some(Notice::Check);
        history.looming_draw().map(Notice::Looming).or(check)
    }

    /// The special rule that was used that many half-moves ago, if one was.
    pub(crate) fn special_move(history: &History, plies_ago: usize) -> Option<Notice> {
        let ply = history.plies().checked_sub(plies_ago)?;
        let (by, mv) = (history.positions()[ply].turn(), history.moves()[ply]);
        let en_passant = mv.en_passant_victim().map(|_| Notice::EnPassant { by, mv });
        let castled = mv.castling().map(|wing| Notice::Castled { by, wing });
        en_passant.or(castled).or(mv.promotion().map(|role| Notice::Promoted { by, role }))
    }
}
