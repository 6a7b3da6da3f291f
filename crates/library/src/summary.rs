use kibitz_game::{Day, Game, GameId, Origin, Outcome, Seat};
use kibitz_profile::{People, Person};
use kibitz_review::opening;
use kibitz_rules::{ByColor, Color, Variant};
use serde::{Deserialize, Serialize};

use crate::terms::{self, Decompose};
use crate::{Record, Unreadable, format};

/// A game's row in the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// Its event, and the opening that its tags name.
    pub about: String,
}

/// More of a tag than this is of no use in a list.
const LONGEST_TAG: usize = 200;

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let tag =
            |name: &str| game.tag(name).map(|it| it.chars().take(LONGEST_TAG).collect::<String>());
        Summary {
            seats: game.seats.clone(),
            date: game.date,
            origin: game.origin,
            variant: game.variant(),
            outcome: game.outcome(),
            plies: game.plies(),
            turn: game.position().turn(),
            fen: game.position().fen(),
            opening: opening(game.history()).map(|it| it.name.into()).or(tag("Opening")),
            accuracy: None,
            waits: game.waits_here(),
            about: ["Event", "Opening"].map(|name| tag(name).unwrap_or_default()).join(" "),
        }
    }

    /// One that is missing or damaged is made again from the game.
    pub(crate) fn in_record(record: &Record) -> Result<Summary, Unreadable> {
        format::read(&record.summary)
            .or_else(|_| format::read(&record.text).map(|game| Summary::of(&game)))
    }

    pub(crate) fn record(&self, game: &Game, decompose: Decompose) -> Record {
        Record {
            text: format::write(game),
            summary: format::write(self),
            terms: terms::of(game, self, decompose),
        }
    }

    pub fn side_of(&self, person: &Person) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| person.sits_in(&self.seats[color]))
    }

    /// The side that `person` played; or, for nobody in particular, that of the one player here.
    /// In an imported game that is the one person who has claimed a name in it.
    pub fn side_shown(&self, person: Option<&Person>, people: &People) -> Option<Color> {
        if let Some(person) = person {
            self.side_of(person)
        } else if self.seats.0.iter().all(|seat| matches!(seat, Seat::Name(_))) {
            let mut claimed = people.all().iter().filter_map(|it| self.side_of(it));
            claimed.next().filter(|_| claimed.next().is_none())
        } else {
            Color::ALL.into_iter().find(|&color| {
                let [own, other] = [color, !color].map(|it| &self.seats[it]);
                !other.is_here() || own.person().is_some() && matches!(other, Seat::Name(_))
            })
        }
    }

    /// Whether it is a game by link in which the other player is to move.
    pub fn awaits_link(&self) -> bool {
        self.outcome.is_none() && matches!(self.seats[self.turn], Seat::Away(_))
    }

    /// What a search looks in: the names, the opening and the event.
    pub(crate) fn words(&self, decompose: Decompose) -> Vec<String> {
        let [white, black] = Color::ALL.map(|color| self.seats[color].name());
        let texts = [white, black, self.opening.as_deref(), Some(&self.about)];
        terms::words(&texts.map(Option::unwrap_or_default).join(" "), decompose)
    }
}
