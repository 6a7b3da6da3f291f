//! The names of openings.

use crate::language;

/// `english` is the name in the review's table, which is the one that is stored and goes into PGN.
/// One that the table does not have came with an imported game, and stays as it is.
pub fn name(english: &str) -> &str {
    language::find(&id(english)).unwrap_or(english)
}

/// "King's Gambit: Accepted" is `opening-kings-gambit-accepted`.
pub fn id(english: &str) -> String {
    let letters = english.chars().filter_map(|letter| match letter {
        ' ' | '-' => Some('-'),
        _ => letter.is_ascii_alphanumeric().then(|| letter.to_ascii_lowercase()),
    });
    "opening-".chars().chain(letters).collect()
}
