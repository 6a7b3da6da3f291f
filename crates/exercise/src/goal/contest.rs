//! Little games for two, without kings.

use kibitz_board::Rules;
use kibitz_game::UciMove;
use kibitz_rules::{Bitboard, ByColor, Color, GameResult, Role, Setup};
use serde::Deserialize;

use crate::{KinglessBoard, Progress};

const CAPTURES_TO_WIN: usize = 5;

/// In each, a side that is left with no piece has lost, and one that cannot move draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    /// The first pawn across the board wins.
    PawnRace,
    /// The same, but White has only a queen.
    QueenAgainstPawns,
    FiveCaptures,
}

impl Contest {
    pub(crate) fn start(self) -> KinglessBoard {
        let plays = |color: Color, role: Role| match (self, color) {
            (Contest::FiveCaptures, _) => role != Role::King,
            (Contest::QueenAgainstPawns, Color::White) => role == Role::Queen,
            _ => role == Role::Pawn,
        };
        let placement =
            Setup::start().board.map(|piece| piece.filter(|it| plays(it.color, it.role)));
        KinglessBoard { placement, stars: Bitboard::EMPTY, turn: Color::White }
    }

    pub(crate) fn captures(self, board: &KinglessBoard) -> Option<ByColor<usize>> {
        let taken_by = |color: Color| self.start().side(!color).len() - board.side(!color).len();
        (self == Contest::FiveCaptures).then(|| ByColor::from_fn(taken_by))
    }

    fn wins(self, before: &KinglessBoard, mv: UciMove) -> bool {
        let after = before.after(mv);
        let has_enough = |captures: ByColor<usize>| captures[before.turn] >= CAPTURES_TO_WIN;
        after.movable().is_empty() || self.captures(&after).map_or(before.promotes(mv), has_enough)
    }

    pub(crate) fn judge(self, before: &KinglessBoard, mv: UciMove) -> Progress {
        if self.wins(before, mv) {
            Progress::Ended(GameResult::Win(before.turn))
        } else if before.after(mv).moves().is_empty() {
            Progress::Ended(GameResult::Draw)
        } else {
            Progress::Going
        }
    }

    /// A gentle opponent: it wins when it can, likes a capture, and never looks ahead.
    pub(crate) fn reply(self, board: &KinglessBoard, chance: u64) -> Option<UciMove> {
        let appeal = |&mv: &UciMove| (self.wins(board, mv), board.is_occupied(mv.to));
        let mut moves = board.moves();
        let best = moves.iter().map(appeal).max()?;
        moves.retain(|mv| appeal(mv) == best);
        Some(moves[(chance % moves.len() as u64) as usize])
    }
}
