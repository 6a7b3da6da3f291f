//! The names of controls, and other fixed words.

use kibitz_game::{Offer, Variant};
use kibitz_profile::{BoardColors, Opponent, Seating, Side, Theme};

// Everywhere
pub(crate) const APP_NAME: &str = "Kibitz";
pub(crate) const BOARD: &str = "Chess board";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const CLOSE: &str = "Close";
pub(crate) const DISMISS: &str = "Dismiss";
pub(crate) const UPDATE: &str = "Update";
pub(crate) const UPDATE_READY: &str = "A new version of Kibitz is ready.";

// The menu
pub(crate) const MENU: &str = "Menu";
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const NEW_SHORT: &str = "New";
pub(crate) const PLAY: &str = "Play";
pub(crate) const PEOPLE: &str = "People";
pub(crate) const GAMES: &str = "Games";
pub(crate) const LEARN: &str = "Learn";
pub(crate) const CONTENTS: &str = "Contents";
pub(crate) const EASY_PUZZLES: &str = "Easy puzzles";
pub(crate) const READ: &str = "Read";
pub(crate) const PRACTICE: &str = "Practice";
pub(crate) const PATH: &str = "First steps";
pub(crate) const NEW_TO_CHESS: &str = "New to chess?";
pub(crate) const CONTINUE_PATH: &str = "Continue";
pub(crate) const HOW_TO_MATE: &str = "How to checkmate a lone king";
pub(crate) const SET_UP: &str = "Set up a position";
pub(crate) const FROM_SET_UP: &str = "The game starts from the position that you set up.";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const FLIP_BOARD: &str = "Flip board";
pub(crate) const MOVES: &str = "Moves";
pub(crate) const NO_MOVES: &str = "The moves will appear here.";

// Playing
pub(crate) const ENGINE_FAILED: &str =
    "The CPU could not start. Check your connection and try again. Your game is safe.";
pub(crate) const TAKE_BACK: &str = "Take back";
pub(crate) const OFFER_DRAW: &str = "Offer draw";
pub(crate) const DRAW_SHORT: &str = "Draw";
pub(crate) const RESIGN: &str = "Resign";
pub(crate) const HINT: &str = "Hint";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const RESUME: &str = "Resume";
pub(crate) const TRY_AGAIN: &str = "Try again";
pub(crate) const OPENING: &str = "Opening…";
pub(crate) const NOT_LOADED: &str =
    "This could not be loaded. Check your connection and try again. Your game is safe.";
pub(crate) const THINK_AGAIN: &str = "Think again";
pub(crate) const PLAY_ANYWAY: &str = "Play it anyway";
pub(crate) const PROMOTE_TO: &str = "Your pawn becomes";
pub(crate) const READ_RULE: &str = "Read the rule";
pub(crate) const FIRST_MOVE: &str = "First move";
pub(crate) const PREVIOUS_MOVE: &str = "Previous move";
pub(crate) const NEXT_MOVE: &str = "Next move";
pub(crate) const LAST_MOVE: &str = "Last move";
pub(crate) const BACK_TO_GAME: &str = "Return";

/// Yes, and no.
pub(crate) fn answers(offer: Offer) -> (&'static str, &'static str) {
    match offer {
        Offer::TakeBack => ("Allow", "Decline"),
        Offer::Draw => ("Accept", "Decline"),
        Offer::Resign => (RESIGN, "Keep playing"),
    }
}

// The end
pub(crate) const CHECKMATE: &str = "Checkmate";
pub(crate) const RESULT: &str = "Result";
pub(crate) const SEE_BOARD: &str = "See the board";
pub(crate) const REVIEW: &str = "Review";
pub(crate) const PLAY_AGAIN: &str = "Play again";

// A new game
pub(crate) const START: &str = "Start";
pub(crate) const OPPONENT: &str = "Opponent";
pub(crate) const BY_LINK_NOTE: &str = "For two people who are apart. After each move, you send the other a link. No server is involved.";
pub(crate) const LEVEL: &str = "Level";
pub(crate) const CLOCK_DETAILS: &str = "Clock details";
pub(crate) const TIME_EACH: &str = "Minutes each + seconds a move";
pub(crate) const CUSTOM: &str = "Custom";
pub(crate) const BONUS_SECONDS: &str = "Seconds a move";
pub(crate) const BONUS_KIND: &str = "Those seconds are";
pub(crate) const BAD_TIME: &str =
    "Give each player from 0.1 to 600 minutes, and from 0 to 600 whole seconds a move.";
pub(crate) const ODDS: &str = "Odds";
pub(crate) const ODDS_PIECE: &str = "The stronger player starts without";
pub(crate) const ODDS_GIVER: &str = "The stronger player is";
pub(crate) const NOTHING: &str = "Nothing";
pub(crate) const VARIANT: &str = "Starting position";
pub(crate) const CHESS960_NOTE: &str =
    "The back rank is shuffled, the same for both. To castle, move your king onto your rook.";
