//! Choosing among the puzzles that come with Kibitz.

use kibitz_practice::{PuzzleFilter, PuzzleTheme};
use kibitz_profile::Tries;

use crate::labels;

messages!(pub "puzzles");

pub fn selection(selection: PuzzleFilter) -> &'static str {
    match selection {
        PuzzleFilter::All => say::puzzles(),
        PuzzleFilter::Easy(_) | PuzzleFilter::Escape => labels::easy_puzzles(),
        PuzzleFilter::Theme(theme) => say::theme(theme),
    }
}

pub fn standing(tries: &Tries, rating: Option<u16>) -> String {
    match (tries.all().iter().filter(|it| it.solved).count(), rating) {
        (solved, Some(rating)) => say::rated(solved, rating),
        (0, None) => say::none_solved().into(),
        (solved, None) => say::unrated(solved),
    }
}
