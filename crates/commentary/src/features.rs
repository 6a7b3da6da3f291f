//! Reasons that are not tactics.

use kibitz_review::{Feature, Way};
use kibitz_rules::Move;

use crate::Commentator;
use crate::words::{capital, lead_up, number, on, role};

impl Commentator<'_> {
    pub(crate) fn feature(&self, way: Way, line: &[Move], feature: Feature) -> String {
        let (moves, (gainer, victim)) = (self.unplayed(way, line), self.sides(way));
        let (whose, ours) = (self.whose(victim), self.whose(gainer));
        let subject = lead_up(&moves);
        let after = match moves.is_empty() {
            true => "Now".into(),
            false => format!("After {},", moves.join(" ")),
        };
        let sentence = match feature {
            Feature::Castling { king } => {
                return format!(
                    "This leaves {ours} king in the centre, on {king}. It was time to castle: {subject}."
                );
            }
            Feature::Development { piece, at_home } => {
                let waiting = match at_home {
                    1 => format!("{} {} is", capital(ours), role(piece.role)),
                    _ => format!(
                        "{} of {ours} knights and bishops are",
                        capital(&number(at_home.into()))
                    ),
                };
                let role = role(piece.role);
                return format!(
                    "{waiting} still on the back rank. {subject} brings the {role} out."
                );
            }
            Feature::PawnEnding { is_lost } => format!(
                "{after} only kings and pawns are left, and {} that ending.",
                match is_lost {
                    true => self.does(gainer, "win"),
                    false => format!("{} can hold", self.who(gainer)),
                }
            ),
            Feature::Opposition => format!(
                "{subject} takes the opposition: the kings face each other, and it is {whose} move."
            ),
            Feature::KingHunt { king } => {
                format!("Starting with {}, checks drive {whose} king to {king}.", moves[0])
            }
            Feature::MateThreat { mate } => {
                format!("{subject} threatens checkmate on {}.", mate.to())
            }
            Feature::Siege { pieces, .. } => format!(
                "{after} {} of {ours} pieces are aiming at the squares around {whose} king.",
                number(pieces.into())
            ),
            Feature::OpenKing { king } => format!(
                "{after} {whose} king on {king} has lost some of its pawn cover, and {ours} queen \
                 is still on the board."
            ),
            Feature::CastlingLost { king } => format!(
                "{after} {} can no longer castle, and the king is left on {king}.",
                self.who(victim)
            ),
            Feature::PassedPawn { pawn, is_new: true } => format!(
                "{after} {} a passed pawn on {pawn}: no enemy pawn is left in its way.",
                self.does(gainer, "have")
            ),
            Feature::PassedPawn { pawn, .. }
                if moves.len() == 1 && line[line.len() - 1].to() == pawn =>
            {
                format!("{subject} pushes {ours} passed pawn closer to promotion.")
            }
            Feature::PassedPawn { pawn, .. } => {
                format!("{after} {ours} passed pawn has reached {pawn}.")
            }
            Feature::Chased { piece } => format!(
                "{} attacks {whose} {}, which loses time getting away.",
                moves[0],
                on(piece)
            ),
            Feature::Pinned { piece, behind } => {
                format!("{subject} pins {whose} {} to the {}.", on(piece), role(behind.role))
            }
            Feature::RookInvades { .. } => {
                format!("{subject} gets a rook in on {whose} second rank.")
            }
            Feature::OpenFile { rook } => {
                format!("{subject} puts a rook on the open {}-file.", rook.file_letter())
            }
            Feature::Outpost { knight } => {
                format!("{subject} plants a knight on {knight}, where no pawn can drive it away.")
            }
            Feature::DoubledPawns { pawn } => {
                format!("{after} {whose} pawns are doubled on the {}-file.", pawn.file_letter())
            }
            Feature::IsolatedPawn { pawn } => {
                format!(
                    "{after} {whose} pawn on {pawn} is isolated: no pawn beside it can guard it."
                )
            }
            Feature::BishopPair => format!(
                "{after} {} given a bishop for a knight, and only {} both bishops.",
                self.does(victim, "have"),
                self.does(gainer, "have")
            ),
            Feature::TradeBehind { role: traded } => format!(
                "{after} {}s have been traded. That helps {}, the side with more material.",
                role(traded),
                self.who(gainer)
            ),
            Feature::AttackTraded => {
                format!("{after} the queens are off, and {whose} queen was attacking the king.")
            }
            Feature::ShutIn { piece, squares: 0 } => {
                format!("This shuts in {whose} {}: it has no move at all.", on(piece))
            }
            Feature::ShutIn { piece, squares } => format!(
                "This shuts in {whose} {}: it has only {} left.",
                on(piece),
                if squares == 1 { "one square" } else { "two squares" }
            ),
            Feature::ActiveKing => format!(
                "{subject} brings {ours} king toward the middle, where it belongs in an ending."
            ),
            Feature::Centre { pawn } => {
                format!("{subject} claims the centre with a pawn on {pawn}.")
            }
        };
        if way == Way::Allows { sentence } else { format!("There was a stronger idea. {sentence}") }
    }

    /// Where to look for a feature that the mover can have.
    pub(crate) fn feature_clue(&self, feature: Feature) -> String {
        let (ours, theirs) = (self.whose(self.mover()), self.whose(!self.mover()));
        match feature {
            Feature::Castling { .. } | Feature::ActiveKing | Feature::Opposition => {
                format!("Think about where {ours} king belongs.")
            }
            Feature::KingHunt { .. }
            | Feature::MateThreat { .. }
            | Feature::Siege { .. }
            | Feature::OpenKing { .. }
            | Feature::CastlingLost { .. } => format!("Look for a way to trouble {theirs} king."),
            Feature::PassedPawn { .. } => format!("Think about how far {ours} pawns can get."),
            Feature::Chased { .. } | Feature::Pinned { .. } | Feature::ShutIn { .. } => {
                format!("Look for a way to trouble one of {theirs} pieces.")
            }
            Feature::DoubledPawns { .. } | Feature::IsolatedPawn { .. } => {
                format!("Look for a way to spoil {theirs} pawns.")
            }
            Feature::PawnEnding { .. }
            | Feature::BishopPair
            | Feature::TradeBehind { .. }
            | Feature::AttackTraded => "Think about which pieces to trade.".into(),
            Feature::RookInvades { .. }
            | Feature::OpenFile { .. }
            | Feature::Outpost { .. }
            | Feature::Development { .. } => format!("One of {ours} pieces could do much more."),
            Feature::Centre { .. } => "Think about the centre.".into(),
        }
    }
}
