//! The beginner's path.

use kibitz_course::{BoardId, Path, Stage};
use kibitz_exercise::{Exercise, Miss, Progress};
use kibitz_game::Level;
use kibitz_rules::{ByColor, GameResult, Refusal};

use crate::language::fixed;
use crate::refusals;
use crate::words::sentences;

messages!(pub "path");

pub fn title(stage: &Stage) -> &'static str {
    fixed(&format!("stage-{}.title", stage.id))
}

pub fn task(stage: &Stage) -> &'static str {
    fixed(&format!("stage-{}.task", stage.id))
}

pub fn stage_done(path: &Path, at: BoardId, stars: usize) -> String {
    let next = path.stages.get(at.stage + 1).map(|it| say::next_stage(title(it)));
    sentences(&[&say::stage_done(stars, 3 * (at.board + 1)), &next.unwrap_or_default()])
}

pub fn first_game() -> String {
    say::first_game(Level::FIRST.number())
}

pub fn place(board: usize, boards: usize) -> String {
    say::place(board + 1, boards)
}

fn refusal(exercise: &Exercise) -> Option<String> {
    let objection = exercise.objection()?;
    match (exercise.history(), objection.refusal) {
        (Some(history), _) => Some(refusals::sentence(history.position(), objection)),
        (None, Refusal::WrongShape) => Some(refusals::wrong_shape(exercise.refused_role()?).into()),
        (None, Refusal::Blocked { .. }) => Some(say::blocked().into()),
        (None, _) => None,
    }
}

pub fn sentence(stage: &Stage, exercise: &Exercise) -> String {
    match exercise.progress() {
        Progress::Solved { .. } if kibitz_course::stars(exercise) == 3 => say::well_done().into(),
        Progress::Solved { .. } => say::done_slowly(exercise.task().solution().len()),
        Progress::Missed(miss @ Miss::NotTheTask) => sentences(&[say::missed(miss), task(stage)]),
        Progress::Missed(miss) => say::missed(miss).into(),
        _ => refusal(exercise).unwrap_or_else(|| task(stage).into()),
    }
}

pub fn little_game(stage: &Stage, game: &Exercise, has_friend: bool) -> String {
    let score = game.captures().map(|ByColor([white, black])| say::captures(white, black));
    let score = &score.unwrap_or_default();
    match (game.progress(), refusal(game)) {
        (Progress::Ended(GameResult::Win(winner)), _) => sentences(&[&say::wins(*winner), score]),
        (Progress::Ended(GameResult::Draw), _) => say::stuck(game.turn()),
        (_, Some(refusal)) => refusal,
        _ if has_friend => sentences(&[task(stage), score, &say::to_move(game.turn())]),
        _ => sentences(&[task(stage), score]),
    }
}
