//! The twelve characters that the CPU plays as. `docs/engine.md` has the figures behind each line.

use kibitz_game::Level;
use kibitz_profile::Person;
use kibitz_uci::Rating;

const CHARACTERS: [(&str, &str); 12] = [
    ("Pip the chick", "Has only just learnt the moves, and blunders about one move in six."),
    ("Dawdle the snail", "Beats Pip, but misses most easy tactics."),
    ("Nibble the mouse", "Never misses a mate in one, and can mate with a rook."),
    ("Clover the rabbit", "Likes giving check, and blunders about one move in ten."),
    ("Bramble the hedgehog", "Spots about two easy tactics in three."),
    ("Puddle the duck", "Likes to capture, and blunders about one move in fourteen."),
    ("Velvet the cat", "Finds about half of the tactics that it is given."),
    ("Brock the badger", "Plays steadily, and blunders about one move in seventeen."),
    ("Russet the fox", "Patient, and seldom gives an idle check."),
    ("Bruin the bear", "Finds the very best move about four times in ten."),
    ("Hoot the owl", "Blunders only about once in thirty moves."),
    ("Ember the dragon", "The whole engine, holding nothing back."),
];

pub(crate) fn name(level: Level) -> &'static str {
    CHARACTERS[usize::from(level.number()) - 1].0
}

pub(crate) fn description(level: Level) -> &'static str {
    CHARACTERS[usize::from(level.number()) - 1].1
}

pub(crate) fn rating(level: Level) -> String {
    match Rating::of_level(level.number()) {
        Rating::Under(rating) => format!("rated under {rating}"),
        Rating::About(rating) => format!("rated about {rating}"),
        Rating::FullStrength => "full strength".into(),
    }
}

pub(crate) fn title(level: Level, is_beaten: bool) -> String {
    format!("Level {level}, {}{}", name(level), if is_beaten { ", beaten" } else { "" })
}

/// For those who have never met the character.
pub(crate) fn in_pgn(level: Level) -> String {
    format!("{} (CPU level {level})", name(level))
}

pub(crate) fn suggestion(level: Level) -> String {
    format!("Try {} next", name(level))
}

pub(crate) fn your_rating(rating: u16) -> String {
    format!(
        "From your games without help, you play at about {rating}. Ratings are estimates, on Lichess’s scale."
    )
}

pub(crate) fn own_rating(person: &Person) -> String {
    person.cpu_results.rating().map(|rating| format!("about {rating}")).unwrap_or_default()
}
