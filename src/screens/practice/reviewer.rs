//! Reviews games on any screen, whenever the engine has nothing else to do.

use kibitz_game::GameId;
use kibitz_library::{Review, StoredGame};
use kibitz_practice::{Foreground, ReviewSchedule};
use kibitz_review::GameReview;
use leptos::prelude::*;

use super::recent_reviews::recent_games;
use crate::platform::effects::effect;
use crate::platform::worker;
use crate::state::{
    EngineState, MatchState, Navigation, Page, Priority, SettingsState, Sheet, Store,
};

struct Work {
    id: GameId,
    analysis: GameReview,
    is_unseen: bool,
}

/// The games that have just ended here come first, and then those of whoever practises.
#[component]
pub(crate) fn Reviewer() -> impl IntoView {
    let ended = expect_context::<MatchState>().ended;
    let (store, navigation) = (expect_context::<Store>(), expect_context::<Navigation>());
    let (page, sheet) = (navigation.page, navigation.sheet);
    let settings = expect_context::<SettingsState>();
    let is_practising = Memo::new(move |_| settings.read(|it| it.reviews_games));
    // Listing can read the whole library, which is too much to do at every move.
    let is_importing = Memo::new(move |_| sheet.get() == Some(Sheet::Import));
    let recent = recent_games(is_practising.into(), move || {
        _ = (page.get(), is_importing.get().then(|| store.track()));
    });
    let done = RwSignal::new(Vec::<GameId>::new());
    let schedule = Memo::new(move |before: Option<&ReviewSchedule>| {
        let older = recent.get().into_iter().flatten().filter(|it| !it.is_reviewed);
        let games = ended.get().into_iter().rev().chain(older.map(|it| it.id));
        let waiting: Vec<GameId> = games.filter(|id| !done.read().contains(id)).collect();
        let foreground = match page.get() {
            Page::Review(_) => Foreground::Review,
            Page::Practice | Page::Games => {
                Foreground::Lists { has_second_core: worker::has_second_core() }
            }
            _ => Foreground::Board,
        };
        before.copied().unwrap_or_default().next(foreground, &waiting)
    });
    let [first, second] = [0, 1].map(|engine| Memo::new(move |_| schedule.get().0[engine]));
    review_each(expect_context(), first, done);
    let has_second = Memo::new(move |_| second.get().is_some());
    // The second engine's worker ends with this effect's run.
    effect(move || {
        if has_second.get() {
            untrack(|| review_each(EngineState::new(), second, done));
        }
    });
}

/// Reviews whichever game is `next`, and adds it to those that are `done`.
fn review_each(engine: EngineState, next: Memo<Option<GameId>>, done: RwSignal<Vec<GameId>>) {
    let (store, table) = (expect_context::<Store>(), expect_context::<MatchState>());
    let work = RwSignal::new(None::<Work>);
    let pass = move |id: GameId| _ = done.try_update(|done| done.push(id));
    let finish = move |&Work { id, ref analysis, is_unseen }: &Work| {
        store.save_review(id, Review { is_unseen, ..Review::of(analysis) });
        pass(id);
    };
    effect(move || {
        work.set(None);
        let Some(id) = next.get() else { return };
        leptos::task::spawn_local(async move {
            match resume(table, id).await {
                _ if next.try_get_untracked() != Some(Some(id)) => {}
                Some(whole) if whole.analysis.is_done() => finish(&whole),
                None => pass(id),
                begun => _ = work.try_set(begun),
            }
        });
    });
    let question = move || work.read().as_ref()?.analysis.job();
    engine.consult(Priority::Background, question, move |reply| {
        if let Some(work) = &mut *work.write()
            && work.analysis.hear(&reply.answer).is_ok()
            && work.analysis.is_done()
        {
            finish(work);
        }
    });
}

async fn resume(table: MatchState, id: GameId) -> Option<Work> {
    let StoredGame { game, review: stored } = table.game(id).await.ok()?;
    let begun = stored.as_ref().and_then(|review| review.restore(&game));
    let analysis = begun.unwrap_or_else(|| GameReview::new(game.history().clone()));
    Some(Work { id, analysis, is_unseen: stored.is_none_or(|review| review.is_unseen) })
}
