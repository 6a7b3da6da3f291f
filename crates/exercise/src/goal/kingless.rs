//! Tasks on a board without kings, where only White moves.

use std::collections::{HashSet, VecDeque};

use kibitz_game::UciMove;
use kibitz_rules::{Color, Role};
use serde::Deserialize;

use crate::{KinglessBoard, Miss, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KinglessGoal {
    /// Collect every star, and never stand where Black could capture.
    Stars,
    /// Capture every black piece. They do not fight back.
    CaptureAll,
    /// In one move, leave Black nothing to capture.
    Rescue,
    /// In one move, capture the most valuable piece that can be taken.
    BestCapture,
}

impl KinglessGoal {
    pub(crate) fn judge(self, before: &KinglessBoard, mv: UciMove) -> Progress {
        // A new queen could come back for what the pawn has passed, but that is not the lesson.
        let needs_no_queen = |board: KinglessBoard| self.search(board, false).is_some();
        match self.judge_move(before, mv) {
            Progress::Going
                if before.at(mv.from).is_some_and(|it| it.role == Role::Pawn)
                    && !needs_no_queen(before.after(mv).with_turn(Color::White))
                    && needs_no_queen(*before) =>
            {
                Progress::Missed(Miss::PawnPassed)
            }
            verdict => verdict,
        }
    }

    fn judge_move(self, before: &KinglessBoard, mv: UciMove) -> Progress {
        let after = before.after(mv);
        let worth = |mv: UciMove| before.at(mv.to).map(|piece| piece.role.points());
        match self {
            KinglessGoal::Stars | KinglessGoal::Rescue if after.capture().is_some() => {
                Progress::Missed(Miss::CanBeTaken)
            }
            KinglessGoal::Rescue => Progress::SOLVED,
            KinglessGoal::Stars if after.stars.is_empty() => Progress::SOLVED,
            KinglessGoal::CaptureAll if after.side(Color::Black).is_empty() => Progress::SOLVED,
            KinglessGoal::Stars | KinglessGoal::CaptureAll
                if after.with_turn(Color::White).moves().is_empty() =>
            {
                Progress::Missed(Miss::Stuck)
            }
            KinglessGoal::Stars | KinglessGoal::CaptureAll => Progress::Going,
            KinglessGoal::BestCapture
                if before.moves().into_iter().all(|it| worth(it) <= worth(mv)) =>
            {
                Progress::SOLVED
            }
            KinglessGoal::BestCapture => Progress::Missed(Miss::NotTheTask),
        }
    }

    pub(crate) fn solve(self, start: KinglessBoard) -> Option<Vec<UciMove>> {
        self.search(start, false).or_else(|| self.search(start, true))
    }

    /// A shortest way, since the search is breadth first.
    fn search(self, start: KinglessBoard, may_promote: bool) -> Option<Vec<UciMove>> {
        let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), HashSet::from([start]));
        while let Some((board, way)) = queue.pop_front() {
            for mv in board.moves() {
                let next = board.after(mv).with_turn(Color::White);
                let further = || [&way[..], &[mv]].concat();
                match self.judge_move(&board, mv) {
                    Progress::Solved { .. } => return Some(further()),
                    Progress::Going
                        if (may_promote || !board.promotes(mv)) && seen.insert(next) =>
                    {
                        queue.push_back((next, further()))
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
