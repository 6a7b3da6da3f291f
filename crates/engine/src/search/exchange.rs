//! Quick looks at what attacks what. They ignore pins, which the search itself sorts out.

use kibitz_rules::{Bitboard, Color, Move, Position, Role, Square, attacks};

use crate::change::{mover, victim};
use crate::eval::pawn_attacks;

#[inline]
pub(super) fn worth(role: Role) -> i32 {
    [100, 320, 330, 500, 950, 0][role as usize]
}

/// Whether the captures on a move's square leave the mover at least `threshold` up.
pub(crate) fn gains(position: &Position, mv: Move, threshold: i32) -> bool {
    let promotion = mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    let mut balance = victim(position, mv).map_or(0, worth) + promotion - threshold;
    if balance < 0 {
        return false;
    }
    balance -= worth(mv.promotion().unwrap_or_else(|| mover(position, mv)));
    let mut occupied = position.occupied().without(mv.from());
    let mut side = !position.turn();
    // `side` is losing the exchange so far, and may take again.
    let mut settled = balance >= 0;
    while !settled {
        let attackers = position.attackers(mv.to(), side, occupied) & occupied;
        let cheapest = |role: Role| Some((role, (attackers & position.role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        occupied = occupied.without(from);
        if role == Role::King && (position.attackers(mv.to(), !side, occupied) & occupied).any() {
            break;
        }
        side = !side;
        balance = -balance - 1 - worth(role);
        settled = balance >= 0;
    }
    side != position.turn()
}

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Threats {
    pub(crate) all: Bitboard,
    /// For each role, those attacked by something cheaper.
    pub(super) to_role: [Bitboard; 6],
}

impl Threats {
    #[inline]
    pub(crate) fn by(position: &Position, color: Color, occupied: Bitboard) -> Threats {
        let reach = |role: Role, attacks: fn(Square, Bitboard) -> Bitboard| {
            let pieces = position.pieces(color, role).into_iter();
            pieces.fold(Bitboard::EMPTY, |all, from| all | attacks(from, occupied))
        };
        let pawns = pawn_attacks(position.pieces(color, Role::Pawn), color);
        let knights = reach(Role::Knight, |from, _| attacks::knight(from));
        let minors = pawns | knights | reach(Role::Bishop, attacks::bishop);
        let rooks = minors | reach(Role::Rook, attacks::rook);
        let queens = reach(Role::Queen, attacks::bishop) | reach(Role::Queen, attacks::rook);
        Threats {
            all: rooks | queens | attacks::king(position.king(color)),
            to_role: [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY],
        }
    }
}

/// For each role, the squares from which it would check the side that is not to move.
#[inline]
pub(super) fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let king = position.king(them);
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    [
        attacks::pawn(them, king),
        attacks::knight(king),
        diagonal,
        straight,
        diagonal | straight,
        Bitboard::EMPTY,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_is_worth_exactly_its_outcome() {
        for (fen, uci, outcome) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("4k3/8/4p3/8/8/2N5/8/3RK3 w", "c3d5", -220),
        ] {
            let position = Position::from_fen(fen).unwrap();
            let mv = position.uci_move(uci).unwrap();
            assert!(gains(&position, mv, outcome) && !gains(&position, mv, outcome + 1), "{fen}");
        }
    }
}
