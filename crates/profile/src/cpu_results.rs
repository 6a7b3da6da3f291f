//! One person's results against the CPU, and what follows from them.

use kibitz_game::{Game, GameId, Level, Millis};
use kibitz_uci::Rating;
use serde::{Deserialize, Serialize};

use crate::log::{self, Logged};

/// This many losses in a row suggest an easier opponent.
const LOSSES_TO_STEP_DOWN: usize = 3;
/// A rating means little until this many games, none of them a foregone conclusion, lie behind it.
const GAMES_FOR_A_RATING: usize = 8;
/// People improve, so only their latest games count.
const RECENT_GAMES: usize = 30;

/// A finished game against the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CpuResult {
    #[serde(default)]
    pub at: Millis,
    pub game: GameId,
    pub level: Level,
    /// The person's.
    pub half_points: u32,
    /// Whether it was played with no hint, take-back, odds or time odds.
    pub fair: bool,
}

impl Logged for CpuResult {
    fn subject(self) -> u64 {
        self.game.0
    }

    fn at(&mut self) -> &mut Millis {
        &mut self.at
    }
}

impl CpuResult {
    /// There is none unless the person played the whole game from a starting position.
    pub fn of(game: &Game, at: Millis) -> Option<CpuResult> {
        let ((cpu, level), outcome) = (game.cpu()?, game.outcome()?);
        let start = game.history().start();
        let is_whole = game.inherited == 0
            && (*start == game.terms.start() || start.chess960_number().is_some());
        let is_even = game.terms == game.terms.swapped();
        (is_whole && game.plies() > 1).then_some(CpuResult {
            at,
            game: game.id,
            level,
            half_points: outcome.half_points(!cpu),
            fair: is_even && !game.helped,
        })
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CpuResults(pub(crate) Vec<CpuResult>);

impl CpuResults {
    pub fn all(&self) -> &[CpuResult] {
        &self.0
    }

    /// A game counts once, by its first result: taking back a mate does not undo the loss.
    pub fn record(&mut self, result: CpuResult) {
        log::append(&mut self.0, result);
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.0.iter().any(|result| result.level == level && result.half_points == 2)
    }

    /// Whom to play next: one step up after a win, and one down after a run of losses.
    pub fn suggestion(&self) -> Option<Level> {
        let last = self.0.last()?;
        let is_loss = |result: &&CpuResult| result.level == last.level && result.half_points == 0;
        match self.0.iter().rev().take_while(is_loss).count() {
            LOSSES_TO_STEP_DOWN.. => last.level.below(),
            _ => last.level.above().filter(|_| last.half_points == 2),
        }
    }

    /// The rating, to the nearest 50, at which Elo's formula expects the points that were scored in
    /// fair games against rated levels. With only wins, or only losses, there is no such rating.
    pub fn rating(&self) -> Option<u16> {
        let rated = |result: &CpuResult| match result.level.rating() {
            Rating::About(rating) if result.fair => Some((f32::from(rating), result.half_points)),
            _ => None,
        };
        let games: Vec<(f32, u32)> =
            self.0.iter().rev().filter_map(rated).take(RECENT_GAMES).collect();
        let scored = games.iter().map(|&(_, halves)| halves).sum::<u32>() as f32 / 2.0;
        let is_mixed = scored >= 1.0 && scored <= games.len() as f32 - 1.0;
        let expected = |own: u16| -> f32 {
            let against = |theirs: f32| 1.0 / (1.0 + 10f32.powf((theirs - f32::from(own)) / 400.0));
            games.iter().map(|&(theirs, _)| against(theirs)).sum()
        };
        let fits = |rating: &u16| expected(rating + 25) >= scored;
        (0..4000).step_by(50).find(fits).filter(|_| games.len() >= GAMES_FOR_A_RATING && is_mixed)
    }
}
