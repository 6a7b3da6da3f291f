//! The version that each stored text carries.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) const VERSION: u32 = 3;
/// Since this one, fields have only been added.
const OLDEST_VERSION: u32 = 2;

/// Why a record cannot be used. It is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

pub(crate) fn write<T: Serialize>(value: &T) -> String {
    // Only a map whose keys are not text could fail, and no record has one.
    serde_json::to_string(&Versioned { version: VERSION, value }).unwrap_or_default()
}

/// Reads what was written here, in which variations may nest deeper than serde's usual limit.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    let mut json = serde_json::Deserializer::from_str(text);
    json.disable_recursion_limit();
    unwrap(Versioned::deserialize(&mut json), text)
}

/// Reads what came in a file.
pub(crate) fn read_foreign<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    unwrap(serde_json::from_str(text), text)
}

fn unwrap<T>(read: serde_json::Result<Versioned<T>>, text: &str) -> Result<T, Unreadable> {
    match read {
        Ok(Versioned { version: OLDEST_VERSION..=VERSION, value }) => Ok(value),
        _ => Err(fault_in(text)),
    }
}

pub(crate) fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    serde_json::from_str(text).ok().map(|Version { version }| version)
}

fn fault_in(text: &str) -> Unreadable {
    if version_of(text) > Some(VERSION) { Unreadable::Newer } else { Unreadable::Damaged }
}
