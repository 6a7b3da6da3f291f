use kibitz_game::Game;
use kibitz_profile::{Helps, Household, Seating, Settings};
use kibitz_rules::ByColor;

/// What the settings and the people mean for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchOptions {
    pub seating: Seating,
    pub face_mover: bool,
    pub consent: bool,
    pub rook_castles: bool,
    pub premoves: bool,
    pub helps: ByColor<Helps>,
    pub reduced_motion: bool,
}

impl MatchOptions {
    pub fn new(household: &Household, game: &Game, reduced_motion: bool) -> MatchOptions {
        let helps =
            ByColor::from_fn(|color| household.behind(&game.seats[color], color as usize).helps);
        MatchOptions { helps, reduced_motion, ..MatchOptions::from(&household.settings) }
    }
}

impl From<&Settings> for MatchOptions {
    fn from(settings: &Settings) -> MatchOptions {
        let &Settings { seating, face_mover, consent, rook_castles, premoves, .. } = settings;
        let helps = ByColor::default();
        MatchOptions {
            seating,
            face_mover,
            consent,
            rook_castles,
            premoves,
            helps,
            reduced_motion: false,
        }
    }
}

impl Default for MatchOptions {
    fn default() -> MatchOptions {
        MatchOptions::from(&Settings::default())
    }
}
