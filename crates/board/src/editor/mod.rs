//! Setting up a position. The arrangement may be impossible on the way, and then shows why.

mod scene;

use kibitz_rules::{
    Bitboard, Color, FenError, Piece, Position, Setup, SetupError, Square, Variant, Wing,
};

use crate::Gesture;

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EditorTool {
    /// Picks a piece up, and then puts it down.
    #[default]
    Move,
    /// Puts this piece there, or takes it away if it is there already.
    Place(Piece),
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
struct Arrangement {
    setup: Setup,
    variant: Variant,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    now: Arrangement,
    earlier: Vec<Arrangement>,
    tool: EditorTool,
    selected: Option<Square>,
    pressed: Option<Square>,
    bottom: Color,
}

impl Arrangement {
    fn start() -> Arrangement {
        Arrangement { setup: Setup::start(), variant: Variant::Standard }
    }

    fn read(fen: &str) -> Result<Arrangement, FenError> {
        let variant = Variant::of_fen(fen);
        Ok(Arrangement { setup: Setup::from_fen(fen, variant)?, variant })
    }
}

impl Editor {
    /// A FEN that cannot be read gives the usual start.
    pub fn new(fen: &str) -> Editor {
        Editor {
            now: Arrangement::read(fen).unwrap_or_else(|_| Arrangement::start()),
            earlier: Vec::new(),
            tool: EditorTool::Move,
            selected: None,
            pressed: None,
            bottom: Color::White,
        }
    }

    pub fn fen(&self) -> String {
        self.now.setup.fen(self.now.variant)
    }

    /// Takes any FEN that can be read, even of an impossible position.
    pub fn set_fen(&mut self, fen: &str) -> Result<(), FenError> {
        self.step_to(Arrangement::read(fen)?);
        Ok(())
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        self.now.setup.validate_as(self.now.variant)
    }

    pub fn tool(&self) -> EditorTool {
        self.tool
    }

    pub fn take_up(&mut self, tool: EditorTool) {
        (self.tool, self.selected) = (tool, None);
    }

    pub fn follow(&mut self, gesture: Gesture) {
        let pressed = self.pressed.take();
        match (gesture, self.tool) {
            (Gesture::Press(square), _) => self.pressed = Some(square),
            (Gesture::Drag(from, to), _) => self.carry(from, to),
            (Gesture::Slip, _) => pressed.into_iter().for_each(|square| self.put(square, None)),
            (Gesture::Tap(square), EditorTool::Erase) => self.put(square, None),
            (Gesture::Tap(square), EditorTool::Place(piece)) => {
                self.put(square, Some(piece).filter(|&piece| self.piece_at(square) != Some(piece)));
            }
            (Gesture::Tap(square), EditorTool::Move) => match self.selected.take() {
                Some(from) => self.carry(from, square),
                None => self.selected = self.piece_at(square).map(|_| square),
            },
            (Gesture::Cancel | Gesture::Promote(_), _) => self.selected = None,
        }
    }

    pub fn turn(&self) -> Color {
        self.now.setup.turn
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.change(|setup| setup.turn = turn);
    }

    /// Whether that side may castle there. There is no answer unless its king and rook are at home.
    pub fn castling(&self, color: Color, wing: Wing) -> Option<bool> {
        let Arrangement { setup, variant } = &self.now;
        self.home_rook(color, wing).map(|_| setup.castling_rook(color, wing, *variant).is_some())
    }

    pub fn set_castling(&mut self, color: Color, wing: Wing, may: bool) {
        let home = self.home_rook(color, wing).filter(|_| may);
        let variant = self.now.variant;
        self.change(|setup| {
            while let Some(rook) = setup.castling_rook(color, wing, variant) {
                setup.castling_rooks = setup.castling_rooks.without(rook);
            }
            setup.castling_rooks |= home.into_iter().collect();
        });
    }

    pub fn en_passant(&self) -> Option<Square> {
        self.position().ok()?.en_passant()
    }

    /// The squares on which a pawn could be taken en passant, had it just moved.
    pub fn en_passant_choices(&self) -> Vec<Square> {
        let open = |file: u8| {
            let en_passant = Some(Square::new(file, self.turn().rank(5)));
            let setup = Setup { en_passant, ..self.now.setup.clone() };
            setup.validate_as(self.now.variant).ok()?.en_passant()
        };
        (0..8).filter_map(open).collect()
    }

    pub fn set_en_passant(&mut self, square: Option<Square>) {
        self.change(|setup| setup.en_passant = square);
    }

    pub fn clear(&mut self) {
        let empty = Setup { board: [None; 64], castling_rooks: Bitboard::EMPTY, ..Setup::start() };
        self.step_to(Arrangement { setup: empty, variant: Variant::Standard });
    }

    pub fn reset(&mut self) {
        self.step_to(Arrangement::start());
    }

    pub fn flip(&mut self) {
        self.bottom = !self.bottom;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.now, self.selected) = (earlier, None);
        }
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.now.setup.board[square.index()]
    }

    fn home_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let entitled = Setup { castling_rooks: Bitboard::FULL, ..self.now.setup.clone() };
        entitled.castling_rook(color, wing, self.now.variant)
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.change(|setup| setup.board[square.index()] = piece);
    }

    fn carry(&mut self, from: Square, to: Square) {
        self.change(|setup| {
            if let Some(piece) = setup.board[from.index()].take() {
                setup.board[to.index()] = Some(piece);
            }
        });
    }

    /// A position that has been changed by hand has no moves behind it to count.
    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut next = self.now.clone();
        change(&mut next.setup);
        if next.setup.board != self.now.setup.board {
            next.setup.halfmove_clock = 0;
        }
        self.step_to(next);
    }

    fn step_to(&mut self, next: Arrangement) {
        self.selected = None;
        if next != self.now {
            self.earlier.push(std::mem::replace(&mut self.now, next));
        }
    }
}
