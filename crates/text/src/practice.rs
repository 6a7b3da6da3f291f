//! Practising one's own mistakes.

use kibitz_practice::{DailyPlan, GamePhase, Mistake, Weakness};
use kibitz_rules::Color;

use crate::{openings, words};

messages!(pub "practice");

pub fn today(plan: &DailyPlan, is_reviewing: bool) -> String {
    match (plan.repeats.len(), plan.fresh.len()) {
        (0, 0) if plan.later > 0 => say::done_for_today(plan.later),
        (0, 0) if is_reviewing => say::none_yet().into(),
        (0, 0) => say::none().into(),
        (0, fresh) => say::fresh(fresh),
        (repeats, 0) => say::repeats(repeats),
        (repeats, fresh) => say::repeats_and_fresh(repeats, fresh),
    }
}

/// "3 Mar 2026 · 12. Nxe5".
pub fn example(mistake: &Mistake) -> String {
    let played = words::numbered_move(mistake.history.position(), mistake.played);
    words::facts(&[&mistake.date.map(words::date).unwrap_or_default(), &played])
}

pub fn side_and_opening(side: Color, opening: Option<&str>) -> String {
    match opening {
        Some(opening) => say::opening_as_side(openings::name(opening), side),
        None => say::as_side(side),
    }
}

/// The means of the older and the newer half, in tenths.
fn halves(values: &[usize]) -> [usize; 2] {
    let (older, newer) = values.split_at(values.len() / 2);
    [older, newer]
        .map(|half| (10 * half.iter().sum::<usize>() + half.len() / 2) / half.len().max(1))
}

pub fn accuracy_trend(values: &[usize]) -> String {
    let [older, newer] = halves(values).map(|tenths| (tenths + 5) / 10);
    say::accuracy_trend(older, newer)
}

pub fn mistakes_trend(values: &[usize]) -> String {
    let [older, newer] = halves(values).map(|tenths| tenths as f64 / 10.0);
    say::mistakes_trend(older, newer)
}
