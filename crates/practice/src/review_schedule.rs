//! Which games are reviewed in the background, and by how many engines.

use kibitz_game::GameId;

/// What else the device is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreground {
    /// A review on screen has the engine to itself.
    Review,
    /// A game or a lesson always has a core to spare.
    Board,
    /// The player is looking at lists, and may be waiting for the reviews.
    Lists { has_second_core: bool },
}

/// The game that each engine is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReviewSchedule(pub [Option<GameId>; 2]);

impl ReviewSchedule {
    /// Each engine keeps its game while that is `waiting`, and then takes the first in line.
    #[must_use]
    pub fn next(self, foreground: Foreground, waiting: &[GameId]) -> ReviewSchedule {
        let engines = match foreground {
            Foreground::Review => 0,
            Foreground::Lists { has_second_core: true } => 2,
            Foreground::Board | Foreground::Lists { .. } => 1,
        };
        let mut games = [None; 2];
        for (game, before) in games.iter_mut().zip(self.0).take(engines) {
            *game = before.filter(|id| waiting.contains(id));
        }
        for engine in 0..engines {
            let first_in_line = waiting.iter().copied().find(|&id| !games.contains(&Some(id)));
            games[engine] = games[engine].or(first_in_line);
        }
        ReviewSchedule(games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LISTS: Foreground = Foreground::Lists { has_second_core: true };

    fn next(before: [u64; 2], foreground: Foreground, waiting: &[u64]) -> [u64; 2] {
        let before = ReviewSchedule(before.map(|id| (id > 0).then_some(GameId(id))));
        let waiting: Vec<_> = waiting.iter().copied().map(GameId).collect();
        before.next(foreground, &waiting).0.map(|game| game.map_or(0, |id| id.0))
    }

    #[test]
    fn an_engine_finishes_its_game_before_it_takes_the_first_in_line() {
        assert_eq!(next([1, 2], LISTS, &[3, 1, 2]), [1, 2]);
        assert_eq!(next([1, 2], LISTS, &[2, 3]), [3, 2]);
    }

    #[test]
    fn two_engines_never_share_a_game() {
        assert_eq!(next([0, 0], LISTS, &[1, 1]), [1, 0]);
    }

    #[test]
    fn a_board_leaves_one_engine_and_a_review_none() {
        assert_eq!(next([1, 2], Foreground::Board, &[2]), [2, 0]);
        assert_eq!(next([1, 2], Foreground::Review, &[1, 2]), [0, 0]);
    }
}
