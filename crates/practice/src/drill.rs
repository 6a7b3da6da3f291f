use kibitz_exercise::{ReviewedMove, Task};
use kibitz_rules::Move;

use crate::{Mistake, Puzzle};

/// Something that practice sets.
#[derive(Clone, Debug, PartialEq)]
pub enum Drill {
    Mistake(Mistake),
    Puzzle(Puzzle),
}

impl Drill {
    pub fn to_task(&self) -> Task {
        match self {
            Drill::Mistake(Mistake { history, played, best, .. }) => {
                let reviewed = ReviewedMove { played: *played, before: best.clone(), after: None };
                Task::better_move(history.clone(), reviewed)
            }
            Drill::Puzzle(puzzle) => Task::line(puzzle.history.clone(), puzzle.solution()),
        }
    }

    /// The solver's moves, with the replies between them.
    pub fn solution(&self) -> &[Move] {
        match self {
            Drill::Mistake(mistake) => mistake.best.line.get(..1).unwrap_or_default(),
            Drill::Puzzle(puzzle) => puzzle.solution(),
        }
    }
}
