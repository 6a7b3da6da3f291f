//! The people and the settings, which are read and kept in step together.

use kibitz_game::{GameId, PersonId};
use kibitz_library::{Change, StoredHousehold};
use kibitz_profile::{Household, Person, Settings};
use kibitz_text::storage;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Lasting, Store, Toasts};
use crate::platform::clock;

pub(super) type HouseholdState = Lasting<HouseholdParts>;

pub(super) struct HouseholdParts {
    pub(super) household: RwSignal<Household>,
    /// The game that was on the table when storage was first read, if that was after the board was shown.
    pub(super) late_table: RwSignal<Option<GameId>>,
    memory: StoredValue<SyncState>,
    store: Store,
    toasts: Toasts,
}

struct SyncState {
    /// Whoever fills an empty chair has an id that follows from this.
    spare: PersonId,
    /// Who is in the chairs as far as storage knows. There is nobody until it has been read.
    stored_chairs: [PersonId; 2],
    has_read: bool,
    /// Counts the changes made here, so that a reading which one has overtaken is not used.
    changes: usize,
}

impl HouseholdState {
    pub(super) fn new(stored: Option<StoredHousehold>) -> HouseholdState {
        let (spare, empty) = (PersonId(clock::random()), StoredHousehold::default());
        let memory = SyncState {
            spare,
            stored_chairs: empty.settings.plan.people,
            has_read: false,
            changes: 0,
        };
        let state = HouseholdState::from(HouseholdParts {
            household: RwSignal::new(Household::new(empty.people, empty.settings, &[], spare)),
            late_table: RwSignal::new(None),
            memory: StoredValue::new(memory),
            store: expect_context(),
            toasts: expect_context(),
        });
        match stored {
            Some(stored) => state.take(StoredHousehold { table: None, ..stored }),
            None => spawn_local(state.refresh()),
        }
        state.store.on_news(move || state.refresh());
        state
    }

    /// For work that must know who is here, even on what looks like a first visit.
    pub(super) async fn read_once(self) {
        if !self.memory.read_value().has_read {
            self.refresh().await;
        }
    }

    async fn refresh(self) {
        loop {
            let changes = self.memory.read_value().changes;
            let Some(stored) = self.store.household().await else { return };
            if self.memory.read_value().changes == changes {
                return self.take(stored);
            }
        }
    }

    fn take(self, StoredHousehold { people, unreadable, settings, table }: StoredHousehold) {
        let (spare, had_read) = self.memory.with_value(|it| (it.spare, it.has_read));
        self.memory
            .update_value(|it| (it.stored_chairs, it.has_read) = (settings.plan.people, true));
        let mut household = Household::new(people, settings, &unreadable, spare);
        // Someone who is in the middle of something here stays, whoever another tab has chosen.
        let current = self.household.read_untracked().current().clone();
        if !current.is_blank()
            && household.people.get(current.id).is_some_and(|it| it != household.current())
        {
            household.settings.person = Some(current.id);
        }
        if *self.household.read_untracked() != household {
            self.household.set(household);
        }
        if !had_read {
            self.late_table.set(table);
            (!unreadable.is_empty())
                .then(|| self.toasts.tell(storage::people_unreadable(unreadable.len())));
            // Closed pages may have left changes.
            spawn_local(self.store.flush());
            self.store.keep_migrating();
        }
    }

    fn save(self, change: Change) {
        self.memory.write_value().changes += 1;
        self.store.save(change);
    }

    pub(super) fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let before = self.household.read_untracked().settings.clone();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            let mut household = self.household.write();
            household.settings = after;
            household.fill_chairs(&[], PersonId(clock::random()));
            let (before, after) = (Box::new(before), Box::new(household.settings.clone()));
            self.save(Change::Settings { before, after, at: Some(clock::time_of_day()) });
        }
    }

    pub(super) fn change_person(self, id: PersonId, change: impl FnOnce(&mut Person)) {
        let changed = self.household.write_untracked().change(id, clock::time_of_day(), change);
        if let Some(person) = changed {
            self.household.write().fill_chairs(&[], PersonId(clock::random()));
            self.save(Change::Person(Box::new(person)));
            self.keep_chairs();
        }
    }

    pub(super) fn add(self, person: Person) {
        self.household.write().people.put(person.clone());
        self.save(Change::Person(Box::new(person)));
        self.keep_chairs();
    }

    /// Those who were given an empty chair keep it from the moment that anything of theirs is saved.
    /// If no chair is known to have been given, one that turns out to have been is left as it is.
    pub(super) fn keep_chairs(self) {
        let after = self.household.read_untracked().settings.clone();
        let stored =
            std::mem::replace(&mut self.memory.write_value().stored_chairs, after.plan.people);
        if stored != after.plan.people {
            let mut before = after.clone();
            before.plan.people = stored;
            let at = self.memory.read_value().has_read.then(clock::time_of_day);
            self.save(Change::Settings { before: Box::new(before), after: Box::new(after), at });
        }
    }
}
