//! The sheet that starts a game.

use kibitz_game::{Level, TimeControl};
use kibitz_profile::Side;
use kibitz_rules::{ByColor, Variant};
use kibitz_uci::Rating;

use crate::labels;
use crate::words::{facts, points};

messages!(pub "new_game");

pub fn level_title(level: Level, is_beaten: bool) -> String {
    match level.master_rating() {
        Some(rating) => say::master_title(level.number(), rating, is_beaten),
        None => say::level_title(level.number(), is_beaten),
    }
}

/// Under its portrait.
pub fn level_label(level: Level) -> String {
    match level {
        Level::TOP => say::strongest().into(),
        _ => level.master_rating().unwrap_or(level.number().into()).to_string(),
    }
}

pub fn level_description(level: Level) -> String {
    say::level_description(level.number())
}

pub fn level_rating(level: Level) -> String {
    match level.rating() {
        Rating::Under(rating) => say::rated_under(rating),
        Rating::About(rating) => say::rated_about(rating),
        Rating::FullStrength => say::full_strength().into(),
    }
}

/// What is chosen under the fold, where that is not the usual. `start` has whether odds are given.
pub fn unusual(side: Side, start: Option<(Variant, bool)>) -> String {
    let start = match start {
        Some((Variant::Chess960, _)) => labels::variant(Variant::Chess960),
        Some((_, true)) => say::odds(),
        _ => "",
    };
    facts(&[if side == Side::White { "" } else { say::side(side) }, start])
}

/// From half-points.
pub fn keep_score(first: u32, second: u32) -> String {
    say::keep_score(&points(first), &points(second))
}

/// "5 min", "3 + 2" or "10 vs 5 + 3 delay".
pub fn time_control(time: Option<TimeControl>) -> String {
    let Some(TimeControl { base: ByColor(base), bonus, delay }) = time else {
        return say::no_clock().into();
    };
    let [first, second] = base.map(|time| (time / 600) as f64 / 100.0);
    say::time_control(first, second, base[0] == base[1], bonus / 1000, delay)
}

/// The name of a kind of bonus, and what it does.
pub fn bonus(is_delay: bool) -> (&'static str, &'static str) {
    match is_delay {
        false => (say::increment(), say::increment_note()),
        true => (say::delay(), say::delay_note()),
    }
}
