//! The transposition table.

use std::collections::TryReserveError;

use kibitz_rules::Move;

use super::score::postponed;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    pub(super) fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    /// Whether `score`, with this bound, says on which side of `threshold` the truth lies.
    pub(super) fn settles(self, score: i32, threshold: i32) -> bool {
        self == Bound::Exact
            || self == if score >= threshold { Bound::AtLeast } else { Bound::AtMost }
    }
}

/// What is known about a position.
#[derive(Clone, Copy, Default)]
pub(super) struct TableEntry {
    pub(super) best: Option<Move>,
    pub(super) score: i32,
    /// The network's own opinion, before correction, if it was asked.
    pub(super) eval: Option<i32>,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    pub(super) was_pv: bool,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The low half of the key. The high half chose the slot.
    check: u32,
    best: Option<Move>,
    score: i16,
    eval: i16,
    depth: u8,
    bound: Bound,
    was_pv: bool,
    generation: u8,
}

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    generation: u8,
}

const NO_EVAL: i16 = i16::MIN;
const SLOTS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Slot>();

impl TranspositionTable {
    pub(super) fn new(megabytes: usize) -> TranspositionTable {
        TranspositionTable {
            slots: vec![Slot::default(); megabytes * SLOTS_PER_MEGABYTE],
            generation: 0,
        }
    }

    pub(super) fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        let len = megabytes * SLOTS_PER_MEGABYTE;
        self.slots.try_reserve_exact(len.saturating_sub(self.slots.len()))?;
        self.slots.clear();
        self.slots.resize(len, Slot::default());
        self.slots.shrink_to_fit();
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.generation = 0;
    }

    /// Lets what is stored so far give way to the next search.
    pub(super) fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    /// A key's place, and the check that it leaves there. No check is 0, as an empty slot's is.
    #[inline]
    fn locate(&self, key: u64) -> (usize, u32) {
        ((((key >> 32) * self.slots.len() as u64) >> 32) as usize, (key as u32).max(1))
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let (index, check) = self.locate(key);
        let slot = &self.slots[index];
        (slot.check == check).then(|| TableEntry {
            best: slot.best,
            score: postponed(slot.score.into(), ply as i32),
            eval: (slot.eval != NO_EVAL).then_some(slot.eval.into()),
            depth: slot.depth.into(),
            bound: slot.bound,
            was_pv: slot.was_pv,
        })
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, ply: usize, known: TableEntry) {
        let (index, check) = self.locate(key);
        let slot = &mut self.slots[index];
        let worth = known.depth + 4 + 2 * i32::from(known.was_pv);
        let fresh = slot.generation == self.generation;
        if fresh && known.bound != Bound::Exact && worth <= slot.depth.into() {
            return;
        }
        *slot = Slot {
            check,
            best: known.best.or(slot.best.filter(|_| slot.check == check)),
            score: postponed(known.score, -(ply as i32)) as i16,
            eval: known.eval.map_or(NO_EVAL, |eval| eval as i16),
            depth: known.depth as u8,
            bound: known.bound,
            was_pv: known.was_pv,
            generation: self.generation,
        };
    }
}
