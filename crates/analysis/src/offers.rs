//! What can be done from where a study stands.

use crate::{Action, Mode, Study};

impl Study {
    /// The ply of the next move that has a better one; from the summary, of the first.
    pub(crate) fn next_fault(&self) -> Option<usize> {
        let from = if self.mode == Mode::Summary { 0 } else { self.cursor };
        let grades = self.review.grades();
        (from..grades.len()).find(|&ply| grades[ply].better.is_some())
    }

    /// Whether an action has anything to do just now.
    pub fn offers(&self, action: Action) -> bool {
        let has_better = self.grade().is_some_and(|grade| grade.better.is_some());
        let (history, plies) = self.place();
        match (action, &self.mode) {
            (Action::Next | Action::GoTo(1..), Mode::Analysing(_)) => self.editor.next().is_some(),
            (Action::Previous | Action::GoTo(_), Mode::Analysing(_)) => plies > 0,
            (Action::Previous, Mode::Summary | Mode::Game) => plies > 0,
            (Action::Next, Mode::Trying(_)) => true,
            (Action::Next, _) => plies < history.plies(),
            (Action::GoTo(to), Mode::Summary | Mode::Game) => to.min(history.plies()) != plies,
            (Action::ShowMe | Action::TryAgain, Mode::Game | Mode::Showing(..)) => has_better,
            (Action::ShowBetter, _) => has_better,
            (Action::ShowMe, Mode::Trying(it)) => it.exercise.is_solved(),
            (Action::TryAgain, Mode::Trying(it)) => it.exercise.can_try_again(),
            (Action::Hint, Mode::Trying(it)) => !it.exercise.is_solved(),
            (Action::ShowMe | Action::TryAgain | Action::Hint, _) => false,
            (Action::StartTour, _) => self.review.is_done() && !self.lessons().is_empty(),
            (Action::ContinueTour, _) => self.tour.is_some(),
            (Action::NextFault, _) if self.tour.is_some() => false,
            (Action::NextFault, Mode::Trying(it)) if !it.exercise.is_solved() => false,
            (Action::NextFault, Mode::Showing(..) | Mode::Exploring(..)) => false,
            (Action::NextFault, _) => self.next_fault().is_some(),
            (Action::Return, _) => self.sideline().is_some(),
            _ => true,
        }
    }
}
