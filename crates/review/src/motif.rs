use kibitz_rules::{Bitboard, Move, Square};

use crate::Placed;

/// How a line wins material. `by` is always the attacker's piece. Each piece is given where it
/// stands once the key move is played, or where that move takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// The piece is simply taken. Taking back, if that is possible, does not make up for it.
    Capture {
        piece: Placed,
    },
    Fork {
        by: Placed,
        targets: [Placed; 2],
    },
    /// The pinned piece cannot get away, and it or the piece behind it is lost.
    Pin {
        by: Placed,
        pinned: Placed,
        behind: Placed,
    },
    /// The key move lands on `square`, whose guard is pinned to the king and cannot take.
    PinnedGuard {
        by: Placed,
        pinned: Placed,
        behind: Placed,
        square: Square,
    },
    Skewer {
        by: Placed,
        front: Placed,
        behind: Placed,
    },
    /// The key move uncovers an attack.
    Discovered {
        by: Placed,
        target: Placed,
    },
    /// The piece is attacked, and loses material wherever it goes.
    Trapped {
        piece: Placed,
    },
    /// The key move takes the target's guard.
    RemovedGuard {
        guard: Placed,
        target: Placed,
    },
    /// The guard takes back after the key move, and so leaves the target.
    Overloaded {
        guard: Placed,
        target: Placed,
    },
    /// The key move attacks the guard, which goes away and leaves the target.
    DrivenOff {
        guard: Placed,
        target: Placed,
    },
    /// The key move comes first, and taking back on `square` only afterwards.
    InBetween {
        square: Square,
    },
    /// The key move threatens this checkmate, and stopping it costs material.
    MateThreat {
        mate: Move,
    },
    /// The king has no way off its back rank, so taking is mated or a check must be blocked.
    BackRank {
        king: Square,
    },
    /// The guard takes the piece that the key move offers, and no longer covers `square`.
    Deflected {
        guard: Placed,
        square: Square,
    },
    /// The key move attacks the target while another piece can be won too.
    TwoThreats {
        target: Placed,
        other: Placed,
    },
    /// The key move attacks the target, which is then taken where it stands.
    Pressure {
        target: Placed,
    },
    /// The key move is a check, and the next one takes the target.
    CheckFirst {
        target: Placed,
    },
    /// The key move brings a pawn to one step from promotion.
    CostlyPawn {
        pawn: Square,
    },
    Promotion {
        square: Square,
    },
    /// No single trick. This is the largest piece that the line wins.
    Combination {
        piece: Placed,
    },
}

impl Motif {
    pub fn code(&self) -> &'static str {
        match self {
            Motif::Capture { .. } => "capture",
            Motif::Fork { .. } => "fork",
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => "pin",
            Motif::Skewer { .. } => "skewer",
            Motif::Discovered { .. } => "discovered-attack",
            Motif::Trapped { .. } => "trapped-piece",
            Motif::RemovedGuard { .. } | Motif::DrivenOff { .. } => "removed-defender",
            Motif::Overloaded { .. } => "overloaded-defender",
            Motif::InBetween { .. } | Motif::CheckFirst { .. } => "in-between-move",
            Motif::BackRank { .. } => "back-rank",
            Motif::Deflected { .. } => "deflection",
            Motif::TwoThreats { .. } => "double-attack",
            Motif::Pressure { .. } => "pressure",
            Motif::MateThreat { .. } => "mate-threat",
            Motif::Promotion { .. } | Motif::CostlyPawn { .. } => "promotion",
            Motif::Combination { .. } => "combination",
        }
    }

    /// The attacks that make the trick, each from a piece to its target.
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        match *self {
            Motif::Fork { by, targets } => targets.map(|it| (by.square, it.square)).to_vec(),
            Motif::Pin { by, behind: target, .. }
            | Motif::PinnedGuard { by, behind: target, .. }
            | Motif::Skewer { by, behind: target, .. }
            | Motif::Discovered { by, target } => vec![(by.square, target.square)],
            Motif::MateThreat { mate } => vec![(mate.from(), mate.to())],
            _ => Vec::new(),
        }
    }

    /// The squares of the pieces that suffer from it, or where the pawn promotes.
    pub fn squares(&self) -> Bitboard {
        let pair = |a: Placed, b: Placed| Bitboard::of(a.square).with(b.square);
        match *self {
            Motif::MateThreat { mate } => Bitboard::of(mate.to()),
            Motif::Promotion { square }
            | Motif::InBetween { square }
            | Motif::BackRank { king: square }
            | Motif::CostlyPawn { pawn: square } => Bitboard::of(square),
            Motif::PinnedGuard { pinned, square, .. }
            | Motif::Deflected { guard: pinned, square } => {
                Bitboard::of(square).with(pinned.square)
            }
            Motif::Capture { piece }
            | Motif::Trapped { piece }
            | Motif::Combination { piece }
            | Motif::Pressure { target: piece }
            | Motif::CheckFirst { target: piece }
            | Motif::Discovered { target: piece, .. } => Bitboard::of(piece.square),
            Motif::Fork { targets: [a, b], .. }
            | Motif::RemovedGuard { guard: a, target: b }
            | Motif::Overloaded { guard: a, target: b }
            | Motif::DrivenOff { guard: a, target: b }
            | Motif::TwoThreats { target: a, other: b }
            | Motif::Pin { pinned: a, behind: b, .. }
            | Motif::Skewer { front: a, behind: b, .. } => pair(a, b),
        }
    }
}
