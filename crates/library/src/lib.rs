//! What is stored, with no browser in sight. `docs/formats.md` describes the records.
//!
//! A [`Library`] is one tab's door to a [`Storage`] that other tabs share. A [`Change`] goes in, is
//! merged with whatever is stored by then, and is written in one transaction.
//!
//! ```
//! use kibitz_game::{Game, GameId, Seat, Terms};
//! use kibitz_library::{Change, Library, Memory};
//!
//! let library = Library::new(Memory::default(), str::to_owned);
//! let mut game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! game.play(game.position().uci_move("e2e4").unwrap());
//! library.queue(Change::Game { base: None, game: game.into() });
//! pollster::block_on(async {
//!     library.flush().await.unwrap();
//!     assert_eq!(library.open(GameId(1)).await.unwrap().game.plies(), 1);
//! });
//! ```

#![forbid(unsafe_code)]

mod backup;
mod change;
mod export;
mod format;
mod games;
mod household;
mod import;
mod intake;
mod library;
mod list;
mod memory;
mod migration;
mod pasted;
mod queue;
mod restore;
mod review;
mod session;
mod settings;
mod storage;
mod summary;
mod terms;
mod undo;
mod version_1;
mod version_2;

pub use backup::{Backup, is_backup};
pub use change::{Change, Fork, Saved};
pub use export::{Wording, export, file_name};
pub use format::Unreadable;
pub use games::{OpenError, StoredGame};
pub use household::StoredHousehold;
pub use import::import;
pub use intake::{Admission, ImportOutcome, ImportSource, ImportedGame};
pub use library::Library;
pub use list::{Listing, Query, Standing};
pub use memory::Memory;
pub use migration::{LocalStorage, Migration, is_old_key};
pub use pasted::Pasted;
pub use restore::Restored;
pub use review::Review;
pub use storage::{Access, Record, Span, Storage, StorageError, Transaction, Writes};
pub use summary::{Card, Summary};
pub use undo::{Act, ActId, Deed};
