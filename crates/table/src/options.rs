use kibitz_game::{Game, Helps, People, Seat, Seating, Settings};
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
    /// A seat that is nobody's gets the helps of whoever last sat in that chair.
    pub fn new(
        settings: &Settings,
        people: &People,
        game: &Game,
        reduced_motion: bool,
    ) -> MatchOptions {
        let helps = ByColor::from_fn(|color| {
            let chair = match game.seats[color] {
                Seat::Guest(player) => player as usize,
                _ => color as usize,
            };
            let sitter = people.in_seat(&game.seats[color]);
            sitter.unwrap_or_else(|| people.get_or_first(settings.plan.people[chair])).helps
        });
        MatchOptions { helps, reduced_motion, ..MatchOptions::from(settings) }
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
