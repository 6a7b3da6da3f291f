//! A child's puzzles, which come in short sets with an end.

use kibitz_exercise::{Problem, Task};
use kibitz_game::{Fingerprint, Millis};
use kibitz_profile::Person;
use kibitz_rules::Role;

use crate::{Drill, Puzzle, PuzzleFilter, PuzzleTheme};

pub const EASY_SET: usize = 5;
/// So many sets come before the first with a fork.
const SETS_WITHOUT_FORKS: usize = 2;
/// The place in a set at which a piece must be saved.
const ESCAPE: usize = 2;

/// How many of their present set a person has tried.
pub fn easy_place(person: &Person) -> usize {
    person.easy_results().len() % EASY_SET
}

/// What they are asked next.
pub fn easy_filter(person: &Person) -> PuzzleFilter {
    let sets_done = person.easy_results().len() / EASY_SET;
    match easy_place(person) {
        1 | 4 => PuzzleFilter::Easy(PuzzleTheme::MateInOne),
        ESCAPE => PuzzleFilter::Escape,
        3 if sets_done >= SETS_WITHOUT_FORKS => PuzzleFilter::Easy(PuzzleTheme::Fork),
        _ => PuzzleFilter::Easy(PuzzleTheme::Capture),
    }
}

pub fn easy_drill(place: usize, puzzle: Puzzle) -> Drill {
    escape(&puzzle).filter(|_| place == ESCAPE).map_or(Drill::Easy(puzzle), Drill::Escape)
}

/// A free piece seen from its owner's side, one move sooner, where stepping away saves it.
pub(crate) fn escape(puzzle: &Puzzle) -> Option<Task> {
    let (position, capture) = (puzzle.history.position(), *puzzle.line.first()?);
    let is_plain = |role: &Role| *role != Role::Pawn && *role != position.role_on(capture.from());
    position.captured(capture).filter(is_plain)?;
    let task = Task::problem(Problem::Defend, position.pass()?)?;
    (task.solution().first()?.from == capture.to()).then_some(task)
}

/// How many of the last whole set were solved at the first try.
pub fn easy_solved(person: &Person) -> usize {
    let results = person.easy_results();
    results.chunks_exact(EASY_SET).next_back().into_iter().flatten().filter(|&&it| it).count()
}

/// For that set.
pub fn easy_stars(person: &Person) -> u8 {
    let solved = easy_solved(person);
    1 + u8::from(2 * solved > EASY_SET) + u8::from(solved == EASY_SET)
}

/// The last puzzle of a set earns its stars.
pub fn record_easy_try(person: &mut Person, puzzle: Fingerprint, is_solved: bool, now: Millis) {
    person.note_easy_try(puzzle, is_solved, now);
    if easy_place(person) == 0 {
        let key = format!("easy-set/{}", person.easy_results().len() / EASY_SET);
        person.stars.award(&key, easy_stars(person));
    }
}
