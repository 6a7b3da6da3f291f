//! What a person is called, here and on other sites.

use kibitz_game::{MAX_NAME_CHARS, PersonId, tidy_name};
use kibitz_profile::{Membership, NameTyped, Person};
use kibitz_text::{labels, people, words};
use leptos::prelude::*;

use crate::state::{MatchState, PeopleState, SettingsState, Toasts};
use crate::ui::{Button, Each, InputKind, Look, Symbol, TextField};

/// The acts that typing a name can lead to. They outlive the field.
#[derive(Clone, Copy)]
struct Naming {
    id: PersonId,
    people: PeopleState,
    table: MatchState,
    settings: SettingsState,
    toasts: Toasts,
}

impl Naming {
    fn meaning(self, name: &str) -> NameTyped {
        self.people.household(|it| {
            it.name_typed(&self.people.get(self.id), name, self.table.in_progress())
        })
    }

    fn rename(self, name: &str) {
        self.people.change(self.id, |it| it.rename(name));
        self.table.hand_over(self.id, self.id);
    }

    /// Someone new takes the chair, with the game in progress if there is one.
    fn add(self, name: &str) -> Option<PersonId> {
        let new = self.people.add(name)?;
        self.table.hand_over(self.id, new);
        self.settings.change(|it| {
            it.plan.people = it.plan.people.map(|id| if id == self.id { new } else { id })
        });
        Some(new)
    }

    /// The field has gone with its question unanswered. Nothing passes to anyone unless they say so.
    fn leave(self, name: String) {
        let person = self.people.get(self.id);
        match (!person.is_named()).then(|| self.add(&name)).flatten() {
            Some(new) => {
                let [news, answer] = people::kept_apart(&name, &person);
                self.toasts.offer(news, answer, move || {
                    self.people.set_membership(self.id, Membership::JoinedTo(new))
                });
            }
            None => {
                let [question, answer] = people::same_person(&name, &person);
                self.toasts.offer(question, answer, move || self.rename(&name));
            }
        }
    }
}

/// Nothing is stored while a name is half typed. `is_chair` says that whoever types may be someone else.
#[component]
pub(in crate::screens) fn NameField(
    id: PersonId,
    label: String,
    #[prop(optional)] is_chair: bool,
) -> impl IntoView {
    let naming @ Naming { people, .. } = Naming {
        id,
        people: expect_context(),
        table: expect_context(),
        settings: expect_context(),
        toasts: expect_context(),
    };
    let (typed, before) = (ArcRwSignal::new(None::<String>), RwSignal::new(None::<Person>));
    let meaning = move |name: &str| match naming.meaning(name) {
        NameTyped::SomeoneNew if !is_chair => NameTyped::Names,
        meaning => meaning,
    };
    let left = typed.clone();
    on_cleanup(move || {
        let Some(name) = left.get_untracked().map(|name| tidy_name(&name)) else { return };
        leptos::task::spawn_local(async move {
            untrack(|| match meaning(&name) {
                NameTyped::Names => naming.rename(&name),
                NameTyped::SomeoneNew => naming.leave(name),
                NameTyped::Unchanged | NameTyped::Taken(_) => {}
            });
        });
    });
    let typed = RwSignal::from(typed);
    let value = Signal::derive(move || typed.get().unwrap_or_else(|| people.get(id).name));
    let meaning = Memo::new(move |_| meaning(&value.read()));
    let is_taken = Signal::derive(move || matches!(meaning.get(), NameTyped::Taken(_)));
    let take_typed = move || tidy_name(&typed.write().take().unwrap_or_default());
    let rename = move || {
        before.set(Some(people.get(id)));
        naming.rename(&take_typed());
    };
    let commit = move || {
        untrack(|| match meaning.get() {
            NameTyped::Names => rename(),
            NameTyped::Unchanged => typed.set(None),
            NameTyped::Taken(_) | NameTyped::SomeoneNew => {}
        });
    };
    let undo = move || _ = before.write().take().map(|before| naming.rename(&before.name));
    let sentences = move || people::same_person(value.read().trim(), &people.get(id));
    view! {
        <div class="stack name-field">
            <TextField
                label
                placeholder=move || words::person(&people.get(id))
                max_length=MAX_NAME_CHARS
                invalid=is_taken
                value
                on_input=move |name| typed.set(Some(name))
                on_commit=commit
            />
            <Show when=move || is_taken.get()><p class="note error" role="alert">{people::taken()}</p></Show>
            <Show when=move || meaning.get() == NameTyped::SomeoneNew>
                <p class="note">{move || sentences()[0].clone()}</p>
                <div class="pair">
                    <Button on_press=rename>{move || sentences()[1].clone()}</Button>
                    <Button disabled=Signal::derive(move || people.read(|it| it.is_full())) on_press=move || _ = naming.add(&take_typed())>{people::someone_new()}</Button>
                </div>
            </Show>
            <Show when=move || before.read().is_some() && meaning.get() == NameTyped::Unchanged>
                <p class="note" role="status">
                    {move || before.get().map(|before| people::renamed(&before, &people.get(id).name))} " "
                    <Button look=Look::Link on_press=undo>{labels::undo()}</Button>
                </p>
            </Show>
        </div>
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
