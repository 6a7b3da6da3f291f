//! The terms under which a game is indexed. Any of them is looked up by how it begins.

use kibitz_game::{Day, Fingerprint, Game, GameId, Level, Origin, PersonId, Seat};
use kibitz_profile::{Person, name_key};

use crate::Summary;

/// Splits each accented letter into its base and its marks, as Unicode's NFD does.
pub(crate) type Decompose = fn(&str) -> String;

pub(crate) const WAITS: &str = "waits";

/// Lower-case words without accents. Chinese and Japanese have no spaces, so each sign is a word.
pub(crate) fn words(text: &str, decompose: Decompose) -> Vec<String> {
    let mut plain = String::new();
    for letter in decompose(&text.to_lowercase()).chars() {
        match letter {
            '\'' | '’' | '\u{300}'..='\u{36f}' => {}
            // These have no mark to split off.
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            '\u{3040}'..='\u{9fff}' => plain.extend([' ', letter, ' ']),
            _ => plain.push(letter),
        }
    }
    plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

pub(crate) fn id(id: GameId) -> String {
    format!("id:{id}")
}

pub(crate) fn source(source: Fingerprint) -> String {
    format!("source:{source}")
}

pub(crate) fn word(word: &str) -> String {
    format!("word:{word}")
}

pub(crate) fn origin(origin: Origin) -> String {
    format!("origin:{}", origin as u8)
}

pub(crate) fn cpu(level: Level) -> String {
    format!("cpu:{level}:")
}

/// `None` for a game that is not over, and otherwise whether it was won.
pub(crate) fn result(is_won: Option<bool>) -> String {
    is_won.map_or("result:none", |is_won| if is_won { "result:won" } else { "result:drawn" }).into()
}

fn person(id: PersonId) -> String {
    format!("person:{id}:")
}

fn name(name: &str) -> String {
    format!("name:{}:", Fingerprint::of(&[&name_key(name)]))
}

/// How the terms of every seat that is theirs begin. [`FINISHED`] comes next in a finished game.
pub(crate) fn seats_of(owner: &Person) -> Vec<String> {
    owner.ids().map(person).chain(owner.names().map(name)).collect()
}

pub(crate) const FINISHED: &str = "f";

/// A later day sorts first.
fn day(day: Option<Day>) -> String {
    let number = |Day { year, month, day }: Day| {
        u32::from(year) * 10_000 + u32::from(month.unwrap_or(0)) * 100 + u32::from(day.unwrap_or(0))
    };
    format!("{:08x}", !day.map_or(0, number))
}

pub(crate) fn of(game: &Game, summary: &Summary, decompose: Decompose) -> Vec<String> {
    if game.is_blank() {
        return vec![id(game.id)];
    }
    let state = if game.is_over() { FINISHED } else { "u" };
    let seat = |seat: &Seat| match seat {
        Seat::Person { id, .. } => Some(person(*id) + state + &day(game.date)),
        Seat::Name(called) => Some(name(called) + state + &day(game.date)),
        Seat::Cpu(level) => Some(cpu(*level)),
        Seat::Away(_) | Seat::Guest(_) => None,
    };
    let mut terms = vec![
        id(game.id),
        origin(game.origin),
        result(summary.outcome.map(|it| it.winner.is_some())),
    ];
    terms.extend(game.source.map(source));
    terms.extend(summary.waits.then(|| WAITS.into()));
    terms.extend(game.seats.0.iter().filter_map(seat));
    terms.extend(summary.words(decompose).iter().map(|it| word(it)));
    terms.sort_unstable();
    terms.dedup();
    terms
}
