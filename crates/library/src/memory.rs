use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Access, Storage, StorageError, Transaction, Writes};

/// Storage that lasts as long as the page, for a browser that has no other. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Memory(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Memory {
    type Transaction = Memory;

    fn begin(&self, _: Access) -> Result<Memory, StorageError> {
        Ok(self.clone())
    }
}

impl Transaction for Memory {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    async fn range(&self, first: &str, last: &str) -> Result<Vec<String>, StorageError> {
        let items = self.0.borrow();
        Ok(items
            .range(first.to_owned()..=last.to_owned())
            .map(|(_, value)| value.clone())
            .collect())
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        for (key, value) in writes {
            match value {
                Some(value) => self.0.borrow_mut().insert(key, value),
                None => self.0.borrow_mut().remove(&key),
            };
        }
        Ok(())
    }
}
