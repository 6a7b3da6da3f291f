use kibitz_review::Reason;
use kibitz_rules::{History, Move};

/// Moves that branch off the game, and how far along them the board is.
#[derive(Clone, Debug, PartialEq)]
pub struct Sideline {
    /// From the start of the game.
    pub(crate) path: History,
    /// The half-moves before the branch.
    pub(crate) base: usize,
    /// The half-moves now on the board.
    pub(crate) at: usize,
    /// The reason that these moves prove.
    pub(crate) reason: Option<Reason>,
    /// Whether it advances by itself.
    pub(crate) is_playing: bool,
}

/// What a line that is shown is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidelineTopic {
    /// It proves what was wrong with the move.
    Reason,
    /// It follows the better move.
    Better,
}

impl Sideline {
    pub(crate) fn new(path: History) -> Sideline {
        Sideline { base: path.plies(), at: path.plies(), path, reason: None, is_playing: false }
    }

    /// Adds moves, to be played one by one.
    pub(crate) fn queue(&mut self, moves: &[Move]) {
        moves.iter().for_each(|&mv| self.path.push(mv));
        self.is_playing = self.at < self.path.plies();
    }

    /// Queues what is left of a reason's line, which starts at the branch.
    pub(crate) fn prove(&mut self, reason: &Reason) {
        self.queue(reason.line.get(self.path.plies() - self.base..).unwrap_or_default());
        self.reason = Some(reason.clone());
    }

    /// Plays a move on the board as it stands, in place of any that followed.
    pub(crate) fn branch(&mut self, mv: Move) {
        self.path.truncate(self.at);
        self.path.push(mv);
        self.at += 1;
        (self.reason, self.is_playing) = (None, false);
    }

    pub(crate) fn advance(&mut self) {
        self.at = self.path.plies().min(self.at + 1);
        self.is_playing &= self.at < self.path.plies();
    }

    /// The game and then the sideline's moves, all of them.
    pub fn path(&self) -> &History {
        &self.path
    }

    /// The plies of the sideline's moves that have been played on the board.
    pub fn played(&self) -> std::ops::Range<usize> {
        self.base..self.at
    }
}
