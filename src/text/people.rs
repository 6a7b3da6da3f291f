//! The people who share a device.

use kibitz_game::{MAX_PEOPLE, Opponent, Person, Picture, Player};

use super::words;

pub(crate) const EVERYONE: &str = "Everyone";
pub(crate) const EVERYONE_HERE: &str = "Everyone on this device";
pub(crate) const WHY: &str =
    "Each person has their own picture, helps and progress. Pick who plays in New game.";
pub(crate) const ADD: &str = "Add a person";
pub(crate) const NAME: &str = "Name";
pub(crate) const PICTURE: &str = "Picture";
pub(crate) const ALIASES: &str = "Names on other sites";
pub(crate) const ALIASES_NOTE: &str =
    "Separate them with commas. Imported games with these names count as theirs.";
pub(crate) const REMOVE: &str = "Remove";
pub(crate) const KEEP: &str = "Keep";
pub(crate) const TAKEN: &str = "Someone else here has that name.";
pub(crate) const SAME_TWICE: &str = "The two players need different names.";
pub(crate) const YOUR_NAME: &str = "Your name";
pub(crate) const THEIR_NAME: &str = "Their name";

pub(crate) fn full() -> String {
    format!(
        "A device holds up to {MAX_PEOPLE} people. Pick one of them, or remove someone in Settings."
    )
}

pub(crate) fn name_label(chair: Player) -> String {
    format!("{}’s name", words::chair(chair))
}

pub(crate) fn chair(opponent: Opponent, chair: Player) -> &'static str {
    match (opponent, chair) {
        (Opponent::Here, Player::One) => "Who is first?",
        (Opponent::Here, Player::Two) => "Against whom?",
        _ => "Who is playing?",
    }
}

pub(crate) fn plays(opponent: Opponent, first: &str) -> String {
    if opponent == Opponent::Here { format!("{first} plays") } else { "You play".into() }
}

pub(crate) fn help_for(person: &Person) -> String {
    format!("Help for {}", words::person(person))
}

pub(crate) fn remove_question(person: &Person) -> String {
    format!("Remove {}, with their progress? Their games stay.", words::person(person))
}

pub(crate) fn picture(picture: Picture) -> &'static str {
    const NAMES: [&str; 16] = [
        "Sun", "Moon", "Star", "Leaf", "Flower", "Apple", "Acorn", "Mushroom", "Boat", "Rocket",
        "Kite", "Balloon", "Mountain", "Castle", "Drum", "Shell",
    ];
    NAMES[picture as usize]
}
