//! Lines that win material, told by their pieces.

use kibitz_review::{Lapse, MaterialGain, Motif, Placed, ReasonKind, Win};
use kibitz_rules::{Move, Role};

use super::Commentator;
use super::line::{Party, ProofLine};
use crate::words::sentences;

messages!("material");

impl Commentator<'_> {
    pub(super) fn material(&self, way: ReasonKind, moves: &[Move], win: &Win) -> String {
        let takings = self.takings(way, moves, win);
        let (line, spoils) = (self.line(way, &takings), &spoils(&win.haul));
        let story = |instead| self.winning_line(way, moves, win, instead);
        let prey = if let Motif::Capture { piece } = win.motif { Some(piece) } else { None };
        let is_all = prey.is_some_and(|piece| is_all(line, piece, win));
        match (&win.lapse, prey) {
            (Some(Lapse::SteppedIn), Some(piece)) => say::stepped_in(line, piece, spoils, is_all),
            (Some(Lapse::Miscounted(taken)), _) => {
                let all = self.sans(moves)[..=takings.len()].join(" ");
                say::miscounted(line.victim, *taken, &all, spoils)
            }
            (Some(Lapse::IgnoredThreat), Some(piece)) => {
                say::already_attacked(line, piece, spoils, is_all)
            }
            (Some(Lapse::IgnoredThreat), None) => {
                sentences(&[&say::overlooks_threat(line), &story(false)])
            }
            (Some(Lapse::LeftGuard(guard)), Some(piece)) => {
                say::left_guard(line, piece, spoils, is_all, guard.role)
            }
            (Some(Lapse::OpenedLine(shield)), Some(piece)) => {
                say::opened_line(line, piece, spoils, is_all, shield.role)
            }
            (Some(Lapse::NoRecapture), Some(piece)) => say::no_recapture(line, piece),
            (Some(Lapse::TookLess(less, played)), _) => {
                let played = ProofLine { moves: &self.sans(played), ..line };
                let lesser = match less.gain {
                    0 => say::came_out_even(played),
                    _ => say::took_less(played, &self::spoils(less)),
                };
                sentences(&[&lesser, &story(true)])
            }
            (_, Some(piece)) if way == ReasonKind::Allows => {
                say::left_to_be_taken(line, piece, spoils, is_all)
            }
            (_, Some(piece)) if is_all => say::misses_capture(line, piece),
            _ if way == ReasonKind::Allows => story(false),
            _ => sentences(&[say::misses_chance(), &story(false)]),
        }
    }

    /// "After Rxe6+ Qxe6, Nxc7+ forks your king and queen. Black wins the queen for a rook."
    pub(super) fn winning_line(
        &self,
        way: ReasonKind,
        moves: &[Move],
        win: &Win,
        instead: bool,
    ) -> String {
        let takings = self.takings(way, moves, win);
        let (line, spoils) = (ProofLine { instead, ..self.line(way, &takings) }, spoils(&win.haul));
        let key = win.key - usize::from(way == ReasonKind::Allows);
        match (trick(ProofLine { moves: &takings[..=key], ..line }, win.motif), win.motif) {
            (Some(trick), _) => sentences(&[&trick, &say::trick_wins(line, &spoils)]),
            (_, Motif::Capture { piece }) if is_all(line, piece, win) => {
                say::wins_piece(line, piece)
            }
            (_, Motif::Promotion { square }) if line.is_long() => {
                say::pawn_gets_through(line, square)
            }
            _ => say::wins(line, &spoils),
        }
    }

    /// The moves to tell, which end with the last that changes the material.
    fn takings(&self, way: ReasonKind, line: &[Move], win: &Win) -> Vec<String> {
        let last = self.sans(line).iter().rposition(|san| san.contains(['x', '=']));
        self.unplayed(way, &line[..=last.unwrap_or(0).max(win.key)])
    }
}

/// What the line's last move does, where it is a trick with a name.
fn trick(line: ProofLine, motif: Motif) -> Option<String> {
    Some(match motif {
        Motif::Fork { targets: [a, b], .. } if a.role == b.role => {
            say::fork_of_twins(line, a.role, a.square, b.square)
        }
        Motif::Fork { targets: [a, b], .. } => say::fork(line, a.role, b.role),
        Motif::Pin { pinned, behind, .. } => say::pin(line, pinned, behind.role),
        Motif::PinnedGuard { pinned, .. } => say::pinned_guard(line, pinned),
        Motif::Skewer { front, behind, .. } => say::skewer(line, front.role, behind.role),
        Motif::Discovered { by, target } => say::discovered(line, by.role, target.role),
        Motif::Trapped { piece } => say::trapped(line, piece),
        Motif::RemovedGuard { guard, target } => say::removed_guard(line, guard.role, target),
        Motif::Overloaded { guard, target } => say::overloaded(line, guard.role, target),
        Motif::DrivenOff { guard, target } => say::driven_off(line, guard.role, target),
        Motif::InBetween { square } => say::in_between(line, square),
        Motif::MateThreat { mate } => say::mate_threat(line, mate.to()),
        Motif::BackRank { .. } => say::back_rank(line),
        Motif::Deflected { guard, square } => say::deflected(line, guard.role, square),
        Motif::TwoThreats { target, other } => say::two_threats(line, target, other),
        Motif::Pressure { target } => say::pressure(line, target),
        Motif::CheckFirst { target } => say::check_first(line, target),
        Motif::CostlyPawn { .. } => say::costly_pawn(line),
        Motif::Capture { .. } | Motif::Promotion { .. } | Motif::Combination { .. } => return None,
    })
}

/// Whether one move takes that piece, and nothing else changes hands.
fn is_all(line: ProofLine, piece: Placed, win: &Win) -> bool {
    line.moves.len() == 1 && win.haul.won == [piece.role] && win.haul.gain == piece.role.points()
}

/// "a rook for a knight", or "a new queen".
fn spoils(gain: &MaterialGain) -> String {
    let pieces = |roles: &[Role]| -> Vec<String> {
        roles.chunk_by(|a, b| a == b).map(|same| say::pieces(same[0], same.len())).collect()
    };
    let won = match gain.promoted {
        Some(new) if gain.won.is_empty() => say::promotion(new),
        Some(new) => say::with_promotion(&pieces(&gain.won), new),
        None => say::plain(&pieces(&gain.won)),
    };
    if gain.given.is_empty() { won } else { say::exchange(&won, &pieces(&gain.given)) }
}
