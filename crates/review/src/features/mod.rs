//! Reasons that are not tactics. Each is a fact that stands on the board at the end of one line,
//! and does not arise in the other.

mod choices;
mod king;
mod pawns;
mod pieces;

use kibitz_rules::{Bitboard, Color, Move, Position, Role, Square};

use crate::played::PlayedMove;
use crate::replay::Replay;
use crate::{Claim, Placed, Reason, ReasonKind};

/// The *victim* is the mover where a move allows the feature, and the opponent where it misses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Only kings and pawns are left, and the victim loses or no longer wins.
    PawnEnding {
        is_lost: bool,
    },
    /// The kings face each other in a pawn ending, and the victim is to move.
    Opposition,
    /// Checks drive the victim's king to this square.
    KingHunt {
        king: Square,
    },
    /// The last move threatens this checkmate.
    MateThreat {
        mate: Move,
    },
    /// This many pieces attack squares next to the victim's king.
    Siege {
        king: Square,
        pieces: u8,
    },
    /// A pawn has gone from in front of the victim's king, while the enemy has a queen.
    OpenKing {
        king: Square,
    },
    CastlingLost {
        king: Square,
    },
    /// It is new, or has run this far.
    PassedPawn {
        pawn: Square,
        is_new: bool,
    },
    /// The victim's piece, attacked on that square, has had to move.
    Chased {
        piece: Placed,
    },
    Pinned {
        piece: Placed,
        behind: Placed,
    },
    /// The last move threatens to win a piece that stands before its queen or king.
    PinPressed {
        piece: Placed,
        behind: Placed,
    },
    /// A rook reaches the victim's second rank.
    RookInvades {
        rook: Square,
    },
    OpenFile {
        rook: Square,
    },
    /// A knight stands in the victim's half, guarded by a pawn, and no pawn can drive it away.
    Outpost {
        knight: Square,
    },
    DoubledPawns {
        pawn: Square,
    },
    IsolatedPawn {
        pawn: Square,
    },
    /// The victim had both bishops and has given one for a knight.
    BishopPair,
    /// These pieces are traded while the victim has less material.
    TradeBehind {
        role: Role,
    },
    /// The queens are traded while the victim's was attacking the king.
    AttackTraded,
    /// The better move castles, and in the game's line the king stays in the centre.
    Castling {
        king: Square,
    },
    /// The better move brings a piece out. This many stay on the back rank after the one played.
    Development {
        piece: Placed,
        at_home: u8,
    },
    /// After the move the piece has only this many squares.
    ShutIn {
        piece: Placed,
        squares: u8,
    },
    /// The better move takes the king toward the middle in an ending.
    ActiveKing,
    /// The better move puts a pawn on one of the four middle squares.
    Centre {
        pawn: Square,
    },
}

impl Feature {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Feature::PawnEnding { .. } => "pawn-ending",
            Feature::Opposition => "opposition",
            Feature::KingHunt { .. } | Feature::MateThreat { .. } | Feature::Siege { .. } => {
                "king-attack"
            }
            Feature::OpenKing { .. } => "open-king",
            Feature::CastlingLost { .. } => "lost-castling",
            Feature::PassedPawn { .. } => "passed-pawn",
            Feature::Chased { .. } => "chase",
            Feature::Pinned { .. } => "bind",
            Feature::PinPressed { .. } => "pin",
            Feature::RookInvades { .. } | Feature::OpenFile { .. } => "active-rook",
            Feature::Outpost { .. } => "outpost",
            Feature::DoubledPawns { .. } | Feature::IsolatedPawn { .. } => "weak-pawns",
            Feature::BishopPair => "bishop-pair",
            Feature::TradeBehind { .. } | Feature::AttackTraded => "trade",
            Feature::Castling { .. } => "castling",
            Feature::Development { .. } => "development",
            Feature::ShutIn { .. } => "shut-in-piece",
            Feature::ActiveKing => "active-king",
            Feature::Centre { .. } => "centre",
        }
    }

    pub(crate) fn squares(&self) -> Bitboard {
        match *self {
            Feature::KingHunt { king: square }
            | Feature::Siege { king: square, .. }
            | Feature::OpenKing { king: square }
            | Feature::CastlingLost { king: square }
            | Feature::PassedPawn { pawn: square, .. }
            | Feature::RookInvades { rook: square }
            | Feature::OpenFile { rook: square }
            | Feature::Outpost { knight: square }
            | Feature::DoubledPawns { pawn: square }
            | Feature::IsolatedPawn { pawn: square }
            | Feature::Centre { pawn: square } => Bitboard::of(square),
            Feature::ShutIn { piece, .. } => Bitboard::of(piece.square),
            Feature::Pinned { piece, behind } | Feature::PinPressed { piece, behind } => {
                Bitboard::of(piece.square).with(behind.square)
            }
            Feature::MateThreat { mate } => Bitboard::of(mate.to()),
            _ => Bitboard::EMPTY,
        }
    }
}

