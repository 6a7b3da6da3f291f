//! Why a move was bad. Each reason is a claim that replaying its line has borne out.

use kibitz_rules::{Bitboard, Move, Square};

use crate::{EndingFault, EndingIdea, Feature, MaterialGain, Motif, Placed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub way: ReasonKind,
    /// The moves that show it, from the position before the move.
    pub line: Vec<Move>,
    pub point: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReasonKind {
    /// The opponent gets this. The line starts with the move played.
    Allows,
    /// The player could have had this. The line starts with the better move.
    Misses,
}

/// What a line achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Mate(Mate),
    Win(Win),
    Draw(Draw),
    Feature(Feature),
    Ending(EndingFault),
}

/// The line ends in checkmate, and the engine found no way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mate {
    /// Only where no shorter mate exists.
    pub moves: Option<u8>,
    /// The king is mated on its back rank, shut in by its own pieces.
    pub is_back_rank: bool,
    /// The same mate in one was on the board before the move.
    pub was_threatened: bool,
}

/// The line wins material, and nothing can be taken back where it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub motif: Motif,
    /// The index in the line of the move that the motif describes.
    pub key: usize,
    pub haul: MaterialGain,
    pub lapse: Option<Lapse>,
}

/// What the player overlooked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The piece went to a square where it is taken.
    SteppedIn,
    /// The move takes this piece, and loses more in the exchange that follows.
    Miscounted(Placed),
    /// The opponent could have played the key move to the same effect before.
    IgnoredThreat,
    /// This piece was guarding the one that is lost, and moved away.
    LeftGuard(Placed),
    /// This piece stood between the attacker and the one that is lost.
    OpenedLine(Placed),
    /// The opponent had just taken a piece, and the better move takes back.
    NoRecapture,
    /// The move played wins something too, but only this, by this line.
    TookLess(MaterialGain, Vec<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Stalemate,
    /// Every move of the side that wants the draw is a check, and the position repeats.
    Perpetual,
    Repetition,
    /// Neither side has enough left to mate.
    BareBoard,
    /// Fifty moves, or the limit on a game's length.
    MoveCount,
}

impl Reason {
    /// The stable name that the page's `data-reason` carries, such as `allows-fork`.
    pub fn code(&self) -> String {
        let what = match &self.point {
            Claim::Mate(_) => "mate",
            Claim::Win(Win { motif, lapse, .. }) => match lapse {
                Some(Lapse::Miscounted(_)) => "losing-trade",
                Some(Lapse::IgnoredThreat) => "threat",
                Some(Lapse::NoRecapture) => "recapture",
                _ => motif.code(),
            },
            Claim::Draw(Draw::Stalemate) => "stalemate",
            Claim::Draw(Draw::Perpetual) => "perpetual-check",
            Claim::Draw(Draw::Repetition) => "repetition",
            Claim::Draw(Draw::BareBoard | Draw::MoveCount) => "draw",
            Claim::Feature(feature) => feature.code(),
            Claim::Ending(fault) => fault.idea.map_or("result", EndingIdea::code),
        };
        format!("{}-{what}", if self.way == ReasonKind::Allows { "allows" } else { "misses" })
    }

    /// The opponent's answer that makes use of what the move allows.
    pub fn punishment(&self) -> Option<Move> {
        self.line.get(1).copied().filter(|_| self.way == ReasonKind::Allows)
    }

    /// The net gain at the end of the line, where the reason is about material.
    pub fn gain(&self) -> Option<i32> {
        match &self.point {
            Claim::Win(win) => Some(win.haul.gain),
            _ => None,
        }
    }

    /// After how many half-moves of the line the point is plain to see.
    pub fn climax(&self) -> usize {
        match &self.point {
            Claim::Win(win) => win.key + 1,
            _ => self.line.len(),
        }
    }

    /// The squares to mark at the [climax](Reason::climax).
    pub fn squares(&self) -> Bitboard {
        match &self.point {
            Claim::Win(win) => win.motif.squares(),
            Claim::Feature(feature) => feature.squares(),
            Claim::Ending(fault) => fault.idea.map_or(Bitboard::EMPTY, EndingIdea::squares),
            Claim::Mate(_) | Claim::Draw(_) => Bitboard::EMPTY,
        }
    }

    /// The attacks to draw at the [climax](Reason::climax).
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        match &self.point {
            Claim::Win(win) => win.motif.attacks(),
            _ => Vec::new(),
        }
    }
}
