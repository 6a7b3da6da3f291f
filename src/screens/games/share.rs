//! Sending a game out as a link, as PGN or as FEN.

use kibitz_game::{GameId, Link};
use kibitz_library::{StoredGame, Summary, file_name};
use kibitz_rules::{Color, History};
use kibitz_table::Event;
use kibitz_text::{by_link, share, share::Form, storage, words};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::summary::GameSummary;
use crate::platform::effects::{effect, resource};
use crate::platform::exchange::{self, Handed, Shared};
use crate::state::backup::pgn_of;
use crate::state::{Links, MatchState, Navigation, PeopleState, Sheet};
use crate::ui::{self, Button, Look, QrCode, Symbol, Tool};

/// What the last button did.
#[derive(Clone, PartialEq)]
enum Report {
    Said(String),
    /// The browser would not take this text.
    ByHand(String),
}

pub(crate) fn share_sheet(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Share(id) => view! { <ShareSheet id /> }.into_any(),
        Sheet::Send => SendSheet().into_any(),
        _ => PositionSheet().into_any(),
    }
}

#[component]
fn ShareSheet(id: GameId) -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let loaded = resource(move || table.game(id));
    let forms = |stored| match stored {
        Ok(stored) => view! { <Forms stored /> }.into_any(),
        Err(error) => view! { <p role="alert">{storage::not_opened(error)}</p> }.into_any(),
    };
    view! {
        <ui::Sheet title=share::share_game() on_close=move || navigation.close_sheet()>
            {move || loaded.get().map(forms)}
        </ui::Sheet>
    }
}

#[component]
fn Forms(stored: StoredGame) -> impl IntoView {
    let (pgn, game) = (pgn_of(&stored), stored.game);
    let (table, report) =
        (expect_context::<MatchState>(), RwSignal::new(Report::Said(String::new())));
    // While looking back, the position meant is the one in view.
    let shown =
        untrack(|| table.read(|table| (table.game().id == game.id).then(|| table.plies_shown())));
    let fen = game.history().up_to(shown.unwrap_or(usize::MAX)).position().portable_fen();
    // While a game by link goes on, its link is for the other player, who needs their seat.
    let is_for_friend = game.away().is_some() && !game.is_over();
    let link =
        Links::address(&if is_for_friend { Link::to_send(&game) } else { Link::to_share(&game) });
    effect(move || _ = (is_for_friend && shown.is_some()).then(|| table.send(Event::Sent)));
    let [white, black] = Color::ALL.map(|color| words::seat(&game.seats[color]));
    let file = file_name(
        &[&white, &black, &game.date.map(|day| day.to_string()).unwrap_or_default()],
        "pgn",
    );
    let text = pgn.clone();
    let download = move || {
        exchange::download(&file, &text);
        report.set(Report::Said(share::downloaded(&file)));
    };
    let summary = Summary { fen: fen.clone(), ..Summary::of(&game) };
    let side = expect_context::<PeopleState>().read(|it| summary.side_shown(None, it));
    view! {
        <div class="row plain"><GameSummary summary side /></div>
        <FormRow form=Form::Link text=link.clone() report />
        <FormRow form=Form::Pgn text=pgn report>
            <Tool icon=Symbol::Download label=share::download() name=share::download_pgn() on_press=download />
        </FormRow>
        <FormRow form=Form::Fen text=fen report />
        <Outcome report />
        <QrCode text=link label=share::qr_of_link() too_long=share::too_long_for_qr() />
    }
}

/// The link of a game by link, to be scanned across a table or copied by hand.
#[component]
fn SendSheet() -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let game = untrack(|| table.read(|table| table.game().clone()));
    let (link, report) =
        (Links::address(&Link::to_send(&game)), RwSignal::new(Report::Said(String::new())));
    // Once it has been shown, there is no telling who has seen it.
    effect(move || table.send(Event::Sent));
    view! {
        <ui::Sheet title=by_link::send_move() on_close=move || navigation.close_sheet()>
            <p>{by_link::scan(&game)}</p>
            <QrCode text=link.clone() label=share::qr_of_link() too_long=share::too_long_for_qr() />
            <FormRow form=Form::Link text=link report />
            <Outcome report />
            <PasteLink />
        </ui::Sheet>
    }
}

#[component]
fn PositionSheet() -> impl IntoView {
    let (navigation, report) =
        (expect_context::<Navigation>(), RwSignal::new(Report::Said(String::new())));
    let forms = untrack(|| navigation.set_up_position()).map(|position| {
        let link = Links::address(&Link::new(History::new(position)));
        view! {
            <p>{share::scan_position()}</p>
            <QrCode text=link.clone() label=share::qr_of_link() too_long=share::too_long_for_qr() />
            <FormRow form=Form::Link text=link report />
            <FormRow form=Form::Fen text=position.portable_fen() report />
        }
    });
    view! {
        <ui::Sheet title=share::position() on_close=move || navigation.close_sheet()>
            {forms}
            <Outcome report />
        </ui::Sheet>
    }
}

/// One form of the game, and its buttons.
#[component]
fn FormRow(
    form: Form,
    text: String,
    report: RwSignal<Report>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let text = StoredValue::new(text);
    let hand_over = move |kind: Option<Shared>| {
        let text = text.get_value();
        spawn_local(async move {
            let handed = match kind {
                Some(kind) => exchange::share(kind, &text).await,
                None => exchange::copy(&text).await,
            };
            match handed {
                Handed::Copied => _ = report.try_set(Report::Said(share::copied(form).into())),
                Handed::Failed => _ = report.try_set(Report::ByHand(text)),
                Handed::Shared | Handed::Withheld => {}
            }
        });
    };
    let kind = if form == Form::Link { Shared::Address } else { Shared::Text };
    view! {
        <div class="share-form">
            <p><b>{share::form_title(form)}</b><span class="note">{share::form_note(form)}</span></p>
            <Tool icon=Symbol::Copy label=share::copy() name=share::copy_form(form) on_press=move || hand_over(None) />
            {share::send_form(form).filter(|_| exchange::can_share()).map(|name| view! {
                <Tool icon=Symbol::Share label=share::send() name on_press=move || hand_over(Some(kind)) />
            })}
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn Outcome(report: RwSignal<Report>) -> impl IntoView {
    let shown = move || match report.get() {
        Report::Said(sentence) => {
            view! { <p class="banner">{(!sentence.is_empty()).then_some(sentence)}</p> }.into_any()
        }
        Report::ByHand(text) => {
            let area = NodeRef::<html::Textarea>::new();
            effect(move || {
                let Some(area) = area.get() else { return };
                area.set_value(&text);
                area.select();
                _ = area.focus();
            });
            view! { <label class="field"><span>{share::copy_by_hand()}</span><textarea readonly rows="4" node_ref=area></textarea></label> }.into_any()
        }
    };
    view! { <div class="share-report" role="status">{shown}</div> }
}

/// On an iPhone a link opens in Safari, whose storage is apart from the Home Screen app's.
#[component]
pub(super) fn PasteLink() -> impl IntoView {
    let links = expect_context::<Links>();
    view! { <Button look=Look::Quiet icon=Symbol::Link on_press=move || links.paste()>{by_link::paste()}</Button> }
}
