//! A game's record: finding it, merging into it, and its place in the list.
//!
//! Its key is `game/PLACE/ID`, and a newer place sorts first. So the storage's own order is the
//! list, and there is nothing beside the games that could disagree with them but their count.

use kibitz_game::{Game, GameId, Seat};
use serde::{Deserialize, Serialize};

use crate::session::Session;
use crate::undo::UndoItem;
use crate::{
    Change, Fork, Library, Record, Review, Span, Storage, StorageError, Summary, Transaction,
    Unreadable, format, review, terms,
};

pub(crate) const GAMES: &str = "game/";
/// A game that has not begun is kept only while it is on the table, and is not listed.
const BLANK: &str = "blank/";
pub(crate) const TABLE: &str = "table";
const HEAD: &str = "head";
/// The places below this are for games from older versions.
const FIRST_PLACE: u64 = 1 << 48;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Head {
    pub(crate) games: usize,
    /// No place is given twice.
    pub(crate) last_place: u64,
}

/// A game with its review, as far as that is done.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub game: Game,
    pub review: Option<Review>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    Missing,
    Unreadable(Unreadable),
    Storage(StorageError),
}

impl From<StorageError> for OpenError {
    fn from(error: StorageError) -> OpenError {
        OpenError::Storage(error)
    }
}

/// A record with its key.
pub(crate) type Filed = (String, Record);

pub(crate) fn id_in(key: &str) -> Option<GameId> {
    key.rsplit('/').next()?.parse().ok()
}

fn place_in(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix(GAMES)?.split('/').next()?, 16).ok().map(|it| !it)
}

fn key_at(place: u64, id: GameId) -> String {
    format!("{GAMES}{:016x}/{id}", !place)
}

impl<S: Storage> Library<S> {
    pub async fn open(&self, id: GameId) -> Result<StoredGame, OpenError> {
        let session = self.reading().await?;
        let (key, record) = session.find(id).await?.ok_or(OpenError::Missing)?;
        let game = format::read(&record.text).map_err(OpenError::Unreadable);
        if game.is_err() && !record.summary.is_empty() {
            self.queue(Change::Reindex(key));
        }
        Ok(StoredGame { game: game?, review: session.get(&review::key(id)).await? })
    }

    /// A game's record exactly as it is kept, even if it cannot be read.
    pub async fn text_of(&self, id: GameId) -> Result<Option<String>, StorageError> {
        Ok(self.reading().await?.find(id).await?.map(|(_, record)| record.text))
    }

    /// The stored game that came from the same text or link, and still has the same moves.
    pub async fn twin_of(&self, game: &Game) -> Result<Option<Game>, StorageError> {
        let kin = self.reading().await?.same_source(game).await?;
        Ok(kin.into_iter().map(|(_, stored)| stored).find(|stored| stored.same_play(game)))
    }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn head(&self) -> Result<Head, StorageError> {
        if let Some(head) = self.get(HEAD).await? {
            return Ok(head);
        }
        let keys = self.keys(Span::Keys(GAMES), usize::MAX).await?;
        let newest = keys.iter().find_map(|key| place_in(key));
        Ok(Head { games: keys.len(), last_place: newest.unwrap_or(0).max(FIRST_PLACE) })
    }

    pub(crate) async fn next_place(&mut self) -> Result<u64, StorageError> {
        let mut head = self.head().await?;
        head.last_place = head.last_place.saturating_add(1);
        self.put(HEAD, &head);
        Ok(head.last_place)
    }

    pub(crate) async fn find(&self, id: GameId) -> Result<Option<Filed>, StorageError> {
        Ok(self.records(&self.keys(Span::Terms(&terms::id(id)), 1).await?).await?.pop())
    }

    /// The latest games that came from the same text or link.
    pub(crate) async fn same_source(
        &self,
        game: &Game,
    ) -> Result<Vec<(Filed, Game)>, StorageError> {
        let Some(source) = game.source else { return Ok(Vec::new()) };
        let records =
            self.records(&self.keys(Span::Terms(&terms::source(source)), 5).await?).await?;
        Ok(records
            .into_iter()
            .filter_map(|it| format::read(&it.1.text).ok().map(|game| (it, game)))
            .collect())
    }

    /// Puts one record of a game in the place of another, and keeps the count.
    pub(crate) async fn refile(
        &mut self,
        id: GameId,
        old: Option<&Filed>,
        new: Option<Filed>,
    ) -> Result<(), StorageError> {
        if old == new.as_ref() {
            return Ok(());
        }
        self.note_before(UndoItem::Game(id)).await?;
        let [was_listed, is_listed] =
            [old, new.as_ref()].map(|it| it.is_some_and(|(key, _)| key.starts_with(GAMES)));
        if was_listed != is_listed {
            let head = self.head().await?;
            let games =
                (head.games + usize::from(is_listed)).saturating_sub(usize::from(was_listed));
            self.put(HEAD, &Head { games, ..head });
        }
        old.inspect(|(key, _)| self.set(key, None));
        match new {
            Some((key, record)) => self.set(&key, Some(record)),
            None => self.set(&review::key(id), None),
        }
        Ok(())
    }

