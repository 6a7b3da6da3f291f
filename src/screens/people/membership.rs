//! Removing someone, joining two people, and undoing either.

use kibitz_game::PersonId;
use kibitz_profile::{Membership, People, Person};
use kibitz_text::{labels, people, words};
use leptos::prelude::*;

use crate::state::PeopleState;
use crate::ui::{Button, Each, Guard, Look};

#[component]
pub(super) fn JoinOrRemove(id: PersonId) -> impl IntoView {
    #[derive(Clone, Copy)]
    enum Question {
        Remove,
        Join,
    }
    let (people, guard) = (expect_context::<PeopleState>(), expect_context::<Guard>());
    let question = RwSignal::new(None);
    let settle = move |membership: Membership| {
        guard.cover_all();
        people.set_membership(id, membership);
    };
    let join_to = move |other: &Person| {
        let (name, other) = (words::person(other), other.id);
        view! { <Button on_press=move || settle(Membership::JoinedTo(other))>{name}</Button> }
    };
    move || {
        match question.get() {
        None => view! {
            <div class="pair">
                <Button look=Look::Quiet on_press=move || question.set(Some(Question::Join))>{people::join()}</Button>
                <Button look=Look::Quiet on_press=move || question.set(Some(Question::Remove))>{people::remove()}</Button>
            </div>
        }
        .into_any(),
        Some(Question::Remove) => view! {
            <p role="alert">{move || people::remove_question(&people.get(id))}</p>
            <div class="pair">
                <Button on_press=move || settle(Membership::Removed)>{people::remove()}</Button>
                <Button look=Look::Primary on_press=move || question.set(None)>{people::keep()}</Button>
            </div>
        }
        .into_any(),
        Some(Question::Join) => view! {
            <p role="alert">{people::same_as()}</p>
            <p class="note">{people::join_note()}</p>
            <div class="claims">{people.read(|all| all.all().iter().filter(|it| it.id != id).map(join_to).collect_view())}</div>
            <Button look=Look::Quiet on_press=move || question.set(None)>{labels::cancel()}</Button>
        }
        .into_any(),
    }
    }
}

/// Those who were removed or joined to someone, each with the way back.
#[component]
pub(super) fn Departed() -> impl IntoView {
    let (people, guard) = (expect_context::<PeopleState>(), expect_context::<Guard>());
    let departed = Memo::new(move |_| {
        let line = |person: &Person| match person.membership {
            _ if person.is_blank() => None,
            Membership::Here => None,
            Membership::Removed => Some((person.id, people::removed(person), people::bring_back())),
            Membership::JoinedTo(to) => {
                Some((person.id, people::joined(person, &people.get(to)), people::separate()))
            }
        };
        people.read(|all| all.records().to_vec()).iter().filter_map(line).collect::<Vec<_>>()
    });
    let is_full = Memo::new(move |_| people.read(People::is_full));
    let line = move |(id, sentence, undo): (PersonId, String, &'static str)| {
        let bring_back = move || {
            guard.cover_all();
            people.set_membership(id, Membership::Here);
        };
        view! {
            <div class="undoable" role="group" aria-label=sentence.clone()>
                <p class="note">{sentence.clone()}</p>
                <Button disabled=is_full on_press=bring_back>{undo}</Button>
            </div>
        }
    };
    view! { <Each each=move || departed.get() key=Clone::clone children=line /> }
}
