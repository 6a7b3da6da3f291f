//! What a lesson's board says. Most of its words are in the book.

use kibitz_game::Named;
use kibitz_learn::{Book, Diagram, Progress, Remark, Trial};
use kibitz_table::{Aside, Notice};

use super::{bar, spoken};

pub(crate) fn sentence(book: &Book, diagram: &Diagram, trial: &Trial) -> String {
    let (position, progress) = (trial.position(), trial.progress());
    match trial.remark() {
        Some(Remark::Notice(notice @ Notice::Refused(_))) if progress == Progress::Done => {
            format!("{} {}", bar::about_board(position, notice), diagram.done)
        }
        Some(Remark::Notice(notice @ Notice::Refused(_))) => bar::about_board(position, notice),
        _ if progress == Progress::Done => diagram.done.clone(),
        Some(Remark::Ended(how)) => book.word(how.name()).into(),
        _ if progress == Progress::Missed => book.word(trial.goal().name()).into(),
        Some(Remark::Notice(Notice::Aside(Aside::Hint { mv, .. }))) => {
            format!("{}{}.", book.word("hint"), spoken::a_move(position, mv))
        }
        Some(Remark::Notice(notice)) => bar::about_board(position, notice),
        None => diagram.task.clone(),
    }
}
