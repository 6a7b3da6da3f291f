//! Adding games from elsewhere, without ever storing one twice.

use kibitz_game::{Game, GameId, Notes};

use crate::games::Filed;
use crate::session::Session;
use crate::{Review, StorageError, Transaction, format};

/// A game on its way in. It is known by its id, or else by its source.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportedGame {
    pub game: Game,
    pub review: Option<Review>,
    pub source: ImportSource,
    /// Its comments may be a review's own, which must not come back as notes on the stored game.
    pub has_generated_notes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportSource {
    /// Anyone may have written it, so it has no right to move in a game that is played here.
    File,
    Backup,
    /// An older version's storage, where it had this place in the list if that is known.
    Migration(Option<u64>),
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
    pub outcome: ImportOutcome,
}

impl ImportedGame {
    /// The stored game with what this adds, if the two are one game.
    fn merged_into(&self, stored: &Game) -> Option<Game> {
        let mut game = self.game.clone();
        if self.has_generated_notes {
            game.annotate(|tree| {
                tree.main.iter_mut().for_each(|node| node.notes = Notes::default())
            });
        }
        let mut merged = game.merged_into(stored, None)?;
        merged.sitting.near = stored.sitting.near;
        let is_intruding = self.source == ImportSource::File
            && !merged.same_play(stored)
            && (stored.is_played_here() || stored.away().is_some());
        (!is_intruding).then_some(merged)
    }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn admit(
        &mut self,
        imported: &ImportedGame,
    ) -> Result<Admission, StorageError> {
        let mut id = imported.game.id;
        if imported.game.is_blank() {
            return Ok(Admission { id, outcome: ImportOutcome::Empty });
        }
        // A game that went another way than its namesake is kept under an id derived from theirs.
        while let Some(filed) = self.find(id).await? {
            if let Ok(stored) = format::read(&filed.1.text)
                && let Some(merged) = imported.merged_into(&stored)
            {
                return self.update(&filed, &stored, &merged, imported).await;
            }
            id = id.derive("another way");
        }
        for (filed, stored) in self.same_source(&imported.game).await? {
            if let Some(merged) = imported.merged_into(&stored) {
                return self.update(&filed, &stored, &merged, imported).await;
            }
        }
        let (mut game, place) = (
            imported.game.clone(),
            if let ImportSource::Migration(place) = imported.source { place } else { None },
        );
        game.id = id;
        self.store(&game, None, place).await?;
        if let Some(review) = &imported.review {
            self.save_review(id, review).await?;
        }
        Ok(Admission { id, outcome: ImportOutcome::Added })
    }

    async fn update(
        &mut self,
        filed: &Filed,
        stored: &Game,
        merged: &Game,
        imported: &ImportedGame,
    ) -> Result<Admission, StorageError> {
        let mut is_changed = merged != stored;
        if is_changed {
            self.store(merged, Some(filed), None).await?;
        }
        if let Some(review) =
            imported.review.as_ref().filter(|_| merged.history() == imported.game.history())
        {
            is_changed |= self.save_review(stored.id, review).await?;
        }
        let outcome = if is_changed { ImportOutcome::Updated } else { ImportOutcome::Known };
        Ok(Admission { id: stored.id, outcome })
    }
}
