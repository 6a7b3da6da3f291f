//! What is said under a puzzle's board.

use kibitz_exercise::{Exercise, Hint, Miss, Progress};
use kibitz_practice::{Drill, Mistake, Puzzle, PuzzleTheme};
use kibitz_review::{Merit, ReasonKind};
use kibitz_rules::{History, Move, Position};

use crate::arguments::placed;
use crate::reasons::{Commentator, Reader};
use crate::words::{self, full_stop, sentences};
use crate::{refusals, spoken};

messages!(pub "drill");

pub fn heading(exercise: &Exercise, is_repeat: bool) -> String {
    let to_move = words::to_move(exercise.task().solver());
    match exercise.progress() {
        Progress::Solved { .. } => say::right().into(),
        Progress::Missed(_) => say::wrong().into(),
        Progress::Replying => say::good_move().into(),
        _ if exercise.plies() > 1 => say::keep_going().into(),
        _ if is_repeat => words::facts(&[say::repeat(), &to_move]),
        _ => to_move,
    }
}

pub fn sentence(drill: &Drill, exercise: &Exercise) -> String {
    let Some(history) = exercise.history() else { return String::new() };
    let tried = exercise.last_move().filter(|_| !exercise.takes_moves());
    let Some((position, mv)) = tried else { return task(drill, exercise, history) };
    match (exercise.progress(), drill) {
        (Progress::Weighing(_), _) => say::weighing().into(),
        (Progress::Solved { .. }, Drill::Mistake(mistake)) => mistake_mended(mistake, mv),
        (Progress::Solved { .. }, Drill::Puzzle(puzzle)) => {
            solved(puzzle, &history.moves()[puzzle.history.plies()..])
        }
        (Progress::Solved { .. }, Drill::Easy(_)) => match position.captured(mv) {
            _ if history.position().is_checkmate() => say::easy_mate().into(),
            Some(role) => say::easy_took(role),
            None => say::easy_solved().into(),
        },
        (Progress::Missed(Miss::Refuted { reason: Some(reason), .. }), Drill::Easy(_))
            if reason.punishment().is_some() =>
        {
            say::not_escaped().into()
        }
        (Progress::Missed(_), Drill::Easy(_)) => say::easy_stronger().into(),
        (Progress::Solved { .. }, Drill::Escape(_)) => say::escaped().into(),
        (Progress::Missed(_), Drill::Escape(_)) => say::not_escaped().into(),
        (Progress::Missed(Miss::Refuted { reason: Some(reason), .. }), _) => {
            Commentator::new(&position, Reader::Mover).reason(reason)
        }
        (Progress::Missed(_), _) => say::stronger(&position.san(mv)),
        _ => full_stop(&spoken::a_move(&position, mv)),
    }
}

fn task(drill: &Drill, exercise: &Exercise, history: &History) -> String {
    let position = history.position();
    if let Some(objection) = exercise.objection() {
        return refusals::sentence(position, objection);
    }
    match (exercise.hint(), exercise.best(), drill) {
        (Hint::Piece, Some(best), _) => say::hint_piece(placed(position, best.from())),
        (Hint::Move, Some(best), _) => say::hint_move(&spoken::a_move(position, best)),
        (_, _, Drill::Mistake(Mistake { date, played, .. })) => {
            let san = &position.san(*played);
            date.map_or_else(|| say::better_than(san), |day| say::better_than_on(day, san))
        }
        (_, _, Drill::Escape(_)) => say::find_escape().into(),
        (_, best, Drill::Puzzle(puzzle) | Drill::Easy(puzzle)) => {
            let last = history.steps().next_back();
            let last = last.map(|(before, mv)| just_played(before, mv)).unwrap_or_default();
            let goal = match best {
                Some(best) if position.play(best).is_checkmate() => say::find_mate(),
                _ if puzzle.theme == PuzzleTheme::Capture && puzzle.solution().len() == 1 => {
                    say::find_capture()
                }
                _ => say::find_best(),
            };
            sentences(&[&last, goal])
        }
    }
}

fn just_played(before: &Position, mv: Move) -> String {
    let (side, piece) = (before.turn(), placed(before, mv.from()).role);
    match before.captured(mv) {
        Some(taken) => say::just_took(side, piece, taken, mv.to()),
        None => say::just_moved(side, piece, mv.landing()),
    }
}

fn mistake_mended(mistake: &Mistake, found: Move) -> String {
    let position = mistake.history.position();
    let [found, played] = [found, mistake.played].map(|mv| position.san(mv));
    let why = Commentator::new(position, Reader::Mover).reason(&mistake.reason);
    say::mended(mistake.reason.way, &found, &played, &why)
}

/// Any mate is accepted, so a mate is told as it was played.
fn solved(puzzle: &Puzzle, played: &[Move]) -> String {
    let position = puzzle.history.position();
    let mate = Merit::of_line(position, played).filter(|it| !matches!(it, Merit::Wins { .. }));
    Commentator::new(position, Reader::Mover).solution(mate.as_ref().unwrap_or(&puzzle.merit))
}
