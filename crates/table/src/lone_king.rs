use kibitz_rules::Role;

use crate::Table;

/// What a player can finish off a lone king with, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatingMaterial {
    TwoRooks,
    Queen,
    Pawn,
}

impl Table {
    /// The player's, while the CPU has only its king.
    pub fn mating_material(&self) -> Option<MatingMaterial> {
        let ((cpu, _), position) = (self.game.cpu()?, self.game.position());
        let count = |role| position.pieces(!cpu, role).len();
        match (count(Role::Rook), count(Role::Queen), count(Role::Pawn)) {
            _ if position.side(cpu).len() > 1 || self.game.is_over() => None,
            (2.., _, _) => Some(MatingMaterial::TwoRooks),
            (_, 1.., _) => Some(MatingMaterial::Queen),
            (_, _, 1..) => Some(MatingMaterial::Pawn),
            _ => None,
        }
    }
}
