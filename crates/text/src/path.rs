//! The beginner's path.

use kibitz_board::Mark;
use kibitz_course::{BoardId, Path, Stage, StageStanding};
use kibitz_exercise::{Exercise, Miss, Progress};
use kibitz_game::Level;
use kibitz_rules::{ByColor, GameResult, Refusal};

use crate::language::fixed;
use crate::words::{self, full_stop, sentences};
use crate::{drill, refusals};

messages!(pub "path");

pub fn title(stage: &Stage) -> &'static str {
    fixed(&format!("stage-{}.title", stage.id))
}

pub fn task(stage: &Stage) -> &'static str {
    fixed(&format!("stage-{}.task", stage.id))
}

pub fn chapter(id: &str) -> &'static str {
    fixed(&format!("path-chapter-{id}"))
}

pub fn stage_done(path: &Path, at: BoardId, stars: usize) -> String {
    let next = match path.stages.get(at.stage + 1) {
        Some(stage) if stage.is_after_game => say::next_stage(&first_game()),
        Some(stage) => say::next_stage(title(stage)),
        None => String::new(),
    };
    sentences(&[&say::stage_done(stars, 3 * (at.board + 1)), &next])
}

/// For a stage that is under way.
pub fn boards_done(standing: StageStanding) -> Option<String> {
    (standing.done > 0 && !standing.is_done())
        .then(|| say::boards_done(standing.done, standing.boards))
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
        (None, _) => Some(say::not_your_piece(exercise.turn())),
    }
}

/// What any exercise says after a tap that did nothing.
pub fn with_nudge(exercise: &Exercise, sentence: String) -> String {
    match exercise.needs_a_nudge() {
        true => say::nudge(exercise.scene().marked(Mark::Selected).any()),
        false => sentence,
    }
}

pub(crate) fn miss(miss: &Miss, task: &str) -> String {
    match miss {
        Miss::NotTheTask | Miss::Refuted { reason: None, .. } => {
            sentences(&[say::not_that(), task])
        }
        _ => say::missed(miss).into(),
    }
}

pub fn sentence(stage: &Stage, exercise: &Exercise) -> String {
    match exercise.progress() {
        Progress::Solved { .. } if kibitz_course::stars(exercise) == 3 => say::well_done().into(),
        Progress::Solved { .. } => say::done_slowly(exercise.task().solution().len()),
        Progress::Missed(why) => miss(why, task(stage)),
        Progress::Weighing(_) => drill::weighing().into(),
        _ if exercise.is_demonstrating() => sentences(&[say::watch(), task(stage)]),
        _ => refusal(exercise).unwrap_or_else(|| task(stage).into()),
    }
}

/// Only two people have `names`.
pub fn little_game(stage: &Stage, game: &Exercise, names: Option<ByColor<String>>) -> String {
    let score = game.captures().map(|ByColor([white, black])| say::captures(white, black));
    let (score, turn) = (&score.unwrap_or_default(), game.turn());
    match (game.progress(), refusal(game), names) {
        (Progress::Ended(GameResult::Draw), ..) => say::stuck(turn),
        (Progress::Ended(GameResult::Win(winner)), _, Some(names)) => {
            sentences(&[&say::wins(&names[*winner], *winner), score])
        }
        (Progress::Ended(_), ..) => sentences(&[&say::game_over(game.is_lost()), score]),
        (_, Some(refusal), _) => refusal,
        (.., Some(names)) => sentences(&[&say::to_move(&names[turn], turn), task(stage), score]),
        _ => sentences(&[task(stage), score]),
    }
}

/// `question` is whatever its maker wrote, which may be nothing.
pub fn by_link(question: &str, exercise: &Exercise) -> String {
    let question = if question.is_empty() { drill::find_best() } else { question };
    match exercise.progress() {
        Progress::Solved { .. } => say::well_done().into(),
        Progress::Missed(_) => say::not_the_answer().into(),
        _ => refusal(exercise).unwrap_or_else(|| match exercise.plies() {
            0 => sentences(&[&full_stop(&words::to_move(exercise.turn())), question]),
            _ => sentences(&[&full_stop(drill::keep_going()), question]),
        }),
    }
}

pub fn composing(exercise: &Exercise) -> String {
    refusal(exercise).unwrap_or_else(|| {
        say::compose(exercise.moves_made().div_ceil(2), exercise.task().solver())
    })
}
