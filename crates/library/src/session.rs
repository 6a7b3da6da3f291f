//! One transaction, which keeps the games and their index in step.
//!
//! The index is a row of small pages, oldest first. So the newest games are listed, and one game is
//! saved, at a cost that does not grow with the library.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use kibitz_game::{Game, GameId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::format::{self, Key};
use crate::{Card, Review, StorageError, Transaction, Writes};

const CARDS_A_PAGE: usize = 50;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Head {
    pub(crate) games: usize,
    pub(crate) last_page: usize,
    /// The games by link that wait for someone here, which are listed first however old.
    pub(crate) waiting: Vec<GameId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    Listed {
        page: usize,
    },
    /// Its records stay for as long as that can be undone.
    Deleted {
        page: usize,
        index: usize,
        card: Box<Card>,
    },
}

pub(crate) struct Session<T> {
    transaction: T,
    writes: Writes,
    head: Option<Head>,
    /// The pages that are being changed.
    pages: BTreeMap<usize, Vec<Card>>,
}

impl<T: Transaction> Session<T> {
    pub(crate) fn new(transaction: T) -> Self {
        Session { transaction, writes: Writes::new(), head: None, pages: BTreeMap::new() }
    }

    pub(crate) async fn text(&self, key: Key) -> Result<Option<String>, StorageError> {
        let key = key.to_string();
        match self.writes.get(&key) {
            Some(written) => Ok(written.clone()),
            None => self.transaction.get(&key).await,
        }
    }

    /// What cannot be read counts as missing.
    pub(crate) async fn get<V: DeserializeOwned>(
        &self,
        key: Key,
    ) -> Result<Option<V>, StorageError> {
        Ok(self.text(key).await?.and_then(|text| format::read(&text).ok()))
    }

    pub(crate) async fn range(&self, first: Key, last: Key) -> Result<Vec<String>, StorageError> {
        self.transaction.range(&first.to_string(), &last.to_string()).await
    }

    pub(crate) fn put_text(&mut self, key: Key, text: String) {
        self.writes.insert(key.to_string(), Some(text));
    }

    pub(crate) fn put(&mut self, key: Key, value: &impl Serialize) {
        self.put_text(key, format::write(value));
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.writes.insert(key.to_string(), None);
    }

    pub(crate) async fn commit(mut self) -> Result<(), StorageError> {
        for (number, cards) in std::mem::take(&mut self.pages) {
            self.put(Key::Page(number), &cards);
        }
        if let Some(head) = self.head.take() {
            self.put(Key::Head, &head);
        }
        self.transaction.commit(self.writes).await
    }

    /// A game's record, unless it has been deleted.
    pub(crate) async fn game_text(&self, id: GameId) -> Result<Option<String>, StorageError> {
        let Some(text) = self.text(Key::Game(id)).await? else { return Ok(None) };
        let is_deleted = matches!(self.get(Key::Place(id)).await?, Some(Place::Deleted { .. }));
        Ok(Some(text).filter(|_| !is_deleted))
    }

    pub(crate) async fn card(&self, id: GameId) -> Result<Option<Card>, StorageError> {
        let Some(Place::Listed { page }) = self.get(Key::Place(id)).await? else { return Ok(None) };
        let cards: Vec<Card> = self.get(Key::Page(page)).await?.unwrap_or_default();
        Ok(cards.into_iter().find(|card| card.id == id))
    }

    async fn head(&mut self) -> Result<&mut Head, StorageError> {
        if self.head.is_none() {
            self.head = self.get(Key::Head).await?;
        }
        Ok(self.head.get_or_insert_default())
    }

    async fn page(&mut self, number: usize) -> Result<&mut Vec<Card>, StorageError> {
        let is_open = self.pages.contains_key(&number);
        let stored = if is_open { None } else { self.get(Key::Page(number)).await? };
        Ok(match self.pages.entry(number) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => place.insert(stored.unwrap_or_default()),
        })
    }

    /// Writes a game. If its moves have changed it becomes the newest in the index.
    pub(crate) async fn store(&mut self, game: &Game, text: String) -> Result<(), StorageError> {
        self.put_text(Key::Game(game.id), text);
        if let Some(source) = game.source.filter(|_| !game.is_blank()) {
            self.put(Key::Source(source), &game.id);
        }
        let (mut card, listed) = (Card::of(game), self.unlist(game.id).await?);
        if game.is_blank() {
            return Ok(());
        }
        let mut place = None;
        if let (Ok(new), Some((page, index, Card { summary: Ok(old), .. }))) =
            (&mut card.summary, listed)
            && (old.plies, &old.fen) == (new.plies, &new.fen)
        {
            (new.accuracy, place) = (old.accuracy, Some((page, index)));
        }
        self.list(card, place).await
    }

    /// Does nothing for a game that is not listed.
    pub(crate) async fn store_review(
        &mut self,
        id: GameId,
        review: &Review,
    ) -> Result<(), StorageError> {
        let Some((page, index, mut card)) = self.unlist(id).await? else { return Ok(()) };
        self.put(Key::Review(id), review);
        if let Ok(summary) = &mut card.summary {
            summary.accuracy = review.accuracy;
        }
        self.list(card, Some((page, index))).await
    }

    /// Adds a card to the index, at a page and an index on it, or else as the newest.
    pub(crate) async fn list(
        &mut self,
        card: Card,
        place: Option<(usize, usize)>,
    ) -> Result<(), StorageError> {
        let last = self.head().await?.last_page;
        let (page, index) = match place {
            Some(place) => place,
            None => (last + usize::from(self.page(last).await?.len() >= CARDS_A_PAGE), usize::MAX),
        };
        let head = self.head().await?;
        (head.games, head.last_page) = (head.games + 1, last.max(page));
        head.waiting.extend(card.summary.as_ref().is_ok_and(|it| it.waits).then_some(card.id));
        self.put(Key::Place(card.id), &Place::Listed { page });
        let cards = self.page(page).await?;
        cards.insert(index.min(cards.len()), card);
        Ok(())
    }

    /// Takes a card out of the index, and says where it was.
    pub(crate) async fn unlist(
        &mut self,
        id: GameId,
    ) -> Result<Option<(usize, usize, Card)>, StorageError> {
        let Some(Place::Listed { page }) = self.get(Key::Place(id)).await? else { return Ok(None) };
        self.remove(Key::Place(id));
        let head = self.head().await?;
        head.games = head.games.saturating_sub(1);
        head.waiting.retain(|&waiting| waiting != id);
        let cards = self.page(page).await?;
        let index = cards.iter().position(|card| card.id == id);
        Ok(index.map(|index| (page, index, cards.remove(index))))
    }

    pub(crate) fn erase(&mut self, id: GameId) {
        self.remove(Key::Game(id));
        self.remove(Key::Review(id));
    }
}
