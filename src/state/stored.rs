use std::rc::Rc;

use kibitz_game::{Game, GameId, People, Settings};
use kibitz_library::{Library, Unreadable};

use super::{library, migration};
use crate::platform::database::Database;

/// What the first screen needs from storage.
pub(crate) struct Stored {
    pub(super) library: Rc<Library<Database>>,
    /// Whether what is written outlasts the page.
    pub(super) is_durable: bool,
    pub(super) settings: Option<Result<Settings, Unreadable>>,
    pub(super) people: People,
    pub(super) last_game: Option<(GameId, Result<Game, Unreadable>)>,
}

impl Stored {
    /// Whatever cannot be read counts as missing, so that there is always a board to play on.
    pub(crate) async fn load() -> Stored {
        let database = Database::open().await;
        let is_durable = matches!(database, Database::Disk(_));
        let library = Rc::new(Library::new(database));
        library::rescue_notes(&library, is_durable).await;
        migration::bring_table(library.clone(), is_durable).await;
        let (settings, people, last_game) =
            futures_util::future::join3(library.settings(), library.people(), library.last_game())
                .await;
        Stored {
            settings: settings.unwrap_or_default(),
            people: people.unwrap_or_default(),
            last_game: last_game.unwrap_or_default(),
            library,
            is_durable,
        }
    }
}
