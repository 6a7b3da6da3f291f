//! Where up to three men stand. The fourth, Black's king, is left out: a bitboard of its squares
//! goes with each layout, so that 64 positions are worked on at once.

use kibitz_rules::{Bitboard, Color, Piece, Position, Role, Square, attacks};

use crate::change::PieceOnSquare;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// White's.
    pub(super) king: Square,
    pub(super) men: [Option<PieceOnSquare>; 2],
}

/// The men, and the squares of those that are pawns. Only captures and pawn moves change it.
pub(super) type Material = [Option<(u8, Role, usize)>; 2];

/// A move of any man but Black's king.
#[derive(Clone, Copy)]
pub(super) struct LayoutMove {
    pub(super) next: Layout,
    /// Where Black's king is not in its way.
    pub(super) clear: Bitboard,
    /// After a pawn's double step, the layout once it has been taken en passant.
    pub(super) passed: Option<Layout>,
}

/// Reflects a board, by what is XORed into each square's index.
pub(super) fn reflect(squares: Bitboard, mirror: usize) -> Bitboard {
    let bits = if mirror & 7 == 0 { squares.0 } else { squares.0.reverse_bits().swap_bytes() };
    Bitboard(if mirror & 56 == 0 { bits } else { bits.swap_bytes() })
}

fn is_pawn((piece, _): &PieceOnSquare) -> bool {
    piece.role == Role::Pawn
}

impl Layout {
    /// With `attacker` as White, and then the other king's square.
    pub(super) fn of(position: &Position, attacker: Color) -> (Layout, Square) {
        let turned = |square: Square| Square::from_index(square.index() ^ attacker.pick(0, 56));
        let recoloured =
            |piece: Piece| piece.role.of(Color::ALL[usize::from(piece.color != attacker)]);
        let mut men = crate::change::placed(position)
            .filter(|(piece, _)| piece.role != Role::King)
            .map(|(piece, square)| (recoloured(piece), turned(square)));
        let layout =
            Layout { king: turned(position.king(attacker)), men: [men.next(), men.next()] };
        (layout.sorted(), turned(position.king(!attacker)))
    }

    fn sorted(mut self) -> Layout {
        let [first, second] = self.material();
        if first < second {
            self.men.reverse();
        }
        self
    }

    pub(super) fn material(&self) -> Material {
        self.men.map(|man| {
            man.map(|it| (it.0.color as u8, it.0.role, if is_pawn(&it) { it.1.index() } else { 0 }))
        })
    }

    fn has_pawn(&self) -> bool {
        self.men.iter().flatten().any(is_pawn)
    }

    /// How many layouts have this material. Without pawns, reflections keep the king in one quarter.
    pub(super) fn count(&self) -> usize {
        let pieces = self.men.iter().flatten().filter(|man| !is_pawn(man)).count();
        (if self.has_pawn() { 64 } else { 16 }) << (6 * pieces)
    }

    /// Its number among those, and the reflection that it is kept in.
    #[inline]
    pub(super) fn index(&self) -> (usize, usize) {
        let king = self.king.index();
        let (mut index, mirror) = match self.has_pawn() {
            true => (king, 0),
            false => {
                let mirror = (king >> 2 & 1) * 7 + (king >> 5) * 56;
                ((king ^ mirror) / 8 * 4 + (king ^ mirror) % 8, mirror)
            }
        };
        for (_, square) in self.men.iter().flatten().filter(|man| !is_pawn(man)) {
            index = index * 64 + (square.index() ^ mirror);
        }
        (index, mirror)
    }

    /// The layout of the same material that has this number.
    pub(super) fn numbered(mut self, mut index: usize) -> Layout {
        for (_, square) in self.men.iter_mut().rev().flatten().filter(|man| !is_pawn(man)) {
            (*square, index) = (Square::from_index(index % 64), index / 64);
        }
        self.king =
            Square::from_index(if self.has_pawn() { index } else { index / 4 * 8 + index % 4 });
        self
    }

