//! `localStorage`, which can be read before the first paint and written while the page closes.
//! It is slow to reach the disk, so nothing lives here for long.

use gloo_utils::window;
use kibitz_game::{Day, Millis};
use kibitz_library::LocalStorage;
use web_sys::Storage;

use super::clock;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
}

pub(crate) fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Says whether there was room.
pub(crate) fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub(crate) fn remove(key: &str) {
    _ = storage().map(|storage| storage.remove_item(key));
}

/// Where version 1 kept everything.
pub(crate) struct Version1 {
    /// Whether copies outlast the page. If not, the originals must stay.
    pub(crate) is_replaceable: bool,
}

impl LocalStorage for Version1 {
    fn keys(&self) -> Vec<String> {
        keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        get(key)
    }

    fn remove(&self, key: &str) {
        if self.is_replaceable {
            remove(key);
        }
    }

    fn day_of(moment: Millis) -> Day {
        clock::day_of(moment)
    }
}
