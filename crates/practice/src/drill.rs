use kibitz_exercise::{ReviewedMove, Task};
use kibitz_game::UciMove;

use crate::{Mistake, Puzzle};

/// Something that practice sets.
#[derive(Clone, Debug, PartialEq)]
pub enum Drill {
    Mistake(Mistake),
    Puzzle(Puzzle),
    /// The same, told with no notation.
    Easy(Puzzle),
    /// An attacked piece must be saved.
    Escape(Task),
}

impl Drill {
    pub fn to_task(&self) -> Task {
        match self {
            Drill::Mistake(Mistake { history, played, best, .. }) => {
                let reviewed = ReviewedMove { played: *played, before: best.clone(), after: None };
                Task::better_move(history.clone(), reviewed)
            }
            Drill::Puzzle(puzzle) | Drill::Easy(puzzle) => {
                Task::line(puzzle.history.clone(), puzzle.solution())
            }
            Drill::Escape(task) => task.clone(),
        }
    }

    /// The solver's moves, with the replies between them.
    pub fn solution(&self) -> Vec<UciMove> {
        match self {
            Drill::Puzzle(puzzle) | Drill::Easy(puzzle) => {
                puzzle.solution().iter().map(|&mv| mv.into()).collect()
            }
            _ => self.to_task().solution().to_vec(),
        }
    }
}
