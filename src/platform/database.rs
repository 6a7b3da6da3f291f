//! IndexedDB, as the library's storage: one object store of records by key, with an index of their terms.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    DatabaseEvent, Factory, IndexParams, KeyPath, KeyRange, ObjectStore, ObjectStoreParams,
    Request, TransactionMode,
};
use js_sys::{Array, JsString, Object};
use kibitz_library::{Access, Memory, Record, Span, Storage, StorageError, Transaction, Writes};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

use super::features::{NAVIGATOR, Navigator};

pub(crate) const NAME: &str = "kibitz-library";
/// Version 2's. Its tabs never let go of it, so it could not be given an index while one is open.
pub(crate) const OLD_NAME: &str = "kibitz";
const STORE: &str = "records";
const TERMS: &str = "terms";

#[wasm_bindgen]
extern "C" {
    /// A [`Record`] as it is stored. Version 2 stored only the text.
    type StoredRecord;
    #[wasm_bindgen(method, getter)]
    fn text(this: &StoredRecord) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn summary(this: &StoredRecord) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn terms(this: &StoredRecord) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_text(this: &StoredRecord, text: &str);
    #[wasm_bindgen(method, setter)]
    fn set_summary(this: &StoredRecord, summary: &str);
    #[wasm_bindgen(method, setter)]
    fn set_terms(this: &StoredRecord, terms: &Array);
}

fn from_js(value: JsValue) -> Record {
    if !value.is_object() {
        return value.as_string().unwrap_or_default().into();
    }
    let stored: StoredRecord = value.unchecked_into();
    let terms = stored.terms().dyn_into::<Array>().unwrap_or_default();
    let [text, summary] =
        [stored.text(), stored.summary()].map(|it| it.as_string().unwrap_or_default());
    Record { text, summary, terms: terms.iter().filter_map(|term| term.as_string()).collect() }
}

fn to_js(record: &Record) -> JsValue {
    let stored: StoredRecord = Object::new().unchecked_into();
    stored.set_text(&record.text);
    stored.set_summary(&record.summary);
    stored.set_terms(&record.terms.iter().map(JsValue::from).collect());
    stored.into()
}

#[derive(Clone)]
enum Connection {
    Disk(Rc<idb::Database>),
    /// The browser allows no storage, or there is no old database.
    Memory(Memory),
}

/// It connects when it is first used, and again whenever the connection has been lost. Clones share that.
#[derive(Clone)]
pub(crate) struct Database {
    name: &'static str,
    connection: Rc<RefCell<Option<Connection>>>,
}

pub(crate) enum Open {
    Disk(idb::Transaction, ObjectStore),
    Memory(Memory),
}

impl Database {
    pub(crate) fn new() -> Database {
        Database { name: NAME, connection: Rc::default() }
    }

    pub(crate) fn in_memory() -> Database {
        Database {
            name: NAME,
            connection: Rc::new(RefCell::new(Some(Connection::Memory(Memory::default())))),
        }
    }

    /// It is never created: where there is none, it reads as empty.
    pub(crate) fn of_version_2() -> Database {
        Database { name: OLD_NAME, connection: Rc::default() }
    }

    /// Whether what is written lasts only as long as the page.
    pub(crate) fn is_blocked(&self) -> bool {
        matches!(*self.connection.borrow(), Some(Connection::Memory(_)))
    }

    async fn connect(&self) -> Result<Connection, StorageError> {
        let is_old = self.name == OLD_NAME;
        let Ok(factory) = Factory::new() else { return Ok(Connection::Memory(Memory::default())) };
        let opened = async {
            let mut request = factory.open(self.name, Some(1))?;
            request.on_upgrade_needed(move |event| {
                let created = (!is_old).then(|| event.database().and_then(|it| create(&it)));
                if !matches!(created, Some(Ok(()))) {
                    _ = idb::Event::target(&event)
                        .ok()
                        .and_then(|it| it.transaction())
                        .map(idb::Transaction::abort);
                }
            });
            request.await
        };
        match opened.await {
            Ok(mut database) => {
                // Otherwise a later release, or clearing the site's data, would wait for this tab to close.
                database.on_version_change(|event| _ = event.database().map(|it| it.close()));
                Ok(Connection::Disk(Rc::new(database)))
            }
            Err(error) => match exception_in(&error).map(DomException::name).as_deref() {
                Some("SecurityError" | "InvalidStateError") => {
                    Ok(Connection::Memory(Memory::default()))
                }
                Some("AbortError") if is_old => Ok(Connection::Memory(Memory::default())),
                _ => Err(cause(error)),
            },
        }
    }
}

fn create(database: &idb::Database) -> Result<(), idb::Error> {
    let mut each_term = IndexParams::new();
    each_term.multi_entry(true);
    let store = database.create_object_store(STORE, ObjectStoreParams::new())?;
    store.create_index(TERMS, KeyPath::new_single(TERMS), Some(each_term)).map(drop)
}

