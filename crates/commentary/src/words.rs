//! Names for pieces, sides and lines.

use kibitz_review::{MaterialGain, Placed, Way};
use kibitz_rules::{Color, Move, Role};

use crate::{Commentator, Reader};

pub(crate) fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// "knight on d4".
pub(crate) fn on(piece: Placed) -> String {
    format!("{} on {}", role(piece.role), piece.square)
}

pub(crate) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five"];
    words.get(count).map_or_else(|| count.to_string(), |word| (*word).into())
}

pub(crate) fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "the queen and two pawns".
fn pieces(roles: &[Role]) -> String {
    let name = |same: &[Role]| match *same {
        [Role::Queen] => "the queen".into(),
        [one] => format!("a {}", role(one)),
        _ => format!("{} {}s", number(same.len()), role(same[0])),
    };
    let mut names: Vec<String> = roles.chunk_by(|a, b| a == b).map(name).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// "a rook for a knight", or "a new queen".
pub(crate) fn haul(haul: &MaterialGain) -> String {
    let won = match (haul.promoted, haul.won.is_empty()) {
        (Some(new), true) => format!("a new {}", role(new)),
        (Some(new), false) => format!("{}, plus a new {}", pieces(&haul.won), role(new)),
        (None, _) => pieces(&haul.won),
    };
    if haul.given.is_empty() { won } else { format!("{won} for {}", pieces(&haul.given)) }
}

impl Commentator<'_> {
    /// The side that gains by a line, and the side that suffers.
    pub(crate) fn sides(&self, way: Way) -> (Color, Color) {
        let gainer = if way == Way::Allows { !self.mover() } else { self.mover() };
        (gainer, !gainer)
    }

    fn is_you(&self, side: Color) -> bool {
        self.reader == Reader::Mover && side == self.mover()
    }

    /// "you" or "White".
    pub(crate) fn who(&self, side: Color) -> &'static str {
        if self.is_you(side) { "you" } else { side.pick("White", "Black") }
    }

    /// "your" or "White’s".
    pub(crate) fn whose(&self, side: Color) -> &'static str {
        if self.is_you(side) { "your" } else { side.pick("White’s", "Black’s") }
    }

    /// "you win" or "White wins".
    pub(crate) fn does(&self, side: Color, verb: &str) -> String {
        let verb = match (self.is_you(side), verb) {
            (true, "be") => "are".into(),
            (true, _) => verb.into(),
            (false, "be") => "is".into(),
            (false, "have") => "has".into(),
            (false, _) => format!("{verb}s"),
        };
        format!("{} {verb}", self.who(side))
    }

    /// The moves of a line in notation.
    pub(crate) fn sans(&self, line: &[Move]) -> Vec<String> {
        let mut at = *self.position;
        let write = |&mv: &Move| {
            let san = at.san(mv);
            at = at.play(mv);
            san
        };
        line.iter().map(write).collect()
    }

    /// The moves of a reason's line that the reader has not seen played.
    pub(crate) fn unplayed(&self, way: Way, line: &[Move]) -> Vec<String> {
        self.sans(line).split_off(usize::from(way == Way::Allows).min(line.len()))
    }
}

/// "Nc7+", or "After Rxe6+ Qxe6, Nc7+": the last of some moves, as the subject of a sentence.
pub(crate) fn lead_up(moves: &[String]) -> String {
    match moves {
        [] => "This".into(),
        [only] => only.clone(),
        [first @ .., last] => format!("After {}, {last}", first.join(" ")),
    }
}
