use kibitz_board::Hand;
use kibitz_exercise::{Exercise, Miss, Progress, ReviewedMove, Task};
use kibitz_review::GameReview;
use kibitz_rules::{Color, History, Move};

use crate::Sideline;

/// The exercise of bettering one move of the game. Here a refutation is played out on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub exercise: Exercise,
    /// The game up to that move.
    pub history: History,
    pub best: Move,
    /// The try, and then its refutation.
    pub(crate) line: Sideline,
    /// The board faces whoever is trying, for as long as they are.
    pub(crate) bottom: Color,
}

impl Retry {
    /// There is something to try wherever the review names a better move.
    pub(crate) fn new(review: &GameReview, ply: usize, hand: Hand) -> Option<Retry> {
        let (history, best) = (review.history().up_to(ply), review.grades().get(ply)?.better?);
        let reviewed = ReviewedMove {
            played: review.history().moves()[ply],
            before: review.engine_line(ply)?.clone(),
            after: review.engine_line(ply + 1).cloned(),
        };
        Some(Retry {
            exercise: Exercise::new(Task::better_move(history.clone(), reviewed), hand),
            line: Sideline::new(history.clone()),
            bottom: history.position().turn(),
            history,
            best,
        })
    }

    pub fn tried(&self) -> Option<Move> {
        self.exercise.last_move().map(|(_, mv)| mv)
    }

    /// Changes the exercise, and keeps the line in step with it.
    pub(crate) fn change<R>(&mut self, change: impl FnOnce(&mut Exercise) -> R) {
        let before = self.exercise.progress().clone();
        change(&mut self.exercise);
        if *self.exercise.progress() == before {
            return;
        }
        self.line = Sideline::new(self.history.clone());
        if let Some(tried) = self.tried() {
            self.line.branch(tried);
        }
        match self.exercise.progress() {
            Progress::Missed(Miss::Refuted { reason: Some(reason), .. }) => self.line.prove(reason),
            Progress::Missed(Miss::Refuted { reply, .. }) => self.line.queue(reply.as_slice()),
            _ => {}
        }
    }
}
