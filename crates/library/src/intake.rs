//! Adding games from elsewhere, without ever storing one twice.

use kibitz_game::{Fingerprint, Game, GameId, ResumeState};

use crate::format::{self, Key};
use crate::session::Session;
use crate::{Library, Review, Storage, StorageError, Transaction};

const RESERVE_BYTES: usize = 200_000;

/// A game on its way in. It is known by its id, or else by its source.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportedGame {
    pub game: Game,
    pub review: Option<Review>,
    /// Its comments may be a review's own, which must not come back as notes on the stored game.
    pub has_generated_notes: bool,
}

impl From<Game> for ImportedGame {
    fn from(game: Game) -> ImportedGame {
        ImportedGame { game, review: None, has_generated_notes: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Added,
    /// The stored game has gained moves, notes or a review.
    Updated,
    /// The library had it already, or a later state of it.
    Known,
    /// It has neither a move nor a position of its own, so it is not kept.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Admission {
    pub id: GameId,
    pub fate: ImportOutcome,
    /// Of the record, if it is new.
    pub(crate) written: Option<Fingerprint>,
}

impl<S: Storage> Library<S> {
    /// Stores all of these, or none.
    pub async fn admit(&self, arrivals: Vec<ImportedGame>) -> Result<Vec<Admission>, StorageError> {
        let (mut session, mut admissions) = (self.writing()?, Vec::new());
        for arrival in arrivals {
            admissions.push(session.admit(arrival).await?);
        }
        session.commit().await.map(|()| admissions)
    }

    /// The stored game that came from the same text or link, and still has the same moves.
    pub async fn twin_of(&self, game: &Game) -> Result<Option<Game>, StorageError> {
        let Some(source) = game.source else { return Ok(None) };
        let Some(id) = self.reading()?.get(Key::Source(source)).await? else { return Ok(None) };
        Ok(self.game(id).await?.and_then(Result::ok).filter(|twin| twin.same_play(game)))
    }

    /// Sets room aside while many games are added, so that they cannot leave none for playing.
    pub async fn hold_room(&self, is_held: bool) -> Result<(), StorageError> {
        let mut session = self.writing()?;
        match is_held {
            true => session.put_text(Key::Reserve, " ".repeat(RESERVE_BYTES)),
            false => session.remove(Key::Reserve),
        }
        session.commit().await
    }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn admit(
        &mut self,
        mut arrival: ImportedGame,
    ) -> Result<Admission, StorageError> {
        if arrival.game.is_blank() {
            return Ok(Admission {
                id: arrival.game.id,
                fate: ImportOutcome::Empty,
                written: None,
            });
        }
        let same_source = match arrival.game.source {
            Some(source) => self.get(Key::Source(source)).await?,
            None => None,
        };
        // A game that went another way than its namesake is kept under an id derived from theirs.
        while let Some(text) = self.game_text(arrival.game.id).await? {
            if let Some(stored) = akin(&text, &arrival.game) {
                return self.bring_up_to_date(stored, arrival).await;
            }
            arrival.game.id = arrival.game.id.derive("another way");
        }
        if let Some(id) = same_source
            && let Some(stored) = self.game_text(id).await?.and_then(|it| akin(&it, &arrival.game))
        {
            return self.bring_up_to_date(stored, arrival).await;
        }
        let (id, text) = (arrival.game.id, format::write(&arrival.game));
        let written = Some(Fingerprint::of(&[&text]));
        self.store(&arrival.game, text).await?;
        if let Some(review) = &arrival.review {
            self.store_review(id, review).await?;
        }
        Ok(Admission { id, fate: ImportOutcome::Added, written })
    }

    async fn bring_up_to_date(
        &mut self,
        stored: Game,
        arrival: ImportedGame,
    ) -> Result<Admission, StorageError> {
        let ImportedGame { mut game, review, has_generated_notes } = arrival;
        if has_generated_notes {
            game.annotate(|tree| {
                tree.main.iter_mut().for_each(|node| node.notes = Default::default())
            });
        }
        let (id, mut merged) = (stored.id, stored.clone());
        let is_further = !stored.continues(&game);
        if is_further && merged.set_tree(game.tree().clone()) {
            merged.declared = game.declared;
            merged.sitting = ResumeState { near: stored.sitting.near, ..game.sitting.clone() };
            merged.annotate(|tree| tree.adopt(stored.tree()));
        }
        merged.annotate(|tree| tree.absorb(game.tree()));
        let mut is_changed = merged != stored || stored.is_blank();
        if is_changed {
            self.store(&merged, format::write(&merged)).await?;
        }
        if let Some(review) = review.filter(|_| merged.history() == game.history()) {
            let ours: Option<Review> = self.get(Key::Review(id)).await?.filter(|_| !is_further);
            if ours.is_none_or(|ours| ours.accuracy.is_none() && review.accuracy.is_some()) {
                self.store_review(id, &review).await?;
                is_changed = true;
            }
        }
        Ok(Admission {
            id,
            fate: if is_changed { ImportOutcome::Updated } else { ImportOutcome::Known },
            written: None,
        })
    }
}

/// The stored game, if it and `game` are one game at two moments.
fn akin(record: &str, game: &Game) -> Option<Game> {
    format::read::<Game>(record)
        .ok()
        .filter(|stored| stored.continues(game) || game.continues(stored))
}
