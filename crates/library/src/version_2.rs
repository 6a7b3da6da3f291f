//! Version 2, which had a database of its own, with a list of games in pages.
//!
//! A tab of that release may still be playing. So the people, the settings and the game on the
//! table are copied, but stay where they are for a week.

use kibitz_game::{Game, GameId, Millis, PersonId, Seat};
use kibitz_profile::{People, Person, Settings};
use kibitz_rules::Color;
use serde::Deserialize;

use crate::games::{TABLE, id_in};
use crate::household::PEOPLE;
use crate::migration::first_settings;
use crate::restore::nobodys;
use crate::session::Session;
use crate::{
    Access, ActId, Change, ImportSource, ImportedGame, Library, Migration, Record, Review, Span,
    Storage, StorageError, Transaction, format, review,
};

const LEFT_FOR: Millis = 7 * 24 * 3_600_000;
const GAMES_A_STEP: usize = 50;
/// No page had as many games as this.
const PLACES_A_PAGE: u64 = 1000;

/// Whether it is the id that Player 1 or Player 2 had on every device.
pub(crate) fn is_chair(id: PersonId) -> bool {
    matches!(id.0, 1 | 2)
}

/// `index` is their place among the people, where Player 1 and Player 2 came first.
pub(crate) fn number(id: PersonId, index: usize) -> u8 {
    if is_chair(id) { id.0 as u8 } else { index.clamp(2, 200) as u8 + 1 }
}

#[derive(Deserialize)]
struct Listed {
    id: GameId,
}

/// What a closing page left unsaved.
#[derive(Deserialize)]
struct Note {
    unsaved: Unsaved,
}

#[derive(Deserialize)]
struct Unsaved {
    games: Vec<Game>,
    reviews: Vec<(GameId, Review)>,
    people: Vec<(PersonId, Option<Person>)>,
    settings: Option<Settings>,
    on_table: Option<GameId>,
}

/// Turns old records into changes.
struct Upgrade {
    migration: Migration,
    people: People,
    changes: Vec<Change>,
}

impl Upgrade {
    fn id(&self, old: PersonId) -> PersonId {
        if is_chair(old) { self.migration.player(old.0 as u8).id } else { old }
    }

    fn person(&mut self, old: Person) {
        let id = self.id(old.id);
        let number = self
            .people
            .record(id)
            .map_or(number(old.id, self.people.records().len()), |it| it.number);
        let person = old.upgraded(id, number);
        self.people.put(person.clone());
        self.changes.push(Change::Person(Box::new(person)));
    }

    fn settings(&mut self, mut old: Settings) {
        old.plan.people = old.plan.people.map(|id| self.id(id));
        old.person = old.person.map(|id| self.id(id));
        old.reviews_games = old.person.is_some();
        self.changes.push(first_settings(old));
    }

    fn game(&mut self, mut game: Game, review: Option<Review>, place: Option<u64>) {
        for side in Color::ALL {
            let Seat::Person { id, name, .. } = &game.seats[side] else { continue };
            let empty_chair = is_chair(*id).then(|| self.migration.player(id.0 as u8));
            // A name that its chair no longer has was that of someone who was removed.
            let sitter = self
                .people
                .record(self.id(*id))
                .or(empty_chair.as_ref())
                .filter(|it| it.is_named() || name.is_empty());
            game.seats[side] = match sitter {
                Some(it) => Seat::Person { id: it.id, name: name.clone(), number: it.number },
                None => nobodys(name, side),
            };
        }
        let source = ImportSource::Migration(place);
        self.changes.push(match game.is_blank() {
            true => Change::Game { base: None, game: game.into() },
            false => Change::Import(
                vec![ImportedGame { game, review, source, has_generated_notes: false }],
                None,
            ),
        });
    }

    fn record(&mut self, id: GameId, OldGame { text, review, .. }: &OldGame, place: Option<u64>) {
        match format::read(text) {
            Ok(game) => self.game(game, review.clone(), place),
            Err(_) => self.changes.push(Change::Keep(id, text.clone())),
        }
    }

