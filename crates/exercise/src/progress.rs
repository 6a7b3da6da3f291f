use kibitz_review::{Judge, Merit, Reason};
use kibitz_rules::{GameResult, Move};

/// Where an exercise stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It is the solver's move.
    Going,
    /// The piece is left to land before the opponent answers, or the board turns.
    Replying,
    /// The engine is choosing the opponent's answer.
    Thinking,
    /// The engine is looking at the try.
    Weighing(Box<Judge>),
    /// Only the engine finds a try good enough but not best, or sees a merit in it.
    Solved {
        is_best: bool,
        merit: Option<Merit>,
    },
    Missed(Miss),
    /// A little game is over.
    Ended(GameResult),
}

impl Progress {
    pub const SOLVED: Progress = Progress::Solved { is_best: true, merit: None };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    CanBeTaken,
    /// The solver has no move left.
    Stuck,
    Stalemate,
    /// A pawn has gone past what it had to reach, and cannot go back.
    PawnPassed,
    /// With this move the opponent gets out of the mate, or keeps their pieces.
    Answered(Move),
    /// With this move the opponent mates.
    Mated(Move),
    NotTheTask,
    /// The engine's view: what the try allows, and the opponent's best answer.
    Refuted {
        reason: Option<Reason>,
        reply: Option<Move>,
    },
}

/// What has just happened, for those who cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCue {
    Moved,
    /// A tap that moved nothing.
    Refused,
    Missed,
    Succeeded,
}
