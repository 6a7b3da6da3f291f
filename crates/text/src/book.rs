//! The book, and what is said under its boards.

use kibitz_course::{BookPage, Diagram, Passage};
use kibitz_exercise::{Exercise, Hint, PlayOut, Progress};
use kibitz_table::Notice;

use crate::language::{find, fixed};
use crate::{bar, path, refusals, spoken, words};

messages!(pub "book");

pub fn chapter(id: &str) -> &'static str {
    fixed(&format!("chapter-{id}"))
}

pub fn page_title(page: &BookPage) -> &'static str {
    fixed(&format!("lesson-{}.title", page.id))
}

pub fn page_lead(page: &BookPage) -> &'static str {
    fixed(&format!("lesson-{}.lead", page.id))
}

pub fn head(passage: &Passage) -> &'static str {
    fixed(&format!("passage-{}.head", passage.id))
}

pub fn text(passage: &Passage) -> &'static str {
    fixed(&format!("passage-{}.text", passage.id))
}

/// A page's only board needs none.
pub fn diagram_name(diagram: &Diagram) -> &'static str {
    find(&format!("diagram-{}.name", diagram.id)).unwrap_or_default()
}

pub fn task(diagram: &Diagram) -> &'static str {
    fixed(&format!("diagram-{}.task", diagram.id))
}

/// A board that ends in a refusal may add nothing to it.
pub fn done(diagram: &Diagram) -> &'static str {
    find(&format!("diagram-{}.done", diagram.id)).unwrap_or_default()
}

pub fn sentence(diagram: &Diagram, exercise: &Exercise) -> String {
    let Some(history) = exercise.history() else { return task(diagram).into() };
    let position = history.position();
    let refusal = exercise.objection().map(|objection| refusals::sentence(position, objection));
    let hint = exercise.best().filter(|_| exercise.hint() == Hint::Move);
    match (refusal, exercise.progress(), exercise.ending(), hint) {
        (refusal, Progress::Solved { .. }, ..) => {
            words::sentences(&[&refusal.unwrap_or_default(), done(diagram)])
        }
        (Some(refusal), ..) => refusal,
        (_, _, Some(ending), _) => say::ended(ending).into(),
        (_, Progress::Missed(miss), ..) if diagram.problem.is_some() => {
            path::miss(miss, task(diagram))
        }
        (_, Progress::Missed(_), ..) => {
            diagram.goal.map_or(say::off_the_arrows(), say::missed).into()
        }
        (.., Some(mv)) => say::hint(&spoken::a_move(position, mv)),
        _ if exercise.is_waiting() => bar::about_board(position, Notice::Thinking),
        _ => match Notice::news(history).filter(|_| exercise.plies() > 0) {
            Some(news) => bar::about_board(position, news),
            None => task(diagram).into(),
        },
    }
}
