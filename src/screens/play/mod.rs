//! The play screen: the board, a panel for each player, the bar and the buttons.

mod actions;
mod bar;
mod moves;
mod plate;
mod result;

use kibitz_game::Termination;
use kibitz_profile::{Opponent, Seating};
use kibitz_rules::Color;
use kibitz_table::{Actor, Event, Phase, Table};
use kibitz_text::{labels, words};
use leptos::prelude::*;

pub(crate) use moves::MovesSheet;

use self::actions::Actions;
use self::bar::Bar;
use self::moves::MoveList;
use self::plate::Plate;
use self::result::ResultCard;
use super::frame::{Brand, Tabs, ToastView};
use super::menu::PlayActions;
use crate::board::{Board, Purpose};
use crate::state::{MatchState, Navigation, Sheet};
use crate::ui::{Button, Icon, IconButton, Look, Symbol, focus, use_guard};

/// Whom a bar and its buttons serve.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Both,
    /// Face to face, the player of this colour at the near end.
    Near(Color),
    Far(Color),
}

impl Audience {
    fn actor(self) -> Actor {
        match self {
            Audience::Both => Actor::Shared,
            Audience::Near(color) | Audience::Far(color) => Actor::Seat(color),
        }
    }

    fn is_far(self) -> bool {
        matches!(self, Audience::Far(_))
    }
}

/// Makes the coach, whose code is not in the first download.
#[derive(Clone, Copy)]
struct CoachView(fn() -> AnyView);

#[component]
pub(crate) fn PlayScreen(coach: fn() -> AnyView) -> impl IntoView {
    provide_context(CoachView(coach));
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    // Face to face, the colour at the near end.
    let facing =
        table.memo(|table| (table.seating() == Some(Seating::FaceToFace)).then(|| table.bottom()));
    let title = if navigation.has_moved() { focus::on_arrival() } else { NodeRef::new() };
    let connection = table.memo(move |table| match navigation.sheet.get() {
        Some(Sheet::Pair) => Some("pairing"),
        _ if table.is_live() => Some("open"),
        _ => table.game().is_nearby().then_some("lost"),
    });
    view! {
        <main class="play" data-connection=connection>
            <h1 class="unseen" tabindex="-1" node_ref=title>{labels::app_name()}</h1>
            {move || match facing.get() {
                Some(near) => view! { <Seat color=!near><Console audience=Audience::Far(!near) /></Seat> }.into_any(),
                None => view! { <Header /> <Seat color=Color::Black /> }.into_any(),
            }}
            <Stage />
            {move || match facing.get() {
                Some(near) => view! { <Seat color=near><Console audience=Audience::Near(near) /></Seat> }.into_any(),
                None => view! { <Seat color=Color::White /> <Console audience=Audience::Both /> <MoveList /> }.into_any(),
            }}
        </main>
    }
}

#[component]
fn Header() -> impl IntoView {
    let (table, actions) = (expect_context::<MatchState>(), PlayActions::new());
    let playing = table.memo(Table::opponent);
    let mode = move |opponent: Opponent| {
        let is_on = Signal::derive(move || playing.get() == opponent);
        let press = move || {
            if opponent == Opponent::Cpu || !is_on.get() {
                actions.to(Sheet::NewGame(opponent))();
            }
        };
        view! { <Button look=Look::Bare pressed=is_on on_press=press>{labels::opponent(opponent)}</Button> }
    };
    let is_between_games = table.memo(|it| it.game().plies() == 0 || it.game().is_over());
    view! {
        <header class="top" class:between-games=is_between_games>
            <Brand />
            <div class="modes">{[Opponent::Here, Opponent::Cpu].map(mode)}</div>
            <IconButton icon=Symbol::Plus name=labels::new_game() on_press=move || actions.new_game() />
            <Show when=move || is_between_games.get()><Tabs /></Show>
            <IconButton icon=Symbol::Menu name=labels::menu() on_press=actions.to(Sheet::Menu) />
        </header>
    }
}

#[component]
fn Stage() -> impl IntoView {
    let table = expect_context::<MatchState>();
    let is_paused = table.memo(|table| table.phase() == Phase::Paused);
    let is_mated = table
        .memo(|table| table.game().outcome().is_some_and(|it| it.how == Termination::Checkmate));
    view! {
        <div class="stage" class:paused=is_paused>
            <Board
                purpose=Purpose::Game
                scene=table.memo(Table::scene)
                is_still=table.is_still
                on_gesture=move |gesture| table.send(Event::Board(gesture))
            />
            <Show when=move || is_paused.get()><Cover /></Show>
            <Show when=move || is_mated.get()>
                <div class="stamp" aria-hidden="true" data-word=labels::checkmate()></div>
            </Show>
        </div>
    }
}

/// Hides the board while the clocks are stopped.
#[component]
fn Cover() -> impl IntoView {
    let (table, is_guarded) = (expect_context::<MatchState>(), use_guard());
    let resume = move |_| _ = (!is_guarded.get()).then(|| table.send(Event::Resume));
    view! { <div class="cover" on:click=resume><Icon symbol=Symbol::Pause /></div> }
}

/// A seat stays with its colour, so that a turn of the board only moves it.
#[component]
fn Seat(color: Color, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let is_near = expect_context::<MatchState>().memo(move |table| table.bottom() == color);
    view! {
        <section class=move || if is_near.get() { "seat near" } else { "seat far" } data-seat=color.name() aria-label=words::color(color)>
            <Plate color />
            {children.map(|children| children())}
        </section>
    }
}

/// The bar, the buttons under it, and the result card that takes their place.
#[component]
fn Console(audience: Audience) -> impl IntoView {
    let table = expect_context::<MatchState>();
    let result = table.memo(move |it| {
        let is_shown =
            it.phase() == Phase::Open && !it.is_looking_back() && !table.card_closed.get();
        it.game().outcome().filter(|_| is_shown).map(|outcome| (it.game().id, outcome))
    });
    let has_pupil = table.memo(move |it| it.pupil().is_some_and(|it| audience.actor().may_be(it)));
    let is_advised = move || has_pupil.get() && table.read(|it| it.phase() != Phase::Weighing);
    let is_covered = Memo::new(move |_| result.get().is_some() || is_advised());
    let (console, CoachView(coach)) = (NodeRef::new(), expect_context());
    view! {
        <div class="console" class:covered=is_covered node_ref=console>
            <Bar audience />
            {(!audience.is_far()).then(ToastView)}
            <Actions audience is_covered console />
            {move || result.get().map(|(_, outcome)| view! { <ResultCard audience outcome /> })}
            {move || has_pupil.get().then(coach)}
        </div>
    }
}
