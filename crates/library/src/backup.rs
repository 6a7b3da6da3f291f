//! A backup is PGN that any program reads. What PGN cannot say is in its `%` lines, which other
//! programs pass over: one for the people and settings, and one before each game.

use std::collections::HashMap;

use kibitz_game::{Fingerprint, Game, GameId, People, Person, PersonId, Seat, Settings, Tree};
use kibitz_pgn::{self as pgn, escape_lines};
use serde::{Deserialize, Serialize};

use crate::format::{self, Key};
use crate::{
    ImportedGame, Library, Review, Storage, StorageError, Wording, export, import, legacy,
};

/// How a backup's first line begins.
pub const BACKUP_MARK: &str = "%kibitz-backup ";
const GAME_MARK: &str = "%kibitz-game ";

#[derive(Serialize, Deserialize)]
struct Household {
    people: Vec<Person>,
    settings: Settings,
}

/// The moves are left out of the game, since the PGN has them.
#[derive(Serialize, Deserialize)]
struct Extras {
    game: Game,
    review: Option<Review>,
}

fn line(mark: &str, value: &impl Serialize) -> String {
    format!("{}{}\n", &mark[1..], format::write(value))
}

fn find<'a>(escapes: &'a str, mark: &str) -> Option<&'a str> {
    escapes.lines().find_map(|line| line.strip_prefix(&mark[1..]))
}

/// Who is on this device, and which of them each person in a backup turned out to be.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub people: People,
    same_as: HashMap<PersonId, Option<PersonId>>,
}

/// What a backup's first line changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    pub added: Vec<Person>,
    pub updated: Vec<Person>,
    /// For want of room.
    pub left_out: usize,
    pub settings: Option<Settings>,
}

impl<S: Storage> Library<S> {
    /// The start of a backup.
    pub fn back_up_household(&self, people: &People, settings: &Settings) -> String {
        let household = Household { people: people.all().to_vec(), settings: settings.clone() };
        escape_lines(&line(BACKUP_MARK, &household))
    }

    /// Each of these games as part of a backup; or nothing, if it cannot be read.
    pub async fn back_up(
        &self,
        ids: &[GameId],
        wording: &Wording,
    ) -> Result<Vec<Option<String>>, StorageError> {
        let (session, mut parts) = (self.reading()?, Vec::new());
        for &id in ids {
            let unsaved = self.outbox.borrow().unsaved(id).cloned();
            let game = match unsaved {
                Some(game) => Some(game),
                None => session.get(Key::Game(id)).await?,
            };
            let review = session.get(Key::Review(id)).await?;
            parts.push(game.map(|game| back_up(game, review, wording)));
        }
        Ok(parts)
    }
}

fn back_up(mut game: Game, review: Option<Review>, wording: &Wording) -> String {
    let mut text = export(&game, None, wording);
    if game.set_tree(Tree::default()) {
        text.escapes = line(GAME_MARK, &Extras { game, review });
    }
    text.export()
}

impl Roster {
    pub fn new(people: People) -> Roster {
        Roster { people, same_as: HashMap::new() }
    }

    /// Takes in the people of a backup, if these `%` lines are the start of one.
    pub fn restore(&mut self, escapes: &str) -> Option<Restored> {
        let Household { people, mut settings } =
            format::read_foreign(find(escapes, BACKUP_MARK)?).ok()?;
        let mut restored = Restored::default();
        for theirs in people {
            let id = theirs.id;
            let here = self.take_in(theirs, &mut restored);
            self.same_as.insert(id, here);
        }
        for id in &mut settings.plan.people {
            *id = self.same_as.get(id).copied().flatten().unwrap_or(*id);
        }
        Some(Restored { settings: Some(settings), ..restored })
    }

    fn take_in(&mut self, theirs: Person, restored: &mut Restored) -> Option<PersonId> {
        // Every device has a Player 1 and a Player 2, who may be quite different people.
        let is_anyones = [PersonId::ONE, PersonId::TWO].contains(&theirs.id);
        let namesake = self.people.get(theirs.id).filter(|it| !is_anyones || !it.is_named());
        let Some(ours) = self.people.called(&theirs.name).or(namesake).cloned() else {
            if !theirs.is_named() {
                return None;
            }
            let id =
                if is_anyones { PersonId(Fingerprint::of(&[&theirs.name]).0) } else { theirs.id };
            let Some(person) = self.people.newcomer(id, &theirs.name) else {
                restored.left_out += 1;
                return None;
            };
            let person = Person { id, name: person.name, ..theirs };
            self.people.put(person.clone());
            restored.added.push(person);
            return Some(id);
        };
        let merged = ours.merged_with(theirs);
        if merged != ours {
            self.people.put(merged.clone());
            let list = if ours.is_named() || !merged.is_named() {
                &mut restored.updated
            } else {
                &mut restored.added
            };
            list.push(merged);
        }
        Some(ours.id)
    }

    /// A game from any PGN, with all that a backup of either version kept of it.
    pub fn arrival(&self, text: &pgn::Game, id: GameId) -> ImportedGame {
        let extras = find(&text.escapes, GAME_MARK).map(format::read_foreign::<Extras>);
        if let Some(Ok(Extras { mut game, review })) = extras
            && game.history().start().repeats(&text.start)
            && game.set_tree(import::tree(text))
        {
            game.seats.0.iter_mut().for_each(|seat| self.reseat(seat));
            return ImportedGame { game, review, has_generated_notes: false };
        }
        let mut arrival = import(text, id);
        legacy::restore(text, &mut arrival, &self.people);
        arrival
    }

    fn reseat(&self, seat: &mut Seat) {
        let Seat::Person { id, name } = seat else { return };
        match self.same_as.get(id) {
            Some(Some(here)) => *id = *here,
            Some(None) if name.is_empty() && *id == PersonId::TWO => {
                *seat = Seat::Guest(kibitz_game::Player::Two)
            }
            Some(None) if name.is_empty() => *seat = Seat::Guest(kibitz_game::Player::One),
            Some(None) => *seat = Seat::Name(name.clone()),
            None => {}
        }
    }
}
