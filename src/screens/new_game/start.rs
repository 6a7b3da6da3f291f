//! Starting from another position: Chess960, or odds.

use kibitz_game::Odds;
use kibitz_rules::{Color, Variant};
use kibitz_text::{labels, new_game};
use leptos::prelude::*;

use super::Draft;
use crate::board::PieceView;
use crate::ui::{Button, Choice, Choices, Fold, InputKind, Look, TextField};

#[component]
pub(super) fn VariantFold() -> impl IntoView {
    let draft = expect_context::<Draft>();
    let variant = Memo::new(move |_| draft.plan.read().variant);
    view! {
        <Fold title=new_game::variant() value=move || labels::variant(variant.get())>
            <Choices
                legend=new_game::variant()
                class="unlabelled"
                options=Choice::each(&Variant::ALL, labels::variant)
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
    let giver = move || odds.get().map_or(Color::Black, |odds| odds.giver);
    let pieces = move || odds.get().map_or(0, |odds| odds.pieces);
    let set = move |pieces: u16, giver: Color| {
        draft.plan.write().terms.odds = (pieces != 0).then_some(Odds { giver, pieces })
    };
    let place = move |place: u8| {
        let (role, bit) = (Odds::role_at(place), 1 << place);
        view! {
            <Button look=Look::Bare disabled={place == Odds::KING} pressed=Signal::derive(move || pieces() & bit != 0) on_press=move || set(pieces() ^ bit, giver())>
                <PieceView piece=role.of(Color::White) />
                <span class="unseen">{new_game::odds_place(role, Odds::square(Color::White, place))}</span>
            </Button>
        }
    };
    let summary = move |odds: Odds| {
        new_game::odds_given(
            &draft.name(odds.giver as usize),
            Odds::role_at(odds.places().next().unwrap_or(0)),
            odds.places().count(),
        )
    };
    let name = move |side: Color| draft.name(side as usize);
    view! {
        <Show when=move || draft.plan.read().variant == Variant::Standard>
            <Fold title=new_game::odds() value=move || odds.get().map_or(new_game::no_odds().into(), summary)>
                <fieldset class="choice">
                    <legend>{new_game::odds_piece()}</legend>
                    <div class="odds">{(8..16).chain(0..8).map(place).collect_view()}</div>
                </fieldset>
                <Show when=move || odds.get().is_some()>
                    <Choices
                        legend=new_game::odds_giver()
                        class="people"
                        options=Signal::derive(move || Choice::each(&Color::ALL, name))
                        chosen=giver
                        on_choose=move |giver| set(pieces(), giver)
                    />
                </Show>
            </Fold>
        </Show>
    }
}
