//! The plain blunders that a player can ask to be warned about.

use kibitz_board::{Mark, Scene, Tone};
use kibitz_game::Termination;
use kibitz_rules::{Bitboard, History, Move, Position, Role, Square};

/// A lead, in pawns, that makes a win plain.
const FAR_AHEAD: i32 = 3;
/// Losing a piece for one pawn counts; an even trade or a gambit does not.
const PIECE_LOSS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    AllowsMate {
        reply: Move,
    },
    /// A plain win becomes a draw on the spot.
    Draws(Termination),
    /// The last piece that could have won can be taken.
    AllowsDraw {
        reply: Move,
    },
    LosesPiece {
        reply: Move,
        role: Role,
    },
}

impl Danger {
    /// What is wrong with a move, unless every other move goes wrong too.
    pub(crate) fn of(history: &History, mv: Move) -> Option<Danger> {
        let is_winning = is_plainly_winning(history.position());
        let mut trial = history.clone();
        let mut after = |mv: Move| {
            trial.truncate(history.plies());
            trial.push(mv);
            Danger::after(history.position(), &trial, is_winning)
        };
        let danger = after(mv)?;
        let is_better = |&other: &Move| match (after(other), danger) {
            (Some(Danger::LosesPiece { role, .. }), Danger::LosesPiece { role: at_stake, .. }) => {
                role.points() < at_stake.points()
            }
            (other, _) => matches!(other, None | Some(Danger::LosesPiece { .. })),
        };
        history.position().legal_moves().iter().any(is_better).then_some(danger)
    }

    fn after(before: &Position, trial: &History, is_winning: bool) -> Option<Danger> {
        let (us, after) = (before.turn(), trial.position());
        if let Some(how) = Termination::on_the_board(trial) {
            return (is_winning && how != Termination::Checkmate).then_some(Danger::Draws(how));
        }
        let replies = after.legal_moves();
        if let Some(&reply) = replies.iter().find(|&&reply| after.play(reply).is_checkmate()) {
            return Some(Danger::AllowsMate { reply });
        }
        let gained = after.lead(us) - before.lead(us);
        let pieces = after.side(us) & !after.role(Role::Pawn);
        let captures = pieces.into_iter().filter_map(|square| after.winning_capture(square));
        let worst = captures.max_by_key(|&(_, lost)| lost);
        if let Some((reply, _)) = worst.filter(|(_, lost)| lost - gained >= PIECE_LOSS) {
            return Some(Danger::LosesPiece { reply, role: after.captured(reply)? });
        }
        let disarms = |&&reply: &&Move| is_winning && !after.play(reply).could_mate(us);
        replies.iter().find(disarms).map(|&reply| Danger::AllowsDraw { reply })
    }

    /// The position after the move, with the danger drawn on it.
    pub(crate) fn scene(self, history: &History, mv: Move) -> Scene {
        let mut trial = History::new(*history.position());
        trial.push(mv);
        let mut scene = Scene::after(&trial, 1);
        if let Danger::AllowsMate { reply }
        | Danger::AllowsDraw { reply }
        | Danger::LosesPiece { reply, .. } = self
        {
            scene.mark(Mark::Reason, reply.from());
            scene.move_arrow(reply, Tone::Danger);
        }
        scene
    }
}

/// Whether the mover has a mate in one, or the means to mate and far more than the opponent.
fn is_plainly_winning(position: &Position) -> bool {
    let us = position.turn();
    let moves = position.legal_moves();
    let best_gain = moves.iter().map(|&mv| position.exchange(mv)).max().unwrap_or(0).max(0);
    let is_ahead = position.material(!us) == 0 || position.lead(us) + best_gain >= FAR_AHEAD;
    is_ahead && position.could_mate(us) || moves.iter().any(|&mv| position.play(mv).is_checkmate())
}

/// The mover's pieces that the opponent could win if it were their turn.
pub(crate) fn threatened(position: &Position) -> Bitboard {
    let (us, passed) = (position.turn(), position.pass());
    let can_be_won = |&square: &Square| match passed {
        Some(passed) => passed.winning_capture(square).is_some(),
        // In check there is no passing, so weigh attackers against defenders by eye.
        None => {
            let worth = |square: Square| position.role_at(square).map_or(0, Role::points);
            let attackers = position.attackers(square, !us, position.occupied());
            let cheaper = |a: Square| a != position.king(!us) && worth(a) < worth(square);
            let unguarded = position.attackers(square, us, position.occupied()).is_empty();
            attackers.into_iter().any(|attacker| unguarded || cheaper(attacker))
        }
    };
    position.side(us).without(position.king(us)).into_iter().filter(can_be_won).collect()
}
