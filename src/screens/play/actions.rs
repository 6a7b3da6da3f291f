//! The row of buttons under the bar, which changes with what is being asked.
//!
//! Within one row nothing comes or goes, so nothing moves under a finger.

use kibitz_game::Offer;
use kibitz_rules::Color;
use kibitz_table::{Actor, Event, Notice, Phase, Table};
use kibitz_text::{by_link, labels, words};
use leptos::html;
use leptos::prelude::*;

use super::Audience;
use crate::screens::frame::Tabs;
use crate::screens::keys::look_at;
use crate::screens::menu::PlayActions;
use crate::state::{EngineState, Links, MatchState, Sheet};
use crate::ui::{Button, Guard, IconButton, Look, Symbol, Tool, focus};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Playing {
        has_hints: bool,
        has_clock: bool,
    },
    /// Face to face there is no header, so the way to the other sections is here until a game begins.
    Sections,
    /// In a game by link, it is the other player's turn to hear of it.
    Sending,
    Over,
    LookingBack,
    Answering(Offer, Color),
    Unsure,
    Paused,
    EngineFailed,
    /// The result card has the buttons, or the other player has a question to answer.
    Empty,
}

fn which_row(table: &Table, audience: Audience, is_covered: bool) -> Row {
    let (game, actor) = (table.game(), audience.actor());
    match table.phase() {
        Phase::Paused => Row::Paused,
        _ if table.notice(actor) == Some(Notice::EngineFailed) && !table.takes_moves() => {
            Row::EngineFailed
        }
        Phase::Asking(offer, by) if table.may_answer(actor) => Row::Answering(offer, by),
        Phase::Unsure(..) if table.may_answer(actor) => Row::Unsure,
        Phase::Asking(..) | Phase::Unsure(..) | Phase::Coached(_) => Row::Empty,
        Phase::Open if table.is_looking_back() => Row::LookingBack,
        Phase::Open if is_covered => Row::Empty,
        Phase::Open if game.is_over() => Row::Over,
        Phase::Open if game.plies() == 0 && matches!(audience, Audience::Near(_)) => Row::Sections,
        Phase::Open if table.has_link_to_send() => Row::Sending,
        Phase::Open | Phase::Weighing => Row::Playing {
            has_hints: Color::ALL
                .into_iter()
                .any(|color| actor.may_be(color) && table.offers_hints(color)),
            has_clock: game.terms.time.is_some(),
        },
    }
}

#[component]
pub(super) fn Actions(
    audience: Audience,
    is_covered: Memo<bool>,
    console: NodeRef<html::Div>,
) -> impl IntoView {
    let table = expect_context::<MatchState>();
    let row = table.memo(move |table| which_row(table, audience, is_covered.get()));
    let buttons = move || {
        let row = row.get();
        // A question takes the focus, to its harmless answer; so do buttons that replace the one that had it.
        if let Some(console) = console.get_untracked()
            && (matches!(row, Row::Answering(..) | Row::Unsure)
                || console.matches(":focus-within") == Ok(true))
        {
            focus::soon(move || {
                _ = focus::first_in(&console, "[autofocus]")
                    || focus::first_in(&console, ".actions button")
            });
        }
        match row {
            Row::Empty => ().into_any(),
            Row::Answering(offer, by) => view! { <Answers audience offer by /> }.into_any(),
            Row::Unsure => view! { <SecondThoughts audience /> }.into_any(),
            Row::LookingBack => view! { <Stepper /> }.into_any(),
            Row::Sending => view! { <SendButtons /> <Offers audience /> }.into_any(),
            row => view! { <Tools audience row /> }.into_any(),
        }
    };
    view! { <div class="actions">{buttons}</div> }
}

#[component]
fn Tools(audience: Audience, row: Row) -> impl IntoView {
    let (table, engine, actions) =
        (expect_context::<MatchState>(), expect_context::<EngineState>(), PlayActions::new());
    let actor = audience.actor();
    let hint = move || {
        engine.retry();
        table.send(Event::Hint(actor));
    };
    let own = match row {
        Row::Playing { has_hints, has_clock } => view! {
            <Offers audience />
            {has_hints.then(|| view! {
                <Tool icon=Symbol::Hint label=labels::hint() disabled=table.memo(move |it| !it.may_hint(actor)) on_press=hint />
            })}
            {has_clock.then(|| view! {
                <Tool icon=Symbol::Pause label=labels::pause() disabled=table.memo(|it| !it.clocks_started()) on_press=move || table.send(Event::Pause) />
            })}
        }
        .into_any(),
        Row::Sections => Tabs().into_any(),
        Row::Paused => view! {
            <Button look=Look::Primary on_press=move || table.send(Event::Resume)>{labels::resume()}</Button>
        }
        .into_any(),
        Row::EngineFailed => view! {
            <Button look=Look::Primary on_press=move || engine.retry()>{labels::try_again()}</Button>
            <TakeBack audience />
        }
        .into_any(),
        _ => view! {
            <Show when=move || table.read(|it| it.has_link_to_send()) fallback=move || view! { <TakeBack audience /> }>
                <SendButtons />
            </Show>
            <Tool icon=Symbol::Review label=labels::review() on_press=move || actions.review() />
            <Tool icon=Symbol::Retry label=labels::play_again() on_press=move || table.rematch() />
        }
        .into_any(),
    };
    let rest = match audience {
        Audience::Near(_) => view! {
            <Tool icon=Symbol::Plus label=labels::new_short() name=labels::new_game() on_press=move || actions.new_game() />
            <Tool icon=Symbol::Menu label=labels::menu() on_press=actions.to(Sheet::Menu) />
        }
        .into_any(),
        Audience::Both if row != Row::Paused => view! {
            <Tool icon=Symbol::Plus label=labels::new_short() name=labels::new_game() class="tool to-new" on_press=move || actions.new_game() />
            <Tool icon=Symbol::List label=labels::moves() class="tool to-moves" on_press=actions.to(Sheet::Moves) />
        }
        .into_any(),
        _ => ().into_any(),
    };
    (own, rest)
}

