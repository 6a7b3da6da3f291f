use kibitz_game::{GameId, PersonId, Seat, tidy_name};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::easy_tries::EasyTry;
use crate::merge::Stamps;
use crate::week::FirstStar;
use crate::{CpuResults, Repeats, Stars, Tries, log};

/// Someone who uses this device. Without a name they are a person all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// What they go by until they have a name, as in "Player 2".
    #[serde(default)]
    pub number: u8,
    /// Empty until they give one.
    pub name: String,
    pub picture: Picture,
    pub helps: Helps,
    #[serde(default)]
    pub membership: Membership,
    /// The names that they play under on other sites.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// By these they are known in older backups.
    #[serde(default)]
    pub former_names: Vec<String>,
    /// The newest imported game when they last said which name was theirs.
    #[serde(default)]
    pub names_asked_at: Option<GameId>,
    #[serde(default, rename = "bouts")]
    pub cpu_results: CpuResults,
    #[serde(default)]
    pub repeats: Repeats,
    #[serde(default)]
    pub stars: Stars,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) first_stars: Vec<FirstStar>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) easy_tries: Vec<EasyTry>,
    #[serde(default)]
    pub tries: Tries,
    /// The ids of the pages of the book that they have opened.
    #[serde(default)]
    pub pages_read: Vec<String>,
    /// Up to two of their games: enough to tell whether they have any besides one.
    #[serde(default)]
    pub(crate) some_games: Vec<GameId>,
    #[serde(default)]
    pub(crate) stamps: Stamps,
    /// The people who have been joined to them, as [`People`](crate::People) finds it.
    #[serde(skip)]
    pub joined: Vec<PersonId>,
}

/// Removing and joining change only this, so undoing either gives back exactly what was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Membership {
    #[default]
    Here,
    Removed,
    /// All that is theirs counts as this person's.
    JoinedTo(PersonId),
}

/// One of `assets/pictures`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Picture {
    Sun,
    Moon,
    Star,
    Leaf,
    Flower,
    Apple,
    Acorn,
    Mushroom,
    Boat,
    Rocket,
    Kite,
    Balloon,
    Mountain,
    Castle,
    Drum,
    Shell,
}

/// The help that one player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Helps {
    /// Show where the chosen piece can go.
    pub dots: bool,
    /// Mark their pieces that can be won.
    pub threats: bool,
    /// Ask "are you sure?" before a plain blunder.
    pub careful: bool,
    pub hints: bool,
    /// After a real mistake, give the reason and a second try.
    pub coach: bool,
}

impl Helps {
    /// What the path gives for a first game.
    pub fn are_a_beginners(self) -> bool {
        self.threats && self.careful && self.hints
    }
}

impl Default for Helps {
    fn default() -> Helps {
        Helps { dots: true, threats: false, careful: false, hints: false, coach: false }
    }
}

/// The form in which two names are compared.
pub fn name_key(name: &str) -> String {
    tidy_name(name).to_lowercase()
}

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    !one.trim().is_empty() && name_key(one) == name_key(other)
}

/// Keeps a list in order, with nothing in it twice.
pub(crate) fn insert<T: Ord>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.insert(list.partition_point(|known| *known < item), item);
    }
}

impl Person {
    pub fn new(id: PersonId, number: u8) -> Person {
        let (name, helps, membership, aliases, former_names, names_asked_at) = Default::default();
        let (cpu_results, repeats, stars, tries, pages_read, some_games, stamps, joined) =
            Default::default();
        let picture =
            Picture::VARIANTS[usize::from(number.saturating_sub(1)) % Picture::VARIANTS.len()];
        Person {
            id,
            number,
            name,
            picture,
            helps,
            membership,
            aliases,
            former_names,
            names_asked_at,
            cpu_results,
            repeats,
            stars,
            first_stars: Vec::new(),
            easy_tries: Vec::new(),
            tries,
            pages_read,
            some_games,
            stamps,
            joined,
        }
    }

    /// A record of version 2, which had neither numbers nor times, under the id that it now has.
    #[must_use]
    pub fn upgraded(mut self, id: PersonId, number: u8) -> Person {
        log::number(&mut self.cpu_results.0);
        log::number(&mut self.tries.0);
        let blank = Person::new(id, number);
        blank
            .changed(0, |it| *it = Person { id, number, name: tidy_name(&self.name), ..self })
            .merged(&blank)
    }

    pub fn seat(&self) -> Seat {
        Seat::Person { id: self.id, name: self.name.clone(), number: self.number }
    }

    pub fn rename(&mut self, name: &str) {
        let former = std::mem::replace(&mut self.name, tidy_name(name));
        if !former.is_empty() && former != self.name {
            insert(&mut self.former_names, former);
        }
    }

    /// Makes a name in imported games theirs.
    pub fn claim(&mut self, alias: &str) {
        if !alias.trim().is_empty() && !self.aliases.iter().any(|known| same_name(known, alias)) {
            insert(&mut self.aliases, tidy_name(alias));
        }
    }

    pub fn has_read(&self, page: &str) -> bool {
        self.pages_read.iter().any(|read| read == page)
    }

    pub fn mark_read(&mut self, page: &str) {
        insert(&mut self.pages_read, page.into());
    }

    pub fn note_game(&mut self, game: GameId) {
        insert(&mut self.some_games, game);
        self.some_games.truncate(2);
    }

    /// Whether anything would pass to someone who took their place, besides the game that they sit at.
    pub fn owns_anything(&self, but_for: Option<GameId>) -> bool {
        let has_progress =
            !(self.stars.is_empty() && self.repeats.is_empty() && self.pages_read.is_empty());
        let has_results = !(self.tries.all().is_empty() && self.cpu_results.all().is_empty());
        let has_games = self.some_games.iter().any(|&game| Some(game) != but_for);
        has_progress || has_results || has_games || !self.aliases.is_empty()
    }

    /// Whether they are only an empty chair.
    pub fn is_blank(&self) -> bool {
        !self.is_named() && !self.owns_anything(None)
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn is_called(&self, name: &str) -> bool {
        same_name(&self.name, name)
    }

    /// Their own id, and those of the people who are joined to them.
    pub fn ids(&self) -> impl Iterator<Item = PersonId> {
        [self.id].into_iter().chain(self.joined.iter().copied())
    }

    /// Every name that makes an imported game theirs.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name]
            .into_iter()
            .chain(&self.aliases)
            .map(String::as_str)
            .filter(|it| !it.is_empty())
    }

    /// Whether the seat is theirs, or bears one of their names.
    pub fn sits_in(&self, seat: &Seat) -> bool {
        match seat {
            Seat::Person { id, .. } => self.ids().any(|own| own == *id),
            Seat::Name(name) => self.names().any(|own| same_name(own, name)),
            Seat::Cpu(_) | Seat::Away(_) | Seat::Guest(_) => false,
        }
    }
}