impl Connection {
    fn begin(&self, access: Access) -> Result<Open, idb::Error> {
        let database = match self {
            Connection::Disk(database) => database,
            Connection::Memory(memory) => return Ok(Open::Memory(memory.clone())),
        };
        let mode = match access {
            Access::Read => TransactionMode::ReadOnly,
            Access::Write => TransactionMode::ReadWrite,
        };
        let transaction = database.transaction(&[STORE], mode)?;
        let store = transaction.object_store(STORE)?;
        Ok(Open::Disk(transaction, store))
    }
}

impl Storage for Database {
    type Transaction = Open;

    async fn begin(&self, access: Access) -> Result<Open, StorageError> {
        let begin = || self.connection.borrow().as_ref().and_then(|it| it.begin(access).ok());
        if let Some(open) = begin() {
            return Ok(open);
        }
        let fresh = self.connect().await?;
        // Another caller may have connected meanwhile.
        match (begin(), fresh) {
            (Some(open), Connection::Disk(spare)) => {
                spare.close();
                Ok(open)
            }
            (Some(open), Connection::Memory(_)) => Ok(open),
            (None, fresh) => {
                self.connection.borrow_mut().insert(fresh).begin(access).map_err(cause)
            }
        }
    }
}

fn exception_in(error: &idb::Error) -> Option<&DomException> {
    use idb::Error::{DomException, IndexedDbOpenFailed, UpdateFailed};
    match error {
        DomException(exception) => Some(exception),
        UpdateFailed(thrown) | IndexedDbOpenFailed(thrown) => thrown.dyn_ref(),
        _ => None,
    }
}

/// Safari gives a full disk no name of its own, only a message.
fn is_full(exception: &DomException) -> bool {
    let message = exception.message().to_lowercase();
    exception.name() == "QuotaExceededError"
        || ["disk is full", "enough space", "quota"].iter().any(|it| message.contains(it))
}

fn cause(error: idb::Error) -> StorageError {
    if exception_in(&error).is_some_and(is_full) {
        StorageError::Full
    } else {
        StorageError::Failed
    }
}

impl Transaction for Open {
    async fn get(&self, key: &str) -> Result<Option<Record>, StorageError> {
        match self {
            Open::Memory(memory) => memory.get(key).await,
            Open::Disk(_, store) => {
                Ok(store.get(JsValue::from(key)).map_err(cause)?.await.map_err(cause)?.map(from_js))
            }
        }
    }

    async fn keys(&self, span: Span<'_>, limit: usize) -> Result<Vec<String>, StorageError> {
        let store = match self {
            Open::Memory(memory) => return memory.keys(span, limit).await,
            Open::Disk(_, store) => store,
        };
        let (Span::Keys(prefix) | Span::Terms(prefix)) = span;
        let range =
            KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
                .map_err(cause)?;
        let (range, limit) =
            (Some(range.into()), u32::try_from(limit).ok().filter(|&it| it < u32::MAX));
        let request = match span {
            Span::Keys(_) => store.get_all_keys(range, limit),
            Span::Terms(_) => store.index(TERMS).and_then(|index| index.get_all_keys(range, limit)),
        };
        Ok(request
            .map_err(cause)?
            .await
            .map_err(cause)?
            .iter()
            .filter_map(JsValue::as_string)
            .collect())
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        let (transaction, store) = match self {
            Open::Disk(transaction, store) => (transaction, store),
            Open::Memory(memory) => return memory.commit(writes).await,
        };
        // Removals come first, since they may make the room that the rest need.
        let removed = writes
            .iter()
            .filter(|(_, record)| record.is_none())
            .try_for_each(|(key, _)| store.delete(JsValue::from(key)).map(drop));
        let mut kept = writes.iter().filter_map(|(key, record)| Some((key, record.as_ref()?)));
        let written = removed.and_then(|()| {
            kept.try_for_each(|(key, record)| {
                store.put(&to_js(record), Some(&key.into())).map(drop)
            })
        });
        if let Err(error) = written {
            _ = transaction.abort();
            return Err(cause(error));
        }
        let ended = transaction.commit().map_err(cause)?.await;
        match ended {
            Ok(idb::TransactionResult::Committed) => Ok(()),
            // The requests only say that they were aborted. The transaction says why.
            _ if store.transaction().error().as_ref().is_some_and(is_full) => {
                Err(StorageError::Full)
            }
            ended => Err(ended.map_or_else(cause, |_| StorageError::Failed)),
        }
    }
}

/// Asks the browser not to clear the games when it is short of space, and says whether it agreed.
pub(crate) async fn ask_to_persist() -> bool {
    let Some(Ok(asked)) = NAVIGATOR.with(Navigator::storage).map(|it| it.persist()) else {
        return false;
    };
    JsFuture::from(asked).await.is_ok_and(|answer| answer.is_truthy())
}

/// Unicode's NFD.
pub(crate) fn decompose(text: &str) -> String {
    if text.is_ascii() { text.into() } else { JsString::from(text).normalize("NFD").into() }
}
