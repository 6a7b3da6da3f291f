//! The beginner's path. Its stages are in `assets/path.json`, which `docs/lessons.md` describes.

#![forbid(unsafe_code)]

mod attempt;
mod field;
mod kingless_goal;
mod little;
mod problem;

use kibitz_rules::Role;
use serde::Deserialize;

pub use attempt::{Attempt, Miss, Progress, Refused};
pub use kingless_goal::KinglessGoal;
pub use little::{Contest, LittleGame};
pub use problem::Problem;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: String,
    pub title: String,
    /// As a page of the book has.
    pub emblem: String,
    pub task: String,
    pub goal: Goal,
    /// Each lists its pieces, such as `Ra1 pa5 *h5`: White's in capitals, and `*` for a star.
    #[serde(default)]
    pub boards: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Goal {
    KinglessGoal(KinglessGoal),
    Problem(Problem),
    Contest(Contest),
}

impl Stage {
    /// A little game counts as one.
    pub fn size(&self) -> usize {
        self.boards.len().max(1)
    }

    /// The name under which a board's stars are kept.
    pub fn key(&self, board: usize) -> String {
        format!("{}/{board}", self.id)
    }

    /// There is none for a little game, or for a board that cannot be read or solved.
    pub fn begin(&self, board: usize) -> Option<Attempt> {
        Attempt::new(self.goal, self.boards.get(board)?)
    }
}

/// Every board of the path in order, by its stage's index and its own.
pub fn boards(stages: &[Stage]) -> impl Iterator<Item = (usize, usize)> {
    let of_stage =
        |(index, stage): (usize, &Stage)| (0..stage.size()).map(move |board| (index, board));
    stages.iter().enumerate().flat_map(of_stage)
}

/// Where there are no choices to make, a pawn becomes this.
const PROMOTION: Role = Role::Queen;
