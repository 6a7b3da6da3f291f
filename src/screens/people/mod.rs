//! Everyone who shares the device: their names, pictures and helps.

mod membership;
mod names;

use kibitz_game::PersonId;
use kibitz_profile::{Helps, Picture};
use kibitz_text::{labels, people, settings, words};
use leptos::prelude::*;
use strum::VariantArray;

use self::membership::{Departed, JoinOrRemove};
use self::names::{AddPeople, Aliases, NameField};
use super::who::WhoIsHere;
use crate::state::{Navigation, PeopleState, picture_address};
use crate::ui::{self, Choice, Choices, Each, Fold, Switch};

#[component]
pub(crate) fn PeopleSheet() -> impl IntoView {
    let (people, navigation) = (expect_context::<PeopleState>(), expect_context::<Navigation>());
    // Nobody changes places while the sheet is open, though a new name would sort them elsewhere.
    let ids = Memo::new(move |before: Option<&Vec<PersonId>>| {
        let mut ids: Vec<PersonId> = people.read(|it| it.all().iter().map(|it| it.id).collect());
        ids.sort_by_key(|id| {
            before.and_then(|it| it.iter().position(|it| it == id)).unwrap_or(usize::MAX)
        });
        ids
    });
    view! {
        <ui::Sheet title=labels::people() on_close=move || navigation.close_sheet()>
            <WhoIsHere is_labelled=true />
            <p class="note">{people::why()}</p>
            <Each each=move || ids.get() key=|id| *id let:id>
                <PersonFold id />
            </Each>
            <AddPeople />
            <Departed />
        </ui::Sheet>
    }
}

#[component]
fn PersonFold(id: PersonId) -> impl IntoView {
    let (people, open) = (expect_context::<PeopleState>(), RwSignal::new(false));
    let picture = |&picture: &Picture| {
        let name = Some(people::picture_name(picture).into());
        (picture, Choice { name, picture: Some(picture_address(picture)), ..Choice::default() })
    };
    view! {
        <Fold picture=move || picture_address(people.get(id).picture) title=move || words::person(&people.get(id)) value=move || people::own_rating(&people.get(id)) open>
            <Show when=move || open.get()>
                <NameField id />
                <Choices
                    legend=people::picture()
                    class="pictures"
                    options={Picture::VARIANTS.iter().map(picture).collect::<Vec<_>>()}
                    chosen=move || people.get(id).picture
                    on_choose=move |picture| people.change(id, |it| it.picture = picture)
                />
                <HelpSwitches id />
                <Aliases id />
                <JoinOrRemove id />
            </Show>
        </Fold>
    }
}

#[component]
pub(super) fn HelpSwitches(id: PersonId) -> impl IntoView {
    let people = expect_context::<PeopleState>();
    let switch = move |label: &'static str, field: fn(&mut Helps) -> &mut bool| {
        let on = Signal::derive(move || *field(&mut people.get(id).helps));
        view! { <Switch label on on_switch=move |on| people.change(id, |it| *field(&mut it.helps) = on) /> }
    };
    vec![
        switch(settings::help_dots(), |it| &mut it.dots),
        switch(settings::help_threats(), |it| &mut it.threats),
        switch(settings::help_careful(), |it| &mut it.careful),
        switch(settings::help_hints(), |it| &mut it.hints),
        switch(settings::help_coach(), |it| &mut it.coach),
    ]
}
