//! Which puzzles are up today.

use std::collections::HashSet;

use kibitz_profile::{DueState, LocalTime, Repeats};

use crate::{GameNotes, Mistake};

/// A day's practice ends after this many.
pub const A_DAY: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyPlan<'a> {
    pub repeats: Vec<&'a Mistake>,
    pub fresh: Vec<&'a Mistake>,
    /// How many must wait for another day.
    pub later: usize,
}

impl<'a> DailyPlan<'a> {
    /// Repeats come first, and then the mistakes of the latest games.
    pub fn new(games: &'a [GameNotes], progress: &Repeats, time: LocalTime) -> DailyPlan<'a> {
        let (mut plan, mut seen) = (DailyPlan::default(), HashSet::new());
        for puzzle in games.iter().flat_map(|game| &game.puzzles).filter(|it| seen.insert(it.id)) {
            match progress.due_state(puzzle.id, time) {
                DueState::Due => plan.repeats.push(puzzle),
                DueState::New => plan.fresh.push(puzzle),
                DueState::Later => plan.later += 1,
                DueState::Done => {}
            }
        }
        let mut room = A_DAY.saturating_sub(progress.answered_today(time));
        for pile in [&mut plan.repeats, &mut plan.fresh] {
            plan.later += pile.len().saturating_sub(room);
            pile.truncate(room);
            room -= pile.len();
        }
        plan
    }

    pub fn in_order(&self) -> impl Iterator<Item = &'a Mistake> {
        self.repeats.iter().chain(&self.fresh).copied()
    }
}
