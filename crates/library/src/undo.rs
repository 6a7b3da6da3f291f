//! Deleting games, and undoing a deletion or an import. What can be undone is itself stored, so it
//! outlasts the screen and the tab.

use kibitz_game::{Fingerprint, GameId, Millis, named};
use serde::{Deserialize, Serialize};

use crate::format::Key;
use crate::session::{Place, Session};
use crate::{Admission, Library, Storage, StorageError, Transaction};

const CHANGES_KEPT: usize = 10;
const KEPT_FOR: Millis = 24 * 3_600_000;

named! {
    Deed { Deleted = "deleted", Imported = "imported" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub deed: Deed,
    pub games: usize,
    serial: u32,
    /// In milliseconds since 1970.
    at: Millis,
}

/// A change's games. An imported one is taken out again only if its record is still the same.
type Touched = Vec<(GameId, Option<Fingerprint>)>;

impl<S: Storage> Library<S> {
    /// The change that [`Library::undo`] would undo.
    pub async fn last_change(&self, now: Millis) -> Result<Option<Change>, StorageError> {
        let changes: Vec<Change> = self.reading()?.get(Key::Changes).await?.unwrap_or_default();
        Ok(changes.last().copied().filter(|change| now < change.at + KEPT_FOR))
    }

    pub async fn delete(&self, ids: &[GameId], now: Millis) -> Result<(), StorageError> {
        self.outbox.borrow_mut().discard(ids);
        let mut session = self.writing()?;
        for &id in ids {
            if let Some((page, index, card)) = session.unlist(id).await? {
                session.put(Key::Place(id), &Place::Deleted { page, index, card: Box::new(card) });
            }
        }
        session.note_change(Deed::Deleted, ids.iter().map(|&id| (id, None)).collect(), now).await?;
        session.commit().await
    }

    /// Deletes for good, to make room. A full disk may refuse even a smaller index, so the records go first.
    pub async fn destroy(&self, ids: &[GameId]) -> Result<(), StorageError> {
        self.outbox.borrow_mut().discard(ids);
        let mut session = self.writing()?;
        ids.iter().for_each(|&id| session.erase(id));
        session.commit().await?;
        self.forget_changes().await?;
        let mut session = self.writing()?;
        for &id in ids {
            session.unlist(id).await?;
        }
        session.commit().await
    }

    /// Makes the games that these admissions added one change.
    pub async fn note_import(
        &self,
        admissions: &[Admission],
        now: Millis,
    ) -> Result<(), StorageError> {
        let added = admissions.iter().filter_map(|it| Some((it.id, Some(it.written?))));
        let mut session = self.writing()?;
        session.note_change(Deed::Imported, added.collect(), now).await?;
        session.commit().await
    }

    /// Undoes a change, unless that has been done already, and says how many games it touched.
    pub async fn undo(&self, change: Change) -> Result<usize, StorageError> {
        let mut session = self.writing()?;
        let mut changes: Vec<Change> = session.get(Key::Changes).await?.unwrap_or_default();
        if changes.pop_if(|last| *last == change).is_none() {
            return Ok(0);
        }
        let touched: Touched = session.get(Key::Change(change.serial)).await?.unwrap_or_default();
        let mut undone = 0;
        for (id, written) in touched.into_iter().rev() {
            if change.deed == Deed::Imported {
                let text = session.game_text(id).await?;
                if text.map(|text| Fingerprint::of(&[&text])) == written {
                    session.unlist(id).await?;
                    session.erase(id);
                    undone += 1;
                }
            } else if let Some(Place::Deleted { page, index, card }) =
                session.get(Key::Place(id)).await?
            {
                session.list(*card, Some((page, index))).await?;
                undone += 1;
            }
        }
        session.remove(Key::Change(change.serial));
        session.put(Key::Changes, &changes);
        session.commit().await.map(|()| undone)
    }

    /// After this nothing can be undone, and deleted games are gone.
    pub async fn forget_changes(&self) -> Result<(), StorageError> {
        let mut session = self.writing()?;
        for change in session.get::<Vec<Change>>(Key::Changes).await?.unwrap_or_default() {
            session.forget(change).await?;
        }
        session.remove(Key::Changes);
        session.commit().await
    }
}

impl<T: Transaction> Session<T> {
    async fn note_change(
        &mut self,
        deed: Deed,
        touched: Touched,
        at: Millis,
    ) -> Result<(), StorageError> {
        if touched.is_empty() {
            return Ok(());
        }
        let mut changes: Vec<Change> = self.get(Key::Changes).await?.unwrap_or_default();
        let serial = changes.last().map_or(0, |last| last.serial + 1);
        while changes.len() >= CHANGES_KEPT
            || changes.first().is_some_and(|it| it.at + KEPT_FOR <= at)
        {
            self.forget(changes.remove(0)).await?;
        }
        changes.push(Change { deed, games: touched.len(), serial, at });
        self.put(Key::Change(serial), &touched);
        self.put(Key::Changes, &changes);
        Ok(())
    }

    async fn forget(&mut self, change: Change) -> Result<(), StorageError> {
        if change.deed == Deed::Deleted {
            for (id, _) in
                self.get::<Touched>(Key::Change(change.serial)).await?.unwrap_or_default()
            {
                if let Some(Place::Deleted { .. }) = self.get(Key::Place(id)).await? {
                    self.remove(Key::Place(id));
                    self.erase(id);
                }
            }
        }
        self.remove(Key::Change(change.serial));
        Ok(())
    }
}
