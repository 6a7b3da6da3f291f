//! How a try is judged, and how the other side answers it.

mod arrows;
mod contest;
mod kingless;
mod ladder;
mod play_out;
mod problem;

use kibitz_game::UciMove;
use kibitz_profile::Seating;
use kibitz_review::{EngineLine, Judge, TryOutcome};
use kibitz_rules::{History, Move};

pub use contest::Contest;
pub use kingless::KinglessGoal;
pub(crate) use ladder::ladder_move;
pub use play_out::PlayOut;
pub use problem::Problem;
pub(crate) use problem::free_capture;

use crate::board::ExerciseBoard::{Chess, Kingless};
use crate::exercise::ExerciseTurn;
use crate::{Exercise, Miss, Progress};

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// Follow the solution, for both sides. Its last move may be one that is refused.
    Arrows,
    PlayOut(PlayOut),
    Problem(Problem),
    Kingless(KinglessGoal),
    Contest {
        contest: Contest,
        friend: Option<Seating>,
    },
    /// Only the solution's own moves will do, or a mate.
    Line {
        replies: Vec<UciMove>,
        /// They are the best moves, so the engine can say what is wrong with another.
        is_best: bool,
    },
    /// Any moves, for both sides.
    Free,
    /// Any move will do that the engine finds good enough.
    BetterMove(Box<ReviewedMove>),
}

/// A move of a game, with what its review has found.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub played: Move,
    pub before: EngineLine,
    /// If it is known, trying the same move again needs no engine.
    pub after: Option<EngineLine>,
}

impl ReviewedMove {
    fn judge(&self, history: &History, mv: Move) -> Judge {
        let judge = Judge::knowing(history, &self.before, mv);
        match &self.after {
            Some(after) if mv == self.played => judge.with_sequel(after.clone()),
            _ => judge,
        }
    }
}

impl Goal {
    pub fn takes_both_sides(&self) -> bool {
        matches!(self, Goal::Arrows | Goal::Free | Goal::Contest { friend: Some(_), .. })
    }

    pub(crate) fn turns_the_board(&self) -> bool {
        matches!(self, Goal::Contest { friend: Some(Seating::PassThePhone), .. })
    }

    pub(crate) fn opponent_stands_still(&self) -> bool {
        matches!(self, Goal::Kingless(_) | Goal::PlayOut(PlayOut::Clear))
    }

    pub fn is_against_engine(&self) -> bool {
        matches!(self, Goal::PlayOut(_)) && !self.opponent_stands_still()
    }

    pub(crate) fn weigh(&self, judge: Judge) -> Progress {
        match (judge.outcome(), self) {
            (None, _) => Progress::Weighing(Box::new(judge)),
            // A far longer search than this one has shown that the line is the only solution.
            (Some(TryOutcome::Right { .. }), Goal::Line { .. }) => {
                Progress::Missed(Miss::Refuted { reason: None, reply: None })
            }
            (Some(TryOutcome::Right { is_best, merit }), _) => Progress::Solved { is_best, merit },
            (Some(TryOutcome::Wrong { reason, reply }), _) => {
                Progress::Missed(Miss::Refuted { reason, reply })
            }
        }
    }
}

impl Exercise {
    /// The verdict on the last move, by either side. `Going` leaves open whose turn it is.
    pub(crate) fn judge(&self) -> Progress {
        let Some(ExerciseTurn { before, mv }) = self.turns.last() else { return Progress::Going };
        let last = |history: &History| history.moves()[history.plies() - 1];
        let by_solution = self.rest_of_solution().map(|rest| match rest {
            [] => Progress::SOLVED,
            _ => Progress::Going,
        });
        match (&self.task.goal, before, &self.board) {
            (Goal::Free, ..) => Progress::Going,
            (Goal::PlayOut(goal), _, Chess(after)) => goal.judge(after),
            (Goal::Problem(problem), _, Chess(after)) => problem.judge(after),
            (Goal::Kingless(goal), Kingless(before), _) => goal.judge(before, *mv),
            (Goal::Contest { contest, .. }, Kingless(before), _) => contest.judge(before, *mv),
            (Goal::Line { .. }, before, Chess(after))
                if after.position().is_checkmate() && before.turn() == self.task.solver() =>
            {
                Progress::SOLVED
            }
            (Goal::Arrows | Goal::Line { is_best: false, .. }, ..) => {
                by_solution.unwrap_or(Progress::Missed(Miss::NotTheTask))
            }
            (goal @ Goal::Line { .. }, Chess(before), Chess(after)) => {
                by_solution.unwrap_or_else(|| goal.weigh(Judge::new(before, last(after))))
            }
            (goal @ Goal::BetterMove(reviewed), Chess(before), Chess(after)) => {
                goal.weigh(reviewed.judge(before, last(after)))
            }
            _ => unreachable!("a task pairs each goal with its kind of board"),
        }
    }

    /// The opponent's answer, unless the engine must choose it.
    pub(crate) fn reply(&self, chance: u64) -> Option<UciMove> {
        match (&self.task.goal, &self.board) {
            // Not even a king that stands still may stay in check.
            (Goal::PlayOut(PlayOut::Clear), Chess(game)) => {
                game.position().legal_moves().first().map(|&mv| mv.into())
            }
            (Goal::Problem(problem), Chess(game)) => problem.reply(game.position()).map(Into::into),
            (Goal::Contest { contest, .. }, Kingless(board)) => contest.reply(board, chance),
            (Goal::Line { replies, .. }, _) => replies.get(self.plies() / 2).copied(),
            _ => None,
        }
    }
}
