//! Sending stored games out as files.

use kibitz_game::GameId;
use kibitz_library::{OpenError, StorageError, StoredGame, Wording, export, file_name};
use kibitz_text::{games, share, storage, words};
use leptos::prelude::*;

use super::{MatchState, SettingsState, Store};
use crate::platform::database::Database;
use crate::platform::{clock, exchange};

const WORDING: Wording = Wording { name: words::in_pgn, comment: games::comment };

/// A game as PGN. Nobody sends verdicts that they have not seen.
pub(crate) fn pgn_of(StoredGame { game, review }: &StoredGame) -> String {
    let seen = review.as_ref().filter(|it| !it.is_unseen).and_then(|it| it.restore(game));
    export(game, seen.as_ref(), &WORDING).export()
}

/// Work that carries on even if its screen is left. `news` hears how it goes, while it lasts.
#[derive(Clone, Copy)]
pub(crate) struct Exports {
    store: Store,
    table: MatchState,
    settings: SettingsState,
    pub(crate) news: RwSignal<String>,
    pub(crate) is_busy: RwSignal<bool>,
}

impl Exports {
    pub(crate) fn new() -> Exports {
        let (news, is_busy) = Default::default();
        Exports {
            store: expect_context(),
            table: expect_context(),
            settings: expect_context(),
            news,
            is_busy,
        }
    }

    async fn run(self, work: impl Future<Output = Result<String, StorageError>>) {
        self.is_busy.set(true);
        let report = work.await.unwrap_or_else(|_| storage::not_read().into());
        self.news.try_set(report);
        self.is_busy.try_set(false);
    }

    /// Downloads everything; or, if storage cannot be read, whatever has not been written to it.
    pub(crate) async fn back_up(self) {
        self.settings.ask_to_persist();
        let (library, name) =
            (self.store.library(), file_name(&["backup", &clock::today().to_string()], "pgn"));
        let on_progress = |done, games| _ = self.news.try_set(games::backing_up(done, games));
        let work = async {
            let (file, report) = match library.back_up(&WORDING, on_progress).await {
                Ok((file, games, unreadable)) => (file, games::backed_up(games, unreadable, &name)),
                Err(_) if library.has_unsaved() => {
                    let (file, games, _) = library
                        .unsaved_alone(Database::in_memory())
                        .back_up(&WORDING, on_progress)
                        .await?;
                    (file, games::backed_up_unsaved(games, &name))
                }
                Err(error) => return Err(error),
            };
            exchange::download(&name, &file);
            Ok(report)
        };
        self.run(work).await;
    }

    /// Downloads some games as plain PGN.
    pub(crate) async fn export(self, ids: Vec<GameId>) {
        let work = async {
            let (mut file, mut done) = (String::new(), 0);
            for id in ids {
                match self.table.game(id).await {
                    Ok(stored) => (file, done) = (file + &pgn_of(&stored), done + 1),
                    Err(OpenError::Storage(error)) => return Err(error),
                    Err(OpenError::Missing | OpenError::Unreadable(_)) => {}
                }
            }
            let name = file_name(&["games", &clock::today().to_string()], "pgn");
            exchange::download(&name, &file);
            Ok(games::exported(done, &name))
        };
        self.run(work).await;
    }

    /// Downloads a record that cannot be read, exactly as it is kept.
    pub(crate) async fn export_record(self, id: GameId) {
        let name = file_name(&[&id.to_string()], "json");
        let work = async {
            exchange::download(&name, &self.store.library().text_of(id).await?.unwrap_or_default());
            Ok(share::downloaded(&name))
        };
        self.run(work).await;
    }
}
