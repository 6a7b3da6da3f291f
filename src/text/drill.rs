//! What is said under a puzzle's board.

use kibitz_commentary::{Commentator, Reader};
use kibitz_practice::{Drill, Mistake, Puzzle, Stage, Task, Theme};
use kibitz_review::{Merit, Outcome, Way};
use kibitz_rules::Move;

use super::words::{color, piece_on};
use super::{library, refusals, spoken};

pub(crate) const NEXT: &str = "Next puzzle";

pub(crate) fn heading(drill: &Drill, is_repeat: bool) -> String {
    let side = color(drill.history().position().turn());
    match drill.stage() {
        Stage::Judged(_, Outcome::Right { .. }) => "That’s it".into(),
        Stage::Judged(..) => "Not quite".into(),
        Stage::Replying(_) => "Good move".into(),
        _ if !drill.found().is_empty() => "Good move. Keep going".into(),
        _ if is_repeat => format!("A repeat · {side} to move"),
        _ => format!("{side} to move"),
    }
}

pub(crate) fn sentence(drill: &Drill) -> String {
    let position = drill.history().position();
    match (drill.stage(), drill.task()) {
        (Stage::Open, _) => task(drill),
        (Stage::Replying(mv), _) => spoken::a_move(position, *mv) + ".",
        (Stage::Weighing(_), _) => "Let’s see…".into(),
        (Stage::Judged(mv, Outcome::Right { .. }), Task::Mistake(it)) => mended(it, *mv),
        (Stage::Judged(mv, Outcome::Right { .. }), Task::Puzzle(it)) => {
            solved(it, &[drill.found(), &[*mv]].concat())
        }
        (Stage::Judged(_, Outcome::Wrong { reason: Some(reason), .. }), _) => {
            Commentator::new(position, Reader::Mover).reason(reason)
        }
        (Stage::Judged(mv, _), _) => {
            format!("You have something stronger than {}.", position.san(*mv))
        }
    }
}

fn task(drill: &Drill) -> String {
    let position = drill.history().position();
    if let Some(objection) = drill.objection() {
        return refusals::sentence(position, objection);
    }
    match (drill.hints(), drill.best(), drill.task()) {
        (1, Some(best), _) => format!("Move the {}.", piece_on(position, best.from())),
        (2, Some(best), _) => format!("Play {}.", spoken::a_move(position, best)),
        (_, _, Task::Mistake(Mistake { date, played, .. })) => {
            let dated = |day| format!("your game of {}", library::date(day));
            let game = date.map_or("one of your games".into(), dated);
            format!("In {game} you played {} here. Find something better.", position.san(*played))
        }
        (_, best, Task::Puzzle(puzzle)) => {
            let last = drill.history().steps().next_back();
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
