//! What a text held, when that is not simply one good game.

use std::rc::Rc;

use kibitz_game::Day;
use kibitz_pgn::{Cause, FlawKind, Reading};
use kibitz_rules::{Color, Position};
use kibitz_text::{games, import, labels, words};
use leptos::html;
use leptos::prelude::*;

use crate::screens::who::{WhichIsYou, WhoIsHere};
use crate::state::import::{Found, ImportState, is_doubtful};
use crate::state::{Navigation, PracticePlace, Screen};
use crate::ui::{Banner, Button, Each, Guard, Look, ShowMore, Symbol, focus};

const PICKS_AT_A_TIME: usize = 20;

#[component]
pub(super) fn FoundGames(found: Rc<Found>) -> impl IntoView {
    let (import, count) = (expect_context::<ImportState>(), found.count());
    if count == 1 && !found.is_backup() {
        return found
            .reading(0)
            .map(|reading| view! { <OpenAnyway reading takes_focus=true /> })
            .into_any();
    }
    let is_backup = found.is_backup();
    let heading = import::found(count, found.faulty, is_backup);
    let (found, shown) = (StoredValue::new_local(found), RwSignal::new(PICKS_AT_A_TIME));
    let guard = expect_context::<Guard>();
    // A second tap would replace the news of the first.
    let add_all = move || {
        guard.cover_all();
        import.add_all(found.get_value());
    };
    let is_busy = Signal::derive(move || import.progress.get().is_some());
    view! {
        <p class="found" tabindex="-1" node_ref={focus::on_arrival::<html::P>()}>{heading}</p>
        <Button look=Look::Primary disabled=is_busy on_press=add_all>{import::add_all()}</Button>
        <Banner text=import.news />
        <Show when=move || !is_backup && !import.news.read().is_empty()><Claim /></Show>
        <ul class="picks">
            <Each each=move || 0..shown.get().min(count) key=|index| *index let:index>
                <li>{found.read_value().reading(index).map(|reading| view! { <Pick number=index + 1 reading /> })}</li>
            </Each>
        </ul>
        {move || (shown.get() < count).then(|| view! { <ShowMore label=games::show_more() on_more=move || *shown.write() += PICKS_AT_A_TIME /> })}
    }
    .into_any()
}

/// Asks whose the games are, and then points to what becomes of them.
#[component]
fn Claim() -> impl IntoView {
    let (import, navigation) = (expect_context::<ImportState>(), expect_context::<Navigation>());
    let has_claimed = RwSignal::new(None);
    move || {
        match has_claimed.get() {
        None => view! { <WhichIsYou games=import.added_seats on_answer=move |claimed| has_claimed.set(Some(claimed))><WhoIsHere /></WhichIsYou> }.into_any(),
        Some(true) => view! {
            <p class="note" tabindex="-1" node_ref={focus::on_arrival::<html::P>()}>{import::being_reviewed()}</p>
            <Button icon=Symbol::Target on_press=move || navigation.go(Screen::Practice(PracticePlace::Overview))>{labels::practice()}</Button>
        }
        .into_any(),
        Some(false) => ().into_any(),
    }
    }
}

/// The way to open a doubtful game, or the part before a fault if there is such a part.
#[component]
fn OpenAnyway(reading: Reading, #[prop(optional)] takes_focus: bool) -> impl IntoView {
    let import = expect_context::<ImportState>();
    let has_part = !reading.game.moves.is_empty() || reading.game.start != Position::start();
    let label = match reading.flaw.as_ref().map(|flaw| &flaw.kind) {
        Some(FlawKind::Text(Cause::Variant(_))) => None,
        Some(FlawKind::ResultContradictsBoard { .. }) | None => Some(import::open_anyway()),
        Some(_) => has_part.then_some(import::open_part()),
    };
    let node_ref = if takes_focus { focus::on_arrival() } else { NodeRef::new() };
    label.map(|label| view! { <Button node_ref on_press=move || import.open(reading.clone())>{label}</Button> })
}

#[component]
fn Pick(number: usize, reading: Reading) -> impl IntoView {
    let (import, game) = (expect_context::<ImportState>(), &reading.game);
    let [white, black] =
        Color::ALL.map(|side| game.tag(side.pick("White", "Black")).unwrap_or(words::color(side)));
    let title = import::players(number, white, black);
    if is_doubtful(&reading) {
        let doubts = import::doubts(number, &reading);
        return view! { <div class="pick faulty"><b>{title}</b><p class="note error">{doubts}</p><OpenAnyway reading /></div> }.into_any();
    }
    let mut facts = words::date_and_length(game.tag("Date").and_then(Day::read), game.moves.len());
    facts.extend(game.tag("Event").into_iter().flat_map(|event| [" · ", event]));
    let score = game.score.map(import::score);
    view! {
        <Button look=Look::Bare class="pick" on_press=move || import.open(reading.clone())>
            <b>{title}</b>
            <span class="outcome">{score}</span>
            <span class="note">{facts}</span>
        </Button>
    }
    .into_any()
}
