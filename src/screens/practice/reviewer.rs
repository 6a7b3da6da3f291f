//! Reviews the games of whoever practises, on any screen, whenever the engine has nothing else to do.

use kibitz_game::GameId;
use kibitz_library::Review;
use kibitz_review::Analysis;
use leptos::prelude::*;

use super::dossier::recent_games;
use crate::state::{Engine, LibraryState, MatchState, Navigation, Page, Priority, Sheet};

#[component]
pub(crate) fn Reviewer() -> impl IntoView {
    let (library, Navigation { page, sheet, .. }) =
        (expect_context::<LibraryState>(), expect_context());
    // Listing can read the whole library, which is too much to do at every move.
    let is_over = expect_context::<MatchState>().memo(|table| table.game().is_over());
    let is_importing = Memo::new(move |_| sheet.get() == Some(Sheet::Import));
    let recent = recent_games(move || {
        _ = (page.get(), is_over.get(), is_importing.get().then(|| library.changed.track()));
    });
    let done = RwSignal::new(Vec::<GameId>::new());
    let next = Memo::new(move |_| {
        let mut games = recent.get()?.into_iter();
        games.find(|it| !it.is_reviewed && !done.read().contains(&it.id)).map(|it| it.id)
    });
    let work = RwSignal::new(None::<(GameId, Analysis)>);
    let finish = move |id: GameId, analysis: Option<&Analysis>| {
        analysis.inspect(|it| library.save(|library| library.hand_in_review(id, Review::of(it))));
        done.try_update(|done| done.push(id));
    };
    Effect::new(move || {
        work.set(None);
        let Some(id) = next.get() else { return };
        leptos::task::spawn_local(async move {
            match resume(library, id).await {
                _ if next.try_get_untracked() != Some(Some(id)) => {}
                Some(analysis) if !analysis.is_done() => work.set(Some((id, analysis))),
                analysis => finish(id, analysis.as_ref()),
            }
        });
    });
    // A review on screen has the engine to itself.
    let question = move || match page.get() {
        Page::Review(_) => None,
        _ => work.read().as_ref()?.1.job(),
    };
    expect_context::<Engine>().consult(Priority::Background, question, move |reply| {
        if let Some((id, analysis)) = &mut *work.write()
            && analysis.hear(&reply.answer).is_ok()
            && analysis.is_done()
        {
            finish(*id, Some(analysis));
        }
    });
}

async fn resume(library: LibraryState, id: GameId) -> Option<Analysis> {
    let (game, begun) = library.get().game_and_analysis(id).await?;
    Some(begun.unwrap_or_else(|| Analysis::new(game.history().clone())))
}
