//! Pairing with a phone nearby.

mod scanner;

use kibitz_pairing::{Code, CodeKind, LINK_PART};
use kibitz_profile::Opponent;
use kibitz_text::{labels, nearby};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use self::scanner::Scanner;
use crate::platform::exchange::{self, Handed};
use crate::platform::page;
use crate::state::nearby::{Pairing, PairingStage};
use crate::state::{Links, MatchState, Navigation, Sheet};
use crate::ui::{self, Button, InputKind, Loading, Look, QrCode, Symbol, TextField};

/// It lasts as long as the connection, of which the sheet is only the beginning.
#[component]
pub(crate) fn Nearby() -> impl IntoView {
    let invitation = expect_context::<Links>().pairing.get_untracked().unwrap_or_default();
    let (session, navigation) = (Pairing::begin(&invitation), expect_context::<Navigation>());
    let (table, links) = (expect_context::<MatchState>(), expect_context::<Links>());
    let is_inviter = invitation.is_empty();
    let by_link = move || match table.read(|it| it.awaits_pairing()) {
        true if table.read(|it| it.has_link_to_send()) => navigation.show(Sheet::Send),
        true => {
            table.send(kibitz_table::Event::ByLink);
            navigation.close_sheet();
        }
        false => navigation.show(Sheet::NewGame(Opponent::Away)),
    };
    let failure = Memo::new(move |_| {
        if let PairingStage::Failed(why) = session.stage.get() { Some(why) } else { None }
    });
    let contents = move || {
        match (failure.get(), session.own_code.get()) {
        (Some(why), _) => view! {
            <p class="banner fault" role="alert">{why}</p>
            {is_inviter.then(|| view! { <Button on_press=move || links.pair(String::new())>{labels::try_again()}</Button> })}
        }
        .into_any(),
        (None, Some(code)) => view! { <Codes session code /> }.into_any(),
        (None, None) => view! { <Loading /> }.into_any(),
    }
    };
    view! {
        <Show when=move || navigation.sheet.get() == Some(Sheet::Pair)>
            <ui::Sheet title=labels::opponent(Opponent::Nearby) on_close=move || navigation.close_sheet()>
                {contents}
                <Button look=Look::Quiet icon=Symbol::Link on_press=by_link>{nearby::by_link()}</Button>
            </ui::Sheet>
        </Show>
    }
}

#[component]
fn Codes(session: Pairing, code: Code) -> impl IntoView {
    let is_inviter = code.kind == CodeKind::Invitation;
    let text = StoredValue::new(if is_inviter {
        format!("{}#{LINK_PART}{code}", page::address())
    } else {
        code.to_string()
    });
    let (typed, fault, news) = (RwSignal::new(String::new()), RwSignal::new(""), RwSignal::new(""));
    let is_scanning = RwSignal::new(false);
    let copy = move || {
        let text = text.get_value();
        spawn_local(async move {
            _ = (exchange::copy(&text).await == Handed::Copied)
                .then(|| news.try_set(nearby::copied()))
        });
    };
    let enter = move |text: String| {
        is_scanning.set(false);
        fault.set("");
        _ = session.enter(&text).map_err(|why| fault.set(why));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        enter(typed.get_untracked());
    };
    let refuse = move || {
        is_scanning.set(false);
        fault.set(nearby::no_camera());
    };
    let status = move || match session.stage.get() {
        PairingStage::Connecting => nearby::connecting(),
        PairingStage::Overdue => nearby::still_waiting(),
        _ => news.get(),
    };
    view! {
        <p>{if is_inviter { nearby::invite() } else { nearby::answer() }}</p>
        <Show when=move || is_scanning.get() fallback=move || view! { <QrCode text=text.get_value() label=nearby::own_code() too_long="" /> }>
            <Scanner on_read=enter on_refusal=refuse />
        </Show>
        <code class="pairing-code" data-pairing=text.get_value()>{text.get_value()}</code>
        <div class="pair">
            <Button icon=Symbol::Copy on_press=copy>{nearby::copy()}</Button>
            {is_inviter.then(|| view! {
                <Button icon=Symbol::Qr pressed=is_scanning on_press=move || is_scanning.set(!is_scanning.get())>{nearby::scan()}</Button>
            })}
        </div>
        {is_inviter.then(|| view! {
            <form class="their-code" on:submit=submit>
                <TextField label=nearby::their_code() entry=InputKind::Code max_length=2000 value=typed on_input=move |text| typed.set(text) />
                <button class="button primary">{nearby::connect()}</button>
            </form>
        })}
        <p class="note error" role="alert">{fault}</p>
        <p class="note" role="status">{status}</p>
    }
}
