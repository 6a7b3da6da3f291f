use kibitz_rules::{History, Move, MoveTextError, Position, Role, Square, Variant};

use crate::{Mark, Objection, Scene};

/// What a finger, a mouse or a key does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A pointer goes down. It may become a tap or a drag, and decides nothing yet.
    Press(Square),
    Tap(Square),
    Drag(Square, Square),
    /// The pointer was lost, or let go off the board.
    Slip,
    Promote(Role),
    /// Puts the piece down, or backs out of a promotion.
    Cancel,
}

impl Gesture {
    /// A typed move as a drag, so that a refusal is said and drawn in the same way.
    pub fn typed(history: &History, text: &str) -> Result<Vec<Gesture>, MoveTextError> {
        let (from, to, promotion) = match history.read_move(text) {
            Ok(mv) => (mv.from(), mv.to(), mv.promotion()),
            Err(MoveTextError::NeedsPromotion { from, to }) => (from, to, None),
            // The drag may mean something else: O-O with the king on f1 is not the step to g1.
            Err(MoveTextError::Refused { from, to, refusal })
                if history.explain(from, to) == Some(refusal) =>
            {
                (from, to, None)
            }
            Err(error) => return Err(error),
        };
        Ok([Gesture::Cancel, Gesture::Drag(from, to)]
            .into_iter()
            .chain(promotion.map(Gesture::Promote))
            .collect())
    }
}

/// A move in the making. Every board that takes moves has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    selected: Option<Square>,
    pressed: Option<Square>,
    promoting: Option<(Square, Square)>,
    objection: Option<Objection>,
    /// Tapping the king and then a rook picks up the rook instead of castling.
    rook_is_no_target: bool,
}

impl Hand {
    pub fn new(rook_castles: bool) -> Hand {
        Hand { rook_is_no_target: !rook_castles, ..Hand::default() }
    }

    pub fn objection(&self) -> Option<Objection> {
        self.objection
    }

    /// Whether it has touched nothing since it was last cleared.
    pub fn is_empty(&self) -> bool {
        *self == Hand::new(!self.rook_is_no_target)
    }

    pub(crate) fn holds_piece(&self) -> bool {
        self.selected.is_some() || self.is_promoting()
    }

    /// In Chess960 there is no other way to castle.
    fn castles_by_rook(&self, position: &Position) -> bool {
        !self.rook_is_no_target || position.variant() == Variant::Chess960
    }

    pub(crate) fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    pub fn clear(&mut self) {
        *self = Hand { rook_is_no_target: self.rook_is_no_target, ..Hand::default() };
    }

    /// Follows a gesture, and gives the legal move that it completes.
    pub fn follow(&mut self, history: &History, gesture: Gesture) -> Option<Move> {
        self.pressed = None;
        let position = history.position();
        match (gesture, self.promoting) {
            (Gesture::Slip, _) | (Gesture::Press(_), Some(_)) | (Gesture::Promote(_), None) => {}
            (Gesture::Promote(role), Some((from, to))) => {
                self.clear();
                return position.find_move(from, to, Some(role));
            }
            (Gesture::Cancel, _) | (_, Some(_)) => self.clear(),
            (Gesture::Press(square), None) => {
                let ours = position.side(position.turn()).has(square);
                self.pressed = (ours && !self.aims_to_castle(history, square)).then_some(square);
            }
            (Gesture::Tap(square), None) => return self.tap(history, square),
            (Gesture::Drag(from, to), None) => {
                position.piece_at(from)?;
                self.selected = position.side(position.turn()).has(from).then_some(from);
                return self.attempt(history, from, to);
            }
        }
        None
    }

    fn aims_to_castle(&self, history: &History, to: Square) -> bool {
        let position = history.position();
        let ruled_out = !self.castles_by_rook(position) && position.role_at(to) == Some(Role::Rook);
        !ruled_out && self.selected.is_some_and(|from| history.castling_attempt(from, to).is_some())
    }

    fn tap(&mut self, history: &History, square: Square) -> Option<Move> {
        let position = history.position();
        let ours = position.side(position.turn()).has(square);
        // After a refusal, going back to the piece is a fresh try rather than putting it down.
        let retrying = self.objection.is_some_and(|objection| !objection.stuck);
        match self.selected {
            Some(from) if from == square && !retrying => self.clear(),
            Some(from) if !ours || self.aims_to_castle(history, square) => {
                let mv = self.attempt(history, from, square);
                if ours && mv.is_none() {
                    self.selected = Some(square);
                    self.objection = self.objection.map(|it| Objection { picked_up: true, ..it });
                }
                return mv;
            }
            _ if ours => {
                self.selected = Some(square);
                self.objection = Objection::to_piece(history, square);
            }
            _ => {
                let theirs = position.piece_at(square);
                self.objection = theirs.and_then(|_| Objection::to_move(history, square, square));
            }
        }
        None
    }

    fn attempt(&mut self, history: &History, from: Square, to: Square) -> Option<Move> {
        self.objection = Objection::to_move(history, from, to);
        if self.objection.is_some() {
            return None;
        }
        let position = history.position();
        let mv = match position.castling_attempt(from, to) {
            Some(wing) => position.castling_move(wing),
            None => position.find_move(from, to, None),
        };
        self.clear();
        // The move is legal, so if it was not found it only lacks its new piece.
        self.promoting = mv.is_none().then_some((from, to));
        mv
    }

    /// Adds the piece in hand to a scene of `position`; with `dots`, its squares too.
    pub fn draw(&self, position: &Position, scene: &mut Scene, dots: bool) {
        scene.movable = position.side(position.turn());
        scene.promoting = self.promoting;
        if let Some(objection) = self.objection.filter(|_| self.pressed.is_none()) {
            objection.draw(position, scene);
        }
        let Some(from) = self.pressed.or(self.selected) else { return };
        scene.mark(Mark::Selected, from);
        for mv in position.legal_moves().iter().filter(|mv| dots && mv.from() == from) {
            let rook = mv.castling_rook().map(|(rook, _)| rook);
            if rook != Some(mv.to()) {
                let captures = position.captured(*mv).is_some();
                scene.mark(if captures { Mark::Capture } else { Mark::Move }, mv.to());
            }
            if let Some(rook) = rook.filter(|_| self.castles_by_rook(position)) {
                scene.mark(Mark::Castle, rook);
            }
        }
    }
}
