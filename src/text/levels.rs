//! The twelve characters that the CPU plays as. `docs/engine.md` has the figures behind each line.

use kibitz_game::{Level, Person};
use kibitz_uci::Rating;

const CHARACTERS: [(&str, &str); 12] = [
    ("Pip the chick", "Has only just learnt the moves, and often leaves a piece to be taken."),
    ("Dawdle the snail", "Takes most free pieces, but misses many threats."),
    ("Nibble the mouse", "Notices most attacks, and can mate with a queen."),
    ("Clover the rabbit", "Thinks about your reply, but still falls for forks."),
    ("Bramble the hedgehog", "Drops a piece now and then, and can mate with a rook."),
    ("Puddle the duck", "Plays sensibly, but two-move tactics can beat it."),
    ("Velvet the cat", "Rarely leaves a piece, but overlooks quiet threats."),
    ("Brock the badger", "Finds forks and pins, but misses longer combinations."),
    ("Russet the fox", "Gives few gifts, and punishes loose pieces."),
    ("Bruin the bear", "Calculates combinations, and makes only small slips."),
    ("Hoot the owl", "Errs only in deep or quiet lines."),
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
    person.bouts.rating().map(|rating| format!("about {rating}")).unwrap_or_default()
}
