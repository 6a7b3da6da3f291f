use std::fmt;
use std::str::FromStr;

use kibitz_rules::{Move, NotASquare, Position, Role, Square};

/// A move as UCI writes it, apart from any position. It may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UciMove {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl UciMove {
    pub fn legal_in(self, position: &Position) -> Option<Move> {
        position.find_move(self.from, self.to, self.promotion)
    }

    /// Settles a tie between moves in the same way everywhere.
    pub(crate) fn order(self) -> (usize, usize, Option<usize>) {
        (self.from.index(), self.to.index(), self.promotion.map(|role| role as usize))
    }
}

impl From<Move> for UciMove {
    fn from(mv: Move) -> UciMove {
        UciMove { from: mv.from(), to: mv.to(), promotion: mv.promotion() }
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.iter().try_for_each(|role| role.letter().to_ascii_lowercase().fmt(f))
    }
}

impl FromStr for UciMove {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<UciMove, NotASquare> {
        let square = |at: usize| text.get(at..at + 2).ok_or(NotASquare)?.parse();
        let (from, to) = (square(0)?, square(2)?);
        let promotion = match text.as_bytes()[4..] {
            [] => None,
            [letter] => Some(Role::from_letter(letter.into()).ok_or(NotASquare)?),
            _ => return Err(NotASquare),
        };
        Ok(UciMove { from, to, promotion })
    }
}
