use kibitz_rules::ByColor;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{Level, PersonId};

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
