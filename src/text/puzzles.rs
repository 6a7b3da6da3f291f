//! The words for choosing among the puzzles that come with Kibitz.

use kibitz_practice::{Selection, Theme};
use kibitz_profile::Tries;

use super::labels;
use super::words::count;

pub(crate) const TITLE: &str = "Find the best move";
pub(crate) const PUZZLES: &str = "Puzzles";
pub(crate) const DAILY: &str = "Daily puzzle";
pub(crate) const BY_THEME: &str = "Choose a theme";
pub(crate) const YOUR_RATING: &str = "Your rating";

pub(crate) fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Capture => "Win a piece",
        Theme::MateInOne => "Mate in one",
        Theme::MateInTwo => "Mate in two",
        Theme::LongMate => "Longer mates",
        Theme::Fork => "Forks",
        Theme::Pin => "Pins",
        Theme::Skewer => "Skewers",
        Theme::Discovered => "Discovered attacks",
        Theme::Defender => "Remove the guard",
        Theme::Combination => "Combinations",
    }
}

pub(crate) fn selection(selection: Selection) -> &'static str {
    match selection {
        Selection::All => PUZZLES,
        Selection::Easy => labels::EASY_PUZZLES,
        Selection::Theme(chosen) => theme(chosen),
    }
}

pub(crate) fn standing(tries: &Tries, rating: Option<u16>) -> String {
    let solved = count(tries.all().iter().filter(|it| it.solved).count(), "puzzle");
    match rating {
        Some(rating) => {
            format!("You have solved {solved} at the first try. Your rating is about {rating}.")
        }
        None if tries.all().iter().any(|it| it.solved) => {
            format!("You have solved {solved} at the first try. A few more will give you a rating.")
        }
        None => "Puzzles begin gently, and get harder as you solve them.".into(),
    }
}