    fn occupied(&self) -> Bitboard {
        self.men.iter().flatten().fold(Bitboard::of(self.king), |all, man| all.with(man.1))
    }

    /// Where Black's king makes a legal position with `turn` to move.
    pub(super) fn legal(&self, turn: Color) -> Bitboard {
        let occupied = self.occupied();
        if occupied.len() <= self.men.iter().flatten().count() {
            return Bitboard::EMPTY;
        }
        let mut squares = !occupied & !attacks::king(self.king);
        for &(piece, from) in self.men.iter().flatten().filter(|man| man.0.color == turn) {
            let attacked = attacks::of(piece, from, occupied);
            if turn == Color::White {
                squares &= !attacked;
            } else if attacked.has(self.king) {
                squares &= attacks::between(from, self.king);
            }
        }
        squares
    }

    /// The moves that keep the material. Each can be played backwards too.
    #[inline]
    pub(super) fn quiet_moves(&self, side: Color, mut visit: impl FnMut(Layout, Bitboard)) {
        let occupied = self.occupied();
        if side == Color::White {
            for king in attacks::king(self.king) & !occupied {
                visit(Layout { king, ..*self }, Bitboard::FULL);
            }
        }
        for (which, man) in self.men.iter().enumerate() {
            let Some((piece, from)) = man.filter(|it| it.0.color == side && !is_pawn(it)) else {
                continue;
            };
            for to in attacks::of(piece, from, occupied) & !occupied {
                let mut next = *self;
                next.men[which] = Some((piece, to));
                visit(next, !attacks::between(from, to));
            }
        }
    }

    pub(super) fn without(mut self, square: Square) -> Layout {
        self.men = self.men.map(|man| man.filter(|it| it.1 != square));
        self.sorted()
    }

    pub(super) fn men_of(&self, side: Color) -> Bitboard {
        self.men.iter().flatten().filter(|man| man.0.color == side).map(|man| man.1).collect()
    }

    /// Captures and pawn moves.
    pub(super) fn zeroing_moves(&self, side: Color) -> Vec<LayoutMove> {
        let (occupied, prey, mut moves) = (self.occupied(), self.men_of(!side), Vec::new());
        for king in (attacks::king(self.king) & prey).into_iter().filter(|_| side == Color::White) {
            moves.push(LayoutMove {
                next: Layout { king, ..self.without(king) },
                clear: Bitboard::FULL,
                passed: None,
            });
        }
        for (which, man) in self.men.iter().enumerate() {
            let Some((piece, from)) = man.filter(|it| it.0.color == side) else { continue };
            let mut targets = attacks::of(piece, from, occupied) & prey;
            if piece.role == Role::Pawn {
                let step = Bitboard::of(from).forward(side) & !occupied;
                targets |= step | (step & Bitboard::rank(side.rank(2))).forward(side) & !occupied;
            }
            for to in targets {
                let (other, skipped) =
                    (self.men[1 - which].filter(|it| it.1 != to), attacks::between(from, to));
                let is_beside = |&(enemy, at): &PieceOnSquare| {
                    enemy == Role::Pawn.of(!side)
                        && piece.role == Role::Pawn
                        && (attacks::pawn(!side, at) & skipped).any()
                };
                let taker =
                    other.filter(is_beside).zip(skipped.first()).map(|((pawn, _), at)| (pawn, at));
                let passed = taker.map(|pawn| Layout { men: [Some(pawn), None], ..*self });
                let promotes = piece.role == Role::Pawn && to.rank() == side.rank(7);
                let same = [piece.role];
                for role in if promotes { &Role::PROMOTIONS[..] } else { &same[..] } {
                    let next = Layout { men: [Some((role.of(side), to)), other], ..*self }.sorted();
                    moves.push(LayoutMove { next, clear: !skipped, passed });
                }
            }
        }
        moves
    }
}
