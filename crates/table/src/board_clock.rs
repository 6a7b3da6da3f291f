//! A clock for a game on a real board. Its times are those of the day, so it runs on through a reload.

use kibitz_game::{Millis, TimeControl};
use kibitz_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::ClockReading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardClock {
    pub time: TimeControl,
    /// How many moves each side has completed.
    pub moves: ByColor<u16>,
    /// Whose clock it is. There is none until the first press.
    pub turn: Option<Color>,
    /// At the start of each side's turn.
    left: ByColor<Millis>,
    /// On this turn, before the last pause.
    spent: Millis,
    running_since: Option<Millis>,
}

impl BoardClock {
    pub fn new(time: TimeControl) -> BoardClock {
        BoardClock {
            time,
            moves: ByColor::default(),
            turn: None,
            left: time.base,
            spent: 0,
            running_since: None,
        }
    }

    pub fn reading(&self, side: Color) -> ClockReading {
        let left = self.left[side];
        match (self.turn == Some(side), self.running_since) {
            (false, _) => ClockReading::Stopped(left),
            (true, None) => ClockReading::Stopped(
                left.saturating_sub(self.spent.saturating_sub(self.time.free())),
            ),
            (true, Some(since)) => ClockReading::Running {
                full: left,
                flag_at: (since + left + self.time.free()).saturating_sub(self.spent),
            },
        }
    }

    pub fn flagged(&self, now: Millis) -> Option<Color> {
        self.turn.filter(|&side| self.reading(side).left(now) == 0)
    }

    pub fn is_running(&self, now: Millis) -> bool {
        self.running_since.is_some() && self.flagged(now).is_none()
    }

    /// Ends this side's turn. The first press starts the other's clock, and is a move only if it is White's.
    pub fn press(&mut self, side: Color, now: Millis) {
        match self.turn {
            None => self.moves[side] = u16::from(side == Color::White),
            Some(turn) if turn == side && self.is_running(now) => {
                self.left[side] = self.reading(side).left(now) + self.time.bonus - self.time.free();
                self.moves[side] = self.moves[side].saturating_add(1);
            }
            Some(_) => return,
        }
        (self.turn, self.spent, self.running_since) = (Some(!side), 0, Some(now));
    }

    pub fn pause(&mut self, now: Millis) {
        self.spent += self.running_since.take().map_or(0, |since| now.saturating_sub(since));
    }

    pub fn resume(&mut self, now: Millis) {
        self.running_since = self.running_since.or(self.turn.and(Some(now)));
    }
}
