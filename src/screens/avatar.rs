use kibitz_game::{PersonId, Seat};
use kibitz_profile::Person;
use kibitz_rules::{Color, Role};
use kibitz_text::words;
use leptos::prelude::*;

use crate::board::PieceView;
use crate::state::{PeopleState, picture_address, portrait_address};
use crate::ui::Choice;

/// The CPU's portrait or a named person's picture, and otherwise their king.
#[component]
pub(super) fn Avatar(#[prop(into)] seat: Signal<Seat>, color: Color) -> impl IntoView {
    let people = expect_context::<PeopleState>();
    let address = Memo::new(move |_| match seat.get() {
        Seat::Cpu(level) => Some(portrait_address(level)),
        seat => people.read(|people| {
            people.in_seat(&seat).filter(|it| it.is_named()).map(|it| picture_address(it.picture))
        }),
    });
    view! {
        <span class="avatar" class:pictured=move || address.read().is_some()>
            {move || address.get().map(|src| view! { <img src=src alt="" /> })}
            <PieceView piece=Role::King.of(color) />
        </span>
    }
}

/// Everyone on the device, as options to choose from.
pub(super) fn everyone() -> Signal<Vec<(PersonId, Choice)>> {
    let people = expect_context::<PeopleState>();
    let option = |person: &Person| (person.id, choice(person));
    Signal::derive(move || people.read(|people| people.all().iter().map(option).collect()))
}

pub(super) fn choice(person: &Person) -> Choice {
    Choice { picture: Some(picture_address(person.picture)), ..Choice::new(words::person(person)) }
}
