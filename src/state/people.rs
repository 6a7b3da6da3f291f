use kibitz_game::{Level, Named, People, Person, PersonId, Picture};
use leptos::prelude::*;

use super::LibraryState;
use crate::platform::{clock, page};

/// The files of `assets/portraits`, from the first level to the last.
const PORTRAITS: [&str; 12] = [
    "chick", "snail", "mouse", "rabbit", "hedgehog", "duck", "cat", "badger", "fox", "bear", "owl",
    "dragon",
];

pub(crate) fn picture_address(picture: Picture) -> String {
    format!("{}pictures/{}.svg", page::download_address("art"), picture.name())
}

pub(crate) fn portrait_address(level: Level) -> String {
    format!(
        "{}portraits/{}.svg",
        page::download_address("art"),
        PORTRAITS[usize::from(level.number()) - 1]
    )
}

#[derive(Clone, Copy)]
pub(crate) struct PeopleState {
    people: RwSignal<People>,
    library: LibraryState,
}

impl PeopleState {
    pub(super) fn new(stored: People) -> PeopleState {
        let (library, people) = (expect_context::<LibraryState>(), RwSignal::new(stored));
        library.on_outside_change(move || async move {
            let before = people.get_untracked();
            if let Ok(stored) = library.get().people().await
                && stored != before
                && *people.read_untracked() == before
                && !library.get().has_unsaved()
            {
                people.set(stored);
            }
        });
        PeopleState { people, library }
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&People) -> T) -> T {
        read(&self.people.read())
    }

    /// Someone who has been removed gives way to Player 1.
    pub(crate) fn get(self, id: PersonId) -> Person {
        self.read(|people| people.get_or_first(id).clone())
    }

    /// As [`People::meant_by`].
    pub(crate) fn meant_by(self, name: &str, chosen: PersonId) -> Option<Person> {
        self.read(|people| people.meant_by(name, chosen, PersonId(clock::random())))
    }

    /// Adds someone who has no name yet, if there is room.
    pub(crate) fn add(self) -> Option<PersonId> {
        let person = self.people.read_untracked().newcomer(PersonId(clock::random()), "")?;
        self.put(person.clone());
        Some(person.id)
    }

    pub(crate) fn put(self, person: Person) {
        if self.people.read_untracked().get(person.id) != Some(&person) {
            self.people.write().put(person.clone());
            self.library.save(|library| library.hand_in_person(person.id, Some(person)));
        }
    }

    pub(crate) fn change(self, id: PersonId, change: impl FnOnce(&mut Person)) {
        let person = self.people.read_untracked().get(id).cloned();
        if let Some(mut person) = person {
            change(&mut person);
            self.put(person);
        }
    }

    /// Their games stay.
    pub(crate) fn remove(self, id: PersonId) {
        self.people.write().remove(id);
        self.library.save(|library| library.hand_in_person(id, None));
    }
}
