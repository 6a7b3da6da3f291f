//! Undoing a deletion or an import, and doing it again.
//!
//! An act keeps how each thing stood before it. Undoing swaps that with what is there, and redoing
//! swaps them back, so neither destroys anything. A large act is kept and swapped in parts.

use kibitz_game::{Fingerprint, Game, GameId, Millis};
use serde::{Deserialize, Serialize};

use crate::games::Filed;
use crate::session::Session;
use crate::{Library, Record, Span, Storage, StorageError, Transaction, format, review};

const ACTS: &str = "act/";
const KEPT_FOR: Millis = 30 * 24 * 3_600_000;
const IDS_A_MILLISECOND: u64 = 1000;

/// It holds when the act was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ActId(u64);

impl ActId {
    pub fn new(now: Millis, chance: u64) -> ActId {
        ActId(now * IDS_A_MILLISECOND + chance % IDS_A_MILLISECOND)
    }

    pub fn time(self) -> Millis {
        self.0 / IDS_A_MILLISECOND
    }

    fn key(self) -> String {
        format!("{ACTS}{:016x}", self.0)
    }

    fn part_key(self, number: usize) -> String {
        format!("part/{:016x}/{number}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Deleted,
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Act {
    pub id: ActId,
    pub deed: Deed,
    pub games: usize,
    pub is_dismissed: bool,
    parts: usize,
    /// How many of the first parts stand. The others are undone.
    parts_done: usize,
    /// Higher for the act that was last done, undone or redone.
    turn: u64,
}

impl Act {
    pub fn is_undone(self) -> bool {
        self.parts_done == 0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum UndoItem {
    Game(GameId),
    /// A person or the settings, by key.
    Record(String),
}

/// How an item stands.
#[derive(Serialize, Deserialize)]
struct State {
    filed: Option<Filed>,
    review: Option<Record>,
}

impl State {
    /// A review that comes later changes nothing that a person did, so it does not count.
    fn fingerprint(&self) -> Option<Fingerprint> {
        self.filed.as_ref().map(|(key, record)| Fingerprint::of(&[key, &record.text]))
    }
}

#[derive(Serialize, Deserialize)]
struct Swap {
    item: UndoItem,
    other: State,
    /// What must be there for the two to change places.
    expected: Option<Fingerprint>,
}

/// One change's share of an act.
pub(crate) struct Part {
    act: ActId,
    deed: Deed,
    swaps: Vec<Swap>,
}

impl<S: Storage> Library<S> {
    /// What can be undone or redone, beginning with what was touched last.
    pub async fn acts(&self, now: Millis) -> Result<Vec<Act>, StorageError> {
        let mut acts = self.reading().await?.acts().await?;
        acts.retain(|act| now < act.id.time() + KEPT_FOR);
        acts.sort_unstable_by_key(|act| std::cmp::Reverse(act.turn));
        Ok(acts)
    }
}

impl<T: Transaction> Session<T> {
    async fn acts(&self) -> Result<Vec<Act>, StorageError> {
        Ok(self
            .all_records(ACTS)
            .await?
            .iter()
            .filter_map(|(_, record)| format::read(&record.text).ok())
            .collect())
    }

    async fn state(&self, item: &UndoItem) -> Result<State, StorageError> {
        Ok(match item {
            UndoItem::Game(id) => State {
                filed: self.find(*id).await?,
                review: self.record(&review::key(*id)).await?,
            },
            UndoItem::Record(key) => {
                State { filed: self.record(key).await?.map(|it| (key.clone(), it)), review: None }
            }
        })
    }

    pub(crate) fn begin_part(&mut self, act: Option<ActId>, deed: Deed) {
        self.part = act.map(|act| Part { act, deed, swaps: Vec::new() });
    }

    /// To be called before an item is written.
    pub(crate) async fn note_before(&mut self, item: UndoItem) -> Result<(), StorageError> {
        if self.part.as_ref().is_some_and(|part| part.swaps.iter().all(|swap| swap.item != item)) {
            let swap = Swap { other: self.state(&item).await?, item, expected: None };
            if let Some(part) = &mut self.part {
                part.swaps.push(swap);
            }
        }
        Ok(())
    }

    pub(crate) async fn end_part(&mut self) -> Result<(), StorageError> {
        let Some(Part { act: id, deed, mut swaps }) =
            self.part.take().filter(|it| !it.swaps.is_empty())
        else {
            return Ok(());
        };
        for swap in &mut swaps {
            swap.expected = self.state(&swap.item).await?.fingerprint();
        }
        let begun: Option<Act> = self.get(&id.key()).await?;
        if begun.is_none() {
            self.forget_acts(id.time().saturating_sub(KEPT_FOR)).await?;
        }
        let (games, number) = begun.map_or((0, 0), |act| (act.games, act.parts));
        let games =
            games + swaps.iter().filter(|swap| matches!(swap.item, UndoItem::Game(_))).count();
        let (parts, turn) = (number + 1, self.next_place().await?);
        self.put(&id.part_key(number), &swaps);
        self.put(
            &id.key(),
            &Act { id, deed, games, is_dismissed: false, parts, parts_done: parts, turn },
        );
        Ok(())
    }

    pub(crate) async fn swap_part(
        &mut self,
        id: ActId,
        direction: Direction,
    ) -> Result<(), StorageError> {
        let Some(act) = self.get::<Act>(&id.key()).await? else { return Ok(()) };
        let (number, parts_done) = match direction {
            Direction::Back if act.parts_done > 0 => (act.parts_done - 1, act.parts_done - 1),
            Direction::Forward if act.parts_done < act.parts => {
                (act.parts_done, act.parts_done + 1)
            }
            _ => return Ok(()),
        };
        let mut swaps: Vec<Swap> = self.get(&id.part_key(number)).await?.unwrap_or_default();
        for swap in &mut swaps {
            self.swap(swap).await?;
        }
        let turn = self.next_place().await?;
        self.put(&id.part_key(number), &swaps);
        self.put(&id.key(), &Act { parts_done, turn, is_dismissed: false, ..act });
        self.saved.has_more = (1..act.parts).contains(&parts_done);
        Ok(())
    }

    async fn swap(&mut self, swap: &mut Swap) -> Result<(), StorageError> {
        let now = self.state(&swap.item).await?;
        if now.fingerprint() == swap.expected {
            let other = std::mem::replace(&mut swap.other, now);
            swap.expected = other.fingerprint();
            return self.set_state(&swap.item, swap.other.filed.as_ref(), other).await;
        }
        let UndoItem::Game(id) = swap.item else { return Ok(()) };
        // A deleted game that has come back another way is still owed its place and its notes.
        let returning = swap.other.filed.clone().filter(|_| swap.expected.is_none());
        let Some(((key, record), there)) = returning.zip(now.filed) else {
            self.saved.left_alone += 1;
            return Ok(());
        };
        let [ours, theirs] = [&record, &there.1].map(|it| format::read::<Game>(&it.text).ok());
        match (
            ours.as_ref().zip(theirs).and_then(|(ours, theirs)| ours.merged_into(&theirs, None)),
            ours,
        ) {
            (Some(merged), _) => {
                let returned = (key, record);
                self.refile(id, Some(&there), Some(returned.clone())).await?;
                self.store(&merged, Some(&returned), None).await?;
                swap.other = State { filed: None, review: None };
                swap.expected = self.state(&swap.item).await?.fingerprint();
            }
            (None, Some(ours)) => self.save_game(&ours.copy(id.derive(&record.text)), None).await?,
            (None, None) => self.keep_unreadable(id.derive(&record.text), &record.text).await?,
        }
        Ok(())
    }

    async fn set_state(
        &mut self,
        item: &UndoItem,
        old: Option<&Filed>,
        new: State,
    ) -> Result<(), StorageError> {
        match item {
            UndoItem::Game(id) => {
                self.refile(*id, old, new.filed).await?;
                self.set(&review::key(*id), new.review);
            }
            UndoItem::Record(key) => self.set(key, new.filed.map(|(_, record)| record)),
        }
        Ok(())
    }

    pub(crate) async fn dismiss(&mut self, id: ActId) -> Result<(), StorageError> {
        if let Some(act) = self.get::<Act>(&id.key()).await? {
            self.put(&id.key(), &Act { is_dismissed: true, ..act });
        }
        Ok(())
    }

    /// Lets go of the acts from before a moment.
    pub(crate) async fn forget_acts(&mut self, before: Millis) -> Result<(), StorageError> {
        for key in self.keys(Span::Keys(ACTS), usize::MAX).await? {
            let id = ActId(u64::from_str_radix(&key[ACTS.len()..], 16).unwrap_or(0));
            if id.time() < before {
                let parts = self.get::<Act>(&key).await?.map_or(0, |act| act.parts);
                (0..parts).for_each(|number| self.set(&id.part_key(number), None));
                self.set(&key, None);
            }
        }
        Ok(())
    }
}
