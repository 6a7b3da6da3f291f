use crate::{Bitboard, ByColor, Color, Piece, Position, Role, Square, Variant, Wing};

/// An arrangement of pieces that has not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Indexed by [`Square::index`].
    pub board: [Option<Piece>; 64],
    pub turn: Color,
    /// The squares of the rooks that may castle.
    pub castling_rooks: Bitboard,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u16,
    pub move_number: u16,
}

/// Why an arrangement cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    KingCount(Color, usize),
    TooManyPawns(Color),
    TooManyPieces(Color),
    PawnOnEdge(Square),
    /// This side is in check on the other's turn.
    WaitingSideInCheck(Color),
    /// More than two pieces check this side.
    TooManyCheckers(Color),
}

impl Position {
    /// The arrangement, to edit and validate again.
    pub fn setup(&self) -> Setup {
        Setup {
            board: std::array::from_fn(|index| self.piece_at(Square::from_index(index))),
            turn: self.turn,
            castling_rooks: self.castling,
            en_passant: self.en_passant(),
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
        }
    }

    pub(crate) fn outer_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        self.setup().home_rooks(color, wing).next()
    }
}

impl Setup {
    pub fn start() -> Setup {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Setup::with_home_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }

    pub(crate) fn with_home_rank(home_rank: [Role; 8]) -> Setup {
        let mut board = [None; 64];
        for color in Color::ALL {
            for (file, role) in (0..).zip(home_rank) {
                board[Square::new(file, color.rank(0)).index()] = Some(role.of(color));
                board[Square::new(file, color.rank(1)).index()] = Some(Role::Pawn.of(color));
            }
        }
        Setup {
            board,
            turn: Color::White,
            castling_rooks: Bitboard::FULL,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }

    /// Checks the arrangement. Castling rights and an en passant square that
    /// the pieces do not bear out are dropped, since editors often leave them in.
    pub fn validate(&self) -> Result<Position, SetupError> {
        self.validate_as(Variant::Standard)
    }

    /// As [`Setup::validate`]. In Chess960, of two rooks named on one wing the outer one castles.
    pub fn validate_as(&self, variant: Variant) -> Result<Position, SetupError> {
        let position = self.build(variant);
        for color in Color::ALL {
            let kings = position.pieces(color, Role::King).len();
            if kings != 1 {
                return Err(SetupError::KingCount(color, kings));
            } else if position.pieces(color, Role::Pawn).len() > 8 {
                return Err(SetupError::TooManyPawns(color));
            } else if position.side(color).len() > 16 {
                return Err(SetupError::TooManyPieces(color));
            }
        }
        let edges = Bitboard::rank(0) | Bitboard::rank(7);
        if let Some(square) = (position.role(Role::Pawn) & edges).first() {
            return Err(SetupError::PawnOnEdge(square));
        }
        let waiting_king = position.king(!self.turn);
        if position.attackers(waiting_king, self.turn, position.occupied()).any() {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        } else if position.checkers().len() > 2 {
            return Err(SetupError::TooManyCheckers(self.turn));
        }
        Ok(position)
    }

    pub(crate) fn build(&self, variant: Variant) -> Position {
        let mut position = Position {
            by_role: [Bitboard::EMPTY; 6],
            by_color: ByColor::default(),
            castling: Bitboard::EMPTY,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            passed: None,
            turn: self.turn,
            variant,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number.max(1),
        };
        for (square, piece) in Square::all().zip(self.board) {
            if let Some(piece) = piece {
                position.toggle(piece, square);
            }
        }
        for color in Color::ALL {
            let rooks = Wing::ALL.map(|wing| self.castling_rook(color, wing, variant));
            position.castling |= rooks.into_iter().flatten().collect();
        }
        if let Some(passed) = self.en_passant.filter(|&sq| self.shows_double_step(sq)) {
            position.note_double_step(!self.turn, passed);
        }
        position.find_checks_and_pins();
        position
    }

    /// The pieces that attack this side's king, whoever is to move.
    pub fn checkers(&self, side: Color) -> Bitboard {
        let position = self.build(Variant::Standard);
        let kings = position.pieces(side, Role::King).into_iter();
        kings.flat_map(|king| position.attackers(king, !side, position.occupied())).collect()
    }

    /// The rook with which that side may castle there, if the pieces bear the right out.
    pub fn castling_rook(&self, color: Color, wing: Wing, variant: Variant) -> Option<Square> {
        let stands =
            |role: Role, square: Square| self.board[square.index()] == Some(role.of(color));
        let rook = self.home_rooks(color, wing).find(|&rook| self.castling_rooks.has(rook))?;
        let usual = rook == wing.rook_from(color) && stands(Role::King, Wing::king_from(color));
        (usual || variant == Variant::Chess960).then_some(rook)
    }

    /// The rooks on one side of a king that is on its home rank, the outermost first.
    pub(crate) fn home_rooks(&self, color: Color, wing: Wing) -> impl Iterator<Item = Square> {
        let holds =
            move |role: Role, square: Square| self.board[square.index()] == Some(role.of(color));
        let inward = (0..8).map(move |step| {
            Square::new(if wing == Wing::King { 7 - step } else { step }, color.rank(0))
        });
        let outside = inward.clone().position(|square| holds(Role::King, square)).unwrap_or(0);
        inward.take(outside).filter(move |&square| holds(Role::Rook, square))
    }

    fn shows_double_step(&self, passed: Square) -> bool {
        let mover = !self.turn;
        let at = |rank: u8| self.board[Square::new(passed.file(), mover.rank(rank)).index()];
        passed.rank() == mover.rank(2)
            && [at(1), at(2), at(3)] == [None, None, Some(Role::Pawn.of(mover))]
    }
}
