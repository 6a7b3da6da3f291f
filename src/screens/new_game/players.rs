//! Who plays: a name to type, or someone to pick in one tap.

use kibitz_game::{MAX_NAME_CHARS, PersonId, Player};
use kibitz_profile::Opponent;
use kibitz_text::{people, words};
use leptos::prelude::*;
use strum::VariantArray;

use super::draft::{Draft, Sitter};
use crate::screens::avatar::everyone;
use crate::screens::who::folded_if_many;
use crate::ui::{Choices, Switch, TextField};

#[component]
pub(super) fn Players() -> impl IntoView {
    let draft = expect_context::<Draft>();
    let name = move |chair: usize, label: String| {
        let Sitter { chosen, name: typed, .. } = draft.sitter(chair);
        let placeholder = move || words::person(&draft.people.get(chosen.get()));
        view! { <TextField label placeholder max_length=MAX_NAME_CHARS value=typed on_input=move |name| typed.set(name) /> }
    };
    let friend = Signal::derive(move || draft.plan.read().friend.clone());
    let fields = move || {
        match draft.opponent.get() {
        Opponent::Here => [0, 1].map(|chair| name(chair, people::name_label(Player::VARIANTS[chair]).into())).into_any(),
        Opponent::Cpu | Opponent::Nearby => name(0, people::your_name().into()).into_any(),
        Opponent::Away => view! {
            {name(0, people::your_name().into())}
            <TextField label=people::their_name() max_length=MAX_NAME_CHARS value=friend on_input=move |name| draft.plan.write().friend = name />
        }
        .into_any(),
    }
    };
    let has_names = Memo::new(move |_| {
        draft.people.read(|it| it.all().len() > 2 || it.all().iter().any(|it| it.is_named()))
    });
    let offer_to_keep = move |chair: usize| {
        let offer = Memo::new(move |_| draft.offer_to_keep(chair));
        view! {
            <Show when=move || offer.read().is_some()>
                <Switch
                    label=move || offer.get().unwrap_or_default()
                    on=Signal::derive(move || draft.sitter(chair).is_same_person.get())
                    on_switch=move |on| draft.sitter(chair).is_same_person.set(on)
                />
            </Show>
        }
    };
    let chairs = move || {
        view! {
            <Chair chair=0 />
            <Show when=move || draft.opponent.get() == Opponent::Here><Chair chair=1 /></Show>
        }
        .into_any()
    };
    view! {
        <div class="pair names">{fields}</div>
        {[0, 1].map(offer_to_keep)}
        <Show when=move || has_names.get()>{folded_if_many(false, chairs, || None)}</Show>
    }
}

#[component]
fn Chair(chair: usize) -> impl IntoView {
    let draft = expect_context::<Draft>();
    let everyone = everyone();
    let seat = move |chair: usize, id: PersonId| draft.sitter(chair).choose(&draft.people.get(id));
    // Someone who is picked from the other chair changes places.
    let choose = move |id: PersonId| {
        if draft.opponent.get() == Opponent::Here
            && draft.person(1 - chair).is_some_and(|other| other.id == id)
        {
            seat(1 - chair, draft.sitter(chair).chosen.get());
        }
        seat(chair, id);
    };
    view! {
        <Choices
            legend=move || people::chair(draft.opponent.get(), Player::VARIANTS[chair])
            class="chips"
            options=everyone
            chosen=move || draft.person(chair).map_or(PersonId(0), |person| person.id)
            on_choose=choose
        />
    }
}
