use kibitz_rules::{ByColor, Color, Position, Role, Setup, Square};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// The pieces that the stronger player starts without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredOdds")]
pub struct Odds {
    pub giver: Color,
    /// A bit for each of [`Odds::PLACES`].
    pub pieces: u16,
}

/// Version 2 named one piece by its role.
#[derive(Deserialize)]
struct StoredOdds {
    giver: Color,
    #[serde(default)]
    pieces: u16,
    role: Option<Role>,
}

impl From<StoredOdds> for Odds {
    fn from(StoredOdds { giver, pieces, role }: StoredOdds) -> Odds {
        role.map_or(Odds { giver, pieces }, |role| Odds::one(giver, role))
    }
}

impl Odds {
    /// A side's first rank from the a-file, and then its second.
    pub const PLACES: std::ops::Range<u8> = 0..16;
    pub const KING: u8 = 4;

    /// By tradition the f-pawn, or a piece from the queen's side.
    pub fn one(giver: Color, role: Role) -> Odds {
        let place = Odds::PLACES
            .filter(|&place| Odds::role_at(place) == role)
            .find(|&place| role != Role::Pawn || place == 13);
        Odds { giver, pieces: place.map_or(0, |place| 1 << place) }
    }

    /// The odds that lead to a position, if any do.
    pub fn given_in(start: &Position) -> Option<Odds> {
        let odds = |giver: Color| {
            let missing =
                Odds::PLACES.filter(|&place| start.piece_at(Odds::square(giver, place)).is_none());
            Odds { giver, pieces: missing.map(|place| 1 << place).sum() }
        };
        Color::ALL
            .map(odds)
            .into_iter()
            .find(|&it| it.pieces != 0 && Terms { time: None, odds: Some(it) }.start() == *start)
    }

    pub fn square(side: Color, place: u8) -> Square {
        Square::new(place % 8, side.rank(place / 8))
    }

    pub fn role_at(place: u8) -> Role {
        Position::start().role_at(Odds::square(Color::White, place)).unwrap_or(Role::Pawn)
    }

    pub fn places(self) -> impl Iterator<Item = u8> {
        Odds::PLACES.filter(move |&place| self.pieces & 1 << place != 0 && place != Odds::KING)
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
            odds.places()
                .for_each(|place| setup.board[Odds::square(odds.giver, place).index()] = None);
        }
        setup.validate().unwrap_or_else(|_| Position::start())
    }
}

pub fn swapped<T>(ByColor([white, black]): ByColor<T>) -> ByColor<T> {
    ByColor([black, white])
}
