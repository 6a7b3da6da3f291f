//! Ends a game early once both sides' scores have agreed on its result for some time.

use kibitz_rules::{Color, GameResult};
use kibitz_uci::{Answer, Score};

#[derive(Default)]
pub(crate) struct Adjudicator {
    /// For each half-move, from White's side. `None` where the player gave none.
    scores: Vec<Option<i32>>,
}

impl Adjudicator {
    pub(crate) fn hear(&mut self, mover: Color, answer: &Answer) {
        let score = answer.lines.first().map(|line| match line.score {
            Score::Centipawns(score) => score,
            Score::Mate(moves) => moves.signum() * 10_000,
        });
        self.scores.push(score.map(|score| mover.pick(score, -score)));
    }

    pub(crate) fn verdict(&self) -> Option<GameResult> {
        let lasting = |plies: usize, holds: fn(i32) -> bool| {
            let latest = self.scores.iter().rev().take(plies);
            latest.filter(|score| score.is_some_and(holds)).count() == plies
        };
        if lasting(6, |score| score >= 400) {
            Some(GameResult::Win(Color::White))
        } else if lasting(6, |score| score <= -400) {
            Some(GameResult::Win(Color::Black))
        } else {
            (self.scores.len() >= 60 && lasting(12, |score| score.abs() <= 20))
                .then_some(GameResult::Draw)
        }
    }
}

#[cfg(test)]
mod tests {
    use kibitz_uci::Line;

    use super::*;

    /// Each side gives its own score, from its own side, on every move.
    fn verdict(white: Score, black: Score, plies: usize) -> Option<GameResult> {
        let mut adjudicator = Adjudicator::default();
        for mover in Color::ALL.into_iter().cycle().take(plies) {
            let line = Line { score: mover.pick(white, black), moves: Vec::new() };
            adjudicator.hear(mover, &Answer { best: None, lines: vec![line] });
        }
        adjudicator.verdict()
    }

    #[test]
    fn a_result_needs_both_sides_to_agree_for_long_enough() {
        use Score::{Centipawns, Mate};
        assert_eq!(
            verdict(Centipawns(500), Centipawns(-400), 6),
            Some(GameResult::Win(Color::White))
        );
        assert_eq!(verdict(Mate(-3), Centipawns(900), 6), Some(GameResult::Win(Color::Black)));
        assert_eq!(verdict(Centipawns(500), Centipawns(-400), 5), None);
        assert_eq!(verdict(Centipawns(500), Centipawns(500), 80), None);
        assert_eq!(verdict(Centipawns(10), Centipawns(0), 59), None);
        assert_eq!(verdict(Centipawns(10), Centipawns(0), 60), Some(GameResult::Draw));
    }
}
