//! Where the men stand and what they attack, in the forms that the features are read from.

use kibitz_rules::{Bitboard, ByColor, Color, Position, Role, Square};

/// A bare board, which the trainer can make far quicker than a `Position`.
#[derive(Default)]
pub struct Men {
    pub sides: ByColor<Bitboard>,
    pub roles: [Bitboard; 6],
}

impl Men {
    #[inline]
    pub fn new(position: &Position) -> Men {
        let sides = ByColor::from_fn(|color| position.side(color));
        Men { sides, roles: Role::ALL.map(|role| position.role(role)) }
    }

    #[inline]
    pub(super) fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline]
    pub(super) fn of(&self, color: Color, role: Role) -> Bitboard {
        self.sides[color] & self.role(role)
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bitboard {
        self.sides[Color::White] | self.sides[Color::Black]
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.of(color, Role::King).first().unwrap_or(Square::from_index(0))
    }
}

/// The squares that one side attacks.
#[derive(Default)]
pub(super) struct Reach {
    pub(super) by_role: [Bitboard; 6],
    pub(super) all: Bitboard,
    pub(super) twice: Bitboard,
}

impl Reach {
    #[inline]
    pub(super) fn add(&mut self, role: Role, squares: Bitboard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by_role[role as usize] |= squares;
    }

    #[inline]
    pub(super) fn of(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// The squares on which something cheaper attacks a man.
    #[inline]
    pub(super) fn on_dearer(&self, men: &Men) -> Bitboard {
        let (minors, queens) =
            (self.of(Role::Knight) | self.of(Role::Bishop), men.role(Role::Queen));
        self.of(Role::Pawn) & !men.role(Role::Pawn)
            | minors & (men.role(Role::Rook) | queens)
            | self.of(Role::Rook) & queens
    }
}

/// For each square, the cheapest role whose set has it. A look-up has no branch to mispredict.
#[derive(Clone, Copy)]
pub(super) struct RoleMap([Bitboard; 3]);

impl RoleMap {
    #[inline]
    pub(super) fn new(mut sets: [Bitboard; 6]) -> RoleMap {
        let mut taken = Bitboard::EMPTY;
        for set in &mut sets {
            *set &= !taken;
            taken |= *set;
        }
        let [_, knights, bishops, rooks, queens, kings] = sets;
        RoleMap([knights | rooks | kings, bishops | rooks, queens | kings])
    }

    #[inline]
    pub(super) fn at(self, square: Square) -> usize {
        let [ones, twos, fours] = self.0.map(|bits| usize::from(bits.has(square)));
        ones + 2 * twos + 4 * fours
    }
}

/// The squares to the left and right.
#[inline]
pub(super) fn beside(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !Bitboard::file(0)).0 >> 1 | (squares & !Bitboard::file(7)).0 << 1)
}

#[inline]
pub(crate) fn pawn_attacks(pawns: Bitboard, color: Color) -> Bitboard {
    beside(pawns.forward(color))
}

/// All the squares in front, as that side's pawns go.
#[inline]
pub(super) fn onward(squares: Bitboard, color: Color) -> Bitboard {
    let spread = |bits: u64, by: u32| bits | color.pick(bits << by, bits >> by);
    Bitboard([8, 16, 32].into_iter().fold(squares.forward(color).0, spread))
}
