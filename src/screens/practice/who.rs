//! Whose practice this is, and under which name their imported games were played.

use kibitz_game::{Origin, Seat};
use kibitz_library::Query;
use kibitz_practice::RECENT_GAMES;
use leptos::prelude::*;

use super::Round;
use crate::screens::avatar::person_choice;
use crate::state::{LibraryState, SettingsState};
use crate::text::practice as words;
use crate::ui::{Button, Choices};

const NAMES_OFFERED: usize = 4;

#[component]
pub(super) fn Who() -> impl IntoView {
    let Round { people, dossier, .. } = expect_context();
    let (library, settings) = (expect_context::<LibraryState>(), expect_context::<SettingsState>());
    let imported = LocalResource::new(move || async move {
        let query = Query { origin: Some(Origin::Imported), ..Query::default() };
        library.get().list(&query, RECENT_GAMES).await.unwrap_or_default()
    });
    // Nobody is asked who already has a seat in one of these games.
    let strangers = move || {
        let (listing, person) = (imported.get()?, people.get(dossier.person.get()));
        let summaries = listing.cards.iter().flat_map(|card| &card.summary);
        let seats: Vec<&Seat> = summaries.flat_map(|summary| &summary.seats.0).collect();
        let is_free = |seat: &Seat| people.read(|all| all.all().iter().all(|it| !it.sits_in(seat)));
        let mut names: Vec<&Seat> =
            seats.iter().copied().filter(|it| matches!(it, Seat::Name(_)) && is_free(it)).collect();
        names.sort_by_key(|&name| {
            (std::cmp::Reverse(seats.iter().filter(|&&it| it == name).count()), name.name())
        });
        names.dedup();
        let names: Vec<String> =
            names.iter().filter_map(|it| it.name()).take(NAMES_OFFERED).map(String::from).collect();
        (!names.is_empty() && !seats.iter().any(|seat| person.sits_in(seat))).then_some(names)
    };
    let claim = move |name: String| {
        let label = name.clone();
        let press = move || people.change(dossier.person.get(), |it| it.aliases.push(name.clone()));
        view! { <Button on_press=press>{label}</Button> }
    };
    view! {
        <Choices
            legend=words::WHOSE
            class="chips unlabelled"
            options=Signal::derive(move || people.read(|it| it.all().iter().map(person_choice).collect::<Vec<_>>()))
            chosen=move || dossier.person.get()
            on_choose=move |id| settings.change(|it| it.practising = Some(id))
        />
        {move || strangers().map(|names| view! {
            <section class="practice-card stack">
                <h2>{words::WHICH_IS_YOU}</h2>
                <p class="note">{words::WHY_ASK}</p>
                <div class="claims">{names.into_iter().map(claim).collect_view()}</div>
            </section>
        })}
    }
}
