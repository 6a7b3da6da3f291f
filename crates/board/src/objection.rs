use kibitz_rules::{Bitboard, History, Piece, Position, Refusal, Role, Square, attacks};

use crate::{Mark, Scene, Tone};

/// A refused move, with all that is needed to say and to draw why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection {
    pub from: Square,
    pub to: Square,
    pub refusal: Refusal,
    /// The piece was only picked up, and has no legal move at all.
    pub stuck: bool,
    /// The tap on `to` also picked up the piece that stands there.
    pub picked_up: bool,
}

/// Where a piece could go with nothing in its way.
fn pattern(piece: Piece, from: Square) -> Bitboard {
    if piece.role != Role::Pawn {
        return attacks::of(piece, from, Bitboard::EMPTY);
    }
    let one = Bitboard::of(from).forward(piece.color);
    one | (one & Bitboard::rank(piece.color.rank(2))).forward(piece.color)
}

/// The nearest squares in each direction that a piece might try.
fn neighbours(position: &Position, piece: Piece, from: Square) -> Bitboard {
    let attacked = attacks::of(piece, from, position.occupied());
    match piece.role {
        Role::Pawn => {
            Bitboard::of(from).forward(piece.color) | attacked & position.side(!piece.color)
        }
        _ => attacked,
    }
}

impl Objection {
    pub fn new(from: Square, to: Square, refusal: Refusal) -> Objection {
        Objection { from, to, refusal, stuck: false, picked_up: false }
    }

    pub fn to_move(history: &History, from: Square, to: Square) -> Option<Objection> {
        history.explain(from, to).map(|refusal| Objection::new(from, to, refusal))
    }

    /// Why a piece has no legal move, if it has none. The king's safety says more than a blocker.
    pub(crate) fn to_piece(history: &History, from: Square) -> Option<Objection> {
        let position = history.position();
        if position.legal_moves().iter().any(|mv| mv.from() == from) {
            return None;
        }
        let piece = position.piece_at(from)?;
        let tries = neighbours(position, piece, from).into_iter().filter_map(|to| {
            let refusal = match history.explain(from, to)? {
                Refusal::OwnPiece { .. } if piece.role == Role::Pawn => {
                    Refusal::PawnBlocked { blocker: to }
                }
                Refusal::OwnPiece { .. } => Refusal::Blocked { blocker: to },
                refusal => refusal,
            };
            Some(Objection { stuck: true, ..Objection::new(from, to, refusal) })
        });
        tries.min_by_key(|o| {
            matches!(o.refusal, Refusal::Blocked { .. } | Refusal::PawnBlocked { .. })
        })
    }

    pub(crate) fn draw(self, position: &Position, scene: &mut Scene) {
        let Objection { from, to, refusal, stuck, .. } = self;
        let Some(piece) = position.piece_at(from) else { return };
        let king = position.king(position.turn());
        scene.mark_all(Mark::Reason, refusal.culprit().into_iter().collect());
        match refusal {
            Refusal::Blocked { .. } if stuck => {
                scene.mark_all(Mark::Reason, neighbours(position, piece, from));
            }
            Refusal::KingIntoCheck { .. } if stuck => scene.bar_king_steps(position),
            Refusal::WrongShape | Refusal::PawnDoubleStep | Refusal::PawnNeedsCapture => {
                scene.mark_all(Mark::Pattern, pattern(piece, from));
                scene.mark(Mark::Barred, to);
            }
            Refusal::Blocked { blocker }
            | Refusal::PawnBlocked { blocker }
            | Refusal::CastleBlocked { blocker } => {
                scene.arrow(from, blocker, Tone::Plain);
            }
            Refusal::CastleThroughCheck { attacker, crossed: square }
            | Refusal::CastleIntoCheck { attacker, landing: square } => {
                scene.arrow(attacker, square, Tone::Danger);
                scene.mark(Mark::Barred, square);
            }
            Refusal::KingIntoCheck { attacker, .. } => {
                scene.arrow(attacker, to, Tone::Danger);
                scene.mark(Mark::Barred, to);
            }
            Refusal::CastleInCheck { attacker }
            | Refusal::StillInCheck { checker: attacker }
            | Refusal::Pinned { pinner: attacker }
            | Refusal::EnPassantExposesKing { attacker } => {
                scene.arrow(attacker, king, Tone::Danger)
            }
            Refusal::CastleKingMoved
            | Refusal::CastleRookMoved
            | Refusal::CastleNoRight
            | Refusal::EnPassantExpired { .. } => scene.mark(Mark::Barred, to),
            Refusal::NotYourTurn | Refusal::OwnPiece { .. } => {}
        }
    }
}
