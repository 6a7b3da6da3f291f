use std::sync::Arc;

use kibitz_game::{Game, GameId};
use kibitz_library::{Change, OpenError};
use leptos::prelude::*;

use super::Store;

/// Keeps one screen's copy of a game in step with the stored one. Each save says what it was made
/// from, so that whatever else has changed meanwhile is kept.
#[derive(Clone, Copy)]
pub(in crate::state) struct GameCopy {
    store: Store,
    /// As it was last read or saved here. There is none until a new game is first saved.
    base: StoredValue<Option<Arc<Game>>>,
}

pub(in crate::state) enum GameNews {
    Changed(Arc<Game>),
    Deleted,
}

impl GameCopy {
    pub(in crate::state) fn new(store: Store, stored: Option<Game>) -> GameCopy {
        GameCopy { store, base: StoredValue::new(stored.map(Arc::new)) }
    }

    pub(in crate::state) fn is_saved(self) -> bool {
        self.base.read_value().is_some()
    }

    /// From now on, saves are made from this state.
    pub(in crate::state) fn rebase(self, stored: Option<Arc<Game>>) {
        self.base.set_value(stored);
    }

    pub(in crate::state) fn renumber(self, id: GameId) {
        self.rebase(self.base.get_value().map(|base| Arc::new(base.copy(id))));
    }

    pub(in crate::state) fn save(self, game: Game) {
        let game = Arc::new(game);
        let base = self.base.write_value().replace(game.clone()).filter(|base| base.id == game.id);
        self.store.save(Change::Game { base, game });
    }

    /// What has become of the stored game, unless this copy has been saved again while asking.
    pub(in crate::state) async fn news(self) -> Option<GameNews> {
        let base = self.base.try_get_value()??;
        let stored = self.store.open(base.id).await;
        if !Arc::ptr_eq(&base, &self.base.try_get_value()??) {
            // That save was merged with the same news, and so will tell of it again.
            return None;
        }
        match stored {
            Ok(stored) => (stored.game != *base).then(|| GameNews::Changed(stored.game.into())),
            Err(OpenError::Missing) => (!base.is_blank()).then_some(GameNews::Deleted),
            Err(_) => None,
        }
    }
}
