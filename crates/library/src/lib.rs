//! What is stored, with no browser in sight. `docs/formats.md` describes the records.
//!
//! A [`Library`] is one tab's view of a [`Storage`] that other tabs share. It never writes over
//! moves that it has not seen, and holds in memory whatever it could not write.
//!
//! ```
//! use kibitz_game::{Game, GameId, Seat, Terms};
//! use kibitz_library::{Library, Memory, Query};
//!
//! let library = Library::new(Memory::default());
//! let mut game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! game.play(game.position().uci_move("e2e4").unwrap());
//! library.hand_in(game);
//! pollster::block_on(async {
//!     library.flush().await.unwrap();
//!     assert_eq!(library.list(&Query::default(), 10).await.unwrap().total, 1);
//! });
//! ```

#![forbid(unsafe_code)]

mod backup;
mod card;
mod export;
mod format;
mod import;
mod intake;
mod legacy;
mod library;
mod list;
mod memory;
mod migration;
mod outbox;
mod pasted;
mod save;
mod session;
mod storage;
mod undo;

pub use backup::{BACKUP_MARK, Restored, Roster};
pub use card::{Card, Review, Summary};
pub use export::{Wording, export, file_name};
pub use format::Unreadable;
pub use import::import;
pub use intake::{Admission, ImportOutcome, ImportedGame};
pub use library::Library;
pub use list::{Listing, Query, Standing, Word};
pub use memory::Memory;
pub use migration::{OldStorage, is_old_key};
pub use outbox::{Flushed, Fork};
pub use pasted::Pasted;
pub use storage::{Access, Storage, StorageError, Transaction, Writes};
pub use undo::{Change, Deed};
