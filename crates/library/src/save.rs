//! Writing one game without undoing what another tab has done to it.

use kibitz_game::{Game, GameId};

use crate::format::{self, Key};
use crate::session::Session;
use crate::{Fork, StorageError, Transaction};

pub(crate) enum Saved {
    Done(String),
    /// With the record as this tab meant it, apart from what another had added.
    Merged(String),
    /// Another tab has played on, or deleted it, and this one has nothing to add.
    Behind,
    Apart(Fork, String),
}

impl<T: Transaction> Session<T> {
    /// `base` is the record that this tab's copy of the game began as.
    pub(crate) async fn save(
        &mut self,
        game: &Game,
        base: Option<&str>,
    ) -> Result<Saved, StorageError> {
        let (text, stored) = (format::write(game), self.game_text(game.id).await?);
        if stored.as_deref() == Some(text.as_str()) {
            return Ok(Saved::Done(text));
        }
        // Replaying a record would make each move slower than the last, so only a changed one is read.
        if stored.as_deref() == base {
            self.store(game, text.clone()).await?;
            return Ok(Saved::Done(text));
        }
        let base = base.and_then(|base| format::read::<Game>(base).ok());
        let was_seen = |game: &Game| base.as_ref().is_some_and(|base| base.same_play(game));
        match stored.map(|stored| format::read::<Game>(&stored)) {
            None if was_seen(game) && !game.is_blank() => return Ok(Saved::Behind),
            None => self.store(game, text.clone()).await?,
            Some(Ok(theirs)) if was_seen(game) && !game.same_play(&theirs) => {
                return Ok(Saved::Behind);
            }
            Some(Ok(theirs)) if was_seen(&theirs) || game.continues(&theirs) => {
                let merged = merge(game, &theirs, base.as_ref());
                self.store(&merged, format::write(&merged)).await?;
                return Ok(Saved::Merged(text));
            }
            Some(Ok(theirs))
                if theirs.continues(game) && base.as_ref().is_none_or(|it| game.continues(it)) =>
            {
                return Ok(Saved::Behind);
            }
            Some(theirs) => {
                let apart = game.copy(game.id.derive(&text));
                let text = format::write(&apart);
                self.store(&apart, text.clone()).await?;
                let fork = Fork { from: game.id, to: apart.id, was_unreadable: theirs.is_err() };
                return Ok(Saved::Apart(fork, text));
            }
        }
        Ok(Saved::Done(text))
    }

    /// A game that leaves the table before it has begun is not kept.
    pub(crate) async fn lay_table(&mut self, id: GameId) -> Result<(), StorageError> {
        let before: Option<GameId> = self.get(Key::Table).await?;
        if before != Some(id) {
            self.put(Key::Table, &id);
        }
        if let Some(before) = before.filter(|&before| before != id)
            && self.text(Key::Place(before)).await?.is_none()
        {
            self.erase(before);
        }
        Ok(())
    }
}

/// Our moves, with whatever else the other tab changed and this one did not.
fn merge(ours: &Game, theirs: &Game, base: Option<&Game>) -> Game {
    let mut merged = ours.clone();
    let mut unchanged = base.map(|base| base.tree().clone()).unwrap_or_default();
    unchanged.adopt(ours.tree());
    match base.is_some_and(|base| *base.tree() == unchanged) {
        true => merged.annotate(|tree| tree.adopt(theirs.tree())),
        false => merged.annotate(|tree| tree.absorb(theirs.tree())),
    }
    if base.is_some_and(|base| base.seats == ours.seats) {
        merged.seats.clone_from(&theirs.seats);
    }
    if ours.same_play(theirs) {
        merged.sitting.spent = ours.sitting.spent.max(theirs.sitting.spent);
    }
    merged.helped |= theirs.helped;
    merged
}
