//! Listing and searching the games.

use kibitz_game::{Level, Origin, Person, Seat, named};

use crate::card::searchable;
use crate::format::{self, Key};
use crate::session::Head;
use crate::{Card, Library, Storage, StorageError, Summary};

/// A plain list is done after the first pages. A search reads on in ever longer runs.
const FIRST_PAGES: usize = 2;

named! {
    /// How a game came out for the chosen person. For nobody, any win counts as won and as lost.
    Standing { Won = "won", Lost = "lost", Drawn = "drawn", Unfinished = "unfinished" }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub words: Vec<Word>,
    pub person: Option<Person>,
    pub standing: Option<Standing>,
    pub origin: Option<Origin>,
}

/// A word to find in a name, an opening or an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    text: String,
    /// The CPU's names are not stored, so these are the levels whose name holds the word.
    levels: Vec<Level>,
}

impl Word {
    pub fn split(typed: &str, cpu_name: impl Fn(Level) -> String) -> Vec<Word> {
        let word = |text: &str| Word {
            text: text.into(),
            levels: Level::all().filter(|&it| searchable(&cpu_name(it)).contains(text)).collect(),
        };
        searchable(typed).split_whitespace().map(word).collect()
    }

    fn is_in(&self, summary: &Summary) -> bool {
        let is_named =
            |seat: &Seat| matches!(seat, Seat::Cpu(level) if self.levels.contains(level));
        summary.words.contains(&self.text) || summary.seats.0.iter().any(is_named)
    }
}

impl Query {
    fn matches(&self, card: &Card) -> bool {
        let Ok(summary) = &card.summary else { return *self == Query::default() };
        let side = summary.side_of(self.person.as_ref());
        let stands = |standing: Standing| match (standing, summary.outcome.map(|it| it.winner)) {
            (Standing::Unfinished, None) | (Standing::Drawn, Some(None)) => true,
            (Standing::Won, Some(Some(winner))) => side != Some(!winner),
            (Standing::Lost, Some(Some(winner))) => side != Some(winner),
            _ => false,
        };
        (self.person.is_none() || side.is_some())
            && self.standing.is_none_or(stands)
            && self.origin.is_none_or(|origin| origin == summary.origin)
            && self.words.iter().all(|word| word.is_in(summary))
    }

    /// Parsing is most of a search's cost, and most pages can be ruled out without it.
    fn may_match(&self, page: &str) -> bool {
        let has_cpu = || page.contains(r#"{"cpu":"#);
        self.words
            .iter()
            .all(|word| page.contains(&word.text) || !word.levels.is_empty() && has_cpu())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// How many games there are, whether they match or not.
    pub total: usize,
    /// Those that wait for someone here, and then the latest played or added.
    pub cards: Vec<Card>,
    pub has_more: bool,
}

impl<S: Storage> Library<S> {
    /// The first `limit` games that match, among them any that could not be saved.
    pub async fn list(&self, query: &Query, limit: usize) -> Result<Listing, StorageError> {
        let session = self.reading()?;
        let head: Head = session.get(Key::Head).await?.unwrap_or_default();
        let unsaved: Vec<Card> = self
            .outbox
            .borrow()
            .games()
            .iter()
            .rev()
            .filter(|it| !it.is_blank())
            .map(Card::of)
            .collect();
        let (mut cards, mut total) = (Vec::new(), head.games);
        for &id in head.waiting.iter().rev().filter(|&&id| unsaved.iter().all(|it| it.id != id)) {
            cards.extend(session.card(id).await?);
        }
        for card in unsaved {
            total += usize::from(session.card(card.id).await?.is_none());
            cards.push(card);
        }
        let ahead: Vec<_> = cards.iter().map(|card| card.id).collect();
        cards.retain(|card| query.matches(card));

        let (mut end, mut run) = (head.last_page + 1, FIRST_PAGES);
        while end > 0 && cards.len() <= limit {
            let start = end.saturating_sub(run);
            let pages = session.range(Key::Page(start), Key::Page(end - 1)).await?;
            let pages = pages.iter().rev().filter(|page| query.may_match(page));
            let older = pages.flat_map(|page| {
                format::read::<Vec<Card>>(page).unwrap_or_default().into_iter().rev()
            });
            let wanted = (limit - cards.len()).saturating_add(1);
            cards.extend(
                older.filter(|it| query.matches(it) && !ahead.contains(&it.id)).take(wanted),
            );
            (end, run) = (start, run * 4);
        }
        let has_more = cards.len() > limit;
        cards.truncate(limit);
        Ok(Listing { total, cards, has_more })
    }
}
