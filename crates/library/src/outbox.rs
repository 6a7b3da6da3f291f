//! Saving. Whatever is handed in is held until it has been written, and other tabs' work is kept.

use kibitz_game::{Game, GameId, Person, PersonId, Settings};
use serde::{Deserialize, Serialize};

use crate::format::{self, Key};
use crate::save::Saved;
use crate::{Library, Review, Storage, StorageError, Unreadable};

/// What a tab has yet to write. Of each thing only the latest state is held.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Unsaved {
    games: Vec<Game>,
    reviews: Vec<(GameId, Review)>,
    /// `None` removes the person.
    people: Vec<(PersonId, Option<Person>)>,
    settings: Option<Settings>,
    on_table: Option<GameId>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Outbox {
    unsaved: Unsaved,
    /// The records of the games in use, as this tab last read or wrote them.
    seen: Vec<(GameId, String)>,
    #[serde(skip)]
    on_table: Option<GameId>,
    #[serde(skip)]
    is_flushing: bool,
}

/// A game that could not be saved under its id, and so now has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub from: GameId,
    pub to: GameId,
    /// Whether the record in its way was unreadable, rather than played another way.
    pub was_unreadable: bool,
}

/// What a tab must know once its writes are done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flushed {
    pub forks: Vec<Fork>,
    /// Whether another tab had changed a game, so that there is [`Library::news`].
    pub is_stale: bool,
}

fn replace<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, value: V) {
    list.retain(|(known, _)| *known != key);
    list.push((key, value));
}

impl Outbox {
    pub(crate) fn games(&self) -> &[Game] {
        &self.unsaved.games
    }

    pub(crate) fn unsaved(&self, id: GameId) -> Option<&Game> {
        self.unsaved.games.iter().find(|game| game.id == id)
    }

    pub(crate) fn unsaved_review(&self, id: GameId) -> Option<&Review> {
        self.unsaved.reviews.iter().find(|(known, _)| *known == id).map(|(_, review)| review)
    }

    pub(crate) fn discard(&mut self, ids: &[GameId]) {
        self.unsaved.games.retain(|game| !ids.contains(&game.id));
    }

    fn seen(&self, id: GameId) -> Option<&String> {
        self.seen.iter().find(|(known, _)| *known == id).map(|(_, text)| text)
    }

    /// Lets go of what has been written, unless it has been handed in again since.
    fn settle(&mut self, written: &Unsaved) {
        let unsaved = &mut self.unsaved;
        unsaved.games.retain(|game| !written.games.contains(game));
        unsaved.reviews.retain(|review| !written.reviews.contains(review));
        unsaved.people.retain(|person| !written.people.contains(person));
        unsaved.settings.take_if(|settings| Some(&*settings) == written.settings.as_ref());
        unsaved.on_table.take_if(|id| Some(*id) == written.on_table);
        let in_use =
            |id: GameId| self.on_table == Some(id) || unsaved.games.iter().any(|it| it.id == id);
        self.seen.retain(|&(id, _)| in_use(id));
    }

    fn renumber(&mut self, Fork { from, to, .. }: Fork) {
        self.unsaved.games.iter_mut().filter(|game| game.id == from).for_each(|game| game.id = to);
        if self.on_table == Some(from) {
            (self.on_table, self.unsaved.on_table) = (Some(to), Some(to));
        }
    }
}

impl<S: Storage> Library<S> {
    /// Holds a game until [`Library::flush`] has written it.
    pub fn hand_in(&self, game: Game) {
        let outbox = &mut *self.outbox.borrow_mut();
        if outbox.on_table == Some(game.id) {
            outbox.unsaved.on_table = Some(game.id);
        }
        outbox.unsaved.games.retain(|held| held.id != game.id);
        outbox.unsaved.games.push(game);
    }

    pub fn hand_in_review(&self, id: GameId, review: Review) {
        replace(&mut self.outbox.borrow_mut().unsaved.reviews, id, review);
    }

    /// With `None`, the person is removed.
    pub fn hand_in_person(&self, id: PersonId, person: Option<Person>) {
        replace(&mut self.outbox.borrow_mut().unsaved.people, id, person);
    }

    pub fn hand_in_settings(&self, settings: Settings) {
        self.outbox.borrow_mut().unsaved.settings = Some(settings);
    }

    /// Notes which game is on this tab's table, and that this is how the tab first saw it.
    pub fn put_on_table(&self, game: &Game, is_stored: bool) {
        let outbox = &mut *self.outbox.borrow_mut();
        outbox.on_table = Some(game.id);
        if is_stored && outbox.unsaved(game.id).is_none() {
            replace(&mut outbox.seen, game.id, format::write(game));
        }
    }

