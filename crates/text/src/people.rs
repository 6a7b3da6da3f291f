//! The people who share a device.

use kibitz_game::Player;
use kibitz_profile::{MAX_PEOPLE, Opponent, Person, Picture};

use crate::words;

messages!(pub "people");

pub fn full() -> String {
    say::full(MAX_PEOPLE)
}

pub fn chair(opponent: Opponent, chair: Player) -> &'static str {
    match (opponent, chair) {
        (Opponent::Here, Player::One) => say::who_is_first(),
        (Opponent::Here, Player::Two) => say::against_whom(),
        _ => say::who(),
    }
}

pub fn help_for(person: &Person) -> String {
    say::help_for(&words::person(person))
}

pub fn remove_question(person: &Person) -> String {
    say::remove_question(&words::person(person))
}

pub fn own_rating(person: &Person) -> String {
    person.cpu_results.rating().map(say::rating).unwrap_or_default()
}

pub fn removed(person: &Person) -> String {
    say::removed(&words::person(person))
}

pub fn joined(person: &Person, to: &Person) -> String {
    say::joined(&words::person(person), &words::person(to))
}

pub fn renamed(before: &Person, name: &str) -> String {
    say::renamed(&words::person(before), name)
}

pub fn switch_from(person: &Person) -> String {
    say::switch_from(&words::person(person))
}

pub fn keeps_progress(name: &str, person: &Person) -> String {
    say::keeps_progress(name, &words::person(person))
}
