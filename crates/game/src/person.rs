//! The people who share a device.

use serde::{Deserialize, Serialize};

use crate::{CpuResults, Named, PersonId, Repeats, Seat, Stars, Tries, named};

pub const MAX_PEOPLE: usize = 40;
pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// Empty until they give one.
    pub name: String,
    pub picture: Picture,
    pub helps: Helps,
    /// The names that they play under on other sites.
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub bouts: CpuResults,
    #[serde(default)]
    pub repeats: Repeats,
    #[serde(default)]
    pub stars: Stars,
    #[serde(default)]
    pub tries: Tries,
    /// The ids of the pages of the book that they have opened.
    #[serde(default)]
    pub pages_read: Vec<String>,
}

named! {
    /// One of `assets/pictures`.
    Picture {
        Sun = "sun", Moon = "moon", Star = "star", Leaf = "leaf",
        Flower = "flower", Apple = "apple", Acorn = "acorn", Mushroom = "mushroom",
        Boat = "boat", Rocket = "rocket", Kite = "kite", Balloon = "balloon",
        Mountain = "mountain", Castle = "castle", Drum = "drum", Shell = "shell",
    }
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

impl Default for Helps {
    fn default() -> Helps {
        Helps { dots: true, threats: false, careful: false, hints: false, coach: false }
    }
}

/// A name as it is kept: trimmed, on one line and of bounded length.
pub fn tidy_name(name: &str) -> String {
    let name: String =
        name.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
    name.trim_end().into()
}

fn same_name(one: &str, other: &str) -> bool {
    let (one, other) = (one.trim(), other.trim());
    !one.is_empty() && one.to_lowercase() == other.to_lowercase()
}

impl Person {
    pub fn new(id: PersonId, name: &str, picture: Picture) -> Person {
        let (helps, aliases, bouts, repeats, stars, tries, pages_read) = Default::default();
        let name = tidy_name(name);
        Person { id, name, picture, helps, aliases, bouts, repeats, stars, tries, pages_read }
    }

    pub fn has_read(&self, page: &str) -> bool {
        self.pages_read.iter().any(|read| read == page)
    }

    pub fn mark_read(&mut self, page: &str) {
        if !self.has_read(page) {
            self.pages_read.push(page.into());
        }
    }

    pub fn is_named(&self) -> bool {
        !self.name.trim().is_empty()
    }

    pub fn is_called(&self, name: &str) -> bool {
        same_name(&self.name, name)
    }

    /// With all that another record of the same person adds. A name, once given, settles the rest.
    #[must_use]
    pub fn merged_with(&self, other: Person) -> Person {
        let (mut merged, added) = match self.is_named() {
            true => (self.clone(), other),
            false => (Person { id: self.id, name: tidy_name(&other.name), ..other }, self.clone()),
        };
        for alias in added.aliases {
            if !merged.aliases.iter().any(|known| same_name(known, &alias)) {
                merged.aliases.push(alias);
            }
        }
        added.bouts.all().iter().for_each(|&bout| merged.bouts.record(bout));
        merged.repeats.merge(&added.repeats);
        merged.stars.merge(&added.stars);
        added.tries.all().iter().for_each(|&it| merged.tries.record(it));
        added.pages_read.iter().for_each(|page| merged.mark_read(page));
        merged
    }

    /// Whether the seat is theirs, or bears one of their names.
    pub fn sits_in(&self, seat: &Seat) -> bool {
        match seat {
            Seat::Person { id, .. } => *id == self.id,
            Seat::Name(name) => {
                self.is_called(name) || self.aliases.iter().any(|alias| same_name(alias, name))
            }
            Seat::Cpu(_) | Seat::Away(_) | Seat::Guest(_) => false,
        }
    }
}

/// Everyone on a device. Player 1 and Player 2 are always there, named or not, and come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People(Vec<Person>);

impl Default for People {
    fn default() -> People {
        People(vec![
            Person::new(PersonId::ONE, "", Picture::Sun),
            Person::new(PersonId::TWO, "", Picture::Moon),
        ])
    }
}

impl FromIterator<Person> for People {
    fn from_iter<I: IntoIterator<Item = Person>>(stored: I) -> People {
        let mut people = People::default();
        stored.into_iter().for_each(|person| people.put(person));
        people.0[2..].sort_by_key(|person| person.name.to_lowercase());
        people
    }
}

impl People {
    pub fn all(&self) -> &[Person] {
        &self.0
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.0.iter().find(|person| person.id == id)
    }

    /// Someone who has since been removed gives way to Player 1.
    pub fn get_or_first(&self, id: PersonId) -> &Person {
        self.get(id).unwrap_or(&self.0[0])
    }

    /// Two different people who are here, as near to those asked for as can be.
    pub fn pair(&self, [first, second]: [PersonId; 2]) -> [PersonId; 2] {
        let first = self.get_or_first(first).id;
        let is_free = |id: &PersonId| *id != first && self.get(*id).is_some();
        [first, [second, PersonId::TWO].into_iter().find(is_free).unwrap_or(PersonId::ONE)]
    }

    pub fn called(&self, name: &str) -> Option<&Person> {
        self.0.iter().find(|person| person.is_called(name))
    }

    pub fn in_seat(&self, seat: &Seat) -> Option<&Person> {
        self.0.iter().find(|person| person.sits_in(seat))
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_PEOPLE
    }

    /// Someone new, with the picture that fewest have; or nobody, if there is no room.
    pub fn newcomer(&self, id: PersonId, name: &str) -> Option<Person> {
        let uses = |picture: &Picture| self.0.iter().filter(|it| it.picture == *picture).count();
        let picture = Picture::ALL.iter().copied().min_by_key(uses)?;
        (!self.is_full()).then(|| Person::new(id, name, picture))
    }

    /// Who is meant when `name` is typed in the place of `chosen`: someone of that name, or else
    /// `chosen` if they had none, or else someone new with the id `fresh`.
    pub fn meant_by(&self, name: &str, chosen: PersonId, fresh: PersonId) -> Option<Person> {
        let chosen = self.get_or_first(chosen);
        match self.called(name) {
            _ if name.trim().is_empty() || chosen.is_called(name) => Some(chosen.clone()),
            Some(known) => Some(known.clone()),
            None if !chosen.is_named() => Some(Person { name: tidy_name(name), ..chosen.clone() }),
            None => self.newcomer(fresh, name),
        }
    }

    /// Adds someone, or brings them up to date.
    pub fn put(&mut self, person: Person) {
        match self.0.iter_mut().find(|known| known.id == person.id) {
            Some(known) => *known = person,
            None => self.0.push(person),
        }
    }

    /// Player 1 and Player 2 only lose their name and all that they had.
    pub fn remove(&mut self, id: PersonId) {
        *self = self.0.drain(..).filter(|person| person.id != id).collect();
    }
}
