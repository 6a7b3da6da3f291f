use std::cell::RefCell;

use futures_util::lock::Mutex;

use crate::queue::Queue;
use crate::session::Session;
use crate::terms::Decompose;
use crate::{Access, Change, Saved, Storage, StorageError, Transaction, format};

/// One tab's door to what is stored. Whatever it reads has this tab's unwritten changes in it.
pub struct Library<S> {
    storage: S,
    pub(crate) decompose: Decompose,
    queue: RefCell<Queue>,
    /// Changes are written in the order in which they were made.
    turn: Mutex<()>,
}

impl<S: Storage> Library<S> {
    /// `decompose` gives Unicode's NFD. A browser has its tables already, so they are not shipped.
    pub fn new(storage: S, decompose: Decompose) -> Self {
        Library { storage, decompose, queue: RefCell::default(), turn: Mutex::new(()) }
    }

    /// Holds a change until [`Library::flush`] has written it, however many tries that takes.
    pub fn queue(&self, change: Change) {
        self.queue.borrow_mut().push(change);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.queue.borrow().changes.is_empty()
    }

    /// Writes all that is queued, or none of it.
    pub async fn flush(&self) -> Result<Saved, StorageError> {
        let _turn = self.turn.lock().await;
        let changes = self.unsaved();
        self.queue.borrow_mut().in_flight = changes.len();
        let written = self.write(&changes).await;
        let queue = &mut *self.queue.borrow_mut();
        written.inspect(|saved| queue.settle(&saved.forks)).inspect_err(|_| queue.in_flight = 0)
    }

    /// Writes changes whose maker waits to hear what came of them, and is told if they fail.
    pub async fn apply(&self, changes: &[Change]) -> Result<Saved, StorageError> {
        let _turn = self.turn.lock().await;
        let saved = self.write(changes).await?;
        for change in changes {
            if let Change::Delete(ids, _) | Change::Destroy(ids) = change {
                self.queue.borrow_mut().discard(ids);
            }
        }
        Ok(saved)
    }

    /// All that is unsaved, for a page that is closing to leave where it can at once.
    pub fn unsaved_note(&self) -> Option<String> {
        self.has_unsaved().then(|| format::write(&self.queue.borrow().changes))
    }

    /// Queues what another page left unsaved, and says whether it could be read.
    pub fn rescue(&self, note: &str) -> bool {
        let changes = format::read::<Vec<Change>>(note);
        changes.map(|changes| changes.into_iter().for_each(|change| self.queue(change))).is_ok()
    }

    /// Only what this tab has not written, over an `empty` storage, for when its own cannot be read.
    pub fn unsaved_alone(&self, empty: S) -> Library<S> {
        let alone = Library::new(empty, self.decompose);
        alone.queue.borrow_mut().changes = self.unsaved();
        alone
    }

    fn unsaved(&self) -> Vec<Change> {
        self.queue.borrow().changes.clone()
    }

    async fn write(&self, changes: &[Change]) -> Result<Saved, StorageError> {
        if changes.is_empty() {
            return Ok(Saved::default());
        }
        let (transaction, writes, saved) = self.session(Access::Write, changes).await?.finish();
        transaction.commit(writes).await.map(|()| saved)
    }

    pub(crate) async fn reading(&self) -> Result<Session<S::Transaction>, StorageError> {
        self.session(Access::Read, &self.unsaved()).await
    }

    async fn session(
        &self,
        access: Access,
        changes: &[Change],
    ) -> Result<Session<S::Transaction>, StorageError> {
        let mut session = Session::new(self.storage.begin(access).await?, self.decompose);
        for change in changes {
            // Boxed, so that each reader's future need not have room for every kind of change.
            Box::pin(session.apply(change)).await?;
        }
        Ok(session)
    }
}
