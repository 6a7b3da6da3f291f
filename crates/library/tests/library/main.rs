//! The library, on a storage that can be filled, cut off and shared between tabs.

mod backups;
mod exchange;
mod failures;
mod formats;
mod listing;
mod merging;
mod migration;
mod random_games;
mod saving;
mod undo;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;
use kibitz_game::{Game, GameId, PersonId};
use kibitz_library::{
    Access, ActId, Backup, Change, ImportOutcome, ImportedGame, Library, Memory, Query, Record,
    Restored, Saved, Span, Storage, StorageError, StoredHousehold, Transaction, Wording, Writes,
    import,
};
use kibitz_pgn::GameReader;
use kibitz_profile::Person;
use pollster::block_on;
use unicode_normalization::UnicodeNormalization;

const WORDING: Wording = Wording {
    name: |seat| seat.name().unwrap_or("?").into(),
    comment: |_, grade| grade.verdict.code().into(),
};

#[derive(Clone, Default)]
struct Disk {
    memory: Memory,
    /// How many more commits succeed, if that is limited.
    commits_left: Rc<Cell<Option<usize>>>,
    /// While there is one, any step may fail.
    chaos: Rc<RefCell<Option<Rng>>>,
    /// How many bytes have been read and written.
    traffic: Rc<Cell<usize>>,
}

impl Disk {
    fn tab(&self) -> Library<Disk> {
        Library::new(self.clone(), |text| text.nfd().collect())
    }

    fn count(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes);
    }

    fn risk(&self, one_in: u32, error: StorageError) -> Result<(), StorageError> {
        let fails = self.chaos.borrow_mut().as_mut().is_some_and(|rng| rng.u32(..one_in) == 0);
        if fails { Err(error) } else { Ok(()) }
    }

    fn ids(&self) -> Vec<u64> {
        block_on(self.tab().list(&Query::default(), usize::MAX))
            .unwrap()
            .cards
            .iter()
            .map(|card| card.id.0)
            .collect()
    }

    /// The moves of each listed game, newest first.
    fn moves(&self) -> Vec<String> {
        let sans = |game: Game| {
            game.history().steps().map(|(at, mv)| at.san(mv)).collect::<Vec<_>>().join(" ")
        };
        let moves =
            |id| block_on(self.tab().open(GameId(id))).map_or("?".into(), |it| sans(it.game));
        self.ids().into_iter().map(moves).collect()
    }

    fn game(&self, id: u64) -> Game {
        block_on(self.tab().open(GameId(id))).unwrap().game
    }

    fn household(&self) -> StoredHousehold {
        block_on(self.tab().household()).unwrap()
    }

    fn apply(&self, change: Change) -> Saved {
        block_on(self.tab().apply(&[change])).unwrap()
    }

    fn add(&self, game: Game) {
        save(&self.tab(), None, game).unwrap();
    }

    fn add_person(&self, person: &Person) {
        self.apply(Change::Person(Box::new(person.clone())));
    }

    fn admit(&self, games: Vec<ImportedGame>, act: Option<ActId>) -> Vec<ImportOutcome> {
        self.apply(Change::Import(games, act)).admissions.iter().map(|it| it.outcome).collect()
    }

    fn back_up(&self) -> String {
        block_on(self.tab().back_up(&WORDING, |_, _| ())).unwrap().0
    }

    fn restore(&self, text: &str, act: ActId) -> (Restored, Vec<ImportOutcome>) {
        let current = self.household().settings.plan.people[0];
        let restored = Backup::read(text).and_then(Result::ok).and_then(|backup| {
            self.apply(Change::Restore { backup: Arc::new(backup), current, act }).restored
        });
        let restored = restored.unwrap_or_default();
        let games =
            GameReader::new(text).games().map(|it| restored.game(&it.game, GameId(0))).collect();
        let outcomes = self.admit(games, Some(act));
        (restored, outcomes)
    }

    /// Puts another text in place of a record's.
    fn spoil(&self, ending: &str, text: &str) {
        let mut records = self.memory.0.borrow_mut();
        let is_meant = |key: &&String| key.ends_with(ending) && !key.starts_with("review/");
        records.iter_mut().find(|(key, _)| is_meant(key)).unwrap().1.text = text.into();
    }
}

fn size(record: &Record) -> usize {
    record.text.len() + record.summary.len()
}

impl Storage for Disk {
    type Transaction = Disk;

    async fn begin(&self, _: Access) -> Result<Disk, StorageError> {
        self.risk(12, StorageError::Failed).map(|()| self.clone())
    }
}

impl Transaction for Disk {
    async fn get(&self, key: &str) -> Result<Option<Record>, StorageError> {
        self.risk(80, StorageError::Failed)?;
        self.memory.get(key).await.inspect(|record| self.count(record.iter().map(size).sum()))
    }

    async fn keys(&self, span: Span<'_>, limit: usize) -> Result<Vec<String>, StorageError> {
        self.risk(80, StorageError::Failed)?;
        self.memory
            .keys(span, limit)
            .await
            .inspect(|keys| self.count(keys.iter().map(String::len).sum()))
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        if let Some(left) = self.commits_left.get() {
            self.commits_left.set(Some(left.checked_sub(1).ok_or(StorageError::Full)?));
        }
        self.risk(6, StorageError::Full)?;
        self.count(writes.values().flatten().map(size).sum());
        self.memory.clone().commit(writes).await?;
        // The connection may close between the writing and the word of it.
        self.risk(12, StorageError::Failed)
    }
}

fn act(number: u64) -> ActId {
    ActId::new(number, 0)
}

fn person(id: u64, name: &str) -> Person {
    Person::new(PersonId(id), 1).changed(1, |it| it.rename(name))
}

fn read(pgn: &str) -> kibitz_pgn::Game {
    let reading = GameReader::new(pgn).games().next().unwrap();
    assert_eq!(reading.flaw, None, "{pgn}");
    reading.game
}

fn arrival(id: u64, pgn: &str) -> ImportedGame {
    import(&read(pgn), GameId(id))
}

/// As if it had been played here.
fn game(id: u64, pgn: &str) -> Game {
    let mut game = arrival(id, pgn).game;
    (game.origin, game.source, game.sitting.near) =
        (kibitz_game::Origin::Played, None, kibitz_rules::Color::White);
    game
}

fn save(tab: &Library<Disk>, base: Option<Game>, game: Game) -> Result<Saved, StorageError> {
    let id = game.id;
    tab.queue(Change::Game { base: base.map(Arc::new), game: game.into() });
    tab.queue(Change::Table(id));
    block_on(tab.flush())
}
