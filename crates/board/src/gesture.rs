use kibitz_rules::{History, MoveTextError, Role, Square};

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
