//! What is said under a puzzle's board.

use kibitz_commentary::{Commentator, Reader};
use kibitz_exercise::{Exercise, Hint, Miss, Progress};
use kibitz_practice::{Drill, Mistake, Puzzle, Theme};
use kibitz_review::{Merit, Way};
use kibitz_rules::{History, Move};

use super::words::{color, piece_on};
use super::{library, refusals, spoken};

pub(crate) const NEXT: &str = "Next puzzle";

pub(crate) fn heading(exercise: &Exercise, is_repeat: bool) -> String {
    let side = color(exercise.task().solver());
    match exercise.progress() {
        Progress::Solved { .. } => "That’s it".into(),
        Progress::Missed(_) => "Not quite".into(),
        Progress::Replying => "Good move".into(),
        _ if exercise.plies() > 1 => "Good move. Keep going".into(),
        _ if is_repeat => format!("A repeat · {side} to move"),
        _ => format!("{side} to move"),
    }
}

pub(crate) fn sentence(drill: &Drill, exercise: &Exercise) -> String {
    let Some(history) = exercise.history() else { return String::new() };
    let tried = exercise.last_move().filter(|_| !exercise.takes_moves());
    let Some((position, mv)) = tried else { return task(drill, exercise, history) };
    match (exercise.progress(), drill) {
        (Progress::Weighing(_), _) => "Let’s see…".into(),
        (Progress::Solved { .. }, Drill::Mistake(mistake)) => mended(mistake, mv),
        (Progress::Solved { .. }, Drill::Puzzle(puzzle)) => {
            solved(puzzle, &history.moves()[puzzle.history.plies()..])
        }
        (Progress::Missed(Miss::Refuted { reason: Some(reason), .. }), _) => {
            Commentator::new(&position, Reader::Mover).reason(reason)
        }
        (Progress::Missed(_), _) => {
            format!("You have something stronger than {}.", position.san(mv))
        }
        _ => spoken::a_move(&position, mv) + ".",
    }
}

fn task(drill: &Drill, exercise: &Exercise, history: &History) -> String {
    let position = history.position();
    if let Some(objection) = exercise.objection() {
        return refusals::sentence(position, objection);
    }
    match (exercise.hint(), exercise.best(), drill) {
        (Hint::Piece, Some(best), _) => format!("Move the {}.", piece_on(position, best.from())),
        (Hint::Move, Some(best), _) => format!("Play {}.", spoken::a_move(position, best)),
        (_, _, Drill::Mistake(Mistake { date, played, .. })) => {
            let dated = |day| format!("your game of {}", library::date(day));
            let game = date.map_or("one of your games".into(), dated);
            format!("In {game} you played {} here. Find something better.", position.san(*played))
        }
        (_, best, Drill::Puzzle(puzzle)) => {
            let last = history.steps().next_back();
            let last = last.map(|(before, mv)| spoken::a_move(before, mv)).unwrap_or_default();
            let goal = match best {
                Some(best) if position.play(best).is_checkmate() => "Find a checkmate in one move",
                _ if puzzle.theme == Theme::Capture && puzzle.solution().len() == 1 => {
                    "Find the capture that wins"
                }
                _ => "Find the best move",
            };
            format!("{last}. {goal}.")
        }
    }
}

fn mended(mistake: &Mistake, found: Move) -> String {
    let position = mistake.history.position();
    let [found, played] = [found, mistake.played].map(|mv| position.san(mv));
    let why = Commentator::new(position, Reader::Mover).reason(&mistake.reason);
    match mistake.reason.way {
        Way::Allows => format!("{found} is good. In the game, {played} went wrong. {why}"),
        Way::Misses => format!("{found} is good. In the game: {why}"),
    }
}

/// Any mate is accepted, so a mate is told as it was played.
fn solved(puzzle: &Puzzle, played: &[Move]) -> String {
    let position = puzzle.history.position();
    let mate = Merit::of_line(position, played).filter(|it| !matches!(it, Merit::Wins { .. }));
    Commentator::new(position, Reader::Mover).solution(mate.as_ref().unwrap_or(&puzzle.merit))
}
