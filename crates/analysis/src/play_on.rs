use kibitz_game::{Game, GameId, Level, Seat};
use kibitz_rules::ByColor;

use crate::{Mode, Study};

impl Study {
    /// Not from a position that is over, nor in the middle of a tour.
    pub fn can_play_on(&self) -> bool {
        self.tour.is_none() && self.shown().ending().is_none()
    }

    /// A new game against the CPU from the position on the board. The person keeps the side they
    /// had in a puzzle or against the CPU, and otherwise has the move. `stranger` sits down if that
    /// side was nobody's, and `level` serves unless the game had one.
    pub fn play_on(&self, id: GameId, stranger: Seat, level: Level) -> Game {
        let (history, reviewed) = (self.shown(), self.game());
        let own = match &self.mode {
            Mode::Trying(retry) => retry.exercise.task().solver(),
            _ => reviewed.lone_player().unwrap_or(history.position().turn()),
        };
        let level = reviewed.cpu().map_or(level, |(_, level)| level);
        let seats = ByColor::from_fn(|color| match &reviewed.seats[color] {
            _ if color != own => Seat::Cpu(level),
            seat @ (Seat::Person { .. } | Seat::Name(_)) => seat.clone(),
            _ => stranger.clone(),
        });
        let mut game = Game::from_history(id, seats, history);
        game.inherited = game.plies();
        game
    }
}
