//! Every tap gets an answer, in picture and in sound.

use kibitz_board::Gesture;
use kibitz_rules::{GameResult, Square};

use crate::{Exercise, ExerciseCue, Goal, Progress};

impl Exercise {
    /// Follows a tap. One that would show nothing is marked, and a second there takes the mark away.
    pub(crate) fn tap(&mut self, square: Square) {
        let was_marked = self.idle_tap.take() == Some(square);
        let mut before = self.clone();
        before.board.follow(&mut before.hand, Gesture::Slip);
        self.follow(Gesture::Tap(square));
        if !was_marked && self.scene() == before.scene() {
            self.idle_tap = Some(square);
        }
    }

    /// Makes a change, and says what it sounds like.
    pub(crate) fn cued(
        &mut self,
        is_try: bool,
        change: impl FnOnce(&mut Self),
    ) -> Option<ExerciseCue> {
        let (plies, before) = (self.plies(), self.progress.clone());
        change(self);
        match self.progress {
            _ if self.progress == before => {}
            Progress::Missed(_) if self.task.goal != Goal::Arrows => {
                return Some(ExerciseCue::Missed);
            }
            Progress::Ended(_) if self.is_lost() => return Some(ExerciseCue::Missed),
            Progress::Solved { .. } | Progress::Ended(_) => return Some(ExerciseCue::Succeeded),
            _ => {}
        }
        let is_refused = is_try && (self.objection().is_some() || self.idle_tap.is_some());
        (self.plies() > plies)
            .then_some(ExerciseCue::Moved)
            .or(is_refused.then_some(ExerciseCue::Refused))
    }

    /// Whether the one person at a little game has lost it.
    pub fn is_lost(&self) -> bool {
        self.progress == Progress::Ended(GameResult::Win(!self.task.solver()))
            && !self.task.goal.takes_both_sides()
    }

    /// Whether the last tap was of no use, though a move is wanted.
    pub fn needs_a_nudge(&self) -> bool {
        self.idle_tap.is_some() && self.progress == Progress::Going && self.objection().is_none()
    }
}
