use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Access, Record, Span, Storage, StorageError, Transaction, Writes};

/// Storage that lasts as long as the page, for a browser that has no other. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Memory(pub Rc<RefCell<BTreeMap<String, Record>>>);

/// Every key of a span, among records that come in the order of their keys.
pub(crate) fn keys_in<'a>(
    span: Span,
    records: &mut dyn Iterator<Item = (&'a String, &'a Record)>,
) -> Vec<String> {
    let mut found: Vec<(&str, &String)> = Vec::new();
    for (key, record) in records {
        match span {
            Span::Keys(prefix) => found.extend(key.starts_with(prefix).then_some(("", key))),
            Span::Terms(prefix) => {
                found.extend(
                    record
                        .terms
                        .iter()
                        .filter(|it| it.starts_with(prefix))
                        .map(|it| (it.as_str(), key)),
                );
            }
        }
    }
    found.sort_unstable();
    found.into_iter().map(|(_, key)| key.clone()).collect()
}

impl Storage for Memory {
    type Transaction = Memory;

    async fn begin(&self, _: Access) -> Result<Memory, StorageError> {
        Ok(self.clone())
    }
}

impl Transaction for Memory {
    async fn get(&self, key: &str) -> Result<Option<Record>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    async fn keys(&self, span: Span<'_>, limit: usize) -> Result<Vec<String>, StorageError> {
        Ok(keys_in(span, &mut self.0.borrow().iter()).into_iter().take(limit).collect())
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        for (key, record) in writes {
            match record {
                Some(record) => self.0.borrow_mut().insert(key, record),
                None => self.0.borrow_mut().remove(&key),
            };
        }
        Ok(())
    }
}