    /// Writes a game over `old`. If its moves have changed it becomes the newest, unless it is given a `place`.
    pub(crate) async fn store(
        &mut self,
        game: &Game,
        old: Option<&Filed>,
        place: Option<u64>,
    ) -> Result<(), StorageError> {
        let (mut summary, was) =
            (Summary::of(game), old.and_then(|(_, record)| Summary::in_record(record).ok()));
        let unmoved =
            was.as_ref().filter(|was| (was.plies, &was.fen) == (summary.plies, &summary.fen));
        summary.accuracy = unmoved.and_then(|was| was.accuracy);
        let old_place = old.and_then(|(key, _)| place_in(key));
        let key = match old_place.or(place) {
            _ if game.is_blank() => format!("{BLANK}{}", game.id),
            Some(place)
                if unmoved.is_some() || old.is_none() || place == self.head().await?.last_place =>
            {
                key_at(place, game.id)
            }
            _ => key_at(self.next_place().await?, game.id),
        };
        let was_seated = |seat: &&Seat| {
            old_place.is_some()
                && was.iter().flat_map(|it| &it.seats.0).any(|it| it.person() == seat.person())
        };
        for seat in game.seats.0.iter().filter(|seat| !game.is_blank() && !was_seated(seat)) {
            self.note_game_of(seat, game.id).await?;
        }
        let record = summary.record(game, self.decompose);
        self.refile(game.id, old, Some((key, record))).await
    }

    pub(crate) async fn save_game(
        &mut self,
        game: &Game,
        base: Option<&Game>,
    ) -> Result<(), StorageError> {
        let Some(filed) = self.find(game.id).await? else {
            // A game that was deleted elsewhere comes back only if something has been added to it.
            let is_idle =
                base.is_some_and(|base| base.same_play(game) && base.tree() == game.tree());
            if is_idle && !game.is_blank() {
                self.saved.has_news = true;
                return Ok(());
            }
            return self.store(game, None, None).await;
        };
        // Replaying a record would make each move slower than the last, so only a changed one is read.
        if base.is_some_and(|base| format::write(base) == filed.1.text) {
            return self.store(game, Some(&filed), None).await;
        }
        let stored = format::read::<Game>(&filed.1.text);
        if let Some(merged) = stored.as_ref().ok().and_then(|stored| game.merged_into(stored, base))
        {
            self.saved.has_news |= merged != *game;
            return self.store(&merged, Some(&filed), None).await;
        }
        let apart = game.copy(game.id.derive(&format::write(game)));
        self.saved.forks.push(Fork {
            from: game.id,
            to: apart.id,
            was_unreadable: stored.is_err(),
        });
        match self.find(apart.id).await? {
            Some(_) => Ok(()),
            None => self.store(&apart, None, None).await,
        }
    }

    pub(crate) async fn lay_table(&mut self, id: GameId) -> Result<(), StorageError> {
        let id = self.saved.forks.iter().find(|fork| fork.from == id).map_or(id, |fork| fork.to);
        let before: Option<GameId> = self.get(TABLE).await?;
        if before != Some(id) {
            before.inspect(|before| self.set(&format!("{BLANK}{before}"), None));
            self.put(TABLE, &id);
        }
        Ok(())
    }

    pub(crate) async fn remove_games(&mut self, ids: &[GameId]) -> Result<(), StorageError> {
        for &id in ids {
            let filed = self.find(id).await?;
            self.refile(id, filed.as_ref(), None).await?;
        }
        Ok(())
    }

    pub(crate) async fn keep_unreadable(
        &mut self,
        id: GameId,
        text: &str,
    ) -> Result<(), StorageError> {
        if self.find(id).await?.is_some() {
            return Ok(());
        }
        let filed = (key_at(self.next_place().await?, id), unreadable(id, text.into()));
        self.refile(id, None, Some(filed)).await
    }

    pub(crate) async fn reindex(&mut self, key: &str) -> Result<(), StorageError> {
        let (Some(id), Some(Record { text, .. })) = (id_in(key), self.record(key).await?) else {
            return Ok(());
        };
        let record = match format::read::<Game>(&text) {
            Ok(game) if game.id == id => {
                let review: Option<Review> = self.get(&review::key(id)).await?;
                Summary { accuracy: review.and_then(|it| it.accuracy), ..Summary::of(&game) }
                    .record(&game, self.decompose)
            }
            _ => unreadable(id, text),
        };
        self.set(key, Some(record));
        Ok(())
    }
}

fn unreadable(id: GameId, text: String) -> Record {
    Record { terms: vec![terms::id(id)], ..text.into() }
}
