//! The words of the beginner's path, apart from its stages' own in `assets/path.json`.

use kibitz_exercise::{Exercise, Miss, Progress};
use kibitz_game::Level;
use kibitz_rules::{ByColor, GameResult, Refusal};

use super::words::{color, count};
use super::{levels, refusals};

pub(crate) const MAP: &str = "All stages";
pub(crate) const AFTERWARDS: &str = "And after that";
pub(crate) const NEXT: &str = "Next";
pub(crate) const AGAIN: &str = "Again";
pub(crate) const SHOW_ME: &str = "Show me";
pub(crate) const READ_ALOUD: &str = "Read aloud";

pub(crate) fn first_game() -> String {
    format!("A real game against {}", levels::name(Level::FIRST))
}

pub(crate) fn stars(stars: u8) -> String {
    format!("{stars} of 3 stars")
}

pub(crate) fn place(board: usize, boards: usize) -> String {
    format!("Board {} of {boards}", board + 1)
}

fn refusal(exercise: &Exercise) -> Option<String> {
    let objection = exercise.objection()?;
    match (exercise.history(), objection.refusal) {
        (Some(history), _) => Some(refusals::sentence(history.position(), objection)),
        (None, Refusal::WrongShape) => {
            Some(refusals::how_it_moves(exercise.refused_role()?).into())
        }
        (None, Refusal::Blocked { .. }) => Some("Another piece is in the way.".into()),
        (None, _) => None,
    }
}

pub(crate) fn sentence(task: &str, exercise: &Exercise) -> String {
    match exercise.progress() {
        Progress::Solved { .. } if kibitz_course::stars(exercise) == 3 => "Well done!".into(),
        Progress::Solved { .. } => format!(
            "You did it! It can also be done in {}.",
            count(exercise.task().solution().len(), "move")
        ),
        Progress::Missed(Miss::CanBeTaken) => "Oh! Black can take your piece. Try again.".into(),
        Progress::Missed(Miss::Stuck) => "Now you have no move left. Try again.".into(),
        Progress::Missed(Miss::Stalemate) => {
            "Black has no move, but is not in check. That is stalemate. Try again.".into()
        }
        Progress::Missed(_) => format!("Not that one. {task}"),
        _ => refusal(exercise).unwrap_or_else(|| task.into()),
    }
}

pub(crate) fn little_game(task: &str, game: &Exercise, has_friend: bool) -> String {
    let score = game
        .captures()
        .map(|ByColor([white, black])| format!(" White {white}, Black {black}."))
        .unwrap_or_default();
    match (game.progress(), refusal(game)) {
        (Progress::Ended(GameResult::Win(winner)), _) => format!("{} wins!{score}", color(*winner)),
        (Progress::Ended(GameResult::Draw), _) => {
            format!("{} cannot move, so it is a draw.", color(game.turn()))
        }
        (_, Some(refusal)) => refusal,
        _ if has_friend => format!("{task}{score} {} to move.", color(game.turn())),
        _ => format!("{task}{score}"),
    }
}
