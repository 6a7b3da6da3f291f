//! The words of Practice.

use kibitz_practice::{Mistake, Part, Plan, Rate, Results, Weakness};
use kibitz_rules::Color;

use super::library;
use super::words::{color, count, numbered_move};

pub(crate) const NONE_OF_THESE: &str = "None of these";
pub(crate) const WHICH_IS_YOU: &str = "Which of these is you?";
pub(crate) const WHY_ASK: &str =
    "These names are in the imported games. Choose yours, and Kibitz reviews your games for you.";
pub(crate) const BEING_REVIEWED: &str =
    "Your games are being reviewed. Practice turns their mistakes into puzzles.";
pub(crate) const OWN_GAMES: &str = "From your own games";
pub(crate) const NO_GAMES: &str =
    "Finish a game, or import some under Games. Your mistakes in them become puzzles here.";
pub(crate) const MY_MISTAKES: &str = "My mistakes";
pub(crate) const SEE_GAME: &str = "See game";
pub(crate) const DROP: &str = "Dismiss";
pub(crate) const DROP_PUZZLE: &str = "Dismiss this puzzle";
pub(crate) const ROUND_DONE: &str =
    "That is all for now. Any that you missed will come back another day.";
pub(crate) const OVERVIEW: &str = "Overview";
pub(crate) const DRILL: &str = "Practise these";
pub(crate) const BACK: &str = "Back to the overview";
pub(crate) const PATTERNS: &str = "Patterns";
pub(crate) const NO_PATTERN: &str = "No kind of mistake has shown up in more than one game yet.";
pub(crate) const OVER_TIME: &str = "Game by game";
pub(crate) const WHEN: &str = "When mistakes happen";
pub(crate) const RESULTS: &str = "Results";
pub(crate) const TIME: [&str; 2] = ["Under 30 seconds left", "With more time"];

pub(crate) fn today(plan: &Plan, is_reviewing: bool) -> String {
    let fresh = count(plan.fresh.len(), "new puzzle");
    let repeats = format!("{} of what you missed", count(plan.repeats.len(), "repeat"));
    match (plan.fresh.len(), plan.repeats.len()) {
        (0, 0) if plan.later > 0 => format!(
            "You are done for today, with {} kept for another day.",
            count(plan.later, "puzzle")
        ),
        (0, 0) if is_reviewing => "Puzzles appear here as your games are reviewed.".into(),
        (0, 0) => "There is nothing to practise from your latest games.".into(),
        (_, 0) => format!("{fresh} for today."),
        (0, _) => format!("{repeats}."),
        _ => format!("{repeats}, and {fresh}."),
    }
}

pub(crate) fn reviewed((done, games): (usize, usize)) -> String {
    format!("Reviewed {done} of {}", count(games, "game"))
}

/// "3 Mar 2026 · 12. Nxe5".
pub(crate) fn example(mistake: &Mistake) -> String {
    let played = numbered_move(mistake.history.position(), mistake.played);
    mistake.date.map_or_else(|| played.clone(), |day| format!("{} · {played}", library::date(day)))
}

pub(crate) fn weakness(kind: Weakness, games: usize, of: usize) -> String {
    let what = match kind {
        Weakness::LeftPiece => "left a piece to be taken",
        Weakness::LeftPawn => "left a pawn to be taken",
        Weakness::IgnoredThreat => "overlooked a threat",
        Weakness::BadTrade => "made a capture that lost more than it won",
        Weakness::AllowedFork => "allowed a fork",
        Weakness::AllowedTactic => "allowed a trick that wins material",
        Weakness::AllowedMate => "allowed a checkmate",
        Weakness::AllowedDraw => "allowed a draw",
        Weakness::MissedCapture => "missed a strong capture",
        Weakness::MissedTactic => "missed a tactic",
        Weakness::MissedMate => "missed a checkmate",
    };
    format!("You {what} in {games} of your last {}.", count(of, "reviewed game"))
}

pub(crate) fn part(part: Part) -> &'static str {
    ["Opening", "Middlegame", "Ending"][part as usize]
}

pub(crate) fn rate(Rate { mistakes, moves }: Rate) -> String {
    format!("{} in {}", count(mistakes, "mistake"), count(moves, "move"))
}

pub(crate) fn side_and_opening(side: Color, opening: Option<&str>) -> String {
    opening
        .map_or_else(|| format!("As {}", color(side)), |name| format!("{name}, as {}", color(side)))
}

pub(crate) fn results(Results { won, drawn, lost }: Results) -> String {
    format!("{won} won, {drawn} drawn, {lost} lost")
}

/// The means of the older and the newer half, in tenths.
fn halves(values: &[usize]) -> [usize; 2] {
    let (older, newer) = values.split_at(values.len() / 2);
    [older, newer]
        .map(|half| (10 * half.iter().sum::<usize>() + half.len() / 2) / half.len().max(1))
}

pub(crate) fn accuracy_trend(values: &[usize]) -> String {
    let [older, newer] = halves(values).map(|tenths| (tenths + 5) / 10);
    format!("Accuracy: {older}% in the older half of these games, {newer}% in the newer.")
}

pub(crate) fn mistakes_trend(values: &[usize]) -> String {
    let [older, newer] = halves(values).map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
    format!("Mistakes a game: {older} in the older half, {newer} in the newer.")
}
