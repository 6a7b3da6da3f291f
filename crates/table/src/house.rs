use kibitz_game::{Game, Helps, People, Seat, Seating, Settings};
use kibitz_rules::ByColor;

/// What the settings and the people mean for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub seating: Seating,
    pub face_mover: bool,
    pub consent: bool,
    pub rook_castles: bool,
    pub premoves: bool,
    pub helps: ByColor<Helps>,
    pub reduced_motion: bool,
}

impl House {
    /// A seat that is nobody's gets the helps of whoever last sat in that chair.
    pub fn new(settings: &Settings, people: &People, game: &Game, reduced_motion: bool) -> House {
        let helps = ByColor::from_fn(|color| {
            let chair = match game.seats[color] {
                Seat::Guest(player) => player as usize,
                _ => color as usize,
            };
            let sitter = people.in_seat(&game.seats[color]);
            sitter.unwrap_or_else(|| people.get_or_first(settings.plan.people[chair])).helps
        });
        House { helps, reduced_motion, ..House::from(settings) }
    }
}

impl From<&Settings> for House {
    fn from(settings: &Settings) -> House {
        let &Settings { seating, face_mover, consent, rook_castles, premoves, .. } = settings;
        let helps = ByColor::default();
        House { seating, face_mover, consent, rook_castles, premoves, helps, reduced_motion: false }
    }
}

impl Default for House {
    fn default() -> House {
        House::from(&Settings::default())
    }
}
