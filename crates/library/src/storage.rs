//! What a library needs of the place where it is kept.
#![expect(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]

use std::collections::BTreeMap;
use std::fmt;

/// New values by key. `None` removes one.
pub type Writes = BTreeMap<String, Option<String>>;

/// Texts by key, which other tabs may change between transactions.
pub trait Storage {
    type Transaction: Transaction;

    fn begin(&self, access: Access) -> Result<Self::Transaction, StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// No other tab writes while this lasts. It ends if anything but itself is awaited.
pub trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// The values from one key to another, both included, in the order of their keys.
    async fn range(&self, first: &str, last: &str) -> Result<Vec<String>, StorageError>;

    /// Makes all of these changes, or none.
    async fn commit(self, writes: Writes) -> Result<(), StorageError>;
}

/// Why nothing can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Blocked,
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            StorageError::Full => "storage is full",
            StorageError::Blocked => "storage is blocked",
        })
    }
}

impl std::error::Error for StorageError {}