#[component]
fn Offers(audience: Audience) -> impl IntoView {
    view! {
        <TakeBack audience />
        <OfferTool audience offer=Offer::Draw icon=Symbol::Draw label=labels::draw_short() name=labels::offer_draw() />
        <OfferTool audience offer=Offer::Resign icon=Symbol::Flag label=labels::resign() name=labels::resign() />
    }
}

#[component]
pub(super) fn TakeBack(audience: Audience) -> impl IntoView {
    view! { <OfferTool audience offer=Offer::TakeBack icon=Symbol::Undo label=labels::take_back() name=labels::take_back() /> }
}

#[component]
fn OfferTool(
    audience: Audience,
    offer: Offer,
    icon: Symbol,
    label: &'static str,
    name: &'static str,
) -> impl IntoView {
    let (table, actor, guard) =
        (expect_context::<MatchState>(), audience.actor(), expect_context::<Guard>());
    let disabled = table.memo(move |table| !table.may_ask(actor, offer));
    let ask = move || {
        // Where no consent is needed, a second tap would take back a second move.
        guard.cover_all();
        table.send(Event::Ask(actor, offer));
    };
    view! { <Tool icon label name disabled on_press=ask /> }
}

#[component]
pub(super) fn SendButtons() -> impl IntoView {
    let (links, actions) = (expect_context::<Links>(), PlayActions::new());
    view! {
        <Button look=Look::Primary class="send" on_press=move || links.send()>{by_link::send_move()}</Button>
        <Tool icon=Symbol::Qr label=by_link::qr_code() on_press=actions.to(Sheet::Send) />
    }
}

#[component]
fn Answers(audience: Audience, offer: Offer, by: Color) -> impl IntoView {
    let (table, actor) = (expect_context::<MatchState>(), audience.actor());
    let (agree, refuse) = (labels::agree(offer), labels::refuse(offer));
    // Shared buttons can only guess who pressed them, so the guess can be put right.
    let may_correct = table.memo(move |it| actor == Actor::Shared && it.may_correct_asker());
    let correct = move || table.send(Event::Ask(Actor::Seat(!by), offer));
    let (yes, no) = if offer == Offer::Resign {
        (Look::Plain, Look::Primary)
    } else {
        (Look::Primary, Look::Plain)
    };
    view! {
        <Button look=yes on_press=move || table.send(Event::Yes(actor))>{agree}</Button>
        <Button look=no autofocus=true on_press=move || table.send(Event::No(actor))>{refuse}</Button>
        {move || may_correct.get().then(|| view! { <Button look=Look::Quiet on_press=correct>{words::it_is(!by)}</Button> })}
    }
}

#[component]
fn SecondThoughts(audience: Audience) -> impl IntoView {
    let (table, actor) = (expect_context::<MatchState>(), audience.actor());
    view! {
        <Button look=Look::Primary autofocus=true on_press=move || table.send(Event::No(actor))>{labels::think_again()}</Button>
        <Button on_press=move || table.send(Event::Yes(actor))>{labels::play_anyway()}</Button>
    }
}

#[component]
fn Stepper() -> impl IntoView {
    let table = expect_context::<MatchState>();
    let step = move |by: isize| {
        move || look_at(table, table.read(Table::plies_shown).saturating_add_signed(by))
    };
    view! {
        <IconButton icon=Symbol::First name=labels::first_move() on_press=step(isize::MIN) />
        <IconButton icon=Symbol::Previous name=labels::previous_move() on_press=step(-1) />
        <IconButton icon=Symbol::Next name=labels::next_move() on_press=step(1) />
        <IconButton icon=Symbol::Last name=labels::last_move() on_press=step(isize::MAX) />
        <Button look=Look::Primary on_press=step(isize::MAX)>{labels::back_to_game()}</Button>
    }
}
