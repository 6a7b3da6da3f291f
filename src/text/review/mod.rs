//! The words of the review.

pub(crate) mod analysis;
mod caption;
mod chances;
mod summary;

use kibitz_game::Millis;
use kibitz_review::Verdict;
use kibitz_rules::{Color, Move, Position};

pub(crate) use caption::{caption, label, spoken};
pub(crate) use chances::{graph_point, percent, standing, story};
pub(crate) use summary::{Moment, accuracy, headline, lead, moments, opening_name, tour_note};

pub(crate) const SUMMARY: &str = "Summary";
pub(crate) const SHOW_ME: &str = "Show me";
pub(crate) const NEXT_FAULT: &str = "Next slip";
pub(crate) const TOUR: &str = "Go through my mistakes";
pub(crate) const CONTINUE: &str = "Continue";
pub(crate) const SKIP: &str = "Skip";
pub(crate) const PLAY_ON: &str = "Play on";
pub(crate) const NO_SUCH_GAME: &str = "This game is no longer here, or cannot be opened.";
pub(crate) const COMMENT: &str = "About this move";
pub(crate) const GRAPH: &str = "Winning chances, move by move";
pub(crate) const REVIEWING: &str = "Reviewing";
pub(crate) const ACCURACY: &str = " accuracy";
pub(crate) const ALL_MOVES: &str = "All moves";
pub(crate) const RESTART: &str = "Carry on";

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    ["Book", "Forced", "Best", "Good", "Inaccuracy", "Mistake", "Blunder"][verdict as usize]
}

/// "12… Nf6 13. e5 Nd5".
fn numbered_line(start: &Position, line: &[Move]) -> String {
    let (mut words, mut position) = (Vec::new(), *start);
    for &mv in line {
        let is_numbered = words.is_empty() || position.turn() == Color::White;
        words.push(if is_numbered {
            super::words::numbered_move(&position, mv)
        } else {
            position.san(mv)
        });
        position = position.play(mv);
    }
    words.join(" ")
}

/// "7s" or "2m 5s".
pub(crate) fn duration(time: Millis) -> String {
    match (time + 500) / 1000 {
        seconds @ ..60 => format!("{seconds}s"),
        seconds => format!("{}m {}s", seconds / 60, seconds % 60),
    }
}
