//! The words of the review.

pub mod analysis;
mod caption;
mod chances;
pub mod moments;
mod summary;

pub use caption::{Caption, caption, label, spoken};
pub use chances::{graph_point, percent, standing, story};
use kibitz_game::Millis;
use kibitz_rules::{Color, Move, Position};
pub use summary::{Moment, accuracy, headline, lead, moments, opening_name, tour_note};

use crate::words;

messages!(pub "review");

/// "12… Nf6 13. e5 Nd5".
fn numbered_line(start: &Position, line: &[Move]) -> String {
    let (mut moves, mut position) = (Vec::new(), *start);
    for &mv in line {
        let is_numbered = moves.is_empty() || position.turn() == Color::White;
        moves.push(if is_numbered {
            words::numbered_move(&position, mv)
        } else {
            position.san(mv)
        });
        position = position.play(mv);
    }
    moves.join(" ")
}

/// "7s" or "2m 5s".
pub fn duration(time: Millis) -> String {
    let seconds = (time + 500) / 1000;
    say::duration(seconds / 60, seconds % 60)
}
