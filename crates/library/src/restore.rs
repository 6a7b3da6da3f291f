//! Taking in a backup's people. Nothing of theirs passes to anyone here who merely has their chair.

use kibitz_game::{GameId, Millis, PersonId, Player, Seat};
use kibitz_pgn as pgn;
use kibitz_profile::{Membership, People, Person, Settings};
use kibitz_rules::Color;

use crate::session::Session;
use crate::{
    Backup, ImportSource, ImportedGame, StorageError, Summary, Transaction, backup, import,
    version_1, version_2,
};

/// What came of a backup's people and settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    pub added: usize,
    /// How many of those have no name.
    pub added_unnamed: usize,
    pub updated: usize,
    /// The names of those who were joined to someone of the same name here. That can be undone.
    pub joined: Vec<String>,
    /// For want of room, these are among the removed, from where they can be brought back.
    pub set_aside: usize,
    pub has_settings: bool,
    /// The seat here of each person in the backup.
    seats: Vec<(PersonId, Seat)>,
    people: People,
}

/// A seat whose person is not known here keeps only its name.
pub(crate) fn nobodys(name: &str, side: Color) -> Seat {
    match name {
        "" => Seat::Guest(side.pick(Player::One, Player::Two)),
        name => Seat::Name(name.into()),
    }
}

impl Restored {
    /// For a text that has no people of its own.
    pub fn among(people: People) -> Restored {
        Restored { people, ..Restored::default() }
    }

    /// A game from any PGN, with all that a backup of any version kept of it.
    pub fn game(&self, text: &pgn::Game, id: GameId) -> ImportedGame {
        let Some((mut game, review)) = backup::read_game(text) else {
            let mut imported = import(text, id);
            version_1::restore(text, &mut imported, &self.people);
            return imported;
        };
        for side in Color::ALL {
            if let Seat::Person { id, name, .. } = &game.seats[side] {
                let known = self.seats.iter().find(|(theirs, _)| theirs == id);
                game.seats[side] =
                    known.map_or_else(|| nobodys(name, side), |(_, seat)| seat.clone());
            }
        }
        ImportedGame { game, review, source: ImportSource::Backup, has_generated_notes: false }
    }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn restore(
        &mut self,
        backup: &Backup,
        current: PersonId,
        now: Millis,
    ) -> Result<Restored, StorageError> {
        let (mut people, mut restored) = (self.people().await?.0, Restored::default());
        let is_unused = people.get(current).is_none_or(Person::is_blank);
        for (index, record) in backup.people.iter().enumerate() {
            let theirs = match backup.version {
                2 => self.upgrade(record, index, backup, &people).await?,
                _ => Person::new(record.id, record.number).merged(record),
            };
            restored.seats.push((record.id, theirs.seat()));
            if let Some(person) = restored.take_in(theirs, backup.version, &people, now) {
                self.save_person(&person).await?;
                people.put(person);
            }
        }
        let here = |id: PersonId| {
            let (_, seat) = restored.seats.iter().find(|(theirs, _)| *theirs == id)?;
            people.get(seat.person()?).filter(|it| !it.is_blank()).map(|it| it.id)
        };
        let (theirs, before) = (backup.settings.settings(), self.settings().await?.settings());
        let mut seated = Settings { person: theirs.person.and_then(here), ..before.clone() };
        seated.plan.people = theirs.plan.people.map(|id| here(id).unwrap_or(PersonId(0)));
        let after = self
            .change_settings(|ours| {
                ours.merge(&backup.settings.portable());
                if is_unused {
                    ours.change(&before, &seated, Some(now));
                }
            })
            .await?;
        restored.has_settings = after != if is_unused { seated } else { before };
        Ok(Restored { people, ..restored })
    }

    /// In version 2 every device's first two people had the same ids, so only a game can show who they are.
    async fn upgrade(
        &self,
        record: &Person,
        index: usize,
        backup: &Backup,
        people: &People,
    ) -> Result<Person, StorageError> {
        let as_id = |id: PersonId| record.clone().upgraded(id, version_2::number(record.id, index));
        if !version_2::is_chair(record.id) {
            return Ok(as_id(record.id));
        }
        let seats = backup.samples.iter().flat_map(|game| Color::ALL.map(|side| (game, side)));
        let own: Vec<_> =
            seats.filter(|(game, side)| game.seats[*side].person() == Some(record.id)).collect();
        for &(game, side) in &own {
            let stored =
                self.find(game.id).await?.and_then(|(_, record)| Summary::in_record(&record).ok());
            if let Some(id) = stored.and_then(|it| it.seats[side].person()) {
                return Ok(as_id(id));
            }
        }
        let known_by =
            if record.is_named() { record.name.clone() } else { backup.fingerprint.to_string() };
        let mut person = as_id(record.id.derive(&known_by));
        if let Some((game, _)) = own.first() {
            person.note_game(game.id);
        }
        // Someone with no name and no game, whose progress is all here already, adds nothing.
        let is_known =
            !person.is_named() && people.records().iter().any(|it| it.has_progress_of(&person));
        Ok(if is_known { Person::new(person.id, person.number) } else { person })
    }
}

impl Restored {
    /// The record to store, if they bring anything.
    fn take_in(
        &mut self,
        theirs: Person,
        version: u32,
        people: &People,
        now: Millis,
    ) -> Option<Person> {
        let ours = people.record(theirs.id);
        if theirs.is_blank() && ours.is_none_or(Person::is_blank) {
            return None;
        }
        let merged = ours.map_or_else(|| theirs.clone(), |ours| ours.merged(&theirs));
        let arrives = theirs.membership == Membership::Here
            && ours.is_none_or(|it| it.membership == Membership::Removed);
        // From version 3 on, someone who has been renamed is known by their id.
        let namesake =
            if version == 2 { people.known_as(&merged.name) } else { people.called(&merged.name) };
        let membership = match (ours, namesake) {
            // Restoring removes nobody, and joins nobody who is here.
            (Some(ours), _) if !arrives => {
                self.updated += usize::from(merged != *ours && people.get(ours.id).is_some());
                if ours.is_blank() { theirs.membership } else { ours.membership }
            }
            _ if !arrives => theirs.membership,
            (_, Some(namesake)) => {
                self.joined.push(namesake.name.clone());
                Membership::JoinedTo(namesake.id)
            }
            _ if people.is_full() => {
                self.set_aside += 1;
                Membership::Removed
            }
            _ => {
                self.added += 1;
                self.added_unnamed += usize::from(!merged.is_named());
                Membership::Here
            }
        };
        Some(merged.changed(now, |it| it.membership = membership))
    }
}
