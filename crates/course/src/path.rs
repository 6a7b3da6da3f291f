//! The shape of `assets/path.json`, and the stars that its boards earn.

use kibitz_exercise::{Contest, Exercise, KinglessBoard, KinglessGoal, Problem, Progress, Task};
use kibitz_rules::{Bitboard, Color, GameResult, Position, Role, Setup, Square};
use serde::Deserialize;

/// This many moves more than the fewest still earn two stars.
const SPARE_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Path {
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: String,
    /// As a page of the book has.
    pub emblem: String,
    pub goal: StageGoal,
    /// Each lists its pieces, such as `Ra1 pa5 *h5`: White's in capitals, and `*` for a star.
    #[serde(default)]
    pub boards: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum StageGoal {
    Kingless(KinglessGoal),
    Problem(Problem),
    Contest(Contest),
}

/// A board by its stage's index and its own, which sort in the order of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId {
    pub stage: usize,
    pub board: usize,
}

impl Path {
    fn boards(&self) -> impl Iterator<Item = BoardId> {
        let of_stage = |(stage, it): (usize, &Stage)| {
            (0..it.size()).map(move |board| BoardId { stage, board })
        };
        self.stages.iter().enumerate().flat_map(of_stage)
    }

    /// There is none unless the board is on the path.
    pub fn stage_of(&self, id: BoardId) -> Option<&Stage> {
        self.stages.get(id.stage).filter(|stage| id.board < stage.size())
    }

    /// The name under which a board's stars are kept.
    pub fn key(&self, id: BoardId) -> String {
        format!("{}/{}", self.stages[id.stage].id, id.board)
    }

    pub fn after(&self, id: BoardId) -> Option<BoardId> {
        self.boards().find(|&next| next > id)
    }

    /// The first board that has earned nothing. A little game never holds anyone back.
    pub fn first_unsolved(&self, stars: impl Fn(BoardId) -> u8) -> Option<BoardId> {
        self.boards().find(|&id| !self.stages[id.stage].boards.is_empty() && stars(id) == 0)
    }

    /// The stars of a stage of boards, if this is its last and all of them are done.
    pub fn finished_at(&self, id: BoardId, stars: impl Fn(BoardId) -> u8) -> Option<usize> {
        let earned = self
            .boards()
            .filter(|it| it.stage == id.stage)
            .map(|it| Some(usize::from(stars(it))).filter(|&it| it > 0));
        earned.sum::<Option<usize>>().filter(|_| id.board + 1 == self.stages[id.stage].boards.len())
    }

    /// A stage's fewest stars, and the first board that has so few.
    pub fn weakest(&self, stage: usize, stars: impl Fn(BoardId) -> u8) -> (u8, BoardId) {
        let boards = self.boards().filter(|id| id.stage == stage);
        boards.map(|id| (stars(id), id)).min().unwrap_or((0, BoardId { stage, board: 0 }))
    }
}

impl Stage {
    /// A little game counts as one.
    pub fn size(&self) -> usize {
        self.boards.len().max(1)
    }

    /// There is none for a little game, or for a board that cannot be read or solved.
    /// A stage's first board points out its first move.
    pub fn to_task(&self, index: usize) -> Option<Task> {
        let board = read_board(self.boards.get(index)?)?;
        let task = match self.goal {
            StageGoal::Kingless(goal) => Task::kingless(goal, board),
            StageGoal::Problem(problem) => Task::problem(problem, position(board)?),
            StageGoal::Contest(_) => None,
        };
        Some(task?.guided(usize::from(index == 0)))
    }
}

fn read_board(pieces: &str) -> Option<KinglessBoard> {
    let mut board =
        KinglessBoard { placement: [None; 64], stars: Bitboard::EMPTY, turn: Color::White };
    for word in pieces.split_whitespace() {
        let (letter, square) = (word.chars().next()?, word.get(1..)?.parse::<Square>().ok()?);
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match letter {
            '*' => board.stars = board.stars.with(square),
            _ => board.placement[square.index()] = Some(Role::from_letter(letter)?.of(color)),
        }
    }
    Some(board)
}

/// White is to move, with every right that the pieces allow. A star marks the en passant square.
fn position(board: KinglessBoard) -> Option<Position> {
    let setup = Setup { board: board.placement, en_passant: board.stars.first(), ..Setup::start() };
    setup.validate().ok()
}

/// What a board or a little game of the path has earned so far, from 0 to 3.
pub fn stars(exercise: &Exercise) -> u8 {
    let spare_moves = exercise.moves_made().saturating_sub(exercise.task().solution().len());
    match (exercise.progress(), spare_moves) {
        // Nobody can say which of two people at one board is on the path.
        (Progress::Ended(_), _) if exercise.task().goal().takes_both_sides() => 0,
        (Progress::Solved { .. }, 0) | (Progress::Ended(GameResult::Win(Color::White)), _) => 3,
        (Progress::Solved { .. }, ..=SPARE_MOVES) | (Progress::Ended(GameResult::Draw), _) => 2,
        (Progress::Solved { .. } | Progress::Ended(_), _) => 1,
        _ => 0,
    }
}
