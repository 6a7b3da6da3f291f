//! The keys of the records, and the version that each value carries.

use std::fmt;

use kibitz_game::{Fingerprint, GameId, PersonId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    Settings,
    Person(PersonId),
    /// The id of the game on the table.
    Table,
    Game(GameId),
    Review(GameId),
    /// How many games and pages the index has.
    Head,
    Page(usize),
    /// Where in the index a game is.
    Place(GameId),
    /// The id of the latest game that came from a text or link.
    Source(Fingerprint),
    /// What can be undone.
    Changes,
    /// The games of the change with this serial number.
    Change(u32),
    /// Filler that holds room for playing while many games are added.
    Reserve,
    /// The version 1 settings that were last brought over.
    OldSettings,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Settings => write!(f, "settings"),
            Key::Person(id) => write!(f, "person/{id}"),
            Key::Table => write!(f, "table"),
            Key::Game(id) => write!(f, "game/{id}"),
            Key::Review(id) => write!(f, "review/{id}"),
            Key::Head => write!(f, "head"),
            Key::Page(number) => write!(f, "page/{number:08}"),
            Key::Place(id) => write!(f, "place/{id}"),
            Key::Source(fingerprint) => write!(f, "source/{fingerprint}"),
            Key::Changes => write!(f, "changes"),
            Key::Change(serial) => write!(f, "change/{serial}"),
            Key::Reserve => write!(f, "reserve"),
            Key::OldSettings => write!(f, "old-settings"),
        }
    }
}

/// Why a record cannot be used. It is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

pub(crate) fn write<T: Serialize>(value: &T) -> String {
    // Only a map whose keys are not text could fail, and no record has one.
    serde_json::to_string(&Versioned { version: VERSION, value }).unwrap_or_default()
}

/// Reads what was written here, in which variations may nest deeper than serde's usual limit.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    let mut json = serde_json::Deserializer::from_str(text);
    json.disable_recursion_limit();
    unwrap(Versioned::deserialize(&mut json), text)
}

/// Reads what came in a file.
pub(crate) fn read_foreign<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    unwrap(serde_json::from_str(text), text)
}

fn unwrap<T>(read: serde_json::Result<Versioned<T>>, text: &str) -> Result<T, Unreadable> {
    match read {
        Ok(Versioned { version: VERSION, value }) => Ok(value),
        _ => Err(fault_in(text)),
    }
}

/// Why a record that could not be read is so.
pub(crate) fn fault_in(text: &str) -> Unreadable {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Version { version }) if version > VERSION => Unreadable::Newer,
        _ => Unreadable::Damaged,
    }
}
