//! Sending stored games out as files.

use kibitz_game::GameId;
use kibitz_library::{Query, StorageError, Wording, export, file_name};
use leptos::prelude::*;

use super::{LibraryState, PeopleState, SettingsState};
use crate::platform::{clock, exchange};
use crate::text::{library as words, words::in_pgn};

pub(crate) const WORDING: Wording = Wording { name: in_pgn, comment: words::comment };

/// Each step waits for the database, which lets the page paint.
const GAMES_A_STEP: usize = 20;

/// Work that carries on even if its screen is left. `news` hears how it goes, while it lasts.
#[derive(Clone, Copy)]
pub(crate) struct Exports {
    library: LibraryState,
    people: PeopleState,
    settings: SettingsState,
    pub(crate) news: RwSignal<String>,
    pub(crate) is_busy: RwSignal<bool>,
}

impl Exports {
    pub(crate) fn new() -> Exports {
        let (news, is_busy) = Default::default();
        Exports {
            library: expect_context(),
            people: expect_context(),
            settings: expect_context(),
            news,
            is_busy,
        }
    }

    async fn run(self, work: impl Future<Output = Result<String, StorageError>>) {
        self.is_busy.set(true);
        let report = work.await.unwrap_or_else(|_| words::NOT_READ.into());
        self.news.try_set(report);
        self.is_busy.try_set(false);
    }

    /// Downloads everything, oldest game first.
    pub(crate) async fn back_up(self) {
        self.settings.ask_to_persist();
        let library = self.library.get();
        let mut file = untrack(|| {
            self.people
                .read(|people| self.settings.read(|it| library.back_up_household(people, it)))
        });
        let work = async {
            let cards = library.list(&Query::default(), usize::MAX).await?.cards;
            let ids: Vec<GameId> = cards.iter().rev().map(|card| card.id).collect();
            let mut done = 0;
            for ids_now in ids.chunks(GAMES_A_STEP) {
                for part in library.back_up(ids_now, &WORDING).await?.into_iter().flatten() {
                    file += &part;
                    done += 1;
                }
                self.news.try_set(words::backing_up(done, ids.len()));
            }
            exchange::download(&file_name(&["backup", &clock::today().to_string()], "pgn"), &file);
            Ok(words::backed_up(done, ids.len() - done))
        };
        self.run(work).await;
    }

    /// Downloads some games as plain PGN.
    pub(crate) async fn export(self, ids: Vec<GameId>) {
        let library = self.library.get();
        let work = async {
            let (mut file, mut done) = (String::new(), 0);
            for id in ids {
                let Some(Ok(game)) = library.game(id).await? else { continue };
                let analysis = library.seen_analysis(&game).await?;
                file += &export(&game, analysis.as_ref(), &WORDING).export();
                done += 1;
            }
            let name = file_name(&["games", &clock::today().to_string()], "pgn");
            exchange::download(&name, &file);
            Ok(words::exported(done, &name))
        };
        self.run(work).await;
    }

    /// Downloads a record that cannot be read, exactly as it is kept.
    pub(crate) async fn export_record(self, id: GameId) {
        if let Ok(Some(record)) = self.library.get().record(id).await {
            exchange::download(&file_name(&[&id.to_string()], "json"), &record);
        }
    }
}