pub(crate) const START_NUMBER: &str = "Number, from 0 to 959";
pub(crate) const AT_RANDOM: &str = "At random";
pub(crate) const BAD_NUMBER: &str = "Chess960 positions are numbered from 0 to 959.";

pub(crate) fn opponent(choice: Opponent) -> &'static str {
    match choice {
        Opponent::Here => "2 players",
        Opponent::Cpu => "vs CPU",
        Opponent::Away => "By link",
    }
}

pub(crate) fn side(choice: Side) -> &'static str {
    match choice {
        Side::White => "White",
        Side::Black => "Black",
        Side::Random => "Random",
    }
}

pub(crate) fn variant(choice: Variant) -> &'static str {
    match choice {
        Variant::Standard => "Standard",
        Variant::Chess960 => "Chess960",
    }
}

pub(crate) fn bonus_kind(is_delay: bool) -> &'static str {
    match is_delay {
        false => "Increment",
        true => "Delay",
    }
}

pub(crate) fn bonus_note(is_delay: bool) -> &'static str {
    match is_delay {
        false => "They are added to your clock after each move.",
        true => "Your clock waits that long before it starts to run.",
    }
}

// Settings
pub(crate) const SEATING: &str = "Seating for two";
pub(crate) const NEAR_END: &str = "At the near end";
pub(crate) const FACE_MOVER: &str = "All pieces face whoever is to move";
pub(crate) const CONSENT: &str = "Take-backs need the opponent’s OK";
pub(crate) const PREMOVES: &str = "Premoves, against the CPU and face to face with clocks";
pub(crate) const PLAYERS: &str = "Players";
pub(crate) const HELP_DOTS: &str = "Show where a piece can go";
pub(crate) const HELP_THREATS: &str = "Mark pieces that can be won";
pub(crate) const HELP_COACH: &str = "A coach after mistakes, in untimed games";
pub(crate) const HELP_CAREFUL: &str = "Ask “are you sure?” before a blunder";
pub(crate) const HELP_HINTS: &str = "Allow hints";
pub(crate) const LOOK_AND_SOUND: &str = "Look and sound";
pub(crate) const THEME: &str = "Theme";
pub(crate) const BOARD_COLORS: &str = "Board";
pub(crate) const COORDINATES: &str = "Coordinates";
pub(crate) const ROOK_CASTLES: &str = "Castle by tapping the rook";
pub(crate) const SOUND: &str = "Sounds";
pub(crate) const HAPTICS: &str = "Haptic tick";
pub(crate) const SPEECH: &str = "Speak moves aloud";
pub(crate) const THIS_DEVICE: &str = "This device";
pub(crate) const OFFLINE_READY: &str = "Kibitz is ready to work offline.";
pub(crate) const OFFLINE_PENDING: &str =
    "Kibitz is not ready to work offline yet. It is still downloading.";
pub(crate) const OFFLINE_UNAVAILABLE: &str =
    "Kibitz cannot work offline in this browser, or from this address.";
pub(crate) const HOME_SCREEN: &str = "On the Home Screen, Kibitz starts with no games, because the iPhone gives it storage of its own. First use Back up here, then add Kibitz to the Home Screen, then Import the file there.";

pub(crate) fn seating(choice: Seating) -> &'static str {
    match choice {
        Seating::PassThePhone => "Pass the phone",
        Seating::FaceToFace => "Face to face",
        Seating::SideBySide => "Side by side",
    }
}

pub(crate) fn seating_note(choice: Seating) -> &'static str {
    match choice {
        Seating::PassThePhone => "The board turns to whoever is to move.",
        Seating::FaceToFace => "Lay the phone flat between you. Each of you has an end.",
        Seating::SideBySide => "The board stays put and everything is upright.",
    }
}

pub(crate) fn theme(choice: Theme) -> &'static str {
    match choice {
        Theme::System => "System",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    }
}

pub(crate) fn board_colors(choice: BoardColors) -> &'static str {
    match choice {
        BoardColors::Walnut => "Walnut",
        BoardColors::Sage => "Sage",
        BoardColors::Slate => "Slate",
    }
}

// The keyboard
pub(crate) const KEYS: &str = "Keys";
pub(crate) const TYPE_MOVE: &str = "Type a move";
pub(crate) const YOUR_MOVE: &str = "Your move";
pub(crate) const PLAY_MOVE: &str = "Play";
pub(crate) const TYPE_MOVE_NOTE: &str = "For example Nf3, O-O or e2 e4.";
pub(crate) const NO_MOVE_NOW: &str = "No move can be made just now.";
pub(crate) const KEYS_LIST: [(&str, &str); 11] = [
    ("Tab", "Go to the board, or to the next button"),
    ("Arrows", "Move around the board. Elsewhere, step through the moves"),
    ("Enter", "Pick up a piece, or put it on this square"),
    ("Escape", "Put the piece back, or close a sheet"),
    ("M", "Type a move"),
    (", .", "Step back and forward through the moves"),
    ("L", "Read out the last move"),
    ("C", "Read out the clocks"),
    ("W B", "Read out where White’s or Black’s pieces are"),
    ("F", "Flip the board"),
    ("?", "Show this list"),
];
