//! The settings as they are stored: each one that has ever been set, with when that was.

use std::collections::BTreeMap;

use kibitz_game::Millis;
use kibitz_profile::Settings;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::session::Session;
use crate::undo::UndoItem;
use crate::{StorageError, Transaction};

const KEY: &str = "settings";
/// Its parts are chosen one by one, so each is a setting.
const GROUP: &str = "plan";

/// By JSON pointer, such as `/plan/level`. Those of a later release are kept too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StampedSettings(BTreeMap<String, (Millis, Value)>);

fn by_pointer(settings: &Settings) -> Vec<(String, Value)> {
    let fields =
        |value: Value| if let Value::Object(fields) = value { fields } else { Default::default() };
    let mut all = fields(serde_json::to_value(settings).unwrap_or_default());
    let group = fields(all.remove(GROUP).unwrap_or_default());
    let parts = group.into_iter().map(|(name, value)| (format!("/{GROUP}/{name}"), value));
    all.into_iter().map(|(name, value)| (format!("/{name}"), value)).chain(parts).collect()
}

impl StampedSettings {
    /// A setting that this release cannot read has its default, and spoils no other.
    pub(crate) fn settings(&self) -> Settings {
        let read = |chosen: &mut dyn Iterator<Item = (&String, &(Millis, Value))>| {
            let mut all = serde_json::to_value(Settings::default()).ok()?;
            for (pointer, (_, value)) in chosen {
                if let Some(slot) = all.pointer_mut(pointer) {
                    slot.clone_from(value);
                }
            }
            serde_json::from_str(&all.to_string()).ok()
        };
        let sound = || read(&mut self.0.iter().filter(|&it| read(&mut [it].into_iter()).is_some()));
        read(&mut self.0.iter()).or_else(sound).unwrap_or_default()
    }

    /// With no time, only what has never been set. Otherwise it outranks what it was made from.
    pub(crate) fn change(&mut self, before: &Settings, after: &Settings, at: Option<Millis>) {
        for ((pointer, value), (_, old)) in by_pointer(after).into_iter().zip(by_pointer(before)) {
            let stamp = match (self.0.get(&pointer), at) {
                _ if value == old => continue,
                (Some(_), None) => continue,
                (Some((_, same)), _) if *same == value => continue,
                // A change that had to wait does not undo a later one, which it knew nothing of.
                (Some((stamp, other)), Some(at)) if *other != old && *stamp > at => continue,
                (Some((stamp, _)), Some(at)) => at.max(stamp.saturating_add(1)),
                (None, at) => at.unwrap_or(0),
            };
            self.0.insert(pointer, (stamp, value));
        }
    }

    /// Of each setting, the later choice stands.
    pub(crate) fn merge(&mut self, other: &StampedSettings) {
        let rank = |(stamp, value): &(Millis, Value)| (*stamp, value.to_string());
        for (pointer, theirs) in &other.0 {
            if self.0.get(pointer).is_none_or(|ours| rank(ours) < rank(theirs)) {
                self.0.insert(pointer.clone(), theirs.clone());
            }
        }
    }

    /// Without those that are true only of the device that they came from.
    pub(crate) fn portable(&self) -> StampedSettings {
        let mut portable = self.clone();
        portable.0.retain(|pointer, _| {
            !["/is_persistent", "/person", "/plan/people"].contains(&pointer.as_str())
        });
        portable
    }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn settings(&self) -> Result<StampedSettings, StorageError> {
        Ok(self.slot(KEY.into()).await?.1.unwrap_or_default())
    }

    pub(crate) async fn change_settings(
        &mut self,
        change: impl FnOnce(&mut StampedSettings),
    ) -> Result<Settings, StorageError> {
        let (key, stored) = self.slot::<StampedSettings>(KEY.into()).await?;
        let mut changed = stored.clone().unwrap_or_default();
        change(&mut changed);
        if Some(&changed) != stored.as_ref() {
            self.note_before(UndoItem::Record(key.clone())).await?;
            self.put(&key, &changed);
        }
        Ok(changed.settings())
    }

    pub(crate) async fn save_settings(
        &mut self,
        before: &Settings,
        after: &Settings,
        at: Option<Millis>,
    ) -> Result<(), StorageError> {
        let settings = self.change_settings(|stamped| stamped.change(before, after, at)).await?;
        self.saved.has_news |= settings != *after;
        Ok(())
    }
}
