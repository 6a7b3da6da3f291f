//! The game's wait for the coach, who weighs each move of a player who has asked for that.

use kibitz_game::Offer;
use kibitz_rules::{Color, Move};

use crate::{Actor, Phase, Table};

impl Table {
    /// A coach has no place beside a running clock, or in a game with someone who cannot see it.
    pub fn is_coached(&self, color: Color) -> bool {
        let is_friendly = self.game.terms.time.is_none() && self.game.away().is_none();
        is_friendly && self.helps(color).coach && self.game.seats[color].is_here()
    }

    /// The player whose last move the game is waiting on.
    pub fn pupil(&self) -> Option<Color> {
        matches!(self.phase, Phase::Weighing | Phase::Coached(_)).then(|| !self.turn())
    }

    pub(crate) fn advise(&mut self, reply: Option<Move>) {
        if self.phase == Phase::Weighing {
            self.phase = Phase::Coached(reply);
        }
    }

    pub(crate) fn play_on(&mut self) {
        self.phase = Phase::Open;
        self.turn_board();
    }

    /// A second try is a take-back like any other.
    pub(crate) fn try_again(&mut self) {
        self.play_on();
        self.ask(Actor::Seat(!self.turn()), Offer::TakeBack);
    }
}
