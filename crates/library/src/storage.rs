//! What a library needs of the place where it is kept.
#![expect(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// What is kept under one key. Only a game has more than its text, and that is derived from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub text: String,
    /// What the list shows of it.
    pub summary: String,
    /// What it is found by. The storage keeps an index of these.
    pub terms: Vec<String>,
}

impl From<String> for Record {
    fn from(text: String) -> Record {
        Record { text, ..Record::default() }
    }
}

/// New records by key. `None` removes one.
pub type Writes = BTreeMap<String, Option<Record>>;

#[derive(Clone, Copy, Debug)]
pub enum Span<'a> {
    /// The records whose key begins so, in the order of their keys.
    Keys(&'a str),
    /// Those with a term that begins so, once for each such term, in the order of terms and then of keys.
    Terms(&'a str),
}

/// Records by key, which other tabs may change between transactions.
pub trait Storage {
    type Transaction: Transaction;

    async fn begin(&self, access: Access) -> Result<Self::Transaction, StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// No other tab writes while this lasts. It ends if anything but itself is awaited.
pub trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<Record>, StorageError>;

    /// The first `limit` keys of a span.
    async fn keys(&self, span: Span<'_>, limit: usize) -> Result<Vec<String>, StorageError>;

    /// Makes all of these changes, or none.
    async fn commit(self, writes: Writes) -> Result<(), StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    /// The browser allows no storage.
    Blocked,
    /// It did not answer. That says nothing of what it holds, and another try may work.
    Failed,
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            StorageError::Full => "storage is full",
            StorageError::Blocked => "storage is blocked",
            StorageError::Failed => "storage failed",
        })
    }
}

impl std::error::Error for StorageError {}
