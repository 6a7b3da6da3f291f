use kibitz_game::{Level, PersonId};
use kibitz_profile::{Household, Membership, People, Person, Picture};
use leptos::prelude::*;

use super::household::HouseholdState;
use crate::platform::{clock, page};

/// The files of `assets/portraits`, by the number of the level.
const PORTRAITS: [&str; 20] = [
    "chick", "snail", "mouse", "rabbit", "hedgehog", "duck", "cat", "badger", "fox", "bear", "owl",
    "dragon", "wolf", "raven", "lynx", "stag", "eagle", "tiger", "elephant", "lion",
];

pub(crate) fn picture_address(picture: Picture) -> String {
    format!("{}pictures.svg#{}", page::download_address("art"), picture.into_str())
}

pub(crate) fn portrait_address(level: Level) -> String {
    format!(
        "{}portraits.svg#{}",
        page::download_address("art"),
        PORTRAITS[usize::from(level.number()) - 1]
    )
}

#[derive(Clone, Copy)]
pub(crate) struct PeopleState(pub(super) HouseholdState);

impl PeopleState {
    pub(crate) fn household<T>(self, read: impl FnOnce(&Household) -> T) -> T {
        read(&self.0.household.read())
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&People) -> T) -> T {
        read(&self.0.household.read().people)
    }

    /// For a view that is about to go, someone who has just been removed is still themselves.
    pub(crate) fn get(self, id: PersonId) -> Person {
        self.read(|people| people.get(id).or(people.record(id)).cloned())
            .unwrap_or_else(|| Person::new(id, 1))
    }

    /// Who practises, learns, and plays the CPU or by link.
    pub(crate) fn current(self) -> Person {
        self.household(|it| it.current().clone())
    }

    pub(crate) fn choose(self, id: PersonId) {
        self.0.keep_chairs();
        self.0.change_settings(|settings| settings.person = Some(id));
    }

    /// Records progress. Whoever earns any stays the current person until another is chosen.
    pub(crate) fn change_current(self, change: impl FnOnce(&mut Person)) {
        let id = self.0.household.read_untracked().current().id;
        self.change(id, change);
        self.choose(id);
    }

    pub(crate) fn change(self, id: PersonId, change: impl FnOnce(&mut Person)) {
        self.0.change_person(id, change);
    }

    /// Someone who is not here yet, if there is room.
    pub(crate) fn newcomer(self, id: PersonId, name: &str) -> Option<Person> {
        let blank = self.read(|people| (!people.is_full()).then(|| people.newcomer(id, 1)))?;
        Some(blank.changed(clock::time_of_day(), |it| it.rename(name)))
    }

    pub(crate) fn add(self, name: &str) -> Option<PersonId> {
        let person = untrack(|| self.newcomer(PersonId(clock::random()), name))?;
        self.0.add(person.clone());
        Some(person.id)
    }

    /// Stores someone who may so far only have filled an empty chair, or been made by [`PeopleState::newcomer`].
    pub(crate) fn keep(self, person: &Person) {
        let record = self.0.household.read_untracked().people.record(person.id).cloned();
        self.0.add(
            record
                .unwrap_or_else(|| person.clone())
                .changed(clock::time_of_day(), |it| it.rename(&person.name)),
        );
    }

    /// Removes someone, joins them to another, or undoes either.
    pub(crate) fn set_membership(self, id: PersonId, membership: Membership) {
        if let Membership::JoinedTo(other) = membership {
            let [joiner, other] = untrack(|| [id, other].map(|id| self.get(id)));
            // A name outlasts the lack of one.
            if joiner.is_named() && !other.is_named() {
                return self.set_membership(other.id, Membership::JoinedTo(id));
            }
            self.keep(&other);
        }
        self.change(id, |it| it.membership = membership);
    }
}
