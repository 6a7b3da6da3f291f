//! The people who share a device.

use kibitz_game::Player;
use kibitz_profile::{MAX_PEOPLE, Opponent, Person, Picture};

use super::words;

pub(crate) const EVERYONE: &str = "Everyone";
pub(crate) const EVERYONE_HERE: &str = "Everyone on this device";
pub(crate) const WHY: &str = "Each person has their own picture, helps and progress.";
pub(crate) const WHO: &str = "Who is playing?";
pub(crate) const ADD: &str = "Add a person";
pub(crate) const NAME: &str = "Name";
pub(crate) const PICTURE: &str = "Picture";
pub(crate) const ALIAS: &str = "Add a name from another site";
pub(crate) const ALIASES_NOTE: &str = "Imported games with these names count as theirs.";
pub(crate) const REMOVE: &str = "Remove";
pub(crate) const KEEP: &str = "Keep";
pub(crate) const JOIN: &str = "Join to someone";
pub(crate) const SAME_AS: &str = "Who is the same person?";
pub(crate) const JOIN_NOTE: &str =
    "All their games, stars and ratings then count as one person’s. You can separate them again.";
pub(crate) const SEPARATE: &str = "Separate";
pub(crate) const BRING_BACK: &str = "Bring back";
pub(crate) const SOMEONE_NEW: &str = "No, someone new";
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
        _ => WHO,
    }
}

pub(crate) fn plays(opponent: Opponent, first: &str) -> String {
    if opponent == Opponent::Here { format!("{first} plays") } else { "You play".into() }
}

pub(crate) fn help_for(person: &Person) -> String {
    format!("Help for {}", words::person(person))
}

pub(crate) fn remove_question(person: &Person) -> String {
    format!("Remove {}? Their games stay, and you can bring them back.", words::person(person))
}

pub(crate) fn removed(person: &Person) -> String {
    format!("{} was removed.", words::person(person))
}

pub(crate) fn joined(person: &Person, to: &Person) -> String {
    format!("{} was joined to {}.", words::person(person), words::person(to))
}

pub(crate) fn renamed(before: &Person, name: &str) -> String {
    format!("{} is now called {name}.", words::person(before))
}

/// A question, and the answer that renames the person.
pub(crate) fn same_person(name: &str, person: &Person) -> [String; 2] {
    let known = words::person(person);
    [
        format!("Is {name} the same person as {known}, with their games and progress?"),
        format!("Yes, rename {known}"),
    ]
}

pub(crate) fn keeps_progress(name: &str, person: &Person) -> String {
    format!("{name} is {}, and keeps their games and progress", words::person(person))
}

/// What was done without asking, and the answer that changes it.
pub(crate) fn kept_apart(name: &str, person: &Person) -> [String; 2] {
    let known = words::person(person);
    [
        format!("{name} starts afresh. {known} keeps their own games and progress."),
        format!("{name} is {known}"),
    ]
}

pub(crate) fn unreadable(people: usize) -> String {
    let whose = if people == 1 {
        "One person’s record".into()
    } else {
        format!("{people} people’s records")
    };
    format!("{whose} can’t be read by this version of Kibitz. Nothing in them will be changed.")
}

pub(crate) fn switch_from(person: &Person) -> String {
    format!("Progress goes to {}. Change person", words::person(person))
}

pub(crate) fn drop_alias(alias: &str) -> String {
    format!("Remove the name {alias}")
}

pub(crate) fn picture(picture: Picture) -> &'static str {
    const NAMES: [&str; 16] = [
        "Sun", "Moon", "Star", "Leaf", "Flower", "Apple", "Acorn", "Mushroom", "Boat", "Rocket",
        "Kite", "Balloon", "Mountain", "Castle", "Drum", "Shell",
    ];
    NAMES[picture as usize]
}
