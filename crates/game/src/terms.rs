use kibitz_rules::{ByColor, Color, Position, Role, Setup, Square};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// The piece that the stronger player starts without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub giver: Color,
    pub role: Role,
}

impl Odds {
    pub const ROLES: [Role; 4] = [Role::Pawn, Role::Knight, Role::Rook, Role::Queen];

    /// By tradition the f-pawn, or a piece from the queen's side.
    fn square(self) -> Square {
        match self.role {
            Role::Knight => Square::new(1, self.giver.rank(0)),
            Role::Rook => Square::new(0, self.giver.rank(0)),
            Role::Queen => Square::new(3, self.giver.rank(0)),
            _ => Square::new(5, self.giver.rank(1)),
        }
    }
}

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub time: Option<TimeControl>,
    pub odds: Option<Odds>,
}

impl Terms {
    /// The same terms for the same people, with the colours the other way round.
    #[must_use]
    pub fn swapped(self) -> Terms {
        Terms {
            time: self.time.map(|time| TimeControl { base: swapped(time.base), ..time }),
            odds: self.odds.map(|odds| Odds { giver: !odds.giver, ..odds }),
        }
    }

    pub fn start(self) -> Position {
        let mut setup = Setup::start();
        if let Some(odds) = self.odds {
            setup.board[odds.square().index()] = None;
        }
        setup.validate().unwrap_or_else(|_| Position::start())
    }
}

pub fn swapped<T>(ByColor([white, black]): ByColor<T>) -> ByColor<T> {
    ByColor([black, white])
}
