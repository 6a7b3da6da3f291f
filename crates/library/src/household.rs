//! The records of the people.

use kibitz_game::{GameId, PersonId, Seat};
use kibitz_profile::{Membership, People, Person, Settings};

use crate::games::TABLE;
use crate::session::Session;
use crate::undo::UndoItem;
use crate::{Library, Storage, StorageError, Transaction, format};

pub(crate) const PEOPLE: &str = "person/";

/// What the first screen needs, besides its game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredHousehold {
    pub people: People,
    /// Their records are damaged, or from a later release, and are left as they are.
    pub unreadable: Vec<PersonId>,
    pub settings: Settings,
    /// The game that was last on any tab's table.
    pub table: Option<GameId>,
}

impl<S: Storage> Library<S> {
    pub async fn household(&self) -> Result<StoredHousehold, StorageError> {
        let session = self.reading().await?;
        let asked = futures_util::future::try_join3(
            session.people(),
            session.settings(),
            session.get(TABLE),
        );
        let ((people, unreadable), settings, table) = asked.await?;
        Ok(StoredHousehold { people, unreadable, settings: settings.settings(), table })
    }
}

impl<T: Transaction> Session<T> {
    /// With the ids of those who cannot be read.
    pub(crate) async fn people(&self) -> Result<(People, Vec<PersonId>), StorageError> {
        let (mut records, mut unreadable) = (Vec::new(), Vec::new());
        for (key, record) in self.all_records(PEOPLE).await? {
            match format::read::<Person>(&record.text) {
                Ok(person) => records.push(person),
                Err(_) => unreadable.extend(key[PEOPLE.len()..].parse::<PersonId>()),
            }
        }
        Ok((records.into_iter().collect(), unreadable))
    }

    /// `change` is given what is stored of the person, if anything.
    async fn change_person(
        &mut self,
        id: PersonId,
        change: impl FnOnce(Option<&Person>) -> Person,
    ) -> Result<Person, StorageError> {
        let (key, stored) = self.slot(format!("{PEOPLE}{id}")).await?;
        let changed = change(stored.as_ref());
        if Some(&changed) != stored.as_ref() {
            if stored.is_none() && self.part.is_some() {
                // Undoing their arrival leaves this, so that their id is never taken for a free one.
                let mut nobody = Person::new(id, changed.number);
                nobody.membership = Membership::Removed;
                self.put(&key, &nobody);
            }
            self.note_before(UndoItem::Record(key.clone())).await?;
            self.put(&key, &changed);
        }
        Ok(changed)
    }

    pub(crate) async fn save_person(&mut self, person: &Person) -> Result<(), StorageError> {
        let merged = self
            .change_person(person.id, |stored| {
                stored.map_or_else(|| person.clone(), |it| it.merged(person))
            })
            .await?;
        self.saved.has_news |= merged != *person;
        Ok(())
    }

    /// Whoever sits at a stored game has a record, which shows that they have something to lose.
    pub(crate) async fn note_game_of(
        &mut self,
        seat: &Seat,
        game: GameId,
    ) -> Result<(), StorageError> {
        let Seat::Person { id, name, number } = seat else { return Ok(()) };
        let newcomer = || Person::new(*id, *number).changed(0, |it| it.rename(name));
        let note = |stored: Option<&Person>| {
            stored.cloned().unwrap_or_else(newcomer).changed(0, |it| it.note_game(game))
        };
        self.saved.has_news = true;
        self.change_person(*id, note).await.map(drop)
    }
}
