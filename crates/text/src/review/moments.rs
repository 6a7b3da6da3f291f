//! The words of a child's review.

use kibitz_analysis::{ChildMoment, MomentKind};
use kibitz_exercise::{Exercise, Progress};
use kibitz_review::{Claim, GameReview, Merit, ReasonKind};

use crate::arguments::placed;
use crate::words::sentences;
use crate::{drill, refusals};

messages!(pub "moments");

pub fn sentence(review: &GameReview, moment: &ChildMoment, exercise: &Exercise) -> String {
    if let Some((objection, history)) = exercise.objection().zip(exercise.history()) {
        return refusals::sentence(history.position(), objection);
    }
    let point = match (moment.kind, exercise.progress()) {
        (MomentKind::WellDone, _) => well_done(review, moment.ply),
        (MomentKind::ToLearn, _) => to_learn(review, moment.ply),
        (_, Progress::Solved { .. }) => return say::better().into(),
        (_, Progress::Missed(_)) => return say::not_yet().into(),
        (_, Progress::Weighing(_)) => return drill::weighing().into(),
        _ => return say::find_better().into(),
    };
    sentences(&[&point, if *exercise.progress() == Progress::Going { say::follow() } else { "" }])
}

fn well_done(review: &GameReview, ply: usize) -> String {
    let (position, mv) = (&review.history().positions()[ply], review.history().moves()[ply]);
    let piece = placed(position, mv.from()).role;
    match (&review.grades()[ply].merit, position.captured(mv)) {
        (Some(Merit::Wins { win, .. }), Some(taken)) if win.haul.won.contains(&taken) => {
            say::took(piece, taken)
        }
        (Some(merit), _) => say::merit(merit, piece),
        (None, _) => say::good(piece),
    }
}

fn to_learn(review: &GameReview, ply: usize) -> String {
    let (grade, position) = (&review.grades()[ply], &review.history().positions()[ply]);
    let reason = grade.reason.as_ref();
    let prize = reason.and_then(|it| match &it.point {
        Claim::Win(win) => win.haul.won.first().copied(),
        _ => None,
    });
    match (reason.map(|it| (it.way, &it.point)), prize) {
        (Some((ReasonKind::Allows, Claim::Mate(_))), _) => say::allowed_mate().into(),
        (Some((ReasonKind::Misses, Claim::Mate(_))), _) => say::missed_mate().into(),
        (Some((ReasonKind::Allows, _)), Some(role)) => say::could_lose(role),
        (_, Some(role)) => say::could_win(role),
        _ if reason.is_some_and(|it| it.punishment().is_some()) => say::allowed().into(),
        _ => grade
            .better
            .map(|it| say::stronger(placed(position, it.from()).role))
            .unwrap_or_default(),
    }
}
