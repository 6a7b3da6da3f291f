//! How hard people find a puzzle: a weighted sum of its traits.

use anyhow::Result;
use kibitz_engine::Network;
use kibitz_engine::human::HumanSearch;
use kibitz_engine::human::cues::CueContext;
use kibitz_engine::human::model::soften;
use kibitz_rules::{History, Move};

use crate::adam::Adam;

/// The levels' model says how likely people of these ratings are to play each move.
const RATINGS: [u16; 3] = [800, 1500, 2200];
/// The fit works in these units, which keep its weights small.
const POINTS: f32 = 400.0;
const FITTING_STEPS: usize = 4000;

pub(super) type Traits = Vec<f32>;

pub(super) struct Observer {
    network: Network,
    mind: HumanSearch,
}

impl Observer {
    pub(super) fn new() -> Result<Observer> {
        Ok(Observer { network: crate::network()?, mind: HumanSearch::default() })
    }

    /// `steps` holds the game before each of the solver's moves, with that move.
    pub(super) fn traits(&mut self, steps: &[(History, Move)]) -> Traits {
        let surprises: Vec<[f32; 3]> =
            steps.iter().map(|(game, mv)| self.surprise(game, *mv)).collect();
        let mut traits = vec![1.0];
        for rating in 0..RATINGS.len() {
            let each = surprises.iter().map(|step| step[rating]);
            let whole: f32 = each.clone().sum();
            traits.extend([whole.sqrt(), (-whole).exp(), each.fold(0.0, f32::max).sqrt()]);
            traits.push(surprises[0][rating].sqrt());
        }
        let looks: Vec<[bool; 5]> = steps.iter().map(|(game, mv)| looks(game, *mv)).collect();
        for look in 0..looks[0].len() {
            traits.push(f32::from(looks[0][look]));
            traits.push(f32::from(looks[1..].iter().any(|step| step[look])));
        }
        let (start, (last_game, last)) = (steps[0].0.position(), &steps[steps.len() - 1]);
        let mates = last_game.position().play(*last).is_checkmate();
        traits.extend([mates, start.in_check(), steps.len() > 1].map(f32::from));
        traits.push((steps.len() as f32).ln());
        traits.push(start.occupied().len() as f32 / 32.0);
        traits.push((start.legal_moves().len() as f32).ln() / 4.0);
        traits
    }

    /// Minus the logarithm of the chance that people play the move, or any mate.
    fn surprise(&mut self, game: &History, mv: Move) -> [f32; 3] {
        let (prospects, model) = (self.mind.prospects(&self.network, game), &self.mind.model);
        RATINGS.map(|rating| {
            let scene = CueContext::new(game, &prospects, rating);
            let mut odds: Vec<f32> =
                prospects.iter().map(|it| model.appeal(&model.layers(&scene.cues(it)))).collect();
            soften(&mut odds, 1.0);
            let right = prospects
                .iter()
                .zip(odds)
                .filter(|(it, _)| it.mv == mv || game.position().play(it.mv).is_checkmate());
            -right.map(|(_, odds)| odds).sum::<f32>().clamp(1e-4, 1.0).ln()
        })
    }
}

/// Whether the move checks, captures, does neither, gives material up, and goes backward.
fn looks(game: &History, mv: Move) -> [bool; 5] {
    let position = game.position();
    let (checks, captures) = (position.play(mv).in_check(), position.captured(mv).is_some());
    let [from, to] = [mv.from(), mv.to()].map(|square| position.turn().rank(square.rank()));
    [checks, captures, !checks && !captures, position.exchange(mv) < 0, to < from]
}

pub(super) struct Difficulty(Vec<f32>);

impl Difficulty {
    /// By least squares.
    pub(super) fn fit(rated: &[&(Traits, f32)]) -> Difficulty {
        let width = rated.first().map_or(0, |(traits, _)| traits.len());
        let (mut model, mut adam) = (Difficulty(vec![0.0; width]), Adam::new(width));
        for step in 1..=FITTING_STEPS {
            let mut slopes = vec![0.0; width];
            for (traits, rating) in rated {
                let error = (model.of(traits) - rating) / POINTS / rated.len() as f32;
                slopes.iter_mut().zip(traits).for_each(|(slope, amount)| *slope += error * amount);
            }
            let rate = 0.05 * Adam::schedule(step, FITTING_STEPS);
            adam.step(0, &mut model.0, &slopes, rate, 0.0, f32::MAX);
        }
        model
    }

    pub(super) fn of(&self, traits: &[f32]) -> f32 {
        POINTS * self.0.iter().zip(traits).map(|(weight, amount)| weight * amount).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_a_straight_line() {
        let rated = [0.0, 1.0, 2.0].map(|x| (vec![1.0, x], 800.0 + 300.0 * x));
        assert!((Difficulty::fit(&rated.each_ref()).of(&[1.0, 3.0]) - 1700.0).abs() < 5.0);
    }
}
