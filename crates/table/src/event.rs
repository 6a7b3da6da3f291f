use kibitz_board::Gesture;
use kibitz_game::{Game, GameId, Offer, Seat};
use kibitz_rules::{ByColor, Color, Move};
use kibitz_uci::{Answer, Job};

use crate::{Danger, LiveMessage, MatchOptions};

/// What the table is waiting for. There is only ever one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A move; or nothing, once the game is over.
    Open,
    /// An answer to this side's offer.
    Asking(Offer, Color),
    /// An answer to "are you sure?".
    Unsure(Move, Danger),
    /// The coach's view of the last move.
    Weighing,
    /// Whether the mover wants a second try. The coach may show the reply that they overlooked.
    Coached(Option<Move>),
    Paused,
}

/// Who pressed a button, or reads a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Seat(Color),
    /// Whoever has the phone, where both players use the same buttons.
    Shared,
}

impl Actor {
    pub fn may_be(self, color: Color) -> bool {
        self == Actor::Shared || self == Actor::Seat(color)
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed.
    Tick,
    Board(Gesture),
    /// Makes an offer, or corrects who is making the open one.
    Ask(Actor, Offer),
    /// Allows, accepts or confirms.
    Yes(Actor),
    /// Declines or thinks again.
    No(Actor),
    Hint(Actor),
    /// The pause button, a sheet over the board, or the page being hidden.
    Pause,
    Resume,
    /// Whether the board is on the screen. While it is not, the game waits.
    Attended(bool),
    /// Shows the game after this many half-moves. Its length or more returns to play.
    LookAt(usize),
    Flip,
    /// The same game, as another tab or screen has stored it.
    Follow(Box<Game>),
    /// Gives the game another id, to be saved under.
    Renumber(GameId),
    MatchOptions(MatchOptions),
    /// The seats as they now are. A new name alone is not worth a save, so there is none.
    Seats(ByColor<Seat>),
    /// The game's link has been handed to the player who is elsewhere.
    Sent,
    /// A game that was to be played with a phone nearby goes on by link.
    ByLink,
    /// Whether that player's phone is connected to this one.
    Connected(bool),
    /// The engine's answer to [`Table::question`](crate::Table::question), and how hard a person
    /// would have found it, from 0 to 100.
    Answer {
        job: Box<Job>,
        answer: Answer,
        effort: Option<u8>,
    },
    /// The coach finds the last move a mistake. One that is not gets [`Event::No`].
    Advised(Option<Move>),
    /// Whether the engine is out of action.
    Stalled(bool),
}

/// A moment to mark with a sound or an announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move was played, which may have ended the game.
    Moved,
    /// The game ended off the board.
    Ended,
    LowTime,
    /// The bar has something new to say, or to ask.
    Noticed,
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Box<Game>),
    Cue(Cue),
    /// For the phone that is connected.
    Send(LiveMessage),
}
