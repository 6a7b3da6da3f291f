use std::fmt;

use kibitz_rules::ByColor;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::PersonId;

pub const MAX_NAME_CHARS: usize = 40;

/// A name as it is kept: trimmed, on one line and of bounded length.
pub fn tidy_name(name: &str) -> String {
    let name: String =
        name.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
    name.trim_end().into()
}

/// Who plays one colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// Someone on this device. Without a name they go by their number, as in "Player 2".
    Person {
        id: PersonId,
        name: String,
        #[serde(default)]
        number: u8,
    },
    Cpu(Level),
    /// Someone elsewhere, whose moves come by link. The name may be empty.
    Away(String),
    /// Just a name, as in an imported game.
    Name(String),
    /// Not even that.
    Guest(Player),
}

/// One of the two chairs at a table, whichever colour it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Player {
    One,
    Two,
}

impl Seat {
    pub fn guests() -> ByColor<Seat> {
        ByColor([Seat::Guest(Player::One), Seat::Guest(Player::Two)])
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Seat::Person { name, .. } | Seat::Away(name) | Seat::Name(name) => {
                Some(name.as_str()).filter(|name| !name.is_empty())
            }
            Seat::Cpu(_) | Seat::Guest(_) => None,
        }
    }

    pub fn person(&self) -> Option<PersonId> {
        match self {
            Seat::Person { id, .. } => Some(*id),
            _ => None,
        }
    }

    /// Whether its moves are made by touching this board.
    pub fn is_here(&self) -> bool {
        !matches!(self, Seat::Cpu(_) | Seat::Away(_))
    }
}

/// How strongly the CPU plays, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Level = Level(1);
    pub const TOP: Level = Level(kibitz_uci::TOP_LEVEL);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number <= Level::TOP.0 { Some(Level(number)) } else { None }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (1..=Level::TOP.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Level> {
        Level::new(self.0 - 1)
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, &'static str> {
        Level::new(number).ok_or("no such level")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
