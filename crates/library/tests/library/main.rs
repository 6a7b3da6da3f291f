//! The library, on a storage that can be filled, cut off and shared between tabs.

mod backups;
mod exchange;
mod formats;
mod listing;
mod migration;
mod saving;

use std::cell::Cell;
use std::rc::Rc;

use kibitz_game::{Game, GameId};
use kibitz_library::{
    Access, ImportedGame, Library, Memory, Query, Storage, StorageError, Transaction, Wording,
    Writes, import,
};
use kibitz_pgn::GameReader;
use pollster::block_on;

const WORDING: Wording = Wording {
    name: |seat| seat.name().unwrap_or("?").into(),
    comment: |_, grade| grade.verdict.code().into(),
};

#[derive(Clone, Default)]
struct Disk {
    memory: Memory,
    /// How many more commits succeed, if that is limited.
    commits_left: Rc<Cell<Option<usize>>>,
    /// How many bytes have been read and written.
    traffic: Rc<Cell<usize>>,
}

impl Disk {
    fn tab(&self) -> Library<Disk> {
        Library::new(self.clone())
    }

    fn count<'a>(&self, texts: impl IntoIterator<Item = &'a String>) {
        self.traffic.set(self.traffic.get() + texts.into_iter().map(String::len).sum::<usize>());
    }

    /// The moves of each listed game, newest first.
    fn moves(&self) -> Vec<String> {
        let tab = self.tab();
        let cards = block_on(tab.list(&Query::default(), usize::MAX)).unwrap().cards;
        let sans = |game: Game| {
            game.history().steps().map(|(at, mv)| at.san(mv)).collect::<Vec<_>>().join(" ")
        };
        cards
            .iter()
            .map(|card| block_on(tab.game(card.id)).unwrap().unwrap().map_or("?".into(), sans))
            .collect()
    }

    fn game(&self, id: u64) -> Game {
        block_on(self.tab().game(GameId(id))).unwrap().unwrap().unwrap()
    }
}

impl Storage for Disk {
    type Transaction = Disk;

    fn begin(&self, _: Access) -> Result<Disk, StorageError> {
        Ok(self.clone())
    }
}

impl Transaction for Disk {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.memory.get(key).await.inspect(|text| self.count(text))
    }

    async fn range(&self, first: &str, last: &str) -> Result<Vec<String>, StorageError> {
        self.memory.range(first, last).await.inspect(|texts| self.count(texts))
    }

    async fn commit(self, writes: Writes) -> Result<(), StorageError> {
        if let Some(left) = self.commits_left.get() {
            self.commits_left.set(Some(left.checked_sub(1).ok_or(StorageError::Full)?));
        }
        self.count(writes.values().flatten());
        self.memory.commit(writes).await
    }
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

fn save(tab: &Library<Disk>, game: Game) -> Result<kibitz_library::Flushed, StorageError> {
    tab.put_on_table(&game, false);
    tab.hand_in(game);
    block_on(tab.flush()).map(Option::unwrap)
}
