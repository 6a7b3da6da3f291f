//! What a good move does.

use kibitz_review::{Merit, ReasonKind};

use super::Commentator;
use super::line::Party;
use crate::words::sentences;

messages!("merits");

impl Commentator<'_> {
    pub fn merit(&self, merit: &Merit) -> String {
        let (mover, other) = self.parties();
        let only = |is_only_move: bool| if is_only_move { say::only_move() } else { "" };
        match *merit {
            Merit::Checkmate => say::checkmate().into(),
            Merit::ForcesMate { mate, .. } => say::forces_mate(mate.moves.map_or(0, |it| it - 1)),
            Merit::Wins { ref win, ref line } => {
                self.winning_line(ReasonKind::Misses, line, win, false)
            }
            Merit::Sacrifice { role, ref prize } => {
                let prize = prize.as_ref().map(|it| self.merit(it));
                sentences(&[&say::sacrifice(role), &prize.unwrap_or_default()])
            }
            Merit::TakesBack { piece } => say::takes_back(piece.square),
            Merit::Saves { piece, is_only_move } => {
                sentences(&[&say::saves(mover, piece), only(is_only_move)])
            }
            Merit::StopsMate { threat, is_only_move } => {
                sentences(&[&say::stops_mate(threat.to()), only(is_only_move)])
            }
            Merit::Threatens { piece } => say::threatens(other, piece),
            Merit::Castles => say::castles().into(),
            Merit::Develops { role } => say::develops(role),
        }
    }
}
