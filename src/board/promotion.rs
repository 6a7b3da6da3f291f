use kibitz_board::{Facing, Gesture};
use kibitz_rules::{Role, Square};
use kibitz_text::{labels, words};
use leptos::html;
use leptos::prelude::*;

use super::{Parts, PieceView, keyboard};
use crate::ui::{Button, Look, Symbol, focus, use_guard};

#[component]
pub(super) fn PromotionPicker(parts: Parts) -> impl IntoView {
    let target = Memo::new(move |_| parts.scene.read().promoting.map(|(_, to)| to));
    let give_back = move |now: &Option<Square>, before: Option<&Option<Square>>, _| {
        if let (None, Some(&Some(square))) = (now, before) {
            keyboard::focus(parts, square);
        }
    };
    Effect::watch(move || target.get(), give_back, false);
    view! {
        <Show when=move || target.get().is_some()>
            <Options parts />
        </Show>
    }
}

#[component]
fn Options(parts: Parts) -> impl IntoView {
    let scene = parts.scene.get_untracked();
    let is_far = scene.facing != Facing::Near && scene.turn != scene.bottom;
    let card = NodeRef::<html::Div>::new();
    card.on_load(|card| _ = focus::first_in(&card, "button"));
    let option = move |role: Role| {
        view! {
            <Button look=Look::Bare on_press=move || parts.report(Gesture::Promote(role))>
                <PieceView piece=role.of(scene.turn) />
                <span>{words::role(role)}</span>
            </Button>
        }
    };
    let is_guarded = use_guard();
    let cancel = move || parts.report(Gesture::Cancel);
    view! {
        <div
            class="promotion"
            role="group"
            aria-label=labels::promote_to()
            on:keydown=move |event| _ = (event.key() == "Escape").then(cancel)
            on:pointerdown=move |event| {
                if event.target() == event.current_target() && !is_guarded.get_untracked() {
                    cancel();
                }
            }
        >
            <div class="card" class:far=is_far node_ref=card>
                <p>{labels::promote_to()}</p>
                {Role::PROMOTIONS.map(option)}
                <Button look=Look::Bare class="cancel" icon=Symbol::Close on_press=cancel>{labels::cancel()}</Button>
            </div>
        </div>
    }
}
