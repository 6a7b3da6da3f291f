//! Bringing over what version 1 kept in `localStorage`.
//!
//! Each step can be cut off and repeated. An old record is removed only when its copy has been read
//! back, and only if no old tab has changed it meanwhile.

use kibitz_game::{CpuResult, Day, GameId, Millis, Settings};

use crate::format::{self, Key};
use crate::{Card, Library, Storage, StorageError, legacy};

/// Followed by the game's id.
const GAME: &str = "kibitz.game.";
/// Held the key of the game on the table.
const CURRENT: &str = "kibitz.current";
/// Held a game with no move yet.
const FRESH: &str = "kibitz.fresh";
const SETTINGS: &str = "kibitz.settings";
const RESERVE: &str = "kibitz.reserve";

/// Strings by key, which a tab of the old release may still be changing.
pub trait OldStorage {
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

fn remove_if_unchanged(old: &impl OldStorage, key: &str, text: &str) {
    if old.get(key).as_deref() == Some(text) {
        old.remove(key);
    }
}

impl<S: Storage> Library<S> {
    /// Brings over what the first screen needs: the settings, and the game on the table.
    pub async fn migrate_table<O: OldStorage>(&self, old: &O) -> Result<(), StorageError> {
        self.migrate_settings(old).await?;
        old.remove(RESERVE);
        let (current, fresh) = (old.get(CURRENT), old.get(FRESH));
        let people = self.people().await?;
        let blank = fresh.as_deref().and_then(|text| legacy::game(text, None, &people, O::day_of));
        let blank = blank.map(|it| it.game).filter(|_| current.as_deref() == Some(FRESH));
        let mut on_table = None;
        if let Some(id) = current.as_deref().and_then(id_in).or(blank.as_ref().map(|it| it.id.0)) {
            let moved = self.migrate_games(old, &[id]).await?;
            on_table = Some(moved.first().copied().unwrap_or(GameId(id)));
        }
        if let Some(id) = on_table {
            let mut session = self.writing()?;
            if let Some(blank) = blank.filter(|blank| blank.id == id)
                && session.game_text(id).await?.is_none()
            {
                session.store(&blank, format::write(&blank)).await?;
            }
            session.lay_table(id).await?;
            session.commit().await?;
        }
        if on_table.is_none() || self.reading()?.get(Key::Table).await? == on_table {
            for (key, text) in [(CURRENT, current), (FRESH, fresh)] {
                text.inspect(|text| remove_if_unchanged(old, key, text));
            }
        }
        Ok(())
    }

    async fn migrate_settings(&self, old: &impl OldStorage) -> Result<(), StorageError> {
        let Some(text) = old.get(SETTINGS) else { return Ok(()) };
        let mut people = self.people().await?;
        let mut session = self.writing()?;
        let mut settings: Settings = session.get(Key::Settings).await?.unwrap_or_default();
        // If only their removal was cut off, applying them again would undo later choices.
        let is_new = session.text(Key::OldSettings).await?.as_ref() != Some(&text);
        if is_new && legacy::settings(&text, &mut settings, &mut people).is_some() {
            session.put(Key::Settings, &settings);
            people.all().iter().for_each(|person| session.put(Key::Person(person.id), person));
        }
        session.put_text(Key::OldSettings, text.clone());
        session.commit().await?;
        if self.reading()?.text(Key::OldSettings).await?.as_ref() == Some(&text) {
            remove_if_unchanged(old, SETTINGS, &text);
        }
        Ok(())
    }

    /// The ids of the games that are yet to be brought over, oldest first.
    pub fn old_games(&self, old: &impl OldStorage) -> Vec<u64> {
        let mut ids: Vec<u64> = old.keys().iter().filter_map(|key| id_in(key)).collect();
        ids.sort_unstable();
        ids
    }

    /// Brings over these games with their reviews, and gives the ids that they now have.
    pub async fn migrate_games<O: OldStorage>(
        &self,
        old: &O,
        ids: &[u64],
    ) -> Result<Vec<GameId>, StorageError> {
        let mut people = self.people().await?;
        let (mut session, mut copies) = (self.writing()?, Vec::new());
        for &old_id in ids {
            let key = format!("{GAME}{old_id}");
            let Some(text) = old.get(&key) else { continue };
            let arrival = legacy::game(&text, Some(old_id), &people, O::day_of);
            let game = arrival.as_ref().map(|arrival| arrival.game.clone());
            let mut id = GameId(old_id);
            match arrival {
                Some(arrival) => id = session.admit(arrival).await?.id,
                None => {
                    id = id.derive(&text);
                    session.unlist(id).await?;
                    session.put_text(Key::Game(id), text.clone());
                    session.list(Card { id, summary: Err(format::fault_in(&text)) }, None).await?;
                }
            }
            // The levels have changed since, so these results count as beaten but give no rating.
            if let Some((game, bout)) =
                game.as_ref().and_then(|game| Some((game, CpuResult::of(game)?)))
                && let Some(mut person) =
                    game.seats.0.iter().find_map(|seat| people.get(seat.person()?)).cloned()
            {
                person.bouts.record(CpuResult { fair: false, ..bout });
                session.put(Key::Person(person.id), &person);
                people.put(person);
            }
            copies.push((key, text, id, game));
        }
        session.commit().await?;

        let session = self.reading()?;
        for (key, text, id, game) in &copies {
            let stored = session.text(Key::Game(*id)).await?.unwrap_or_default();
            let is_whole = match game {
                Some(game) => {
                    game.is_blank()
                        || format::read(&stored)
                            .is_ok_and(|it| kibitz_game::Game::continues(&it, game))
                }
                None => stored == *text,
            };
            if is_whole {
                remove_if_unchanged(old, key, text);
            }
        }
        Ok(copies.into_iter().map(|(_, _, id, _)| id).collect())
    }

    /// Makes a game the newest in the index. The one on the table is brought over before older ones.
    pub async fn raise(&self, id: GameId) -> Result<(), StorageError> {
        let mut session = self.writing()?;
        if let Some((_, _, card)) = session.unlist(id).await? {
            session.list(card, None).await?;
        }
        session.commit().await
    }
}
