use kibitz_rules::Square;

use crate::{Gesture, Legality, Mark, Objection, Rules, Scene};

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

    pub fn holds_piece(&self) -> bool {
        self.selected.is_some() || self.is_promoting()
    }

    pub fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    pub fn clear(&mut self) {
        *self = Hand { rook_is_no_target: self.rook_is_no_target, ..Hand::default() };
    }

    /// Follows a gesture, and gives the legal move that it completes.
    pub fn follow<R: Rules>(&mut self, board: &R, gesture: Gesture) -> Option<R::Move> {
        self.pressed = None;
        match (gesture, self.promoting) {
            (Gesture::Slip, _) | (Gesture::Press(_), Some(_)) | (Gesture::Promote(_), None) => {}
            (Gesture::Promote(role), Some((from, to))) => {
                self.clear();
                if let Legality::Legal(mv) = board.legality(from, to, Some(role)) {
                    return Some(mv);
                }
            }
            (Gesture::Cancel, _) | (_, Some(_)) => self.clear(),
            (Gesture::Press(square), None) => {
                let lifts = board.movable().has(square) && !self.aims_to_castle(board, square);
                self.pressed = lifts.then_some(square);
            }
            (Gesture::Tap(square), None) => return self.tap(board, square),
            (Gesture::Drag(from, to), None) if board.is_occupied(from) => {
                self.selected = board.movable().has(from).then_some(from);
                return self.attempt(board, from, to);
            }
            (Gesture::Drag(..), None) => {}
        }
        None
    }

    fn aims_to_castle(&self, board: &impl Rules, to: Square) -> bool {
        self.selected.is_some_and(|from| board.is_castling(from, to, !self.rook_is_no_target))
    }

    fn tap<R: Rules>(&mut self, board: &R, square: Square) -> Option<R::Move> {
        let ours = board.movable().has(square);
        // After a refusal, going back to the piece is a fresh try rather than putting it down.
        let retrying = self.objection.is_some_and(|objection| !objection.stuck);
        match self.selected.or(board.always_held()) {
            Some(from) if from == square && !retrying => self.clear(),
            Some(from) if !ours || self.aims_to_castle(board, square) => {
                let mv = self.attempt(board, from, square);
                if ours && mv.is_none() {
                    self.selected = Some(square);
                    self.objection = self.objection.map(|it| Objection { picked_up: true, ..it });
                }
                return mv;
            }
            _ if ours => {
                self.selected = Some(square);
                self.objection = board.why_stuck(square);
            }
            _ if board.is_occupied(square) => return self.attempt(board, square, square),
            _ => self.objection = None,
        }
        None
    }

    fn attempt<R: Rules>(&mut self, board: &R, from: Square, to: Square) -> Option<R::Move> {
        match board.legality(from, to, None) {
            Legality::Legal(mv) => {
                self.clear();
                return Some(mv);
            }
            Legality::NeedsPromotion => {
                self.clear();
                self.promoting = Some((from, to));
            }
            Legality::Refused(objection) => self.objection = Some(objection),
        }
        None
    }

    /// Adds the piece in hand to a scene of `board`; with `dots`, its squares too.
    pub fn draw(&self, board: &impl Rules, scene: &mut Scene, dots: bool) {
        scene.movable = board.movable();
        scene.promoting = self.promoting;
        if let Some(objection) = self.objection.filter(|_| self.pressed.is_none()) {
            board.draw_objection(objection, scene);
        }
        let Some(from) = self.pressed.or(self.selected).or(board.always_held()) else { return };
        scene.mark(Mark::Selected, from);
        if dots {
            board.draw_targets(from, !self.rook_is_no_target, scene);
        }
    }
}
