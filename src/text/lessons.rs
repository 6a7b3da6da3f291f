//! What a lesson's board says. Most of its words are in the book.

use kibitz_course::{Book, Diagram};
use kibitz_exercise::{Exercise, Hint, Progress};
use kibitz_game::Named;
use kibitz_table::Notice;

use super::{bar, refusals, spoken};

pub(crate) fn sentence(book: &Book, diagram: &Diagram, exercise: &Exercise) -> String {
    let Some(history) = exercise.history() else { return diagram.task.clone() };
    let position = history.position();
    let refusal = exercise.objection().map(|objection| refusals::sentence(position, objection));
    let hint = exercise.best().filter(|_| exercise.hint() == Hint::Move);
    match (refusal, exercise.progress(), exercise.ending(), hint) {
        (Some(refusal), Progress::Solved { .. }, ..) => format!("{refusal} {}", diagram.done),
        (Some(refusal), ..) => refusal,
        (_, Progress::Solved { .. }, ..) => diagram.done.clone(),
        (_, _, Some(ending), _) => book.word(ending.name()).into(),
        (_, Progress::Missed(_), ..) => book.word(diagram.goal.map_or("follow", Into::into)).into(),
        (.., Some(mv)) => format!("{}{}.", book.word("hint"), spoken::a_move(position, mv)),
        _ if exercise.is_waiting() => bar::about_board(position, Notice::Thinking),
        _ => match Notice::news(history).filter(|_| exercise.plies() > 0) {
            Some(news) => bar::about_board(position, news),
            None => diagram.task.clone(),
        },
    }
}
