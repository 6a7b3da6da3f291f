//! Starting from another position: Chess960, or odds.

use kibitz_game::{Odds, Variant};
use kibitz_rules::{Color, Role};
use kibitz_text::{labels, new_game, words};
use leptos::prelude::*;
use strum::VariantArray;

use super::Draft;
use crate::ui::{Choice, Choices, Fold, InputKind, TextField};

#[component]
pub(super) fn VariantFold() -> impl IntoView {
    let draft = expect_context::<Draft>();
    let variant = Memo::new(move |_| draft.plan.read().variant);
    view! {
        <Fold title=new_game::variant() value=move || labels::variant(variant.get())>
            <Choices
                legend=new_game::variant()
                class="unlabelled"
                options=Choice::each(Variant::VARIANTS, labels::variant)
                chosen=move || variant.get()
                on_choose=move |variant| draft.plan.write().variant = variant
            />
            <Show when=move || variant.get() == Variant::Chess960>
                <p class="note">{new_game::chess960_note()}</p>
                <TextField
                    label=new_game::start_number()
                    placeholder=new_game::at_random()
                    entry=InputKind::Number
                    value=draft.start_number
                    invalid=Signal::derive(move || draft.is_bad_number())
                    on_input=move |text| draft.start_number.set(text)
                />
            </Show>
        </Fold>
    }
}

/// In a plan, the first player is White.
#[component]
pub(super) fn OddsFold() -> impl IntoView {
    let draft = expect_context::<Draft>();
    let odds = Memo::new(move |_| draft.plan.read().terms.odds);
    let roles = [None, Some(Role::Pawn), Some(Role::Knight), Some(Role::Rook), Some(Role::Queen)];
    let giver = move || odds.get().map_or(Color::Black, |odds| odds.giver);
    let set = move |role: Option<Role>, giver: Color| {
        draft.plan.write().terms.odds = role.map(|role| Odds { giver, role })
    };
    let name = move |side: Color| draft.name(side as usize);
    view! {
        <Show when=move || draft.plan.read().variant == Variant::Standard>
            <Fold title=new_game::odds() value=move || odds.get().map_or(new_game::no_odds().into(), |it| new_game::odds_given(&name(it.giver), it.role))>
                <Choices
                    legend=new_game::odds_piece()
                    options=Choice::each(&roles, |role| role.map_or(new_game::nothing(), words::role))
                    chosen=move || odds.get().map(|odds| odds.role)
                    on_choose=move |role| set(role, giver())
                />
                <Show when=move || odds.get().is_some()>
                    <Choices
                        legend=new_game::odds_giver()
                        class="people"
                        options=Signal::derive(move || Choice::each(&Color::ALL, name))
                        chosen=giver
                        on_choose=move |giver| set(odds.get().map(|odds| odds.role), giver)
                    />
                </Show>
            </Fold>
        </Show>
    }
}
