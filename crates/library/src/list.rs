//! Listing and searching the games. The index narrows them down, and their summaries decide.

use std::cmp::Reverse;
use std::collections::HashSet;

use kibitz_game::{GameId, Level, Origin, Seat};
use kibitz_profile::{People, Person};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::games::{GAMES, id_in};
use crate::session::Session;
use crate::terms::{self, Decompose};
use crate::{Card, Change, Library, Span, Storage, StorageError, Summary, Transaction};

/// How many keys a condition may match and still be read from the index, at each try.
const INDEX_READS: [usize; 3] = [2_000, 20_000, usize::MAX];
/// Where every condition matches many games, this many of the newest usually hold enough.
const NEWEST_TRIED: usize = 200;
const RECORDS_AT_A_TIME: usize = 200;

/// How a game came out for the chosen person. With nobody chosen, it is for the one player here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each of its words must begin a word of a name, an opening or an event.
    pub search: String,
    pub person: Option<Person>,
    pub standing: Option<Standing>,
    pub origin: Option<Origin>,
    /// Games are listed and found under the names that people have now.
    pub people: People,
    /// The CPU's names are not stored.
    pub cpu_names: Vec<(Level, String)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// How many games there are, whether they match or not.
    pub total: usize,
    /// Those that wait for someone here, and then the latest played or added.
    pub cards: Vec<Card>,
    pub has_more: bool,
}

struct Matcher<'a> {
    query: &'a Query,
    words: Vec<String>,
    decompose: Decompose,
}

impl Matcher<'_> {
    fn is_in(&self, word: &str, name: &str) -> bool {
        terms::words(name, self.decompose).iter().any(|it| it.starts_with(word))
    }

    fn levels_called(&self, word: &str) -> impl Iterator<Item = Level> {
        self.query
            .cpu_names
            .iter()
            .filter(move |(_, name)| self.is_in(word, name))
            .map(|&(level, _)| level)
    }

    /// A game that matches has a term from each of these lists.
    fn conditions(&self) -> Vec<Vec<String>> {
        let Query { person, standing, origin, people, .. } = self.query;
        let word = |word: &String| {
            let called =
                people.all().iter().chain(people.records()).filter(|it| self.is_in(word, &it.name));
            let seats =
                called.flat_map(terms::seats_of).chain(self.levels_called(word).map(terms::cpu));
            seats.chain([terms::word(word)]).collect()
        };
        let is_won = |standing: Standing| {
            (standing != Standing::Unfinished).then_some(standing != Standing::Drawn)
        };
        let single = standing
            .map(|it| terms::result(is_won(it)))
            .into_iter()
            .chain(origin.map(terms::origin));
        self.words
            .iter()
            .map(word)
            .chain(person.iter().map(terms::seats_of))
            .chain(single.map(|it| vec![it]))
            .collect()
    }

    fn matches(&self, card: &Card) -> bool {
        let Query { person, standing, origin, people, .. } = self.query;
        let Ok(summary) = &card.summary else { return self.conditions().is_empty() };
        let side = summary.side_shown(person.as_ref(), people);
        let stands = |standing: Standing| match (standing, summary.outcome.map(|it| it.winner)) {
            (Standing::Unfinished, None) | (Standing::Drawn, Some(None)) => true,
            (Standing::Won, Some(Some(winner))) => side == Some(winner),
            (Standing::Lost, Some(Some(winner))) => side == Some(!winner),
            _ => false,
        };
        let has = |word: &String| {
            summary.words(self.decompose).iter().any(|it| it.starts_with(word))
                || self.levels_called(word).any(|level| summary.seats.0.contains(&Seat::Cpu(level)))
        };
        (person.is_none() || side.is_some())
            && standing.is_none_or(stands)
            && origin.is_none_or(|origin| origin == summary.origin)
            && self.words.iter().all(has)
    }
}

/// One listing in the making.
struct ListingBuilder<'a, S: Storage> {
    library: &'a Library<S>,
    session: Session<S::Transaction>,
    matcher: Matcher<'a>,
    wanted: usize,
    seen: HashSet<String>,
    cards: Vec<Card>,
}