    /// The game that was last on any tab's table.
    pub async fn last_game(
        &self,
    ) -> Result<Option<(GameId, Result<Game, Unreadable>)>, StorageError> {
        let unsaved = self.outbox.borrow().unsaved.on_table;
        let Some(id) = unsaved.or(self.reading()?.get(Key::Table).await?) else { return Ok(None) };
        Ok(self.game(id).await?.map(|game| (id, game)))
    }

    /// The game on the table as it is now stored, if that is news and nothing here is lost by it.
    /// The inner `None` says that it has been deleted.
    pub async fn news(&self) -> Result<Option<Option<Game>>, StorageError> {
        let idle = || {
            let outbox = self.outbox.borrow();
            let id = outbox.on_table.filter(|&id| outbox.unsaved(id).is_none())?;
            Some((id, outbox.seen(id).cloned()))
        };
        let Some((id, seen)) = idle() else { return Ok(None) };
        let stored = self.reading()?.game_text(id).await?;
        if stored == seen || idle() != Some((id, seen)) {
            return Ok(None);
        }
        let Some(text) = stored else { return Ok(Some(None)) };
        let game = format::read(&text).ok();
        Ok(game.inspect(|_| replace(&mut self.outbox.borrow_mut().seen, id, text)).map(Some))
    }

    pub fn has_unsaved(&self) -> bool {
        self.outbox.borrow().unsaved != Unsaved::default()
    }

    /// All that is unsaved, for a page that is closing to leave where it can at once.
    pub fn note_unsaved(&self) -> Option<String> {
        self.has_unsaved().then(|| format::write(&*self.outbox.borrow()))
    }

    /// Takes on what another page left unsaved. Each note must be flushed before the next is read.
    pub fn rescue(&self, note: &str) {
        let Ok(Outbox { unsaved, seen, .. }) = format::read(note) else { return };
        let outbox = &mut *self.outbox.borrow_mut();
        outbox.seen.extend(seen);
        outbox.unsaved.games.extend(unsaved.games);
        outbox.unsaved.reviews.extend(unsaved.reviews);
        outbox.unsaved.people.extend(unsaved.people);
        outbox.unsaved.settings = unsaved.settings.or(outbox.unsaved.settings.take());
        outbox.unsaved.on_table = unsaved.on_table.or(outbox.unsaved.on_table);
    }

    /// Writes all that is held, including what is handed in meanwhile. If a flush is already under
    /// way, it is left to that one and there is no answer.
    pub async fn flush(&self) -> Result<Option<Flushed>, StorageError> {
        if std::mem::replace(&mut self.outbox.borrow_mut().is_flushing, true) {
            return Ok(None);
        }
        let (mut flushed, mut result) = (Flushed::default(), Ok(()));
        while result.is_ok() && self.has_unsaved() {
            result = self.write_unsaved(&mut flushed).await;
        }
        self.outbox.borrow_mut().is_flushing = false;
        result.map(|()| Some(flushed))
    }

    async fn write_unsaved(&self, flushed: &mut Flushed) -> Result<(), StorageError> {
        let batch = self.outbox.borrow().unsaved.clone();
        let (mut session, mut forks, mut seen) = (self.writing()?, Vec::new(), Vec::new());
        for game in &batch.games {
            let base = self.outbox.borrow().seen(game.id).cloned();
            match session.save(game, base.as_deref()).await? {
                Saved::Done(text) => seen.push((game.id, text)),
                Saved::Merged(text) => {
                    flushed.is_stale = true;
                    seen.push((game.id, text));
                }
                Saved::Behind => flushed.is_stale = true,
                Saved::Apart(fork, text) => {
                    forks.push(fork);
                    seen.push((fork.to, text));
                }
            }
        }
        for (id, review) in &batch.reviews {
            session.store_review(*id, review).await?;
        }
        for (id, person) in &batch.people {
            match person {
                Some(person) => session.put(Key::Person(*id), person),
                None => session.remove(Key::Person(*id)),
            }
        }
        if let Some(settings) = &batch.settings {
            session.put(Key::Settings, settings);
        }
        if let Some(id) = batch.on_table {
            session.lay_table(id).await?;
        }
        session.commit().await?;

        let outbox = &mut *self.outbox.borrow_mut();
        seen.iter().for_each(|(id, text)| replace(&mut outbox.seen, *id, text.clone()));
        outbox.settle(&batch);
        for &fork in &forks {
            outbox.renumber(fork);
            // Settling let go of it, since nothing had the new id yet.
            outbox.seen.extend(seen.iter().find(|(id, _)| *id == fork.to).cloned());
        }
        flushed.forks.extend(forks);
        Ok(())
    }
}
