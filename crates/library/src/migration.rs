//! Bringing over what older versions stored.
//!
//! Each step can be cut off and repeated. An old record is removed only once its copy is stored, and
//! only if no tab of the old release has changed it meanwhile.

use kibitz_game::{Day, Fingerprint, GameId, Millis, PersonId};
use kibitz_profile::{CpuResult, People, Person, Settings};
use serde::{Deserialize, Serialize};

use crate::session::Session;
use crate::{Change, Library, Storage, StorageError, Transaction, version_1};

const KEY: &str = "migration";

/// Followed by the game's id.
const GAME: &str = "kibitz.game.";
/// Held the key of the game on the table.
const CURRENT: &str = "kibitz.current";
/// Held a game with no move yet.
const FRESH: &str = "kibitz.fresh";
const SETTINGS: &str = "kibitz.settings";
const RESERVE: &str = "kibitz.reserve";

/// What a migration must remember to come out the same each time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Migration {
    /// The new ids of the old Player 1 and Player 2 follow from this.
    seed: PersonId,
    pub(crate) began: Millis,
    /// Of the old records that may be met again. Bringing one twice could undo a later choice.
    brought: Vec<Fingerprint>,
}

impl Migration {
    /// It serves only if none has begun before.
    pub fn new(seed: PersonId, now: Millis) -> Migration {
        Migration { seed, began: now, brought: Vec::new() }
    }

    /// Who was Player 1 or Player 2.
    pub(crate) fn player(&self, number: u8) -> Person {
        Person::new(self.seed.derive(&number.to_string()), number)
    }

    /// Whether this is the first sight of a record, which from now on it is not.
    pub(crate) fn is_new(&mut self, text: &str) -> bool {
        let fingerprint = Fingerprint::of(&[text]);
        let is_new = !self.brought.contains(&fingerprint);
        self.brought.extend(is_new.then_some(fingerprint));
        is_new
    }

    /// Seats the old Player 1 and Player 2, unless the chairs have been given.
    pub(crate) fn seat_players(&self) -> Change {
        let mut seated = Settings::default();
        seated.plan.people = [1, 2].map(|number| self.player(number).id);
        first_settings(seated)
    }
}

pub(crate) fn first_settings(settings: Settings) -> Change {
    Change::Settings { before: Box::default(), after: Box::new(settings), at: None }
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn migration(&self) -> Result<Option<Migration>, StorageError> {
        self.get(KEY).await
    }

    pub(crate) async fn note_migration(
        &mut self,
        progress: &Migration,
    ) -> Result<(), StorageError> {
        let mut stored = self.migration().await?.unwrap_or_else(|| progress.clone());
        stored.brought.extend(&progress.brought);
        stored.brought.sort_unstable();
        stored.brought.dedup();
        self.put(KEY, &stored);
        Ok(())
    }
}

/// Where version 1 kept everything: strings by key.
pub trait LocalStorage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn remove(&self, key: &str);
    /// The day of a moment, where the player lives.
    fn day_of(moment: Millis) -> Day;
}

pub fn is_old_key(key: &str) -> bool {
    key.starts_with(GAME) || [CURRENT, FRESH, SETTINGS, RESERVE].contains(&key)
}

fn id_in(key: &str) -> Option<u64> {
    key.strip_prefix(GAME)?.parse().ok()
}

fn remove_if_unchanged(old: &impl LocalStorage, key: &str, text: Option<&String>) {
    if old.get(key).as_ref() == text {
        old.remove(key);
    }
}

impl<S: Storage> Library<S> {
    /// The migration under way, or else `fresh`; and the people so far.
    pub(crate) async fn resume_migration(
        &self,
        fresh: &Migration,
    ) -> Result<(Migration, People), StorageError> {
        if self.reading().await?.migration().await?.is_none() {
            self.apply(&[Change::Migration(fresh.clone())]).await?;
        }
        let session = self.reading().await?;
        Ok((session.migration().await?.ok_or(StorageError::Failed)?, session.people().await?.0))
    }