impl<S: Storage> ListingBuilder<'_, S> {
    /// Reads these games in order, until enough of them have matched.
    async fn try_keys(&mut self, mut keys: Vec<String>) -> Result<(), StorageError> {
        keys.retain(|key| !self.seen.contains(key));
        for keys in keys.chunks(self.wanted.clamp(1, RECORDS_AT_A_TIME)) {
            if self.cards.len() >= self.wanted {
                break;
            }
            self.seen.extend(keys.iter().cloned());
            let cards = self.library.cards(&self.session, keys, &self.matcher.query.people).await?;
            self.cards.extend(cards.into_iter().filter(|card| self.matcher.matches(card)));
        }
        Ok(())
    }

    async fn run(&mut self) -> Result<(), StorageError> {
        self.try_keys(self.session.keys(Span::Terms(terms::WAITS), usize::MAX).await?).await?;
        let conditions = self.matcher.conditions();
        let newest = if conditions.is_empty() { self.wanted } else { NEWEST_TRIED };
        for most in INDEX_READS {
            if let Some(candidates) = self.session.candidates(&conditions, most).await? {
                return self.try_keys(candidates).await;
            }
            self.try_keys(self.session.keys(Span::Keys(GAMES), newest).await?).await?;
            if self.cards.len() >= self.wanted || conditions.is_empty() {
                break;
            }
        }
        Ok(())
    }
}

impl<T: Transaction> Session<T> {
    /// The games, newest first, that meet all those conditions which fewer than `most` meet, if any is such.
    async fn candidates(
        &self,
        conditions: &[Vec<String>],
        most: usize,
    ) -> Result<Option<Vec<String>>, StorageError> {
        let mut candidates: Option<Vec<String>> = None;
        for terms in conditions {
            let mut keys = Vec::new();
            for term in terms {
                keys.extend(self.keys(Span::Terms(term), most).await?);
            }
            if keys.len() < most {
                keys.sort_unstable();
                keys.dedup();
                keys.retain(|key| {
                    candidates.as_ref().is_none_or(|it| it.binary_search(key).is_ok())
                });
                candidates = Some(keys);
            }
        }
        Ok(candidates)
    }
}

impl<S: Storage> Library<S> {
    /// The first `limit` games that match.
    pub async fn list(&self, query: &Query, limit: usize) -> Result<Listing, StorageError> {
        let matcher = Matcher {
            query,
            words: terms::words(&query.search, self.decompose),
            decompose: self.decompose,
        };
        let (session, (seen, cards)) = (self.reading().await?, Default::default());
        let total = session.head().await?.games;
        let mut search = ListingBuilder {
            library: self,
            session,
            matcher,
            wanted: limit.saturating_add(1),
            seen,
            cards,
        };
        search.run().await?;
        let has_more = search.cards.len() > limit;
        search.cards.truncate(limit);
        Ok(Listing { total, cards: search.cards, has_more })
    }

    /// A person's latest finished games, by the day on which they were played.
    pub async fn latest_of(
        &self,
        person: &Person,
        limit: usize,
    ) -> Result<Vec<Card>, StorageError> {
        let (session, mut keys) = (self.reading().await?, Vec::new());
        for term in terms::seats_of(person) {
            keys.extend(session.keys(Span::Terms(&(term + terms::FINISHED)), limit).await?);
        }
        keys.sort_unstable();
        keys.dedup();
        let mut cards = self.cards(&session, &keys, &People::default()).await?;
        cards.sort_by_key(|card| Reverse(card.summary.as_ref().ok().and_then(|it| it.date)));
        cards.truncate(limit);
        Ok(cards)
    }

    /// The rows of those of these games that are still here.
    pub async fn cards_of(&self, ids: &[GameId]) -> Result<Vec<Card>, StorageError> {
        let (session, mut keys) = (self.reading().await?, Vec::new());
        for &id in ids {
            keys.extend(session.keys(Span::Terms(&terms::id(id)), 1).await?);
        }
        self.cards(&session, &keys, &People::default()).await
    }

    /// A record whose summary or terms turn out to be lost is mended with the next write.
    async fn cards(
        &self,
        session: &Session<S::Transaction>,
        keys: &[String],
        people: &People,
    ) -> Result<Vec<Card>, StorageError> {
        let mut cards = Vec::new();
        for (key, record) in session.records(keys).await? {
            let Some(id) = id_in(&key) else { continue };
            let kept = crate::format::read::<Summary>(&record.summary);
            let mut summary = kept.clone().or_else(|_| Summary::in_record(&record));
            if kept.is_ok() != summary.is_ok() || !record.terms.contains(&terms::id(id)) {
                self.queue(Change::Reindex(key));
            }
            summary
                .iter_mut()
                .flat_map(|it| &mut it.seats.0)
                .for_each(|seat| people.update_seat(seat));
            cards.push(Card { id, summary });
        }
        Ok(cards)
    }
}
