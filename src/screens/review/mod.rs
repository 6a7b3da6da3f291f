//! The review screen. A [`Study`] decides what it shows; this draws it.

mod card;
mod graph;
mod keys;
mod moves;
mod summary;

use kibitz_game::{Game, GameId};
use kibitz_review::{Analysis, Verdict};
use kibitz_study::{Action, Mode, Study};
use leptos::prelude::*;

use self::card::Card;
use self::graph::{ChancesBar, Graph};
use self::moves::MoveList;
use self::summary::Summary;
use crate::board::{Board, Purpose};
use crate::state::review::ReviewState;
use crate::state::{Engine, LibraryState, MatchState, Navigation};
use crate::text::{labels, review as text};
use crate::ui::{Button, IconButton, Loading, ScreenHeader, Symbol};

#[component]
pub(crate) fn ReviewScreen(id: GameId) -> impl IntoView {
    let (table, library) = (expect_context::<MatchState>(), expect_context::<LibraryState>());
    let navigation = expect_context::<Navigation>();
    // A link may bring more moves of the same game while this screen is up.
    let plies = table.memo(move |table| (table.game().id == id).then(|| table.game().plies()));
    let loaded = LocalResource::new(move || {
        plies.track();
        async move {
            let game = table.game(id).await?;
            let begun = library
                .get()
                .review(id)
                .await
                .unwrap_or_default()
                .and_then(|it| it.analysis(&game));
            Some((game, begun))
        }
    });
    move || {
        match loaded.get() {
        Some(Some((game, begun))) => view! { <Layout game begun /> }.into_any(),
        loaded => view! {
            <main class="bare">
                <ScreenHeader title=labels::REVIEW on_close=move || navigation.close() />
                {loaded.map_or_else(|| Loading().into_any(), |_| view! { <p class="waiting">{text::NO_SUCH_GAME}</p> }.into_any())}
            </main>
        }
        .into_any(),
    }
    }
}

#[component]
fn Layout(game: Game, begun: Option<Analysis>) -> impl IntoView {
    let (review, navigation) = (ReviewState::provide(game, begun), expect_context::<Navigation>());
    keys::listen(review);
    let is_done = review.memo(|study| study.analysis().is_done());
    let on_summary = review.memo(|study| *study.mode() == Mode::Summary);
    view! {
        <main class="review" data-review=move || if is_done.get() { "done" } else { "running" }>
            <ScreenHeader title=labels::REVIEW on_close=move || navigation.close()>
                <IconButton icon=Symbol::Flip name=labels::FLIP_BOARD on_press=move || review.act(Action::Flip) />
            </ScreenHeader>
            <div class="review-board">
                <Board
                    purpose=Purpose::Game
                    scene=review.memo(Study::scene)
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| review.act(Action::Board(gesture))
                />
                <ChancesBar />
            </div>
            <Graph />
            <div class="review-panel">
                <EngineTrouble />
                <Show when=move || on_summary.get() fallback=Card><Summary /></Show>
            </div>
            <MoveList />
            <Steps />
        </main>
    }
}

#[component]
fn EngineTrouble() -> impl IntoView {
    let engine = expect_context::<Engine>();
    view! {
        <div role="alert">
            <Show when=move || engine.is_down()>
                <div class="review-trouble">
                    <p>{labels::ENGINE_FAILED}</p>
                    <Button on_press=move || engine.retry()>{text::RESTART}</Button>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Steps() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let step = move |icon: Symbol, name: &'static str, action: Action| {
        view! { <IconButton icon name disabled=review.memo(move |it| !it.offers(action)) on_press=move || review.act(action) /> }
    };
    view! {
        <div class="review-steps">
            {step(Symbol::First, labels::FIRST_MOVE, Action::GoTo(0))}
            {step(Symbol::Previous, labels::PREVIOUS_MOVE, Action::Previous)}
            {step(Symbol::Next, labels::NEXT_MOVE, Action::Next)}
            {step(Symbol::Last, labels::LAST_MOVE, Action::GoTo(usize::MAX))}
        </div>
    }
}

/// A verdict's symbol. Words beside it always say the same.
#[component]
fn Badge(verdict: Verdict) -> impl IntoView {
    view! { <b class=format!("badge {}", verdict.code()) aria-hidden="true"></b> }
}
