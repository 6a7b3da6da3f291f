//! A child's review: something done well, something to learn, and one move to try again.

use kibitz_board::Hand;
use kibitz_exercise::Task;
use kibitz_review::{GameReview, Reason};
use kibitz_rules::{Color, Move};

use crate::Retry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    WellDone,
    ToLearn,
    TryAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChildMoment {
    pub kind: MomentKind,
    pub ply: usize,
    /// The first two are arrows to follow.
    pub task: Task,
}

/// A game with no fault, or nothing to praise, has fewer.
pub fn three_moments(review: &GameReview, side: Color) -> Vec<ChildMoment> {
    let (history, grades) = (review.history(), review.grades());
    let arrows = |kind: MomentKind, ply: usize, moves: &[Move]| {
        let task = Task::arrows(history.up_to(ply), moves.iter().map(|&mv| mv.into()).collect());
        ChildMoment { kind, ply, task: task.seen_from(side) }
    };
    let well_done =
        |(_, ply): (_, usize)| arrows(MomentKind::WellDone, ply, &[history.moves()[ply]]);
    let to_learn = |&ply: &usize| {
        let moves = match grades[ply].reason.as_ref().and_then(Reason::punishment) {
            Some(punishment) => vec![history.moves()[ply], punishment],
            None => vec![grades[ply].better?],
        };
        Some(arrows(MomentKind::ToLearn, ply, &moves))
    };
    let try_again = |&ply: &usize| {
        let task = Retry::new(review, ply, Hand::default())?.exercise.task().clone();
        Some(ChildMoment { kind: MomentKind::TryAgain, ply, task })
    };
    let faults = review.lessons(&[side], 2);
    let moments = [
        review.summary(side).praise.map(well_done),
        faults.first().and_then(to_learn),
        faults.last().and_then(try_again),
    ];
    moments.into_iter().flatten().collect()
}
