//! IndexedDB, as the library's storage: one object store of texts by key.

use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use kibitz_library::{Access, Memory, Storage, StorageError, Transaction, Writes};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use super::features::{NAVIGATOR, Navigator, ignore};

const NAME: &str = "kibitz";
const STORE: &str = "records";

pub(crate) enum Database {
    Disk(idb::Database),
    /// The browser allows no storage.
    Memory(Memory),
}

pub(crate) enum Open {
    Disk(idb::Transaction, ObjectStore),
    Memory(Memory),
}

impl Database {
    pub(crate) async fn open() -> Database {
        let opened = async {
            let mut request = Factory::new()?.open(NAME, Some(1))?;
            request.on_upgrade_needed(|event| {
                _ = event
                    .database()
                    .and_then(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
            });
            request.await
        };
        opened.await.map_or_else(|_| Database::Memory(Memory::default()), Database::Disk)
    }
}

/// Asks the browser not to clear the games when it is short of space. Firefox asks the player.
pub(crate) fn ask_to_persist() {
    if let Some(storage) = NAVIGATOR.with(Navigator::storage) {
        ignore(storage.persist());
    }
}

fn trouble(error: idb::Error) -> StorageError {
    match &error {
        idb::Error::DomException(exception) => trouble_in(Some(exception)),
        idb::Error::UpdateFailed(thrown) => trouble_in(thrown.dyn_ref()),
        _ => StorageError::Blocked,
    }
}

fn trouble_in(exception: Option<&DomException>) -> StorageError {
    match exception.is_some_and(|it| it.name() == "QuotaExceededError") {
        true => StorageError::Full,
        false => StorageError::Blocked,
    }
}

impl Storage for Database {
    type Transaction = Open;

    fn begin(&self, access: Access) -> Result<Open, StorageError> {
        let database = match self {
            Database::Disk(database) => database,
            Database::Memory(memory) => return Ok(Open::Memory(memory.clone())),
        };
        let mode = match access {
            Access::Read => TransactionMode::ReadOnly,
            Access::Write => TransactionMode::ReadWrite,
        };
        let transaction = database.transaction(&[STORE], mode).map_err(trouble)?;
        let store = transaction.object_store(STORE).map_err(trouble)?;
        Ok(Open::Disk(transaction, store))
    }
}

impl Transaction for Open {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self {
            Open::Memory(memory) => memory.get(key).await,
            Open::Disk(_, store) => {
                let value = store.get(JsValue::from(key)).map_err(trouble)?.await;
                Ok(value.map_err(trouble)?.and_then(|value| value.as_string()))
            }
        }
    }

    async fn range(&self, first: &str, last: &str) -> Result<Vec<String>, StorageError> {
        match self {
            Open::Memory(memory) => memory.range(first, last).await,
            Open::Disk(_, store) => {
                let keys =
                    KeyRange::bound(&first.into(), &last.into(), None, None).map_err(trouble)?;
                let values = store.get_all(Some(keys.into()), None).map_err(trouble)?.await;
                Ok(values.map_err(trouble)?.iter().filter_map(JsValue::as_string).collect())
            }
        }
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        let (transaction, store) = match self {
            Open::Disk(transaction, store) => (transaction, store),
            Open::Memory(memory) => return memory.commit(writes).await,
        };
        let written = writes.into_iter().try_for_each(|(key, value)| match value {
            Some(value) => store.put(&value.into(), Some(&key.into())).map(drop),
            None => store.delete(JsValue::from(key)).map(drop),
        });
        if let Err(error) = written {
            _ = transaction.abort();
            return Err(trouble(error));
        }
        match transaction.commit().map_err(trouble)?.await.map_err(trouble)? {
            idb::TransactionResult::Committed => Ok(()),
            idb::TransactionResult::Aborted => {
                Err(trouble_in(store.transaction().error().as_ref()))
            }
        }
    }
}
