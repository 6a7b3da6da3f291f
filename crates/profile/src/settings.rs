use kibitz_game::{Game, GameId, Level, Origin, PersonId, Seat, Terms, swapped};
use kibitz_rules::{ByColor, Color, History, Position, Variant};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Household;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Seating {
    #[serde(rename = "pass")]
    #[strum(serialize = "pass")]
    PassThePhone,
    #[serde(rename = "face")]
    #[strum(serialize = "face")]
    FaceToFace,
    #[serde(rename = "side")]
    #[strum(serialize = "side")]
    SideBySide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum BoardColors {
    Walnut,
    Sage,
    Slate,
}

/// The colour that the first player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    White,
    Black,
    Random,
}

/// The preferences of a device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub seating: Seating,
    /// Face to face, all the pieces face whoever is to move.
    pub face_mover: bool,
    /// A take-back needs the opponent's OK.
    pub consent: bool,
    /// Tapping the king and then the rook castles.
    pub rook_castles: bool,
    /// A move may be chosen while it is the opponent's turn.
    pub premoves: bool,
    pub coordinates: bool,
    pub sound: bool,
    pub haptics: bool,
    pub speech: bool,
    pub theme: Theme,
    pub board: BoardColors,
    /// The last set-up chosen for a new game.
    pub plan: GameSetup,
    /// Whether the browser has agreed not to clear the storage.
    pub is_persistent: bool,
    /// Who is at the device. Until someone is chosen, it is whoever has the first chair.
    #[serde(alias = "practising")]
    pub person: Option<PersonId>,
    /// Whether their older games are reviewed in the background, as they are once Practice has been opened.
    pub reviews_games: bool,
    pub pauses_reviews: bool,
    /// Whether anyone has played a few moves here, and so needs no invitation to learn them.
    pub has_played: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            seating: Seating::PassThePhone,
            face_mover: false,
            consent: true,
            rook_castles: true,
            premoves: false,
            coordinates: true,
            sound: true,
            haptics: true,
            speech: false,
            theme: Theme::System,
            board: BoardColors::Walnut,
            plan: GameSetup::default(),
            is_persistent: false,
            person: None,
            reviews_games: false,
            pauses_reviews: false,
            has_played: false,
        }
    }
}

/// Whom the first player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Here,
    Cpu,
    Away,
    Nearby,
}

/// The set-up of a game that has not begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSetup {
    /// Who sits in the two chairs. An id of zero is nobody yet.
    pub people: [PersonId; 2],
    /// The name of the player who is elsewhere.
    pub friend: String,
    /// The first player's colour against the CPU or by link.
    pub side: Side,
    /// Their colour against someone who is here.
    pub side_of_two: Side,
    pub level: Level,
    /// As if the first player were White.
    pub terms: Terms,
    pub variant: Variant,
    /// The Chess960 position, unless it is to be drawn at random.
    pub start_number: Option<u16>,
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup {
            people: [PersonId(0); 2],
            friend: String::new(),
            side: Side::White,
            side_of_two: Side::White,
            level: Level::FIRST.above().unwrap_or(Level::FIRST),
            terms: Terms::default(),
            variant: Variant::Standard,
            start_number: None,
        }
    }
}

impl GameSetup {
    pub fn side(&mut self, opponent: Opponent) -> &mut Side {
        if opponent == Opponent::Here { &mut self.side_of_two } else { &mut self.side }
    }
}

impl Household {
    /// The game that is set up, from `start` if that is given. `chance` settles whatever is left to it.
    pub fn new_game(
        &self,
        opponent: Opponent,
        start: Option<Position>,
        id: GameId,
        chance: u64,
    ) -> Game {
        let (plan, alone) = (&self.settings.plan, self.current().seat());
        let (first, second, side) = match opponent {
            Opponent::Here => (self.in_chair(0).seat(), self.in_chair(1).seat(), plan.side_of_two),
            Opponent::Cpu => (alone, Seat::Cpu(plan.level), plan.side),
            Opponent::Away => (alone, Seat::Away(plan.friend.clone()), plan.side),
            Opponent::Nearby => (alone, Seat::Away(String::new()), plan.side),
        };
        let near = match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
            Side::Random => Color::ALL[(chance % 2) as usize],
        };
        let seats = ByColor([first, second]);
        let (seats, mut terms) = match near {
            Color::White => (seats, plan.terms),
            Color::Black => (swapped(seats), plan.terms.swapped()),
        };
        terms.time.take_if(|_| opponent == Opponent::Away);
        let number = plan.start_number.unwrap_or((chance / 2 % 960) as u16);
        let shuffled = Position::chess960(number).filter(|_| plan.variant == Variant::Chess960);
        let mut game = match start.or(shuffled) {
            Some(start) => {
                let mut game = Game::from_history(id, seats, History::new(start));
                game.terms.time = terms.time;
                game
            }
            None => Game::new(id, seats, terms),
        };
        game.sitting.near = near;
        game.sitting.post.is_nearby = opponent == Opponent::Nearby;
        game.origin = if game.away().is_some() { Origin::Link } else { Origin::Played };
        game
    }
}