    fn finish(mut self) -> Vec<Change> {
        self.changes.extend([self.migration.seat_players(), Change::Migration(self.migration)]);
        self.changes
    }
}

struct OldGame {
    text: String,
    review: Option<Review>,
    /// It was deleted, and that could still be undone.
    is_deleted: bool,
}

fn keys_of(id: GameId) -> [String; 3] {
    [format!("game/{id}"), review::key(id), format!("place/{id}")]
}

impl<T: Transaction> Session<T> {
    async fn old_game(&self, id: GameId) -> Result<Option<OldGame>, StorageError> {
        let [game, review, place] = keys_of(id);
        let Some(Record { text, .. }) = self.record(&game).await? else { return Ok(None) };
        let is_deleted =
            self.record(&place).await?.is_some_and(|it| it.text.contains(r#"{"deleted":"#));
        Ok(Some(OldGame { text, review: self.get(&review).await?, is_deleted }))
    }
}

impl<S: Storage> Library<S> {
    async fn upgrade(&self, fresh: &Migration) -> Result<Upgrade, StorageError> {
        let (migration, people) = self.resume_migration(fresh).await?;
        Ok(Upgrade { migration, people, changes: Vec::new() })
    }

    async fn old_session<O: Storage>(
        &self,
        old: &O,
        access: Access,
    ) -> Result<Session<O::Transaction>, StorageError> {
        Ok(Session::new(old.begin(access).await?, self.decompose))
    }

    /// Brings over what the first screen needs, and says whether anything was new.
    pub async fn migrate_table_2(
        &self,
        old: &impl Storage,
        fresh: &Migration,
    ) -> Result<bool, StorageError> {
        let session = self.old_session(old, Access::Read).await?;
        let (people, settings) =
            (session.all_records(PEOPLE).await?, session.record("settings").await?);
        let table: Option<GameId> = session.get(TABLE).await?;
        let game = match table {
            Some(id) => {
                session.old_game(id).await?.filter(|it| !it.is_deleted).map(|game| (id, game))
            }
            None => None,
        };
        if people.is_empty() && settings.is_none() && game.is_none() {
            return Ok(false);
        }
        let mut upgrade = self.upgrade(fresh).await?;
        for (_, Record { text, .. }) in people {
            if let Some(person) =
                format::read(&text).ok().filter(|_| upgrade.migration.is_new(&text))
            {
                upgrade.person(person);
            }
        }
        if let Some(settings) = settings
            .filter(|it| upgrade.migration.is_new(&it.text))
            .and_then(|it| format::read(&it.text).ok())
        {
            upgrade.settings(settings);
        }
        if let Some((id, game)) = game.filter(|(_, game)| upgrade.migration.is_new(&game.text)) {
            upgrade.record(id, &game, None);
            upgrade
                .changes
                .extend(upgrade.migration.is_new(&id.to_string()).then_some(Change::Table(id)));
        }
        if upgrade.changes.is_empty() {
            return Ok(false);
        }
        self.apply(&upgrade.finish()).await.map(|_| true)
    }

    /// Brings over the newest page of games, or else those that no page lists, and says whether
    /// there may be more. It comes after [`Library::migrate_table_2`].
    pub async fn migrate_games_2(
        &self,
        old: &impl Storage,
        fresh: &Migration,
    ) -> Result<bool, StorageError> {
        let session = self.old_session(old, Access::Read).await?;
        let table: Option<GameId> = session.get(TABLE).await?;
        let page = session.keys(Span::Keys("page/"), usize::MAX).await?.pop();
        let mut wanted: Vec<(GameId, u64)> = Vec::new();
        if let Some(page) = &page {
            let first =
                page["page/".len()..].parse::<u64>().unwrap_or(0).saturating_mul(PLACES_A_PAGE);
            wanted.extend(
                session
                    .get::<Vec<Listed>>(page)
                    .await?
                    .unwrap_or_default()
                    .iter()
                    .map(|it| it.id)
                    .zip(first..),
            );
        } else {
            let keys = session.keys(Span::Keys("game/"), GAMES_A_STEP).await?;
            wanted.extend(keys.iter().filter_map(|key| Some((id_in(key)?, 0))));
        }
        wanted.retain(|&(id, _)| Some(id) != table);
        if page.is_none() && wanted.is_empty() {
            return self.clear_2(old, fresh).await;
        }
        let games =
            futures_util::future::try_join_all(wanted.iter().map(|&(id, _)| session.old_game(id)))
                .await?;
        let games: Vec<_> = wanted
            .into_iter()
            .zip(games)
            .filter_map(|((id, place), game)| Some((id, place, game?)))
            .collect();

        let mut upgrade = self.upgrade(fresh).await?;
        for (id, place, game) in &games {
            // The game that was on the table came earlier, and may have been deleted here since.
            if upgrade.migration.clone().is_new(&game.text) {
                upgrade.record(*id, game, Some(*place));
                upgrade
                    .changes
                    .extend(game.is_deleted.then(|| {
                        Change::Delete(vec![*id], ActId::new(upgrade.migration.began, 0))
                    }));
            }
        }
        self.apply(&upgrade.finish()).await?;

        let mut session = self.old_session(old, Access::Write).await?;
        let keys: Vec<String> = games.iter().map(|&(id, ..)| format!("game/{id}")).collect();
        let now = session.records(&keys).await?;
        for ((id, _, game), key) in games.iter().zip(&keys) {
            if now.iter().any(|(same, record)| same == key && record.text == game.text) {
                keys_of(*id).iter().for_each(|key| session.set(key, None));
            }
        }
        page.inspect(|page| session.set(page, None));
        let (transaction, writes, _) = session.finish();
        transaction.commit(writes).await.map(|()| true)
    }

    /// Removes some of what is left once every game has been brought, and says whether there was any.
    async fn clear_2(&self, old: &impl Storage, fresh: &Migration) -> Result<bool, StorageError> {
        let migration = self.reading().await?.migration().await?;
        let mut brought = migration.filter(|it| fresh.began > it.began + LEFT_FOR);
        let mut session = self.old_session(old, Access::Write).await?;
        let mut spent = session.keys(Span::Keys("source/"), 100 * GAMES_A_STEP).await?;
        if let Some(migration) = brought.as_mut().filter(|_| spent.is_empty()) {
            // A person or a setting that could not be read, or is new since, stays for good.
            let is_data =
                |key: &str| [PEOPLE, "settings", "game/"].iter().any(|it| key.starts_with(it));
            let rest = session.all_records("").await?.into_iter();
            spent.extend(
                rest.filter(|(key, record)| !is_data(key) || !migration.is_new(&record.text))
                    .map(|(key, _)| key),
            );
        }
        spent.iter().for_each(|key| session.set(key, None));
        let (transaction, writes, _) = session.finish();
        transaction.commit(writes).await.map(|()| !spent.is_empty())
    }

    /// Takes on what a page of version 2 left unsaved, and says whether it could be read.
    pub async fn rescue_2(&self, note: &str, fresh: &Migration) -> Result<bool, StorageError> {
        let Ok(Note { unsaved }) = format::read(note) else { return Ok(false) };
        let mut upgrade = self.upgrade(fresh).await?;
        unsaved
            .people
            .into_iter()
            .filter_map(|(_, person)| person)
            .for_each(|person| upgrade.person(person));
        unsaved.settings.into_iter().for_each(|settings| upgrade.settings(settings));
        unsaved.games.into_iter().for_each(|game| upgrade.game(game, None, None));
        upgrade
            .changes
            .extend(unsaved.reviews.into_iter().map(|(id, review)| Change::Review(id, review)));
        upgrade.changes.extend(unsaved.on_table.map(Change::Table));
        self.apply(&upgrade.finish()).await.map(|_| true)
    }
}
