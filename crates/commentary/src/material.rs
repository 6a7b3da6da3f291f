//! Lines that win material, told by their pieces.

use kibitz_review::{Lapse, Motif, Placed, Way, Win};
use kibitz_rules::{Color, Move};

use crate::Commentator;
use crate::words::{capital, haul, lead_up, on, role};

/// More moves than this are too many to read. The board can play the rest.
const READABLE: usize = 5;

impl Commentator<'_> {
    pub(crate) fn material(&self, way: Way, line: &[Move], win: &Win) -> String {
        let (moves, (winner, victim)) = (self.takings(way, line, win), self.sides(way));
        let (whose, story) = (self.whose(victim), self.winning_line(way, line, win));
        let (first, spoils) = (&moves[0], haul(&win.haul));
        let prey = if let Motif::Capture { piece } = win.motif { Some(piece) } else { None };
        let now = match moves.len() {
            1 if prey.is_some_and(|piece| is_all(piece, win)) => format!("{first} wins it"),
            1 => format!("{first} wins {spoils}"),
            2..=READABLE => {
                format!("after {}, {} {spoils}", moves.join(" "), self.does(winner, "win"))
            }
            _ => format!("starting with {first}, {} {spoils}", self.does(winner, "win")),
        };
        match (&win.lapse, prey) {
            (Some(Lapse::SteppedIn), Some(piece)) => {
                format!(
                    "{} {} is not safe on {}: {now}.",
                    capital(whose),
                    role(piece.role),
                    piece.square
                )
            }
            (Some(Lapse::Miscounted(taken)), _) => format!(
                "The {} was protected. After {}, {} {spoils}.",
                on(*taken),
                self.sans(line)[..=moves.len()].join(" "),
                self.does(victim, "lose")
            ),
            (Some(Lapse::IgnoredThreat), Some(piece)) => {
                format!("{} {} was already under attack, and {now}.", capital(whose), on(piece))
            }
            (Some(Lapse::IgnoredThreat), None) => {
                format!("This overlooks {} threat. {story}", self.whose(winner))
            }
            (Some(Lapse::LeftGuard(guard)), Some(piece)) => {
                let guard = role(guard.role);
                format!("{} {guard} was guarding the {}. Now {now}.", capital(whose), on(piece))
            }
            (Some(Lapse::OpenedLine(shield)), Some(piece)) => {
                let shield = role(shield.role);
                format!("Moving the {shield} opens a line to {whose} {}, and {now}.", on(piece))
            }
            (Some(Lapse::NoRecapture), Some(piece)) => {
                format!("This misses taking back: {first} takes the {}.", on(piece))
            }
            (Some(Lapse::TookLess(less, played)), _) => {
                let (sans, instead) = (self.sans(played), continued(&story));
                let played = sans.join(" ");
                match less.gain {
                    0 => format!("After {played}, the captures come out even. Instead, {instead}"),
                    _ if (2..=READABLE).contains(&sans.len()) => {
                        format!(
                            "After {played}, this has won only {}. Instead, {instead}",
                            haul(less)
                        )
                    }
                    _ => format!("This wins only {}. Instead, {instead}", haul(less)),
                }
            }
            (_, Some(piece)) if way == Way::Allows => {
                format!("This leaves {whose} {} to be taken: {now}.", on(piece))
            }
            (_, Some(piece)) if moves.len() == 1 && is_all(piece, win) => {
                format!("This misses {first}, which wins {whose} {}.", on(piece))
            }
            _ if way == Way::Allows => story,
            _ => format!("This misses a chance. {story}"),
        }
    }

    /// "After Rxe6+ Qxe6, Nxc7+ forks your king and queen, and Black wins the queen for a rook."
    pub(crate) fn winning_line(&self, way: Way, line: &[Move], win: &Win) -> String {
        let (moves, (winner, victim)) = (self.takings(way, line, win), self.sides(way));
        let key = win.key - usize::from(way == Way::Allows);
        let (subject, spoils) = (lead_up(&moves[..=key]), haul(&win.haul));
        let wins = self.does(winner, "win");
        match (self.effect(win.motif, victim), win.motif) {
            (Some(effect), _) => format!("{subject} {effect}. {} {spoils}.", capital(&wins)),
            (_, Motif::Capture { piece }) if moves.len() == 1 && is_all(piece, win) => {
                format!("{subject} wins {} {}.", self.whose(victim), on(piece))
            }
            (_, Motif::Promotion { square }) if moves.len() > READABLE => format!(
                "Starting with {}, {} a pawn through to {square}.",
                moves[0],
                self.does(winner, "get")
            ),
            _ if moves.len() == 1 => format!("{subject} wins {spoils}."),
            _ if moves.len() <= READABLE => format!("After {}, {wins} {spoils}.", moves.join(" ")),
            _ => format!("In the line that starts {}, {wins} {spoils}.", moves[..3].join(" ")),
        }
    }

    /// The moves to tell, which end with the last that changes the material.
    fn takings(&self, way: Way, line: &[Move], win: &Win) -> Vec<String> {
        let last = self.sans(line).iter().rposition(|san| san.contains(['x', '=']));
        self.unplayed(way, &line[..=last.unwrap_or(0).max(win.key)])
    }

    /// What the key move does, where it is a trick with a name.
    fn effect(&self, motif: Motif, victim: Color) -> Option<String> {
        let whose = self.whose(victim);
        let name = |piece: Placed| role(piece.role);
        Some(match motif {
            Motif::Fork { targets: [a, b], .. } if a.role == b.role => {
                format!("forks {whose} {}s on {} and {}", name(a), a.square, b.square)
            }
            Motif::Fork { targets: [a, b], .. } => {
                format!("forks {whose} {} and {}", name(a), name(b))
            }
            Motif::Pin { pinned, behind, .. } => {
                format!("attacks {whose} {}, which is pinned to the {}", on(pinned), name(behind))
            }
            Motif::PinnedGuard { pinned, .. } => {
                format!("works because {whose} {} is pinned to the king", on(pinned))
            }
            Motif::Skewer { front, behind, .. } => format!(
                "is a skewer: when {whose} {} moves, the {} behind it falls",
                name(front),
                name(behind)
            ),
            Motif::Discovered { by, target } => {
                format!("uncovers the {}’s attack on {whose} {}", name(by), name(target))
            }
            Motif::Trapped { piece } => format!("leaves {whose} {} with no safe square", on(piece)),
            Motif::RemovedGuard { guard, target } => {
                format!("removes the {} that guards {whose} {}", name(guard), on(target))
            }
            Motif::Overloaded { guard, target } => format!(
                "overloads {whose} {}: it cannot take back and still guard the {}",
                name(guard),
                on(target)
            ),
            Motif::DrivenOff { guard, target } => {
                format!("drives {whose} {} away from guarding the {}", name(guard), on(target))
            }
            Motif::InBetween { square } => format!("comes first, before taking back on {square}"),
            Motif::MateThreat { mate } => format!("threatens checkmate on {}", mate.to()),
            Motif::Capture { .. } | Motif::Promotion { .. } | Motif::Combination { .. } => {
                return None;
            }
        })
    }
}

/// Whether that piece is all that changes hands.
fn is_all(piece: Placed, win: &Win) -> bool {
    win.haul.won == [piece.role] && win.haul.gain == piece.role.points()
}

/// A sentence made to follow a comma. A move keeps its capital.
fn continued(sentence: &str) -> String {
    let opener = ["After ", "In the ", "Starting "].into_iter().find(|it| sentence.starts_with(it));
    opener.map_or(sentence.into(), |opener| sentence.replacen(opener, &opener.to_lowercase(), 1))
}
