//! Why a move is refused. This is slow, and shares no logic with the move
//! generator, so that each checks the other.

use crate::{Bitboard, Color, History, Move, Position, Role, Square, attacks};

/// The first rule that a move breaks, in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The mover has no piece on the square.
    NotYourTurn,
    CastleKingMoved,
    /// The rook has moved or was taken.
    CastleRookMoved,
    /// The starting position had no such right.
    CastleNoRight,
    CastleBlocked {
        blocker: Square,
    },
    CastleInCheck {
        attacker: Square,
    },
    CastleThroughCheck {
        attacker: Square,
        crossed: Square,
    },
    CastleIntoCheck {
        attacker: Square,
        landing: Square,
    },
    OwnPiece {
        piece: Square,
    },
    WrongShape,
    PawnDoubleStep,
    PawnBlocked {
        blocker: Square,
    },
    Blocked {
        blocker: Square,
    },
    EnPassantExpired {
        pawn: Square,
    },
    PawnNeedsCapture,
    /// A pinned piece still guards squares against a king, which surprises people.
    KingIntoCheck {
        attacker: Square,
        attacker_pinned: bool,
    },
    StillInCheck {
        checker: Square,
    },
    Pinned {
        pinner: Square,
    },
    EnPassantExposesKing {
        attacker: Square,
    },
}

impl Refusal {
    /// The refusal's stable name.
    pub const fn code(self) -> &'static str {
        match self {
            Refusal::NotYourTurn => "not-your-turn",
            Refusal::CastleKingMoved => "castle-king-moved",
            Refusal::CastleRookMoved => "castle-rook-moved",
            Refusal::CastleNoRight => "castle-no-right",
            Refusal::CastleBlocked { .. } => "castle-blocked",
            Refusal::CastleInCheck { .. } => "castle-in-check",
            Refusal::CastleThroughCheck { .. } => "castle-through-check",
            Refusal::CastleIntoCheck { .. } => "castle-into-check",
            Refusal::OwnPiece { .. } => "own-piece",
            Refusal::WrongShape => "wrong-shape",
            Refusal::PawnDoubleStep => "pawn-double-step",
            Refusal::PawnBlocked { .. } => "pawn-blocked",
            Refusal::Blocked { .. } => "blocked",
            Refusal::EnPassantExpired { .. } => "en-passant-expired",
            Refusal::PawnNeedsCapture => "pawn-needs-capture",
            Refusal::KingIntoCheck { .. } => "king-into-check",
            Refusal::StillInCheck { .. } => "still-in-check",
            Refusal::Pinned { .. } => "pinned",
            Refusal::EnPassantExposesKing { .. } => "en-passant-exposes-king",
        }
    }

    /// The piece to blame, where there is one.
    pub const fn culprit(self) -> Option<Square> {
        match self {
            Refusal::CastleBlocked { blocker: square }
            | Refusal::CastleInCheck { attacker: square }
            | Refusal::CastleThroughCheck { attacker: square, .. }
            | Refusal::CastleIntoCheck { attacker: square, .. }
            | Refusal::OwnPiece { piece: square }
            | Refusal::PawnBlocked { blocker: square }
            | Refusal::Blocked { blocker: square }
            | Refusal::EnPassantExpired { pawn: square }
            | Refusal::KingIntoCheck { attacker: square, .. }
            | Refusal::StillInCheck { checker: square }
            | Refusal::Pinned { pinner: square }
            | Refusal::EnPassantExposesKing { attacker: square } => Some(square),
            _ => None,
        }
    }
}

pub(crate) type Checked = Result<(), Refusal>;

/// Refuses, blaming the suspect nearest to `near`, if there is any suspect.
pub(crate) fn blame(
    suspects: Bitboard,
    near: Square,
    refusal: impl Fn(Square) -> Refusal,
) -> Checked {
    let nearest = suspects.into_iter().min_by_key(|sq| sq.distance(near));
    nearest.map_or(Ok(()), |square| Err(refusal(square)))
}

impl History {
    /// Why the piece on `from` may not go to `to` now; `None` if it may.
    pub fn explain(&self, from: Square, to: Square) -> Option<Refusal> {
        let position = self.position();
        let Some(piece) = position.piece_at(from).filter(|p| p.color == position.turn()) else {
            return Some(Refusal::NotYourTurn);
        };
        if let Some(wing) = self.castling_attempt(from, to) {
            return self.check_castling(piece.color, wing).err();
        } else if position.side(piece.color).has(to) {
            return Some(Refusal::OwnPiece { piece: to });
        }
        let movement = match piece.role {
            Role::Pawn => self.check_pawn(piece.color, from, to),
            _ if !attacks::of(piece, from, Bitboard::EMPTY).has(to) => Err(Refusal::WrongShape),
            _ => {
                let blockers = attacks::between(from, to) & position.occupied();
                blame(blockers, from, |blocker| Refusal::Blocked { blocker })
            }
        };
        movement.and_then(|()| check_king_safety(position, piece.role, from, to)).err()
    }

    fn check_pawn(&self, us: Color, from: Square, to: Square) -> Checked {
        let position = self.position();
        let advance = us.rank(to.rank()) as i8 - us.rank(from.rank()) as i8;
        match (from.file().abs_diff(to.file()), advance) {
            (0, 2) if from.rank() != us.rank(1) => Err(Refusal::PawnDoubleStep),
            (0, 1 | 2) => {
                let blockers = attacks::between(from, to).with(to) & position.occupied();
                blame(blockers, from, |blocker| Refusal::PawnBlocked { blocker })
            }
            (1, 1) if position.side(!us).has(to) || position.passed == Some(to) => Ok(()),
            (1, 1) => Err(match self.missed_en_passant(us, from, to) {
                Some(pawn) => Refusal::EnPassantExpired { pawn },
                None => Refusal::PawnNeedsCapture,
            }),
            _ => Err(Refusal::WrongShape),
        }
    }

    /// The pawn that this one could once have taken en passant, if both have stood still since.
    fn missed_en_passant(&self, us: Color, from: Square, to: Square) -> Option<Square> {
        let (capture, pawn) = (Move::en_passant(from, to), Square::new(to.file(), from.rank()));
        let side_by_side = |p: &&Position| {
            p.pieces(us, Role::Pawn).has(from) && p.pieces(!us, Role::Pawn).has(pawn)
        };
        let mut since = self.positions().iter().rev().take_while(side_by_side);
        since.any(|p| p.passed == Some(to) && p.legal_moves().contains(&capture)).then_some(pawn)
    }
}

fn check_king_safety(position: &Position, role: Role, from: Square, to: Square) -> Checked {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let occupied = position.occupied().without(from).with(to);
    if role == Role::King {
        return blame(position.attackers(to, !us, occupied), to, |attacker| {
            let shielded =
                position.attackers(position.king(!us), us, position.occupied().without(attacker));
            Refusal::KingIntoCheck { attacker, attacker_pinned: shielded.any() }
        });
    }
    let taken = match role == Role::Pawn && position.passed == Some(to) {
        true => Square::new(to.file(), from.rank()),
        false => to,
    };
    let threats = |occupied: Bitboard| position.attackers(king, !us, occupied).without(taken);
    let after = threats(occupied.without(taken).with(to));
    blame(after & position.checkers(), king, |checker| Refusal::StillInCheck { checker })?;
    blame(threats(occupied), king, |pinner| Refusal::Pinned { pinner })?;
    blame(after, king, |attacker| Refusal::EnPassantExposesKing { attacker })
}
