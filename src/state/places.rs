//! Everywhere that the player can be.

use kibitz_game::{Fingerprint, GameId, Origin, PersonId};
use kibitz_library::Standing;
use kibitz_profile::Opponent;
use kibitz_rules::Position;
use kibitz_text::labels;
use serde::{Deserialize, Serialize};

/// A screen, with the place on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Screen {
    Play,
    Games(GamesPlace),
    /// After this many half-moves, or else at the summary.
    Review {
        game: GameId,
        plies: Option<usize>,
    },
    /// The same screen with its analysis tools out: at a spot in the tree of moves, or else at the
    /// game's end. An id that no game has opens an empty board.
    Analysis {
        game: GameId,
        spot: Option<Vec<usize>>,
        is_scoresheet: bool,
    },
    /// Turned, it faces the player at the far end.
    Learn {
        bookmark: Bookmark,
        is_turned: bool,
    },
    /// The clock for a real board, as JSON, which only its own download need read. Empty is a new one.
    Clock(String),
    Path(PathPlace),
    Practice(PracticePlace),
    /// The position may be an impossible one, on its way to being set up.
    Edit {
        fen: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GamesPlace {
    pub(crate) search: String,
    pub(crate) person: Option<PersonId>,
    pub(crate) standing: Option<Standing>,
    pub(crate) origin: Option<Origin>,
    /// How many times more rows have been asked for.
    pub(crate) more: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    /// The path, and under it the book's contents.
    Contents,
    /// The same, scrolled to the book.
    Book,
    Page(String),
    /// The rule for a notice or an ending, by its code.
    Rule(String),
    /// What everyone has learned, with one person's page.
    Progress(PersonId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PathPlace {
    /// The first board that is not done, whichever that turns out to be.
    Onward,
    /// By its stage's index and its own.
    Board(usize, usize),
    /// By its id, at the board that needs it most.
    Stage(String),
    /// An exercise that came by this link.
    Solve(String),
    /// Making one, from this FEN and with this question.
    Compose(String, String),
}

/// The first download knows nothing of kinds of mistake or of themes, so they go by their index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PracticePlace {
    Overview,
    /// Those of one kind, or else the day's.
    Mistakes {
        kind: Option<usize>,
        round: Round,
    },
    Puzzles {
        set: PuzzleSet,
        round: Round,
    },
}

/// How far a round of puzzles or mistakes has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// The one on the board. A mistake is that only until it is solved.
    pub(crate) open: Option<Fingerprint>,
    /// The last that was scored, which must not count again.
    pub(crate) scored: Option<Fingerprint>,
    pub(crate) tried: usize,
    pub(crate) solved: usize,
    /// How many of an easy set come before the one on the board.
    pub(crate) passed: usize,
}

impl Round {
    pub(crate) fn score(&mut self, id: Fingerprint, is_solved: bool) {
        if self.scored.replace(id) != Some(id) {
            (self.tried, self.solved) = (self.tried + 1, self.solved + usize::from(is_solved));
        }
    }
}

impl PracticePlace {
    pub(crate) fn mistakes(kind: Option<usize>) -> PracticePlace {
        PracticePlace::Mistakes { kind, round: Round::default() }
    }

    pub(crate) fn puzzles(set: PuzzleSet) -> PracticePlace {
        PracticePlace::Puzzles { set, round: Round::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PuzzleSet {
    All,
    Daily,
    Easy,
    Theme(usize),
}

/// A screen, whatever the place on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Play,
    Games,
    Review(GameId),
    Learn,
    Path,
    Practice,
    Edit,
    Clock,
}

impl Screen {
    pub(crate) fn learn(bookmark: Bookmark) -> Screen {
        Screen::Learn { bookmark, is_turned: false }
    }

    pub(crate) fn analysis(game: GameId) -> Screen {
        Screen::Analysis { game, spot: None, is_scoresheet: false }
    }

    pub(crate) fn edit(position: &Position) -> Screen {
        Screen::Edit { fen: position.setup().fen(position.variant()) }
    }

    pub(super) fn page(&self) -> Page {
        match self {
            Screen::Play => Page::Play,
            Screen::Games(_) => Page::Games,
            Screen::Review { game, .. } | Screen::Analysis { game, .. } => Page::Review(*game),
            Screen::Learn { .. } => Page::Learn,
            Screen::Edit { .. } => Page::Edit,
            Screen::Clock(_) => Page::Clock,
            Screen::Path(_) => Page::Path,
            Screen::Practice(_) => Page::Practice,
        }
    }
}

impl Page {
    /// The main part of the app that it belongs to.
    pub(crate) fn section(self) -> Page {
        if self == Page::Path { Page::Learn } else { self }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Page::Play => labels::play(),
            Page::Games => labels::games(),
            Page::Review(_) => labels::review(),
            Page::Learn => labels::learn(),
            Page::Edit => labels::set_up(),
            Page::Clock => labels::clock(),
            Page::Path => labels::path(),
            Page::Practice => labels::practice(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sheet {
    Menu,
    NewGame(Opponent),
    Settings,
    People,
    Moves,
    Keys,
    TypeMove,
    Import,
    Share(GameId),
    /// The position that is being set up.
    SharePosition,
    /// The link of the game on the table, for the player who is elsewhere.
    Send,
    /// Pairing with a phone nearby.
    Pair,
}
