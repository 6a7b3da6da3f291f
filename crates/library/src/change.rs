//! Everything that can be written, and what comes of writing it.

use std::sync::Arc;

use kibitz_game::{Game, GameId, Millis, PersonId};
use kibitz_profile::{Person, Settings};
use serde::{Deserialize, Serialize};

use crate::session::Session;
use crate::undo::Direction;
use crate::{
    ActId, Admission, Backup, Deed, ImportedGame, Migration, Restored, Review, StorageError,
    Transaction,
};

const RESERVE_BYTES: usize = 200_000;

/// Making one twice does no harm. Those that serde skips are never [queued](crate::Library::queue).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// `base` is the state that this one was made from, unless the game is new.
    Game {
        base: Option<Arc<Game>>,
        game: Arc<Game>,
    },
    /// The game to come back to.
    Table(GameId),
    Review(GameId, Review),
    Person(Box<Person>),
    /// Only what differs is changed. With no time, only what has never been set.
    Settings {
        before: Box<Settings>,
        after: Box<Settings>,
        at: Option<Millis>,
    },
    /// Derives again all that is derived from the game under this key.
    Reindex(String),
    /// With an act, it can be undone.
    #[serde(skip)]
    Import(Vec<ImportedGame>, Option<ActId>),
    /// A backup's people and settings. `current` is who is at the device.
    #[serde(skip)]
    Restore {
        backup: Arc<Backup>,
        current: PersonId,
        act: ActId,
    },
    #[serde(skip)]
    Delete(Vec<GameId>, ActId),
    /// Deletes for good, together with all that is kept for undoing, to make room.
    #[serde(skip)]
    Destroy(Vec<GameId>),
    /// These two do one part of an act. [`Saved::has_more`] says whether there is another.
    #[serde(skip)]
    Undo(ActId),
    #[serde(skip)]
    Redo(ActId),
    /// Puts the offer to undo an act out of the way. It can still be undone.
    #[serde(skip)]
    Dismiss(ActId),
    /// Sets room aside while many games are added, so that they cannot leave none for playing.
    #[serde(skip)]
    Reserve(bool),
    /// A game's record from an older version, which cannot be read and is kept as it is.
    #[serde(skip)]
    Keep(GameId, String),
    #[serde(skip)]
    Migration(Migration),
}

/// A game that could not be saved under its id, and so now has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub from: GameId,
    pub to: GameId,
    /// Whether the record in its way was unreadable, rather than played another way.
    pub was_unreadable: bool,
}

/// What came of some changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub forks: Vec<Fork>,
    /// Whether what is stored now differs from what went in, so that it is worth reading again.
    pub has_news: bool,
    pub admissions: Vec<Admission>,
    pub restored: Option<Restored>,
    /// The games that an undo or a redo left alone, because they have changed since.
    pub left_alone: usize,
    pub has_more: bool,
}

impl<T: Transaction> Session<T> {
    pub(crate) async fn apply(&mut self, change: &Change) -> Result<(), StorageError> {
        match change {
            Change::Game { base, game } => self.save_game(game, base.as_deref()).await?,
            Change::Table(id) => self.lay_table(*id).await?,
            Change::Review(id, review) => _ = self.save_review(*id, review).await?,
            Change::Person(person) => self.save_person(person).await?,
            Change::Settings { before, after, at } => {
                self.save_settings(before, after, *at).await?
            }
            Change::Reindex(key) => self.reindex(key).await?,
            Change::Import(games, act) => {
                self.begin_part(*act, Deed::Imported);
                for imported in games {
                    let admission = self.admit(imported).await?;
                    self.saved.admissions.push(admission);
                }
            }
            Change::Restore { backup, current, act } => {
                self.begin_part(Some(*act), Deed::Imported);
                self.saved.restored = Some(self.restore(backup, *current, act.time()).await?);
            }
            Change::Delete(ids, act) => {
                self.begin_part(Some(*act), Deed::Deleted);
                self.remove_games(ids).await?;
            }
            Change::Destroy(ids) => {
                self.forget_acts(Millis::MAX).await?;
                self.remove_games(ids).await?;
            }
            Change::Undo(act) => self.swap_part(*act, Direction::Back).await?,
            Change::Redo(act) => self.swap_part(*act, Direction::Forward).await?,
            Change::Dismiss(act) => self.dismiss(*act).await?,
            Change::Reserve(is_held) => {
                self.set("reserve", is_held.then(|| " ".repeat(RESERVE_BYTES).into()))
            }
            Change::Keep(id, text) => self.keep_unreadable(*id, text).await?,
            Change::Migration(progress) => self.note_migration(progress).await?,
        }
        self.end_part().await
    }
}
