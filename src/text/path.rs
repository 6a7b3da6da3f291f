//! The words of the beginner's path, apart from its stages' own in `assets/path.json`.

use kibitz_game::Level;
use kibitz_path::{Attempt, LittleGame, Miss, Progress, Refused};
use kibitz_rules::Position;

use super::words::{color, count};
use super::{levels, refusals};

pub(crate) const MAP: &str = "All stages";
pub(crate) const WHOSE: &str = "Whose stars these are";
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

fn refusal(refused: Refused, position: Option<&Position>) -> String {
    match refused {
        Refused::Shape(role) => refusals::how_it_moves(role).into(),
        Refused::Blocked => "Another piece is in the way.".into(),
        Refused::ByTheRules(objection) => {
            position.map(|it| refusals::sentence(it, objection)).unwrap_or_default()
        }
    }
}

pub(crate) fn sentence(task: &str, attempt: &Attempt) -> String {
    match attempt.progress() {
        Progress::Going => {
            attempt.refused().map_or(task.into(), |it| refusal(it, attempt.position()))
        }
        Progress::Done if attempt.stars() == 3 => "Well done!".into(),
        Progress::Done => format!(
            "You did it! It can also be done in {}.",
            count(attempt.solution().len(), "move")
        ),
        Progress::Missed(Miss::CanBeTaken) => "Oh! Black can take your piece. Try again.".into(),
        Progress::Missed(Miss::Stuck) => "Now you have no move left. Try again.".into(),
        Progress::Missed(Miss::Stalemate) => {
            "Black has no move, but is not in check. That is stalemate. Try again.".into()
        }
        Progress::Missed(Miss::NotTheTask) => format!("Not that one. {task}"),
    }
}

pub(crate) fn little_game(task: &str, game: &LittleGame, has_friend: bool) -> String {
    let score = game
        .captures()
        .map(|[white, black]| format!(" White {white}, Black {black}."))
        .unwrap_or_default();
    match (game.result(), game.refused()) {
        (Some(Some(winner)), _) => format!("{} wins!{score}", color(winner)),
        (Some(None), _) => format!("{} cannot move, so it is a draw.", color(game.turn())),
        (None, Some(refused)) => refusal(refused, None),
        (None, None) if has_friend => format!("{task}{score} {} to move.", color(game.turn())),
        (None, None) => format!("{task}{score}"),
    }
}
