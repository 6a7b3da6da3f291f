//! What a good move does.

use kibitz_rules::{Move, Position, Role};

use crate::board::{all, at_home, placed};
use crate::played::{PIECE, PlayedMove};
use crate::replay::{Replay, best_capture};
use crate::tactics::{mate_in, win_in};
use crate::{Evaluation, Mate, Placed, ReasonKind, Win, mate};

/// Every other move loses this many points of winning chances, if one is the only move.
const ONLY_MOVE_GAP: f32 = 20.0;
/// A sacrifice that gives up fewer points than this is sound.
const SOUND: f32 = 2.0;
/// With chances below this, a move has not held the game.
const HOLDS: f32 = 35.0;

/// Lines start with the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    Checkmate,
    ForcesMate {
        mate: Mate,
        line: Vec<Move>,
    },
    Wins {
        win: Win,
        line: Vec<Move>,
    },
    /// The piece can be taken for less than it is worth, and the mover stands well even so.
    Sacrifice {
        role: Role,
        /// The mate or the material that it gets.
        prize: Option<Box<Merit>>,
    },
    TakesBack {
        piece: Placed,
    },
    /// The opponent threatened to win this piece, and now cannot.
    Saves {
        piece: Placed,
        is_only_move: bool,
    },
    /// The opponent threatened this mate in one.
    StopsMate {
        threat: Move,
        is_only_move: bool,
    },
    /// The opponent must now do something about this piece.
    Threatens {
        piece: Placed,
    },
    Castles,
    /// A knight or bishop leaves its back rank in the opening.
    Develops {
        role: Role,
    },
}

impl Merit {
    /// The mate or the material that a line of best play gets for the side to move.
    pub fn of_line(position: &Position, moves: &[Move]) -> Option<Merit> {
        let winner = position.turn();
        let line = Replay::new(position, moves, winner);
        let whole = Evaluation::Mate { winner, moves: moves.len().div_ceil(2) as u8 };
        match mate_in(&line, whole) {
            Some(_) if moves.len() == 1 => Some(Merit::Checkmate),
            Some(mate) => Some(Merit::ForcesMate { mate, line: moves.to_vec() }),
            None => {
                win_in(&line).map(|(line, win)| Merit::Wins { win, line: line.moves().to_vec() })
            }
        }
    }
}

impl PlayedMove<'_> {
    pub(crate) fn merit(&self, second: Option<Evaluation>) -> Option<Merit> {
        let merit = self.plain_merit(second);
        let Some(role) = self.sacrificed() else { return merit };
        let prize = merit.filter(|it| matches!(it, Merit::ForcesMate { .. } | Merit::Wins { .. }));
        Some(Merit::Sacrifice { role, prize: prize.map(Box::new) })
    }

    fn sacrificed(&self) -> Option<Role> {
        let (position, us) = (self.position(), self.mover());
        let role = position.role_at(self.mv.from()).filter(|&role| role != Role::Pawn)?;
        let mates = self.after.evaluation.mate_by(us).is_some();
        let is_sound = self.loss() < SOUND && self.after.evaluation.chances(us) >= 50.0;
        // A piece that was lost anyway is only sold dearly.
        let was_free = !position.in_check()
            && endangered(position).is_none_or(|it| it.square != self.mv.from());
        let mattered = !self.before.evaluation.is_decided() || mates && self.is_best();
        (position.exchange(self.mv) < 0 && is_sound && was_free && mattered).then_some(role)
    }

    fn plain_merit(&self, second: Option<Evaluation>) -> Option<Merit> {
        let (position, us) = (self.position(), self.mover());
        let (_, line) = self.lines(ReasonKind::Misses);
        if line.at(1).is_checkmate() {
            return Some(Merit::Checkmate);
        }
        if let Some(left) = self.after.evaluation.mate_by(us) {
            let whole = Evaluation::Mate { winner: us, moves: left.saturating_add(1) };
            let mate = mate_in(&line, whole)?;
            return Some(Merit::ForcesMate { mate, line: line.moves().to_vec() });
        }
        if self.after.evaluation.mate_by(!us).is_some() {
            return None;
        }
        // Taking back what was just taken wins nothing.
        let is_prompt = |win: &Win| win.key == 0 && win.haul.gain > self.owed();
        if let Some((line, win)) = win_in(&line).filter(|(_, win)| is_prompt(win)) {
            return Some(Merit::Wins { win, line: line.moves().to_vec() });
        }
        if self.takes_back(&line) {
            return Some(Merit::TakesBack { piece: placed(position, self.mv.to())? });
        }
        if line.outcome() < 0 || self.before.evaluation.is_decided() {
            return None;
        }
        let chances = self.after.evaluation.chances(us);
        let is_only_move =
            second.is_some_and(|it| chances >= HOLDS && chances - it.chances(us) >= ONLY_MOVE_GAP);
        let (next, is_quiet) = (line.at(1), line.captured(0).is_none() && !line.at(1).in_check());
        if let Some(threat) = mate::threatened(position).filter(|_| !next.in_check()) {
            return Some(Merit::StopsMate { threat, is_only_move });
        }
        if let Some(piece) = endangered(position).filter(|_| is_quiet && best_capture(next) == 0) {
            return Some(Merit::Saves { piece, is_only_move });
        }
        if self.mv.castling().is_some() {
            return Some(Merit::Castles);
        }
        let is_new = |piece: &Placed| position.winning_capture(piece.square).is_none();
        if let Some(piece) = endangered(next).filter(|it| is_new(it) && best_capture(next) == 0) {
            return Some(Merit::Threatens { piece });
        }
        let role = position.role_at(self.mv.from())?;
        let comes_out = at_home(next, us).len() < at_home(position, us).len();
        (comes_out && is_quiet && position.move_number() <= 15).then_some(Merit::Develops { role })
    }
}

/// The piece that the side to move would lose most by leaving where it is.
fn endangered(position: &Position) -> Option<Placed> {
    let again = position.pass()?;
    let losses = all(position, position.side(position.turn()))
        .filter_map(|piece| Some((piece, again.winning_capture(piece.square)?.1)));
    let (piece, loss) = losses.max_by_key(|&(_, loss)| loss)?;
    (loss >= PIECE).then_some(piece)
}
