//! What a good move does.

use kibitz_review::{Merit, Way};

use crate::Commentator;
use crate::words::{number, on, role};

impl Commentator<'_> {
    pub fn merit(&self, merit: &Merit) -> String {
        let (ours, theirs) = (self.whose(self.mover()), self.whose(!self.mover()));
        let only = |is_only: bool| if is_only { " It was the only move that held." } else { "" };
        match merit {
            Merit::Checkmate => "This is checkmate.".into(),
            Merit::ForcesMate { mate, .. } => match mate.moves {
                Some(2) => "This forces checkmate on the next move.".into(),
                Some(moves) => {
                    format!(
                        "This forces checkmate in {} more moves.",
                        number(usize::from(moves) - 1)
                    )
                }
                None => "This leads to a forced checkmate.".into(),
            },
            Merit::Wins { win, line } => self.winning_line(Way::Misses, line, win),
            Merit::TakesBack { piece } => format!("This takes back on {}.", piece.square),
            Merit::Saves { piece, is_only_move } => {
                format!("This meets the threat to {ours} {}.{}", on(*piece), only(*is_only_move))
            }
            Merit::StopsMate { threat, is_only_move } => format!(
                "This stops the threat of checkmate on {}.{}",
                threat.to(),
                only(*is_only_move)
            ),
            Merit::Threatens { piece } => format!("This attacks {theirs} {}.", on(*piece)),
            Merit::Castles => {
                "Castling tucks the king away and brings a rook toward the middle.".into()
            }
            Merit::Develops { role: piece } => format!("This brings a {} into play.", role(*piece)),
        }
    }
}
