//! The changes that a tab has made and has yet to write.

use std::sync::Arc;

use kibitz_game::GameId;

use crate::{Change, Fork};

#[derive(Default)]
pub(crate) struct Queue {
    pub(crate) changes: Vec<Change>,
    /// How many of the first are being written now.
    pub(crate) in_flight: usize,
}

impl Queue {
    /// A change takes the place of the one that it follows from, so the queue stays short while storage fails.
    pub(crate) fn push(&mut self, change: Change) {
        for waiting in self.changes[self.in_flight..].iter_mut().rev() {
            match (waiting, &change) {
                (Change::Game { game, .. }, Change::Game { base: Some(base), game: next })
                    if Arc::ptr_eq(game, base) =>
                {
                    return game.clone_from(next);
                }
                (Change::Review(id, review), Change::Review(same, next)) if id == same => {
                    return *review = next.merged(review);
                }
                (Change::Person(person), Change::Person(next)) if person.id == next.id => {
                    return **person = next.merged(person);
                }
                (Change::Table(id), Change::Table(next)) if id == next => return,
                (Change::Table(_), Change::Table(_)) => break,
                _ => {}
            }
        }
        self.changes.push(change);
    }

    /// Lets go of what was written. What follows from a game that now has another id goes with it.
    pub(crate) fn settle(&mut self, forks: &[Fork]) {
        self.changes.drain(..std::mem::take(&mut self.in_flight));
        for &Fork { from, to, .. } in forks {
            for change in &mut self.changes {
                match change {
                    Change::Game { base, game } if game.id == from => {
                        base.iter_mut().chain([game]).for_each(|it| *it = it.copy(to).into());
                    }
                    Change::Table(id) if *id == from => *id = to,
                    _ => {}
                }
            }
        }
    }

    pub(crate) fn discard(&mut self, ids: &[GameId]) {
        self.changes
            .retain(|it| !matches!(it, Change::Game { game, .. } if ids.contains(&game.id)));
    }
}
