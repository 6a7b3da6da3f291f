//! Our verdicts and accuracy beside those of a reference.

use kibitz_review::{Evaluation, GameReview, Verdict, accuracy};
use kibitz_rules::Color;

use crate::report;

#[derive(Default)]
pub(crate) struct Tally {
    plies: u64,
    grave: usize,
    caught: usize,
    blunders: usize,
    unfair: usize,
    squared_error: f32,
    /// Our accuracy less the reference's, for each player.
    gaps: Vec<f32>,
}

impl Tally {
    /// Counts one game, and prints where the two disagree.
    pub(crate) fn add(&mut self, analysis: &GameReview, reference: &[Evaluation]) {
        let mut losses = Vec::new();
        let moves = analysis.history().steps().zip(analysis.grades());
        for (((position, mv), grade), pair) in moves.zip(reference.windows(2)) {
            let loss = pair[0].chances(position.turn()) - pair[1].chances(position.turn());
            let (is_grave, is_error) = (loss >= 20.0, grade.verdict >= Verdict::Mistake);
            let is_blunder = grade.verdict == Verdict::Blunder;
            self.plies += 1;
            self.grave += usize::from(is_grave);
            self.caught += usize::from(is_grave && is_error);
            self.blunders += usize::from(is_blunder);
            self.unfair += usize::from(is_blunder && loss < 5.0);
            self.squared_error += (loss.max(0.0) - grade.loss).powi(2);
            if is_grave && !is_error || is_blunder && loss < 5.0 {
                let (san, fen, ours) = (position.san(mv), position.fen(), grade.loss);
                println!("DIFFERS {san} in {fen}: loses {loss:.0}, we say {ours:.0}");
            }
            losses.push(loss.max(0.0));
        }
        let chances: Vec<f32> = reference.iter().map(|it| it.chances(Color::White)).collect();
        for (first, side) in Color::ALL.into_iter().enumerate() {
            let both = analysis.summary(side).accuracy.zip(accuracy(&chances, &losses, first));
            self.gaps.extend(both.map(|(ours, theirs)| ours - theirs));
        }
    }

    /// Prints the figures, and returns the percentages of grave losses found and of false blunders.
    pub(crate) fn report(&self, nodes: u64) -> (f64, f64) {
        let (plies, players) = (self.plies.max(1), self.gaps.len().max(1) as f32);
        println!("{plies} half-moves, with budgets of {} nodes each", nodes / plies);
        let error = (self.squared_error / plies as f32).sqrt();
        println!("A move's loss differs from the reference's by {error:.2}, root mean square");
        let bias = self.gaps.iter().sum::<f32>() / players;
        let spread = self.gaps.iter().map(|gap| gap.abs()).sum::<f32>() / players;
        println!("Accuracy differs by {bias:+.1} on average, and by {spread:.1} either way");
        (
            report("Losses of 20 points called a mistake or blunder", self.caught, self.grave),
            report("Blunders that lose under 5 points", self.unfair, self.blunders),
        )
    }
}
