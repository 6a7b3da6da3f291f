//! One transaction, which reads its own writes.

use futures_util::future::try_join_all;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::memory::keys_in;
use crate::terms::Decompose;
use crate::undo::Part;
use crate::{Record, Saved, Span, StorageError, Transaction, Writes, format};

pub(crate) struct Session<T> {
    transaction: T,
    writes: Writes,
    pub(crate) saved: Saved,
    /// How things stood before the change in hand, if that can be undone.
    pub(crate) part: Option<Part>,
    pub(crate) decompose: Decompose,
}

impl<T: Transaction> Session<T> {
    pub(crate) fn new(transaction: T, decompose: Decompose) -> Self {
        Session {
            transaction,
            writes: Writes::new(),
            saved: Saved::default(),
            part: None,
            decompose,
        }
    }

    pub(crate) fn finish(self) -> (T, Writes, Saved) {
        (self.transaction, self.writes, self.saved)
    }

    pub(crate) async fn record(&self, key: &str) -> Result<Option<Record>, StorageError> {
        match self.writes.get(key) {
            Some(written) => Ok(written.clone()),
            None => self.transaction.get(key).await,
        }
    }

    /// Those of these keys that have a record, asked for all at once.
    pub(crate) async fn records(
        &self,
        keys: &[String],
    ) -> Result<Vec<(String, Record)>, StorageError> {
        let records = try_join_all(keys.iter().map(|key| self.record(key))).await?;
        Ok(keys
            .iter()
            .zip(records)
            .filter_map(|(key, record)| Some((key.clone(), record?)))
            .collect())
    }

    pub(crate) async fn all_records(
        &self,
        prefix: &str,
    ) -> Result<Vec<(String, Record)>, StorageError> {
        self.records(&self.keys(Span::Keys(prefix), usize::MAX).await?).await
    }

    /// Only for what can be done without or made again: a value that cannot be read counts as missing.
    pub(crate) async fn get<V: DeserializeOwned>(
        &self,
        key: &str,
    ) -> Result<Option<V>, StorageError> {
        Ok(self.record(key).await?.and_then(|record| format::read(&record.text).ok()))
    }

    /// A record that cannot be read is never written over. Its value goes on under the next free key.
    pub(crate) async fn slot<V: DeserializeOwned>(
        &self,
        mut key: String,
    ) -> Result<(String, Option<V>), StorageError> {
        while let Some(record) = self.record(&key).await? {
            match format::read(&record.text) {
                Ok(value) => return Ok((key, Some(value))),
                Err(_) => key.push('+'),
            }
        }
        Ok((key, None))
    }

    /// In a span of terms, what this session has written comes first.
    pub(crate) async fn keys(
        &self,
        span: Span<'_>,
        limit: usize,
    ) -> Result<Vec<String>, StorageError> {
        let stored = self.transaction.keys(span, limit.saturating_add(self.writes.len())).await?;
        let written =
            &mut self.writes.iter().filter_map(|(key, record)| Some((key, record.as_ref()?)));
        let mut keys = keys_in(span, written);
        keys.extend(stored.into_iter().filter(|key| !self.writes.contains_key(key)));
        if let Span::Keys(_) = span {
            keys.sort_unstable();
        }
        keys.truncate(limit);
        Ok(keys)
    }

    pub(crate) fn set(&mut self, key: &str, record: Option<Record>) {
        self.writes.insert(key.into(), record);
    }

    pub(crate) fn put(&mut self, key: &str, value: &impl Serialize) {
        self.set(key, Some(format::write(value).into()));
    }
}
