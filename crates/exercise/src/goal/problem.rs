//! Tasks in real positions. They are small enough to search whole, with no engine.

use kibitz_rules::{Ending, History, Move, Position, Role, Square};
use serde::Deserialize;

use crate::{Miss, PROMOTION, Progress};

const LONGEST_MATE: usize = 2;
/// In pawns: at least a rook for a knight.
const WORTH_WINNING: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    Check,
    Flee,
    TakeChecker,
    Block,
    Castle,
    EnPassant,
    Promote,
    /// Move a pawn to one of the four middle squares.
    Centre,
    /// Bring a knight or a bishop off the home rank, safely and not to the edge.
    Develop,
    /// By the shortest way.
    Mate,
    /// Win material in two moves, whatever the opponent does.
    Win,
    /// Give a check that costs nothing.
    SafeCheck,
    /// Make a capture that is ahead once both sides have finished taking.
    Gain,
    /// Safely attack a piece, so that it could be won.
    Threaten,
    /// Leave the opponent no mate in one, and no piece to win.
    Defend,
}

fn mates_within(position: &Position, mv: Move, moves: usize) -> bool {
    let after = position.play(mv);
    let replies = after.legal_moves();
    match replies.is_empty() {
        true => after.in_check(),
        false => {
            moves > 1 && replies.iter().all(|&it| mating_move(&after.play(it), moves - 1).is_some())
        }
    }
}

/// The first move of the shortest mate, and its length.
fn mating_move(position: &Position, longest: usize) -> Option<(Move, usize)> {
    let moves = position.legal_moves();
    (1..=longest).find_map(|length| {
        Some((*moves.iter().find(|&&mv| mates_within(position, mv, length))?, length))
    })
}

/// The mover's lead, once they have made the best of any capture.
fn harvest(position: &Position) -> i32 {
    let best = position.legal_moves().iter().map(|&mv| position.exchange(mv)).max();
    position.lead(position.turn()) + best.unwrap_or(0)
}

impl Problem {
    /// After a move by either side.
    pub(crate) fn judge(self, history: &History) -> Progress {
        let Some((before, mv)) = history.steps().next_back() else { return Progress::Going };
        let (after, role) = (history.position(), before.role_at(mv.from()));
        let solver = history.start().turn();
        let wanted = history.start().lead(solver) + WORTH_WINNING;
        let is_costly = || {
            free_capture(after)
                .is_some_and(|it| after.exchange(it) - before.winnings(mv) >= WORTH_WINNING)
        };
        let answered = || match self.reply(after) {
            _ if is_costly() => Progress::Missed(Miss::CanBeTaken),
            reply => Progress::Missed(reply.map_or(Miss::NotTheTask, Miss::Answered)),
        };
        let is_inner = |square: Square, margin: u8| {
            [square.file(), square.rank()].iter().all(|it| (margin..8 - margin).contains(it))
        };
        let is_done = match self {
            _ if before.turn() != solver && history.ending().is_none() => {
                return Progress::Going;
            }
            _ if before.turn() != solver => false,
            Problem::Check => after.in_check(),
            Problem::Flee => role == Some(Role::King),
            Problem::TakeChecker => before.checkers().has(mv.to()),
            Problem::Block => role != Some(Role::King) && !before.checkers().has(mv.to()),
            Problem::Castle => mv.castling_rook().is_some(),
            Problem::EnPassant => mv.en_passant_victim().is_some(),
            Problem::Promote => mv.promotion().is_some(),
            Problem::Centre => role == Some(Role::Pawn) && is_inner(mv.to(), 3),
            Problem::Develop if before.exchange(mv) < 0 => {
                return Progress::Missed(Miss::CanBeTaken);
            }
            Problem::Develop => {
                matches!(role, Some(Role::Knight | Role::Bishop))
                    && mv.from().rank() == 0
                    && is_inner(mv.to(), 1)
            }
            _ if history.ending() == Some(Ending::Checkmate) => true,
            Problem::Defend => match mating_move(after, 1) {
                Some((mate, _)) => return Progress::Missed(Miss::Mated(mate)),
                None if is_costly() => return Progress::Missed(Miss::CanBeTaken),
                None => true,
            },
            Problem::SafeCheck | Problem::Threaten if is_costly() => {
                return Progress::Missed(Miss::CanBeTaken);
            }
            Problem::Gain if before.exchange(mv) < 0 => return Progress::Missed(Miss::CanBeTaken),
            Problem::SafeCheck => after.in_check(),
            Problem::Gain => before.exchange(mv) > 0,
            Problem::Threaten => after.pass().is_some_and(|again| {
                let wins = |it: &Move| it.from() == mv.to() && again.exchange(*it) >= WORTH_WINNING;
                again.legal_moves().iter().any(wins)
            }),
            Problem::Mate | Problem::Win if after.legal_moves().is_empty() => {
                return Progress::Missed(Miss::Stalemate);
            }
            Problem::Mate if history.ending().is_some() => false,
            Problem::Mate
                if mating_move(before, 1).is_none() && mates_within(before, mv, LONGEST_MATE) =>
            {
                return Progress::Going;
            }
            Problem::Win if history.plies() > 1 => {
                before.lead(solver) + before.exchange(mv) >= wanted
            }
            Problem::Win
                if after.legal_moves().iter().all(|&it| harvest(&after.play(it)) >= wanted) =>
            {
                return Progress::Going;
            }
            Problem::Mate | Problem::Win => return answered(),
        };
        if is_done { Progress::SOLVED } else { Progress::Missed(Miss::NotTheTask) }
    }

    /// The opponent's most stubborn answer.
    pub(crate) fn reply(self, position: &Position) -> Option<Move> {
        let resistance = |&mv: &Move| match self {
            Problem::Mate => {
                mating_move(&position.play(mv), LONGEST_MATE).map_or(i32::MAX, |it| it.1 as i32)
            }
            _ => -harvest(&position.play(mv)),
        };
        position.legal_moves().iter().copied().max_by_key(resistance)
    }

    /// The solver's moves in a shortest solution, against [`Problem::reply`].
    pub(crate) fn solve(self, start: Position) -> Option<Vec<Move>> {
        let (mut history, mut line) = (History::new(start), Vec::new());
        loop {
            let mv = self.best(&history)?;
            line.push(mv);
            history.push(mv);
            match self.judge(&history) {
                Progress::Solved { .. } => return Some(line),
                Progress::Going => history.push(self.reply(history.position())?),
                _ => return None,
            }
        }
    }

    fn best(self, history: &History) -> Option<Move> {
        if self == Problem::Mate {
            return mating_move(history.position(), LONGEST_MATE).map(|(mv, _)| mv);
        }
        let moves = history.position().legal_moves();
        let leads_to = |progress: Progress| {
            moves.iter().copied().filter(|mv| mv.promotion().is_none_or(|it| it == PROMOTION)).find(
                |&mv| {
                    let mut further = history.clone();
                    further.push(mv);
                    self.judge(&further) == progress
                },
            )
        };
        leads_to(Progress::SOLVED).or_else(|| leads_to(Progress::Going))
    }
}

/// The capture by which the side to move wins the most material, if any wins some.
pub(crate) fn free_capture(position: &Position) -> Option<Move> {
    let wins = |&mv: &Move| position.captured(mv).is_some() && position.exchange(mv) > 0;
    position.legal_moves().iter().copied().filter(wins).max_by_key(|&mv| position.exchange(mv))
}
