use kibitz_rules::{Color, Ending, History, Position};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Termination {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    #[serde(rename = "fifty-move")]
    #[strum(serialize = "fifty-move")]
    FiftyMoves,
    MoveLimit,
    DeadPosition,
    Agreement,
    Resignation,
    Timeout,
    /// It came with a result, but not with the cause.
    Recorded,
}

impl Termination {
    /// How the rules end a game in its last position, if they do.
    pub fn on_the_board(history: &History) -> Option<Termination> {
        let is_dead = || history.position().dead_wall().map(|_| Termination::DeadPosition);
        history.ending().map(Termination::from).or_else(is_dead)
    }
}

/// Whether a game from this position would have anything to decide.
pub fn can_begin_at(position: &Position) -> bool {
    Termination::on_the_board(&History::new(*position)).is_none()
}

impl From<Ending> for Termination {
    fn from(ending: Ending) -> Termination {
        match ending {
            Ending::Checkmate => Termination::Checkmate,
            Ending::Stalemate => Termination::Stalemate,
            Ending::InsufficientMaterial => Termination::InsufficientMaterial,
            Ending::Repetition => Termination::Repetition,
            Ending::FiftyMoves => Termination::FiftyMoves,
            Ending::MoveLimit => Termination::MoveLimit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    pub how: Termination,
}

impl Outcome {
    pub const AGREED_DRAW: Outcome = Outcome { winner: None, how: Termination::Agreement };

    pub fn resigned_by(loser: Color) -> Outcome {
        Outcome { winner: Some(!loser), how: Termination::Resignation }
    }

    /// The result as PGN writes it.
    pub fn result(self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }

    pub fn half_points(self, color: Color) -> u32 {
        self.winner.map_or(1, |winner| if winner == color { 2 } else { 0 })
    }
}
