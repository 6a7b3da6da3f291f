//! Entering a game that was played over the board: its moves, and then who, when and how it ended.

use kibitz_analysis::{
    Action, Edit, GameDetails, Misread, Panel, TreeEditor, recorded, suggestions,
};
use kibitz_game::{Day, Outcome};
use kibitz_rules::{ByColor, Color, Move};
use kibitz_text::{faults, labels, review::analysis, words};
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::TreeTool;
use crate::state::review::ReviewState;
use crate::ui::{Button, Choice, Choices, Each, InputKind, Look, Symbol, TextField, Tool, focus};

const FIELD: &str = ".move-entry input";

/// The field stays open, and with it a phone's keyboard, from one move to the next.
#[component]
pub(super) fn MoveEntry() -> impl IntoView {
    let (review, field) = (expect_context::<ReviewState>(), focus::on_arrival::<html::Input>());
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let position = review.memo(|study| *study.editor().path().position());
    let offered = Memo::new(move |_| suggestions(&position.read(), &typed.read()));
    let play = move |mv: Move| {
        review.edit(Edit::Play(mv));
        typed.set(String::new());
        fault.set(String::new());
    };
    let take = move |text: &str| match review.type_in(text) {
        Ok(()) => typed.set(String::new()),
        Err(Misread { rest, error }) => {
            typed.set(rest);
            fault.set(faults::written_move(&position.get(), error));
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        take(&typed.get());
    };
    let input = move |text: String| {
        fault.set(String::new());
        typed.set(text.clone());
        if text.ends_with(' ') {
            take(&text);
        }
    };
    let suggestion = move |(mv, san): (Move, String)| {
        let press = move || {
            play(mv);
            field.get().map(|field| field.focus());
        };
        view! { <Button on_press=press on:mousedown=|event| event.prevent_default()>{san}</Button> }
    };
    let prompt = review.memo(analysis::move_prompt);
    view! {
        <form class="move-entry" on:submit=submit>
            <TextField
                label=move || prompt.get()
                placeholder=move || prompt.get()
                entry=InputKind::Code
                max_length=8000
                node_ref=field
                value=typed
                invalid=Signal::derive(move || !fault.read().is_empty())
                on_input=input
            />
            <button class="button primary">{analysis::add_move()}</button>
            <div class="suggestions">
                <p class="note error" role="alert">{fault}</p>
                <Show when=move || fault.read().is_empty()>
                    <Each each=move || offered.get().into_iter().enumerate() key=Clone::clone children=move |(_, it)| suggestion(it) />
                </Show>
            </div>
        </form>
    }
}

#[component]
pub(super) fn Tools() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let correct = move || {
        review.act(Action::Previous);
        document().body().map(|body| focus::first_in(&body, FIELD));
    };
    let is_empty = review.memo(|study| study.game().plies() == 0);
    view! {
        <div class="offers">
            <Tool icon=Symbol::Edit label=analysis::correct() disabled=review.memo(|it| !it.offers(Action::Previous)) on_press=correct />
            <TreeTool icon=Symbol::Trash label=labels::delete() edit=Edit::Delete is_open=TreeEditor::can_delete />
            <TreeTool icon=Symbol::Undo label=labels::undo() edit=Edit::Undo is_open=TreeEditor::can_undo />
            <Tool icon=Symbol::Check label=analysis::finish() disabled=is_empty on_press=move || review.edit(Edit::Open(Panel::Details)) />
        </div>
    }
}

#[component]
pub(super) fn DetailsForm() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let details = review.memo(|study| study.editor().details());
    let GameDetails { names, date, .. } = details.get_untracked();
    // They are saved as they are typed, and shown as typed rather than as tidied.
    let (names, date) =
        (ByColor(names.0.map(RwSignal::new)), date.map(|day| day.to_string().replace('.', "-")));
    let date = RwSignal::new(date.unwrap_or_default());
    let is_bad = Signal::derive(move || {
        !date.read().trim().is_empty() && Day::read_whole(&date.read()).is_none()
    });
    let describe = move |result: Option<Outcome>| {
        let date = if is_bad.get() { details.read().date } else { Day::read_whole(&date.read()) };
        review.edit(Edit::Describe(GameDetails {
            names: ByColor::from_fn(|color| names[color].get()),
            date,
            result,
        }));
    };
    let type_into = move |field: RwSignal<String>| {
        move |text: String| {
            field.set(text);
            untrack(|| describe(details.get().result));
        }
    };
    let name = move |color: Color| {
        let node_ref = if color == Color::White { focus::on_arrival() } else { NodeRef::new() };
        view! { <TextField label=words::color(color) node_ref value=names[color] on_input=type_into(names[color]) /> }
    };
    let results =
        [Some(Color::White), None, Some(Color::Black)].map(|winner| Some(recorded(winner)));
    let results = Choice::each(&[&results[..], &[None]].concat(), analysis::result_name);
    let is_result_open = review.memo(|it| it.editor().is_result_open());
    let waiting = review.memo(|it| it.game().tree().waiting.len());
    view! {
        <div class="details stack">
            <div class="pair">{Color::ALL.map(name)}</div>
            <TextField label=analysis::date() entry=InputKind::Code max_length=10 value=date invalid=is_bad on_input=type_into(date) />
            <p class="note error" role="alert">{move || is_bad.get().then_some(analysis::bad_date())}</p>
            {move || is_result_open.get().then(|| view! { <Choices legend=analysis::result() options=results.clone() chosen=move || details.read().result on_choose=describe />
            })}
            {move || (waiting.get() > 0).then(|| view! { <p class="note">{analysis::waiting_moves(waiting.get())}</p> })}
            <div class="pair">
                <Button on_press=move || review.edit(Edit::Open(Panel::Scoresheet))>{analysis::back_to_moves()}</Button>
                <Button look=Look::Primary disabled=is_bad on_press=move || review.edit(Edit::Finish)>{analysis::save_game()}</Button>
            </div>
        </div>
    }
}