    /// Brings over from version 1 what the first screen needs: the settings, and the game on the table.
    pub async fn migrate_table_1<O: LocalStorage>(
        &self,
        old: &O,
        fresh: &Migration,
    ) -> Result<(), StorageError> {
        let (mut migration, mut people) = self.resume_migration(fresh).await?;
        let [settings, current, blank] = [SETTINGS, CURRENT, FRESH].map(|key| old.get(key));
        let (players, mut changes) =
            ([1, 2].map(|number| migration.player(number)), vec![migration.seat_players()]);
        if let Some((settings, named)) = settings
            .as_ref()
            .filter(|it| migration.is_new(it))
            .and_then(|it| version_1::settings(it, &players))
        {
            named.iter().for_each(|person| people.put(person.clone()));
            changes.extend(named.map(|person| Change::Person(Box::new(person))));
            changes.push(first_settings(settings));
        }
        changes.push(Change::Migration(migration));
        let on_table = blank.as_ref().filter(|_| current.as_deref() == Some(FRESH));
        if let Some(game) =
            on_table.and_then(|text| version_1::game(text, None, &people, &players, O::day_of))
        {
            changes.push(Change::Table(game.game.id));
            changes.push(Change::Game { base: None, game: game.game.into() });
        }
        self.apply(&changes).await?;
        if let Some(id) = current.as_deref().and_then(id_in) {
            let moved = self.bring_games_1(old, &[id], false, fresh).await?;
            self.apply(&[Change::Table(moved.first().copied().unwrap_or(GameId(id)))]).await?;
        }
        old.remove(RESERVE);
        for (key, text) in [(SETTINGS, settings), (CURRENT, current), (FRESH, blank)] {
            remove_if_unchanged(old, key, text.as_ref());
        }
        Ok(())
    }

    /// Brings over a few games from version 1 with their reviews, and says whether there were any.
    /// `done` are those that an earlier step has been through.
    pub async fn migrate_games_1<O: LocalStorage>(
        &self,
        old: &O,
        done: &mut Vec<u64>,
        fresh: &Migration,
    ) -> Result<bool, StorageError> {
        /// Few enough that their reviews are graded again within a frame or two.
        const GAMES_A_STEP: usize = 4;
        let mut ids: Vec<u64> = old
            .keys()
            .iter()
            .filter_map(|key| id_in(key))
            .filter(|id| !done.contains(id))
            .collect();
        ids.sort_unstable();
        let ids = &ids[ids.len().saturating_sub(GAMES_A_STEP)..];
        if !ids.is_empty() {
            self.bring_games_1(old, ids, true, fresh).await?;
            done.extend(ids);
        }
        Ok(!ids.is_empty())
    }

    /// Gives the ids that the readable ones now have. An old id was when the game began, and so its place.
    async fn bring_games_1<O: LocalStorage>(
        &self,
        old: &O,
        ids: &[u64],
        keeps_place: bool,
        fresh: &Migration,
    ) -> Result<Vec<GameId>, StorageError> {
        let (migration, people) = self.resume_migration(fresh).await?;
        let (players, mut changes) =
            ([1, 2].map(|number| migration.player(number)), vec![migration.seat_players()]);
        let texts: Vec<_> = ids
            .iter()
            .map(|&id| (id, format!("{GAME}{id}")))
            .filter_map(|(id, key)| Some((id, old.get(&key)?, key)))
            .collect();
        for (id, text, _) in &texts {
            let Some(mut imported) = version_1::game(text, Some(*id), &people, &players, O::day_of)
            else {
                changes.push(Change::Keep(GameId(*id).derive(text), text.clone()));
                continue;
            };
            // The levels have changed since, so these results count as beaten but give no rating.
            let sitter = imported.game.seats.0.iter().find_map(|seat| {
                people.records().iter().chain(&players).find(|it| Some(it.id) == seat.person())
            });
            if let Some((sitter, result)) = sitter.zip(CpuResult::of(&imported.game, *id)) {
                let mut person = Person::new(sitter.id, sitter.number);
                person.cpu_results.record(CpuResult { fair: false, ..result });
                changes.push(Change::Person(Box::new(person)));
            }
            imported.source = crate::ImportSource::Migration(keeps_place.then_some(*id));
            changes.push(Change::Import(vec![imported], None));
        }
        let saved = self.apply(&changes).await?;
        texts.iter().for_each(|(_, text, key)| remove_if_unchanged(old, key, Some(text)));
        Ok(saved.admissions.iter().map(|it| it.id).collect())
    }
}
