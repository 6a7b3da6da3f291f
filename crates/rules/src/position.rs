use crate::{Bitboard, ByColor, Color, Move, Piece, Role, Setup, Square, Variant, attacks};

/// A valid position. It comes from [`Position::start`], a FEN or a [`Setup`].
///
/// Valid means that the rules can work on it, not that a game could reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) by_role: [Bitboard; 6],
    pub(crate) by_color: ByColor<Bitboard>,
    /// The squares of the rooks that may still castle.
    pub(crate) castling: Bitboard,
    pub(crate) checkers: Bitboard,
    pub(crate) pinned: Bitboard,
    /// The square a pawn has just passed beside an enemy pawn, even if taking it is illegal.
    pub(crate) passed: Option<Square>,
    pub(crate) turn: Color,
    pub(crate) variant: Variant,
    pub(crate) halfmove_clock: u16,
    pub(crate) move_number: u16,
}

impl Position {
    pub fn start() -> Position {
        Setup::start().build(Variant::Standard)
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    /// The number of the move about to be played, from 1.
    #[inline]
    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// The squares of the rooks that may still castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&r| self.role(r).has(square))
    }

    /// The role on an occupied square, without the branches that a search would mispredict.
    #[inline]
    pub fn role_on(&self, square: Square) -> Role {
        // Each of these is one bit of the role's number.
        let [_, knights, bishops, rooks, queens, kings] = self.by_role;
        let bit = |set: Bitboard| usize::from(set.has(square));
        let number =
            bit(knights | rooks | kings) + 2 * bit(bishops | rooks) + 4 * bit(queens | kings);
        Role::ALL[number.min(Role::King as usize)]
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let black = self.side(Color::Black).has(square);
        let color = if black { Color::Black } else { Color::White };
        self.role_at(square).map(|role| role.of(color))
    }

    /// What a move takes.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        self.role_at(mv.en_passant_victim().unwrap_or(mv.to())).filter(|_| mv.castling().is_none())
    }

    /// One side's material, in pawns.
    pub fn material(&self, color: Color) -> i32 {
        let worth = |role: Role| role.points() * self.pieces(color, role).len() as i32;
        Role::ALL.into_iter().map(worth).sum()
    }

    /// How much more material one side has than the other, in pawns.
    pub fn lead(&self, color: Color) -> i32 {
        self.material(color) - self.material(!color)
    }

    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The pieces of `by`, pinned or not, that attack a square when only `occupied` blocks.
    #[inline]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.side(by)
            & (attacks::pawn(!by, square) & self.role(Role::Pawn)
                | attacks::knight(square) & self.role(Role::Knight)
                | attacks::king(square) & self.role(Role::King)
                | attacks::bishop(square, occupied) & self.diagonal_sliders()
                | attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The position after a move, which must be one of this position's legal moves.
    #[inline]
    #[must_use]
    pub fn play(&self, mv: Move) -> Position {
        let mut next = *self;
        next.make(mv);
        next
    }

    /// As [`Position::play`], in place.
    pub fn make(&mut self, mv: Move) {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let role = self.role_on(from);
        self.passed = None;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(us as u16);

        let target = mv.en_passant_victim().unwrap_or(to);
        if self.side(!us).has(target) {
            self.by_color[!us] = self.side(!us).without(target);
            self.by_role = self.by_role.map(|set| set.without(target));
            self.halfmove_clock = 0;
        }
        self.toggle(role.of(us), from);
        self.toggle(mv.promotion().unwrap_or(role).of(us), to);
        self.castling = self.castling.without(from).without(to);

        if role == Role::Pawn {
            self.halfmove_clock = 0;
            if from.index().abs_diff(to.index()) == 16 {
                self.note_double_step(us, Square::new(from.file(), us.rank(2)));
            }
        } else if role == Role::King {
            self.castling &= !Bitboard::rank(us.rank(0));
            if let Some((rook_from, rook_to)) = mv.castling_rook() {
                // In Chess960 the king has so far gone only to its rook's square.
                self.toggle(Role::King.of(us), to);
                self.toggle(Role::King.of(us), mv.landing());
                self.toggle(Role::Rook.of(us), rook_from);
                self.toggle(Role::Rook.of(us), rook_to);
            }
        }
        self.turn = !us;
        self.find_checks_and_pins();
    }

    /// The position if the mover could pass, which shows the opponent's threats.
    /// There is none in check.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        if self.in_check() {
            return None;
        }
        let mut next = *self;
        next.turn = !self.turn;
        next.passed = None;
        next.find_checks_and_pins();
        Some(next)
    }

    /// Whether two positions count as the same for threefold repetition.
    pub fn repeats(&self, other: &Position) -> bool {
        self.by_color == other.by_color
            && self.by_role == other.by_role
            && self.turn == other.turn
            && self.castling == other.castling
            && self.en_passant() == other.en_passant()
    }

    #[inline]
    pub(crate) fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role as usize] ^= Bitboard::of(square);
        self.by_color[piece.color] ^= Bitboard::of(square);
    }

    #[inline]
    pub(crate) fn note_double_step(&mut self, by: Color, passed: Square) {
        let takers = attacks::pawn(by, passed) & self.pieces(!by, Role::Pawn);
        self.passed = takers.any().then_some(passed);
    }

    #[inline]
    pub(crate) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let them = self.side(!us);
        self.pinned = Bitboard::EMPTY;
        self.checkers = them
            & (attacks::knight(king) & self.role(Role::Knight)
                | attacks::pawn(us, king) & self.role(Role::Pawn));
        let snipers = attacks::bishop(king, them) & self.diagonal_sliders()
            | attacks::rook(king, them) & self.straight_sliders();
        for sniper in snipers & them {
            let shields = attacks::between(king, sniper) & self.side(us);
            if shields.is_empty() {
                self.checkers |= Bitboard::of(sniper);
            } else if !shields.several() {
                self.pinned |= shields;
            }
        }
    }
}