/// Whether a feature can decide a game, explain a mistake, or only tilt the position.
#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Heavy,
    Middling,
    Light,
}

/// A feature, and after how many half-moves of the line it stands.
type FoundFeature = Option<(Feature, usize)>;
type Test = fn(&Contrast) -> FoundFeature;

/// In the order in which a coach would bring them up.
const HEAVY: &[Test] = &[
    pawns::ending,
    pawns::opposition,
    king::mate_threat,
    king::hunt,
    pieces::pin_pressed,
    pawns::passed,
    king::opened,
    king::siege,
];
const MIDDLING: &[Test] = &[
    king::castling_lost,
    choices::castling,
    pieces::trade,
    pieces::pinned,
    pieces::chased,
    choices::shut_in,
    pieces::rook_invades,
];
const LIGHT: &[Test] = &[
    choices::development,
    pawns::weakened,
    pieces::outpost,
    choices::active_king,
    choices::centre,
    pieces::open_file,
    pieces::bishop_pair,
];

/// The line in which the victim suffers, and the one in which it does not.
struct Contrast {
    way: ReasonKind,
    line: Replay,
    other: Replay,
    victim: Color,
    /// The victim's centipawns in each.
    scores: (i32, i32),
}

impl Contrast {
    fn start(&self) -> &Position {
        self.line.at(0)
    }

    /// What `find` sees in the line, provided that it sees nothing in the other.
    fn only_here(&self, find: impl Fn(&Replay) -> FoundFeature) -> FoundFeature {
        find(&self.line).filter(|_| find(&self.other).is_none())
    }

    /// The first pause within `plies` from which `fact` holds, if it still does a move later and
    /// does not hold by then in the other line.
    fn arises(&self, plies: usize, fact: impl Fn(&Position) -> bool) -> Option<usize> {
        let stops = (1..=plies).map(|plies| self.line.pause(plies));
        let at = stops.take_while(|&at| at <= plies + 1).find(|&at| fact(self.line.at(at)))?;
        let later = |line: &Replay| fact(line.at(line.pause(plies.max(at + 2))));
        (!fact(self.start()) && later(&self.line) && !later(&self.other)).then_some(at)
    }
}

impl PlayedMove<'_> {
    pub(crate) fn feature(&self, weight: Weight) -> Option<Reason> {
        let (before, after) = self.scores();
        let contrasts = [ReasonKind::Allows, ReasonKind::Misses].map(|way| {
            let (line, other) = self.lines(way);
            let scores =
                if way == ReasonKind::Allows { (after, before) } else { (-before, -after) };
            Contrast { way, victim: !line.attacker, line, other, scores }
        });
        let tests = match weight {
            Weight::Heavy => HEAVY,
            Weight::Middling => MIDDLING,
            Weight::Light => LIGHT,
        };
        tests.iter().find_map(|test| {
            contrasts.iter().find_map(|contrast| {
                let (feature, plies) = test(contrast)?;
                let line = contrast.line.moves()[..plies].to_vec();
                Some(Reason { way: contrast.way, line, point: Claim::Feature(feature) })
            })
        })
    }
}
