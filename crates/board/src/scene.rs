use kibitz_game::Shape;
use kibitz_rules::{Bitboard, Color, History, Move, Piece, Position, Role, Square, attacks};
use strum::{IntoStaticStr, VariantArray};

/// Something drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Mark {
    Selected,
    Move,
    Capture,
    /// The rook that the selected king can castle with.
    Castle,
    Last,
    Check,
    /// The piece to blame for a refusal or a warning.
    Reason,
    /// Part of a piece's own pattern of movement.
    Pattern,
    /// A square that is closed to the piece.
    Barred,
    /// A piece that can be won.
    Threat,
    Hint,
    Premove,
    /// Something to collect, in a lesson.
    Star,
    /// A tap in a lesson that did nothing else.
    Touched,
}

/// What an arrow means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Tone {
    /// An attack, a pin or a threat.
    Danger,
    /// A move to make.
    Advice,
    /// A move that was tried or played.
    Plain,
}

/// Which pieces are turned toward the far end of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Facing {
    Near,
    Owners,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub tone: Tone,
}

/// The marks on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(u16);

impl Marks {
    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::VARIANTS.iter().copied().filter(move |&mark| self.0 >> mark as u16 & 1 == 1)
    }
}

/// The piece on each square, by [`Square::index`]. It need not be a legal position.
pub type Placement = [Option<Piece>; 64];

/// Everything that a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub placement: Placement,
    pub turn: Color,
    pub fen: String,
    pub bottom: Color,
    pub facing: Facing,
    pub arrows: Vec<Arrow>,
    /// What a person has drawn.
    pub shapes: Vec<Shape>,
    /// Where a piece stood, such as a pawn taken en passant.
    pub ghost: Option<(Square, Piece)>,
    /// A symbol on the corner of a square, by the name of its style.
    pub badge: Option<(Square, &'static str)>,
    /// A pawn's from and to, while it waits to hear what it becomes.
    pub promoting: Option<(Square, Square)>,
    /// The pieces that can be picked up.
    pub movable: Bitboard,
    /// A passing wait, in which taps are ignored.
    pub busy: bool,
    marks: [Bitboard; Mark::VARIANTS.len()],
}

impl Scene {
    /// Just the pieces.
    pub fn new(placement: Placement, turn: Color, fen: String) -> Scene {
        Scene {
            placement,
            turn,
            fen,
            bottom: Color::White,
            facing: Facing::Near,
            arrows: Vec::new(),
            shapes: Vec::new(),
            ghost: None,
            badge: None,
            promoting: None,
            movable: Bitboard::EMPTY,
            busy: false,
            marks: Default::default(),
        }
    }

    /// A game after `plies` half-moves, with the last of them marked, and why if no move is left.
    pub fn after(history: &History, plies: usize) -> Scene {
        let plies = plies.min(history.plies());
        let position = &history.positions()[plies];
        let (turn, king) = (position.turn(), position.king(position.turn()));
        let mut scene = Scene::new(position.setup().board, turn, position.fen());
        if let Some(last) = plies.checked_sub(1).map(|ply| history.moves()[ply]) {
            scene.mark_all(Mark::Last, Bitboard::of(last.from()).with(last.landing()));
            scene.ghost = last.en_passant_victim().map(|square| (square, Role::Pawn.of(turn)));
        }
        if position.in_check() {
            scene.mark(Mark::Check, king);
        }
        if position.legal_moves().is_empty() {
            scene.bar_king_steps(position);
            scene.mark_all(Mark::Reason, position.checkers());
            position.checkers().into_iter().for_each(|by| scene.arrow(by, king, Tone::Danger));
        }
        scene
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement[square.index()]
    }

    pub fn marked(&self, mark: Mark) -> Bitboard {
        self.marks[mark as usize]
    }

    pub fn marks_on(&self, square: Square) -> Marks {
        Marks(
            self.marks
                .iter()
                .rev()
                .fold(0, |bits, marked| bits << 1 | u16::from(marked.has(square))),
        )
    }

    pub fn mark(&mut self, mark: Mark, square: Square) {
        self.mark_all(mark, Bitboard::of(square));
    }

    pub fn mark_all(&mut self, mark: Mark, squares: Bitboard) {
        self.marks[mark as usize] |= squares;
    }

    pub fn arrow(&mut self, from: Square, to: Square, tone: Tone) {
        self.arrows.push(Arrow { from, to, tone });
    }

    pub fn move_arrow(&mut self, mv: Move, tone: Tone) {
        self.arrow(mv.from(), mv.to(), tone);
    }

    /// Shows each square beside the mover's king that an enemy covers, and who covers it.
    pub(crate) fn bar_king_steps(&mut self, position: &Position) {
        let (us, king) = (position.turn(), position.king(position.turn()));
        for step in attacks::king(king) & !position.side(us) {
            let guards = position.attackers(step, !us, position.occupied().without(king));
            if let Some(guard) = guards.first() {
                self.mark(Mark::Barred, step);
                self.mark(Mark::Reason, guard);
            }
        }
    }
}
