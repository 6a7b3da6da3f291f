//! Compares verdicts with a far deeper search of the same games.

use kibitz_review::{Evaluation, GameReview};
use kibitz_rules::{History, Position};
use serde_json::Value;

use crate::tally::Tally;
use crate::{Engine, Outcome};

pub(crate) fn measure(engine: &mut Engine, games: &str) -> Outcome<bool> {
    let mut tally = Tally::default();
    for (row, text) in (1..).zip(games.lines()) {
        let (history, reference) = read(text).ok_or(format!("line {row} is not a scored game"))?;
        let mut analysis = GameReview::new(history);
        engine.finish(&mut analysis)?;
        tally.add(&analysis, &reference);
    }
    let (caught, unfair) = tally.report(engine.nodes);
    Ok(caught >= 95.0 && unfair <= 3.0)
}

fn read(text: &str) -> Option<(History, Vec<Evaluation>)> {
    let game: Value = serde_json::from_str(text).ok()?;
    let mut history = History::new(Position::start());
    for uci in game["moves"].as_array()? {
        history.push(history.position().uci_move(uci.as_str()?)?);
    }
    let score = |cp: &Value| Some(Evaluation::Centipawns(cp.as_i64()?.try_into().ok()?));
    let scores: Vec<_> = game["cp"].as_array()?.iter().map(score).collect::<Option<_>>()?;
    (scores.len() == history.positions().len()).then_some((history, scores))
}
