use crate::{Bitboard, Color, History, Position, Role};

/// A way for a game to end on the board. All of them are automatic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
    /// The house rule: a draw once each side has made 300 moves in this game.
    MoveLimit,
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
}

impl GameResult {
    /// As PGN writes it.
    pub const fn as_str(self) -> &'static str {
        match self {
            GameResult::Win(Color::White) => "1-0",
            GameResult::Win(Color::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
        }
    }

    pub fn of(winner: Option<Color>) -> GameResult {
        winner.map_or(GameResult::Draw, GameResult::Win)
    }

    pub const fn winner(self) -> Option<Color> {
        match self {
            GameResult::Win(winner) => Some(winner),
            GameResult::Draw => None,
        }
    }
}

const FIFTY_MOVES_IN_PLIES: u16 = 100;
const MOVE_LIMIT_IN_PLIES: usize = 600;

impl Position {
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.legal_moves().is_empty()
    }

    pub fn is_stalemate(&self) -> bool {
        !self.in_check() && self.legal_moves().is_empty()
    }

    /// Whether this side's material could ever mate, with the opponent's help.
    /// It looks at the pieces alone, so a locked pawn chain still counts;
    /// [`Position::cannot_mate`] looks further.
    pub fn could_mate(&self, color: Color) -> bool {
        let ours = self.side(color) & !self.role(Role::King);
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if (ours & !(knights | bishops)).any() {
            true
        } else if (ours & knights).any() {
            // A lone knight needs an enemy piece to hem the king in, and a queen would take it.
            let helpers = self.side(!color) & !self.role(Role::King) & !self.role(Role::Queen);
            ours.several() || helpers.any()
        } else {
            let both_colors =
                (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            ours.any() && (both_colors || (knights | self.role(Role::Pawn)).any())
        }
    }

    /// The ending in this position, given how many times it has now stood and the game's length.
    fn ending(&self, times: usize, plies: usize) -> Option<Ending> {
        Some(if self.legal_moves().is_empty() {
            match self.in_check() {
                true => Ending::Checkmate,
                false => Ending::Stalemate,
            }
        } else if !self.could_mate(Color::White) && !self.could_mate(Color::Black) {
            Ending::InsufficientMaterial
        } else if times >= 3 {
            Ending::Repetition
        } else if self.halfmove_clock() >= FIFTY_MOVES_IN_PLIES {
            Ending::FiftyMoves
        } else if plies >= MOVE_LIMIT_IN_PLIES {
            Ending::MoveLimit
        } else {
            return None;
        })
    }
}

impl History {
    /// How the game has ended, judging only its last position. Mate outranks every draw.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        position.ending(self.occurrences(position).count(), self.plies())
    }

    /// A draw by repetition, fifty moves or the move limit that the next move could bring.
    pub fn looming_draw(&self) -> Option<Ending> {
        let position = self.position();
        // A third occurrence takes at least eight reversible half-moves.
        if position.halfmove_clock() < 7 && self.plies() + 1 < MOVE_LIMIT_IN_PLIES {
            return None;
        }
        let moves = position.legal_moves();
        let endings = moves.iter().filter_map(|&mv| {
            let next = position.play(mv);
            next.ending(self.occurrences(&next).count() + 1, self.plies() + 1)
        });
        endings.filter(|&ending| ending >= Ending::Repetition).min()
    }
}
