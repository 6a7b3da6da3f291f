//! A person's puzzle rating, which follows from their tries by Glicko-2.

use kibitz_profile::{Tries, Try};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Low, so that a child's first puzzles are easy. A strong player climbs fast.
const FIRST_RATING: f64 = 900.0;
/// Just high enough to be given the easiest puzzles, so that a bad run is soon made up.
const LOWEST_RATING: f64 = 400.0;
/// How uncertain a puzzle's difficulty is, being a model's estimate.
const PUZZLE_DEVIATION: f64 = 200.0;
/// A rating is shown once its deviation is below this.
const SETTLED: f64 = 150.0;
/// By Elo's formula, this lead scores three in four.
const THREE_IN_FOUR: f64 = 191.0;

#[derive(Clone, Copy, Debug)]
pub struct PuzzleRating(Glicko2Rating);

impl PuzzleRating {
    pub fn after(tries: &Tries) -> PuzzleRating {
        PuzzleRating::history(tries).last().unwrap_or(PuzzleRating::first())
    }

    fn first() -> PuzzleRating {
        PuzzleRating(Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() })
    }

    /// After each try.
    pub fn history(tries: &Tries) -> impl Iterator<Item = PuzzleRating> {
        let play = |own: Glicko2Rating, it: &Try| {
            let rating = f64::from(it.difficulty);
            let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..own };
            let outcome = if it.solved { Outcomes::WIN } else { Outcomes::LOSS };
            let (next, _) = glicko2(&own, &puzzle, &outcome, &Glicko2Config::new());
            Glicko2Rating { rating: next.rating.max(LOWEST_RATING), ..next }
        };
        tries.all().iter().scan(PuzzleRating::first(), move |own, it| {
            own.0 = play(own.0, it);
            Some(*own)
        })
    }

    /// To the nearest ten, once it means something.
    pub fn shown(self) -> Option<u16> {
        (self.0.deviation < SETTLED).then(|| (self.0.rating / 10.0).round() as u16 * 10)
    }

    pub(crate) fn apt_difficulty(self) -> u16 {
        (self.0.rating - THREE_IN_FOUR) as u16
    }
}
