use kibitz_game::Origin;
use kibitz_library::Standing;
use kibitz_text::{games, people};
use leptos::prelude::*;
use strum::VariantArray;

use super::Shelf;
use crate::screens::avatar;
use crate::screens::who::folded_if_many;
use crate::state::PeopleState;
use crate::ui::{Choice, Choices, IconButton, InputKind, Symbol, TextField};

/// Each of an enum's values, after the option of any.
fn any_or<T: VariantArray + Copy>(label: fn(T) -> &'static str) -> Vec<(Option<T>, Choice)> {
    let each = T::VARIANTS.iter().map(|&value| (Some(value), Choice::new(label(value))));
    [(None, Choice::new(games::any()))].into_iter().chain(each).collect()
}

#[component]
pub(super) fn Filters() -> impl IntoView {
    let (shelf, everyone) = (expect_context::<Shelf>(), expect_context::<PeopleState>());
    let place = shelf.place;
    let is_open =
        RwSignal::new(place.with_untracked(|it| it.standing.is_some() || it.origin.is_some()));
    let has_names =
        Memo::new(move |_| everyone.read(|all| all.all().iter().any(|it| it.is_named())));
    let each = avatar::everyone();
    let persons: Signal<Vec<_>> = Signal::derive(move || {
        [(None, Choice::new(people::everyone()))]
            .into_iter()
            .chain(each.get().into_iter().map(|(id, it)| (Some(id), it)))
            .collect()
    });
    // A filter that is out of sight would hide games without a word.
    let toggle = move || {
        is_open.set(!is_open.get());
        if !is_open.get() {
            shelf.narrow(|it| {
                (it.standing, it.origin, it.person) =
                    (None, None, it.person.filter(|_| has_names.get()))
            });
        }
    };
    let whose = move || {
        let choose = move |id| shelf.narrow(|it| it.person = id);
        view! { <Choices legend=games::whose() class="chips unlabelled" options=persons chosen=move || place.read().person on_choose=choose /> }.into_any()
    };
    let chosen = move || {
        let person = place.read().person;
        persons.get().into_iter().find(|(id, _)| *id == person).map(|(_, choice)| choice)
    };
    // Only someone can win or lose, so those two ask whose games are meant.
    let choose_standing = move |standing: Option<Standing>| {
        let someone =
            matches!(standing, Some(Standing::Won | Standing::Lost)).then(|| everyone.current().id);
        shelf.narrow(|it| (it.standing, it.person) = (standing, it.person.or(someone)));
    };
    let is_selecting = Signal::derive(move || shelf.selected.read().is_some());
    view! {
        <div class="games-search">
            <TextField
                label=games::search()
                placeholder=games::search_for()
                entry=InputKind::Search
                value=Signal::derive(move || place.read().search.clone())
                on_input=move |text| shelf.narrow(|it| it.search = text)
            />
            <IconButton icon=Symbol::Filter name=games::filter() pressed=is_open on_press=toggle />
            <IconButton icon=Symbol::Check name=games::select() pressed=is_selecting on_press=move || shelf.selected.set((!is_selecting.get()).then(Vec::new)) />
        </div>
        <Show when=move || has_names.get() || is_open.get()>
            {folded_if_many(false, whose, chosen)}
        </Show>
        <Show when=move || is_open.get()>
            <div class="games-filters">
                <Choices legend=games::result() options={any_or::<Standing>(games::standing)} chosen=move || place.read().standing on_choose=choose_standing />
                <Choices legend=games::origin() options={any_or::<Origin>(games::origin_name)} chosen=move || place.read().origin on_choose=move |it| shelf.narrow(|place| place.origin = it) />
            </div>
        </Show>
    }
}
