//! What a person is called, here and on other sites.

use kibitz_game::{MAX_NAME_CHARS, PersonId, tidy_name};
use kibitz_profile::{People, Person, listed_names};
use kibitz_text::{labels, people, words};
use leptos::prelude::*;

use crate::state::{MatchState, PeopleState};
use crate::ui::{Button, Each, Fold, InputKind, Look, Symbol, TextField};

/// Nothing is stored while a name is half typed.
#[component]
pub(super) fn NameField(id: PersonId) -> impl IntoView {
    let (people, table) = (expect_context::<PeopleState>(), expect_context::<MatchState>());
    let (typed, before) = (ArcRwSignal::new(None::<String>), RwSignal::new(None::<Person>));
    let is_taken = move |name: &str| people.read(|it| it.is_taken(name, id));
    let rename = move |name: &str| {
        people.change(id, |it| it.rename(name));
        table.hand_over(id, id);
    };
    let left = typed.clone();
    on_cleanup(move || {
        let Some(name) = left.get_untracked().filter(|it| !it.trim().is_empty()) else { return };
        leptos::task::spawn_local(async move {
            _ = untrack(|| (!is_taken(&name)).then(|| rename(&tidy_name(&name))))
        });
    });
    let typed = RwSignal::from(typed);
    let value = Signal::derive(move || typed.get().unwrap_or_else(|| people.get(id).name));
    let invalid = Memo::new(move |_| is_taken(&value.read()));
    let commit = move || {
        let name = typed.write().take_if(|name| !is_taken(name)).map(|name| tidy_name(&name));
        if let Some(name) = name.filter(|name| !name.is_empty() && *name != people.get(id).name) {
            before.set(Some(people.get(id)));
            rename(&name);
        }
    };
    let undo = move || _ = before.write().take().map(|before| rename(&before.name));
    view! {
        <div class="stack name-field">
            <TextField
                label=people::name()
                placeholder=move || words::person(&people.get(id))
                max_length=MAX_NAME_CHARS
                invalid
                value
                on_input=move |name| typed.set(Some(name))
                on_commit=commit
            />
            <Show when=move || invalid.get()><p class="note error" role="alert">{people::taken()}</p></Show>
            <Show when=move || before.read().is_some() && typed.read().is_none()>
                <p class="note" role="status">
                    {move || before.get().map(|before| people::renamed(&before, &people.get(id).name))} " "
                    <Button look=Look::Link on_press=undo>{labels::undo()}</Button>
                </p>
            </Show>
        </div>
    }
}

/// One name, or a whole class pasted in. Those that cannot be added stay in the box.
#[component]
pub(super) fn AddPeople() -> impl IntoView {
    let (people, open) = (expect_context::<PeopleState>(), RwSignal::new(false));
    let (typed, refused) = (RwSignal::new(String::new()), RwSignal::new(Vec::<String>::new()));
    let add = move || {
        let mut names = listed_names(&typed.get());
        let is_taken = |name: &String| people.read(|it| it.is_taken(name, PersonId(0)));
        names.retain(|name| is_taken(name) || people.add(name).is_none());
        typed.set(names.join("\n"));
        open.set(!names.is_empty());
        names.retain(is_taken);
        refused.set(names);
    };
    view! {
        <Fold title=people::add() open>
            <label class="field">
                <span>{people::names()}</span>
                <textarea rows="3" prop:value=move || typed.get() on:input:target=move |event| typed.set(event.target().value())></textarea>
            </label>
            <p class="note error" role="alert">{move || (!refused.read().is_empty()).then(|| people::not_added(&refused.read()))}</p>
            <Button icon=Symbol::Plus disabled=Signal::derive(move || typed.read().trim().is_empty()) on_press=add>{people::add_these()}</Button>
        </Fold>
        <Show when=move || people.read(People::is_full)><p class="note">{people::full()}</p></Show>
    }
}

/// Each is a name as a whole, commas and all.
#[component]
pub(super) fn Aliases(id: PersonId) -> impl IntoView {
    let (people, typed) = (expect_context::<PeopleState>(), RwSignal::new(String::new()));
    let aliases = Memo::new(move |_| {
        people.read(|it| it.record(id).map(|it| it.aliases.clone()).unwrap_or_default())
    });
    let add = move || {
        let alias = std::mem::take(&mut *typed.write());
        people.change(id, |it| it.claim(&alias));
    };
    let alias = move |alias: String| {
        let (shown, name) = (alias.clone(), people::drop_alias(&alias));
        view! {
            <Button icon=Symbol::Close on_press=move || people.change(id, |it| it.aliases.retain(|it| *it != alias))>
                <bdi aria-hidden="true">{shown}</bdi><span class="unseen">{name}</span>
            </Button>
        }
    };
    view! {
        <TextField label=people::alias() entry=InputKind::Code max_length=MAX_NAME_CHARS value=typed on_input=move |name| typed.set(name) on_commit=add />
        <div class="claims"><Each each=move || aliases.get() key=Clone::clone children=alias /></div>
        <p class="note">{people::aliases_note()}</p>
    }
}
