//! A child's puzzles, which come in short sets with an end.

use kibitz_exercise::{Problem, Task};
use kibitz_profile::Person;
use kibitz_rules::Role;

use crate::{Drill, Puzzle, PuzzleFilter, PuzzleTheme};

pub const EASY_SET: usize = 5;
/// So many sets come before the first with a fork.
const SETS_WITHOUT_FORKS: usize = 2;
/// The place in a set at which a piece must be saved.
const ESCAPE: usize = 2;

fn key(set: usize) -> String {
    format!("easy-set/{set}")
}

fn sets_done(person: &Person) -> usize {
    (0..).take_while(|&set| person.stars.of(&key(set)) > 0).count()
}

/// What is asked at each place of a set.
pub fn easy_filter(place: usize, person: &Person) -> PuzzleFilter {
    PuzzleFilter::Easy(match place {
        1 | 4 => PuzzleTheme::MateInOne,
        3 if sets_done(person) >= SETS_WITHOUT_FORKS => PuzzleTheme::Fork,
        _ => PuzzleTheme::Capture,
    })
}

/// An escape is a free piece seen from its owner's side, one move sooner.
pub fn easy_drill(place: usize, puzzle: Puzzle) -> Drill {
    let (position, capture) = (puzzle.history.position(), puzzle.line[0]);
    let is_a_piece = position.captured(capture).is_some_and(|role| role != Role::Pawn);
    let start = position.pass().filter(|_| place == ESCAPE && is_a_piece);
    match start.and_then(|start| Task::problem(Problem::Defend, start)) {
        Some(task) => Drill::Escape(task),
        None => Drill::Puzzle(puzzle),
    }
}

/// For a set in which so many were solved at the first try.
pub fn easy_stars(solved: usize) -> u8 {
    1 + u8::from(2 * solved > EASY_SET) + u8::from(solved >= EASY_SET)
}

pub fn finish_easy_set(person: &mut Person, solved: usize) {
    person.stars.award(&key(sets_done(person)), easy_stars(solved));
}
