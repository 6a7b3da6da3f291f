//! One level, or one rating: the odds of each move, and the choice.

use kibitz_rules::{History, Position};
use kibitz_uci::{MODELLED_ELO, Rating};

use super::cues::CueContext;
use super::model::{HumanModel, normalise, soften};
use super::openings::popularity;
use crate::eval::lone_king;
use crate::search::{ScoredMove, plies_to_mate};

/// For levels 1 to 3, which play the lowest rating's moves with less care.
const BEGINNERS_TEMPERATURES: [f32; 3] = [2.45, 1.9, 1.5];
/// A temperature and a care for every 200 points of rating, from the lowest. They are set so that
/// the rates of mistakes and blunders are those of people.
const MANNERS: [(f32, f32); 8] = [
    (1.1, 0.0),
    (1.02, 0.0),
    (0.92, 0.0),
    (0.87, 0.0),
    (0.81, 0.0),
    (0.81, 0.1),
    (0.74, 0.3),
    (0.72, 0.6),
];
/// With care, a move loses appeal for each centipawn behind the best, up to this many.
const SMALL_ERROR: i32 = 30;
/// In the opening, the model's opinion counts as much as this many people's games.
const MODELS_VOTES: f32 = 3.0;
/// A recapture that is this many centipawns better than another move is never passed over for it.
const PLAIN_RECAPTURE: i32 = 200;

#[derive(Clone, Copy)]
pub struct HumanStyle {
    rating: u16,
    pub temperature: f32,
    /// The most appeal that a move loses for not being the best.
    care: f32,
    /// Knows how to finish a won game.
    finishes: bool,
}

impl HumanStyle {
    pub fn rated(rating: u16) -> HumanStyle {
        let (lowest, highest) = MODELLED_ELO.into_inner();
        let rating = rating.clamp(lowest, highest);
        let (step, share) = (usize::from((rating - lowest) / 200), f32::from(rating % 200) / 200.0);
        let (below, above) = (MANNERS[step], MANNERS[(step + 1).min(MANNERS.len() - 1)]);
        let between = |below: f32, above: f32| below + share * (above - below);
        let (temperature, care) = (between(below.0, above.0), between(below.1, above.1));
        HumanStyle { rating, temperature, care, finishes: true }
    }

    /// `None` is full strength.
    pub fn of_level(level: u8) -> Option<HumanStyle> {
        match Rating::of_level(level) {
            Rating::Under(rating) => {
                let temperature = BEGINNERS_TEMPERATURES[usize::from(level.max(1)) - 1];
                Some(HumanStyle { rating, temperature, care: 0.0, finishes: level >= 3 })
            }
            Rating::About(rating) => Some(HumanStyle::rated(rating)),
            Rating::FullStrength => None,
        }
    }

    /// How deep to search, with no deliberate errors, if this is the hunt for a bare king.
    /// Nobody enjoys being chased about for fifty moves.
    pub(crate) fn hunting_depth(&self, position: &Position) -> Option<u8> {
        let hunts = self.finishes && lone_king(position).is_some_and(|score| score > 0);
        hunts.then_some((3 + self.rating / 300).max(6) as u8)
    }

    /// The probability of playing each move.
    pub fn odds(&self, model: &HumanModel, game: &History, prospects: &[ScoredMove]) -> Vec<f32> {
        let scene = CueContext::new(game, prospects, self.rating);
        let least = self.least_score(game, prospects);
        let best = prospects.iter().map(ScoredMove::score).max().unwrap_or_default();
        let appeal = |prospect: &ScoredMove| {
            if prospect.score() < least {
                return f32::NEG_INFINITY;
            }
            let error = (best - prospect.score()).min(SMALL_ERROR) as f32 / SMALL_ERROR as f32;
            model.appeal(&model.layers(&scene.cues(prospect))) - self.care * error
        };
        let mut odds: Vec<f32> = prospects.iter().map(appeal).collect();
        soften(&mut odds, self.temperature);
        let players =
            popularity(&model.openings, game, prospects.iter().map(|it| it.mv), self.rating);
        for (odds, players) in odds.iter_mut().zip(players).filter(|(odds, _)| **odds > 0.0) {
            *odds += players / MODELS_VOTES;
        }
        normalise(&mut odds);
        odds
    }

    /// The worst that it will settle for, where a slip would not look like a person's.
    fn least_score(&self, game: &History, prospects: &[ScoredMove]) -> i32 {
        let Some(best) = prospects.iter().max_by_key(|it| it.score()) else { return i32::MIN };
        let last = game.steps().next_back();
        let recaptures =
            last.is_some_and(|(at, mv)| at.captured(mv).is_some() && mv.to() == best.mv.to());
        if self.finishes && plies_to_mate(best.score()) == Some(1) {
            best.score()
        } else if lone_king(game.position()).is_some_and(|score| score > 0) {
            best.score() - 30
        } else if recaptures {
            best.score() - PLAIN_RECAPTURE
        } else {
            i32::MIN
        }
    }
}

/// Picks a place in `odds`.
pub(crate) fn choose(odds: &[f32], dice: u64) -> usize {
    let mut ticket = fastrand::Rng::with_seed(dice).f32();
    let wins = |odds: &f32| {
        ticket -= odds;
        ticket < 0.0
    };
    // Rounding may leave a sliver of the tickets unsold.
    odds.iter().position(wins).or(odds.iter().position(|&odds| odds > 0.0)).unwrap_or(0)
}

/// How hard the choice is, from 0 with one likely move to 100 with sixteen.
pub(crate) fn effort(odds: &[f32]) -> u8 {
    let bits: f32 = odds.iter().filter(|&&odds| odds > 0.0).map(|odds| -odds * odds.log2()).sum();
    (25.0 * bits).round().min(100.0) as u8
}
