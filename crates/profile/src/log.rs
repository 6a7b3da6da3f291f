//! Lists in which a thing counts once, by its first time, and which any two copies agree on.

use kibitz_game::Millis;

pub(crate) trait Logged: Copy + Ord {
    /// What it is a go at.
    fn subject(self) -> u64;
    /// When it happened. Its type is ordered by this first.
    fn at(&mut self) -> &mut Millis;
}

/// Adds an entry as the latest, whatever the device's clock says.
pub(crate) fn append<T: Logged>(log: &mut Vec<T>, mut entry: T) {
    if log.iter().all(|known| known.subject() != entry.subject()) {
        let earliest = log.last_mut().map_or(0, |last| last.at().saturating_add(1));
        *entry.at() = earliest.max(*entry.at());
        log.push(entry);
    }
}

pub(crate) fn merge<T: Logged>(log: &mut Vec<T>, other: &[T]) {
    log.extend(other);
    log.sort_unstable_by_key(|&entry| (entry.subject(), entry));
    log.dedup_by_key(|entry| entry.subject());
    log.sort_unstable();
}

/// Version 2 kept no times, only the order.
pub(crate) fn number<T: Logged>(log: &mut [T]) {
    log.iter_mut().zip(0..).for_each(|(entry, index)| *entry.at() = index);
}
