use kibitz_game::{Day, Game, GameId, Origin, Outcome, Person, Seat, Variant};
use kibitz_review::{GameReview, opening};
use kibitz_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::Unreadable;

/// A game's entry in the index.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    pub id: GameId,
    pub summary: Result<Summary, Unreadable>,
}

/// Enough about a game to list it and to find it, without replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Summary {
    pub seats: ByColor<Seat>,
    pub date: Option<Day>,
    pub origin: Origin,
    pub variant: Variant,
    pub outcome: Option<Outcome>,
    pub plies: usize,
    pub turn: Color,
    /// Of the last position.
    pub fen: String,
    pub opening: Option<String>,
    /// In percent, once it has been reviewed.
    pub accuracy: Option<ByColor<u8>>,
    /// Whether it is a game by link in which the next thing is to be done here.
    pub waits: bool,
    /// The names, opening and event, in the form that a search looks in.
    pub words: String,
}

/// Lower-case words with nothing in them that JSON would escape, so a page can be sifted unparsed.
pub(crate) fn searchable(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.join(" ")
}

impl Card {
    pub fn of(game: &Game) -> Card {
        Card { id: game.id, summary: Ok(Summary::of(game)) }
    }
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let opening = opening(game.history()).map(|it| it.name).or(game.tag("Opening"));
        let [white, black] = Color::ALL.map(|color| game.seats[color].name());
        let texts = [white, black, opening, game.tag("Opening"), game.tag("Event")];
        Summary {
            seats: game.seats.clone(),
            date: game.date,
            origin: game.origin,
            variant: game.variant(),
            outcome: game.outcome(),
            plies: game.plies(),
            turn: game.position().turn(),
            fen: game.position().fen(),
            opening: opening.map(String::from),
            accuracy: None,
            waits: game.waits_here(),
            words: searchable(&texts.map(Option::unwrap_or_default).join(" ")),
        }
    }

    /// The side that `person` played; or, for nobody in particular, that of the one player here.
    pub fn side_of(&self, person: Option<&Person>) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| match person {
            Some(person) => person.sits_in(&self.seats[color]),
            None => !self.seats[!color].is_here(),
        })
    }
}

/// A review, finished or not, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// As [`GameReview::store`] writes them.
    pub findings: String,
    /// For the index, once the review is done.
    pub accuracy: Option<ByColor<u8>>,
    /// Made in the background, and not yet opened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unseen: bool,
}

impl Review {
    pub fn of(analysis: &GameReview) -> Review {
        let percent = |color: Color| Some(analysis.summary(color).accuracy?.round() as u8);
        let both = || Some(ByColor([percent(Color::White)?, percent(Color::Black)?]));
        let accuracy = analysis.is_done().then(both).flatten();
        Review { findings: analysis.store(), accuracy, is_unseen: false }
    }

    /// There is none if the findings are for other moves.
    pub fn analysis(&self, game: &Game) -> Option<GameReview> {
        GameReview::restore(game.history().clone(), &self.findings).ok()
    }
}
