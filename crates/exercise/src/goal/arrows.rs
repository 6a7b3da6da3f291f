//! An arrow that shows a rule by being refused.

use kibitz_board::{Gesture, Mark, Rules};
use kibitz_game::UciMove;
use kibitz_rules::Refusal;

use crate::{Exercise, Goal, Progress};

impl Exercise {
    /// The next arrow, if its move is refused, and why it is.
    pub(crate) fn refused_arrow(&self) -> Option<(UciMove, Refusal)> {
        let arrow = self.next_move().filter(|_| self.task.goal == Goal::Arrows)?;
        Some((arrow, self.history()?.explain(arrow.from, arrow.to)?))
    }

    /// However the solver follows the arrow, its refusal shows, and stays. That solves the task.
    pub(crate) fn follow_refused_arrow(
        &mut self,
        arrow: UciMove,
        refusal: Refusal,
        gesture: Gesture,
    ) {
        let UciMove { from, to, .. } = arrow;
        let is_ours = self.history().is_some_and(|game| game.movable().has(from));
        let is_held = self.scene().marked(Mark::Selected).has(from);
        let plies = self.plies();
        self.move_by_hand(match gesture {
            Gesture::Press(at) if at == to && is_held => return,
            Gesture::Press(at) | Gesture::Tap(at) if at == to && self.is_solved() => return,
            Gesture::Tap(at) if at == to && is_held => Gesture::Drag(from, to),
            Gesture::Drag(start, _) if start == from && !is_ours => Gesture::Tap(from),
            _ => gesture,
        });
        if self.plies() == plies {
            // Castling onto the rook is refused in the same way, and counts as well.
            let is_shown =
                self.objection().is_some_and(|it| it.from == from && it.refusal == refusal);
            self.progress = if is_shown { Progress::SOLVED } else { Progress::Going };
        }
    }
}
