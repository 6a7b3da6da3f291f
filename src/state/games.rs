//! The stored games as screens use them: lists, reviews, deleting and undoing.

use kibitz_game::{Game, GameId, Origin, Seat};
use kibitz_library::{Act, ActId, Card, Change, Listing, Query, Review, StorageError};
use kibitz_profile::Person;
use kibitz_rules::ByColor;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{MatchState, Store};
use crate::platform::clock;

const GAMES_A_WRITE: usize = 200;
/// The names that someone may claim come from this many of the latest imported games.
const GAMES_FOR_NAMES: usize = 50;

pub(super) fn new_act() -> ActId {
    ActId::new(clock::time_of_day(), clock::random())
}

/// Whether a deletion can be undone.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deletion {
    Undoable,
    /// With no room left, it has to make some.
    ForGood,
}

impl Store {
    /// In a resource, this has it read again whenever anything stored has changed.
    pub(crate) fn track(self) {
        self.changed.track();
    }

    pub(crate) fn add_game(self, game: Game) {
        self.save(Change::Game { base: None, game: game.into() });
    }

    pub(crate) fn save_review(self, id: GameId, review: Review) {
        self.save(Change::Review(id, review));
    }

    pub(crate) async fn list(self, query: Query, limit: usize) -> Result<Listing, StorageError> {
        let listing = self.library().list(&query, limit).await;
        match listing {
            // It may have met a record to mend.
            Ok(_) if self.write_error.get_untracked().is_none() => spawn_local(self.flush()),
            Ok(_) => {}
            Err(_) => self.retry_later(),
        }
        listing
    }

    /// A person's latest finished games, and then any older ones with a mistake that is still to return.
    pub(crate) async fn games_to_practise(
        self,
        person: &Person,
        latest: usize,
    ) -> Result<Vec<Card>, StorageError> {
        let mut cards = self.library().latest_of(person, latest).await?;
        let mut older = person.repeats.games();
        older.sort_unstable();
        older.dedup();
        older.retain(|&id| cards.iter().all(|card| card.id != id));
        cards.extend(self.library().cards_of(&older).await?);
        Ok(cards)
    }

    /// Who played the latest imported games, the newest first.
    pub(crate) async fn imported_seats(self) -> Result<Vec<(GameId, ByColor<Seat>)>, StorageError> {
        let listing = self
            .list(Query { origin: Some(Origin::Imported), ..Query::default() }, GAMES_FOR_NAMES)
            .await?;
        Ok(listing
            .cards
            .into_iter()
            .filter_map(|card| Some((card.id, card.summary.ok()?.seats)))
            .collect())
    }

    pub(crate) async fn delete(
        self,
        table: MatchState,
        ids: Vec<GameId>,
    ) -> Result<Deletion, StorageError> {
        if ids.contains(&untrack(|| table.read(|table| table.game().id))) {
            table.clear();
        }
        let (act, is_full) =
            (new_act(), self.write_error.get_untracked() == Some(StorageError::Full));
        for ids in ids.chunks(GAMES_A_WRITE).map(<[GameId]>::to_vec) {
            self.apply(if is_full { Change::Destroy(ids) } else { Change::Delete(ids, act) })
                .await?;
        }
        Ok(if is_full { Deletion::ForGood } else { Deletion::Undoable })
    }

    /// The deletions and imports that can be undone or redone, in whichever tab they were made.
    pub(crate) async fn acts(self) -> Result<Vec<Act>, StorageError> {
        self.library().acts(clock::time_of_day()).await
    }

    /// Undoes an act, or redoes one that is undone. It gives how many games it left alone.
    pub(crate) async fn reverse(self, act: Act) -> Result<usize, StorageError> {
        let mut left_alone = 0;
        loop {
            let saved = self
                .apply(if act.is_undone() { Change::Redo(act.id) } else { Change::Undo(act.id) })
                .await?;
            left_alone += saved.left_alone;
            if !saved.has_more {
                return Ok(left_alone);
            }
        }
    }

    pub(crate) async fn dismiss(self, act: Act) -> Result<(), StorageError> {
        self.apply(Change::Dismiss(act.id)).await.map(drop)
    }
}
