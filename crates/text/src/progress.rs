//! What a parent or a teacher reads about a person.

use kibitz_course::{Path, Stage};
use kibitz_game::{Level, Millis};
use kibitz_practice::PuzzleRating;
use kibitz_profile::{Person, Week};

use crate::path;
use crate::words::{facts, sentences};

messages!(pub "progress");

pub fn columns() -> [&'static str; 5] {
    [say::name(), say::stages(), say::stars(), say::rating(), say::this_week()]
}

/// The cells after the name. The last counts boards and puzzles.
pub fn row(course: &Path, person: &Person, now: Millis) -> [String; 4] {
    let done = (0..course.stages.len()).filter(|&it| course.standing(it, person).is_done()).count();
    let Week { boards, puzzles } = Week::of(person, now);
    [
        format!("{done}/{}", course.stages.len()),
        person.stars.total().to_string(),
        PuzzleRating::after(&person.tries).shown().map_or("–".into(), |it| it.to_string()),
        (boards + puzzles).to_string(),
    ]
}

pub fn learned(course: &Path, person: &Person) -> String {
    let (mut chapters, mut stages) = (Vec::new(), Vec::new());
    for (id, all) in course.chapters() {
        let is_done = |&it: &usize| course.standing(it, person).is_done();
        // A little game need not be won.
        if all.clone().all(|it| is_done(&it) || course.stages[it].boards.is_empty()) {
            chapters.push(path::chapter(id).into());
        } else {
            stages.extend(
                all.filter(is_done).map(|it| String::from(path::title(&course.stages[it]))),
            );
        }
    }
    let learned = match (&chapters[..], &stages[..]) {
        ([], []) => say::nothing_yet().into(),
        ([], _) => say::stages_done(&stages),
        (_, []) => say::chapters(&chapters),
        _ => sentences(&[&say::chapters(&chapters), &say::also(&stages)]),
    };
    let beaten = Level::all().rfind(|&it| person.cpu_results.has_beaten(it));
    sentences(&[&learned, &beaten.map(|it| say::beaten(it.number())).unwrap_or_default()])
}

pub fn week(Week { boards, puzzles }: Week, games: usize) -> String {
    let some =
        |count: usize, say: fn(usize) -> String| if count > 0 { say(count) } else { String::new() };
    match boards + puzzles + games {
        0 => say::quiet_week().into(),
        _ => facts(&[
            &some(boards, say::boards),
            &some(puzzles, say::puzzles),
            &some(games, say::games),
        ]),
    }
}

pub fn next(stage: Option<&Stage>, person: &Person) -> String {
    match stage {
        Some(stage) => say::next_stage(path::task(stage)),
        None if person.cpu_results.has_beaten(Level::FIRST) => say::next_match().into(),
        None => say::next_game().into(),
    }
}
