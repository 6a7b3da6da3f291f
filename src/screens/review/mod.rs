//! The review screen. A [`Study`] decides what it shows; this draws it.

mod analysis;
mod card;
mod child;
mod graph;
mod keys;
mod moves;
mod summary;

use kibitz_analysis::{Action, Edit, Mode, Study};
use kibitz_game::{Game, GameId, Origin};
use kibitz_library::{OpenError, Review, StoredGame};
use kibitz_review::{GameReview, Verdict};
use kibitz_rules::Position;
use kibitz_text::{labels, review, storage};
use leptos::prelude::*;

use self::analysis::AnalysisPanel;
use self::card::Card;
use self::child::ChildReview;
use self::graph::{ChancesBar, Graph};
use self::moves::MoveList;
use self::summary::{Lead, Summary};
use crate::board::{Board, Purpose};
use crate::platform::effects::resource;
use crate::state::review::{ReviewState, analysis_board};
use crate::state::{EngineState, MatchState, Navigation, Screen, Store};
use crate::ui::{Button, Each, IconButton, Loading, ScreenHeader, Symbol, Tool};

#[component]
pub(crate) fn ReviewScreen(id: GameId) -> impl IntoView {
    let (table, store) = (expect_context::<MatchState>(), expect_context::<Store>());
    let navigation = expect_context::<Navigation>();
    // A link may bring more moves of the same game while this screen is up.
    let is_played = move |game: &&Game| {
        game.id == id && !matches!(game.origin, Origin::Analysis | Origin::Imported)
    };
    let plies = table.memo(move |table| Some(table.game()).filter(is_played).map(Game::plies));
    let loaded = resource(move || {
        plies.track();
        async move {
            let is_analysis = matches!(navigation.screen.get_untracked(), Screen::Analysis { .. });
            let StoredGame { game, review } = match table.game(id).await {
                Err(OpenError::Missing) if is_analysis => {
                    return Ok((analysis_board(id, Position::start()), None));
                }
                stored => stored?,
            };
            let begun = review.as_ref().and_then(|it| it.restore(&game));
            let regraded =
                review.as_ref().zip(begun.as_ref()).and_then(|(it, begun)| it.regraded(begun));
            if let Some(outdated) = regraded.or(review.filter(|it| it.is_unseen)) {
                store.save_review(id, Review { is_unseen: false, ..outdated });
            }
            Ok((game, begun))
        }
    });
    move || {
        match loaded.get() {
        Some(Ok((game, begun))) => view! { <Reviewed game begun /> }.into_any(),
        loaded => view! {
            <main class="bare">
                <ScreenHeader title=labels::review() on_close=move || navigation.close() />
                {loaded.and_then(Result::err).map_or_else(|| Loading().into_any(), |error| view! { <p class="waiting">{storage::not_opened(error)}</p> }.into_any())}
            </main>
        }
        .into_any(),
    }
    }
}

#[component]
fn Reviewed(game: Game, begun: Option<GameReview>) -> impl IntoView {
    let review = ReviewState::provide(game, begun);
    let beginner = RwSignal::new(untrack(|| review.beginner()));
    move || match beginner.get() {
        Some(side) => view! { <ChildReview side on_whole=move || beginner.set(None) /> }.into_any(),
        None => Layout().into_any(),
    }
}

#[component]
fn Layout() -> impl IntoView {
    let (review, navigation) = (expect_context::<ReviewState>(), expect_context::<Navigation>());
    keys::listen(review);
    let is_done = review.memo(|study| study.review().is_done());
    let on_summary = review.memo(|study| *study.mode() == Mode::Summary);
    let is_analysing = review.memo(|study| study.tools().is_some());
    let title =
        move || if is_analysing.get() { review::analysis::title() } else { labels::review() };
    // It is made anew, and so guarded: a double tap does not switch there and back.
    let switch = move |is_analysing: bool| {
        let (icon, label, action) = match is_analysing {
            true => (Symbol::Review, labels::review(), Action::Return),
            false => (Symbol::Analyse, review::analysis::analyse(), Action::Analyse),
        };
        view! { <Tool icon label class="tool switch-view" on_press=move || review.act(action) /> }
    };
    let review_parts = move || {
        view! {
            <Show when=move || on_summary.get()><Lead /></Show>
            <Graph />
            <div class="review-panel">
                <EngineTrouble />
                <Show when=move || on_summary.get() fallback=Card><Summary /></Show>
            </div>
            <MoveList />
        }
    };
    view! {
        <main
            class="review"
            class:on-summary=on_summary
            class:analysing=is_analysing
            data-review=move || if is_done.get() { "done" } else { "running" }
        >
            <ScreenHeader title on_close=move || navigation.close()>
                <IconButton icon=Symbol::Flip name=labels::flip_board() on_press=move || review.act(Action::Flip) />
                <Each each=move || [is_analysing.get()] key=|is_so| *is_so children=switch />
            </ScreenHeader>
            <div class="review-board">
                <Board
                    purpose=Purpose::Game
                    scene=review.memo(Study::scene)
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| review.act(Action::Board(gesture))
                    on_draw=move |shape| review.edit(Edit::Draw(shape))
                />
                <ChancesBar />
            </div>
            <Show when=move || is_analysing.get() fallback=review_parts>
                <div class="review-panel"><EngineTrouble /><AnalysisPanel /></div>
            </Show>
            <Steps />
        </main>
    }
}

/// The code of the rule that the last gesture broke.
fn notice(review: ReviewState) -> Memo<&'static str> {
    review.memo(|study| study.objection().map_or("", |objection| objection.refusal.code()))
}

#[component]
fn EngineTrouble() -> impl IntoView {
    let engine = expect_context::<EngineState>();
    view! {
        <div role="alert">
            <Show when=move || engine.is_down()>
                <div class="review-trouble">
                    <p>{labels::engine_failed()}</p>
                    <Button on_press=move || engine.retry()>{review::restart()}</Button>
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
            {step(Symbol::First, labels::first_move(), Action::GoTo(0))}
            {step(Symbol::Previous, labels::previous_move(), Action::Previous)}
            {step(Symbol::Next, labels::next_move(), Action::Next)}
            {step(Symbol::Last, labels::last_move(), Action::GoTo(usize::MAX))}
        </div>
    }
}

/// A verdict's symbol. Words beside it always say the same.
#[component]
fn Badge(verdict: Verdict) -> impl IntoView {
    view! { <b class=format!("badge {}", verdict.code()) aria-hidden="true"></b> }
}
