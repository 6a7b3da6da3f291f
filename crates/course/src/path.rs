//! The shape of `assets/path.json`, and the stars that its boards earn.

use std::ops::Range;

use kibitz_exercise::{Contest, Exercise, KinglessBoard, KinglessGoal, Problem, Progress, Task};
use kibitz_game::{Level, replay};
use kibitz_profile::Person;
use kibitz_rules::{Bitboard, Color, GameResult, History, Position, Role, Setup, Square};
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
    /// The id of the chapter that this stage begins.
    pub chapter: Option<String>,
    /// The first real game comes before this stage, and the lessons begin with it.
    #[serde(default, rename = "after-game")]
    pub is_after_game: bool,
    /// As a page of the book has.
    pub emblem: String,
    /// Without one, each board has its line.
    pub goal: Option<StageGoal>,
    /// Each lists its pieces, such as `Ra1 pa5 *h5`: White's in capitals, and `*` for a star.
    /// Or it lists the moves from the start of a game. After a `>` comes the line that solves it.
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

    /// There is none before the first real game, nor at the end.
    pub fn after(&self, id: BoardId) -> Option<BoardId> {
        let next = self.boards().find(|&next| next > id);
        next.filter(|it| it.board > 0 || !self.stages[it.stage].is_after_game)
    }

    pub fn find(&self, stage: &str) -> Option<usize> {
        self.stages.iter().position(|it| it.id == stage)
    }

    /// The index of the first stage after the first real game.
    pub fn first_lesson(&self) -> usize {
        self.stages.iter().position(|it| it.is_after_game).unwrap_or(self.stages.len())
    }

    /// Each chapter's id, and the indexes of its stages.
    pub fn chapters(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let runs = self.stages.chunk_by(|_, next| next.chapter.is_none());
        runs.scan(0, |end, stages| {
            *end += stages.len();
            Some((stages[0].chapter.as_deref().unwrap_or(""), *end - stages.len()..*end))
        })
    }

    /// The first board that has earned nothing. A little game never holds anyone back. There is
    /// none while the first real game is what comes next, unless lessons are under way.
    pub fn next_for(&self, person: &Person) -> Option<BoardId> {
        let stars = |id: BoardId| person.stars.of(&self.key(id));
        let next =
            self.boards().find(|&id| !self.stages[id.stage].boards.is_empty() && stars(id) == 0)?;
        let is_at_game = next == BoardId { stage: self.first_lesson(), board: 0 };
        (!is_at_game || person.cpu_results.has_beaten(Level::FIRST)).then_some(next)
    }

    pub fn standing(&self, stage: usize, person: &Person) -> StageStanding {
        let boards = self.boards().filter(|id| id.stage == stage);
        let earned: Vec<_> = boards.map(|id| (person.stars.of(&self.key(id)), id)).collect();
        StageStanding {
            stars: earned.iter().map(|it| usize::from(it.0)).sum(),
            done: earned.iter().filter(|it| it.0 > 0).count(),
            boards: earned.len(),
            weakest: earned.iter().min().map_or(0, |it| it.1.board),
        }
    }
}

/// How far one person has got with a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageStanding {
    pub stars: usize,
    pub done: usize,
    pub boards: usize,
    /// The first board with the fewest stars.
    pub weakest: usize,
}

impl StageStanding {
    pub fn is_done(self) -> bool {
        self.done == self.boards
    }

    /// Out of three. Any board earns the first, and only a perfect stage the third.
    pub fn rating(self) -> u8 {
        (self.stars / self.boards.max(1)).max(self.done.min(1)) as u8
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
        let board = self.boards.get(index)?;
        let (board, line) = board.split_once('>').unwrap_or((board, ""));
        let task = match self.goal {
            Some(StageGoal::Kingless(goal)) => Task::kingless(goal, read_board(board)?),
            Some(StageGoal::Problem(problem)) => Task::problem(problem, position(board)?),
            Some(StageGoal::Contest(_)) => None,
            None => {
                let start = position(board)?;
                Some(Task::line(History::new(start), replay(start, line).ok()?.moves()))
            }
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
fn position(text: &str) -> Option<Position> {
    let Some(board) = read_board(text) else {
        return replay(Position::start(), text).ok().map(|game| *game.position());
    };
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
        (Progress::Solved { .. }, _) => 1,
        _ => 0,
    }
}
