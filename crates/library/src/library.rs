use std::cell::RefCell;

use kibitz_game::{Game, GameId, People, Person, PersonId, Settings};
use kibitz_review::GameReview;

use crate::format::{self, Key};
use crate::outbox::Outbox;
use crate::session::Session;
use crate::{Access, Card, Review, Storage, StorageError, Unreadable};

/// One tab's view of what is stored.
pub struct Library<S> {
    storage: S,
    pub(crate) outbox: RefCell<Outbox>,
}

impl<S: Storage> Library<S> {
    pub fn new(storage: S) -> Self {
        Library { storage, outbox: RefCell::default() }
    }

    pub(crate) fn reading(&self) -> Result<Session<S::Transaction>, StorageError> {
        self.storage.begin(Access::Read).map(Session::new)
    }

    pub(crate) fn writing(&self) -> Result<Session<S::Transaction>, StorageError> {
        self.storage.begin(Access::Write).map(Session::new)
    }

    pub async fn settings(&self) -> Result<Option<Result<Settings, Unreadable>>, StorageError> {
        Ok(self.reading()?.text(Key::Settings).await?.map(|text| format::read(&text)))
    }

    pub async fn people(&self) -> Result<People, StorageError> {
        let (first, last) = (Key::Person(PersonId(0)), Key::Person(PersonId(u64::MAX)));
        let texts = self.reading()?.range(first, last).await?;
        Ok(texts.iter().filter_map(|text| format::read::<Person>(text).ok()).collect())
    }

    /// A game as this tab last handed it in, or else as it is stored.
    pub async fn game(&self, id: GameId) -> Result<Option<Result<Game, Unreadable>>, StorageError> {
        Ok(self.record(id).await?.map(|text| format::read(&text)))
    }

    /// A game's record exactly as it is kept, even if it cannot be read.
    pub async fn record(&self, id: GameId) -> Result<Option<String>, StorageError> {
        let unsaved = self.outbox.borrow().unsaved(id).map(format::write);
        match unsaved {
            Some(text) => Ok(Some(text)),
            None => self.reading()?.game_text(id).await,
        }
    }

    /// Changes a stored game as it stands now, whatever other tabs have done to it.
    pub async fn update<R>(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Game) -> R,
    ) -> Result<Option<(Game, R)>, StorageError> {
        let mut session = self.writing()?;
        let Some(text) = session.game_text(id).await? else { return Ok(None) };
        let Ok(mut game) = format::read::<Game>(&text) else { return Ok(None) };
        let result = change(&mut game);
        let changed = format::write(&game);
        if changed != text {
            session.store(&game, changed).await?;
            session.commit().await?;
        }
        Ok(Some((game, result)))
    }

    /// Has the index show that a game's record cannot be read.
    pub async fn mark_unreadable(&self, id: GameId, why: Unreadable) -> Result<(), StorageError> {
        let mut session = self.writing()?;
        let place = session.unlist(id).await?.map(|(page, index, _)| (page, index));
        session.list(Card { id, summary: Err(why) }, place).await?;
        session.commit().await
    }

    /// A game that can be read, with as much of its review as is done.
    pub async fn game_and_analysis(&self, id: GameId) -> Option<(Game, Option<GameReview>)> {
        let game = self.game(id).await.ok()??.ok()?;
        let analysis = self.review(id).await.ok()?.and_then(|review| review.analysis(&game));
        Some((game, analysis))
    }

    /// The review that goes out with a game. Nobody sends verdicts that they have not seen.
    pub async fn seen_analysis(&self, game: &Game) -> Result<Option<GameReview>, StorageError> {
        let review = self.review(game.id).await?.filter(|review| !review.is_unseen);
        Ok(review.and_then(|review| review.analysis(game)))
    }

    pub async fn review(&self, id: GameId) -> Result<Option<Review>, StorageError> {
        let unsaved = self.outbox.borrow().unsaved_review(id).cloned();
        match unsaved {
            Some(review) => Ok(Some(review)),
            None => self.reading()?.get(Key::Review(id)).await,
        }
    }
}
