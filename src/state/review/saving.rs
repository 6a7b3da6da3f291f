//! Writes what is changed on the analysis board into the stored game, one write at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use kibitz_game::Game;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::state::LibraryState;

#[derive(Default)]
struct Queue {
    /// The latest state that is not written yet, and whether its moves are the board's own.
    pending: RefCell<Option<(Game, bool)>>,
    is_writing: Cell<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Saver {
    library: LibraryState,
    /// Shared with the writing, which goes on after the screen has closed.
    queue: StoredValue<Rc<Queue>, LocalStorage>,
}

impl Saver {
    pub(super) fn new(library: LibraryState) -> Saver {
        Saver { library, queue: StoredValue::new_local(Rc::default()) }
    }

    pub(super) fn save(self, game: Game, owns_moves: bool) {
        let (queue, library) = (self.queue.get_value(), self.library);
        queue.pending.replace(Some((game, owns_moves)));
        if !queue.is_writing.replace(true) {
            spawn_local(async move {
                while let Some((game, owns_moves)) = queue.pending.take() {
                    write(library, game, owns_moves).await;
                }
                queue.is_writing.set(false);
            });
        }
    }
}

/// A game that was played takes only the notes, since it may have gone on in another tab.
async fn write(library: LibraryState, game: Game, owns_moves: bool) {
    let change = |stored: &mut Game| match owns_moves {
        true => stored.clone_from(&game),
        false => stored.annotate(|tree| tree.adopt(game.tree())),
    };
    library.flush_unsaved().await;
    let written = library.get().update(game.id, change).await;
    // What could not be written is held, and tried again, like any other unsaved game.
    if library.wrote(written).flatten().is_none() {
        library.save(|library| library.hand_in(game));
    }
}
