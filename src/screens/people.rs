//! Everyone who shares the device: their names, pictures and helps.

use kibitz_game::{Helps, MAX_NAME_CHARS, Named, People, PersonId, Picture, tidy_name};
use leptos::prelude::*;

use crate::state::{MatchState, Navigation, PeopleState, picture_address};
use crate::text::{labels, levels, people as about, words};
use crate::ui::{self, Button, Choice, Choices, Entry, Fold, Look, Switch, Symbol, TextField};

#[component]
pub(crate) fn PeopleSheet() -> impl IntoView {
    let (people, navigation) = (expect_context::<PeopleState>(), expect_context::<Navigation>());
    let ids =
        Memo::new(move |_| people.read(|it| it.all().iter().map(|it| it.id).collect::<Vec<_>>()));
    let is_full = Memo::new(move |_| people.read(People::is_full));
    let added = RwSignal::new(None);
    view! {
        <ui::Sheet title=labels::PEOPLE on_close=move || navigation.close_sheet()>
            <p class="note">{about::WHY}</p>
            <For each=move || ids.get() key=|id| *id let:id>
                <PersonFold id is_new=added.get_untracked() == Some(id) />
            </For>
            <Button icon=Symbol::Plus disabled=is_full on_press=move || added.set(people.add())>{about::ADD}</Button>
            <Show when=move || is_full.get()><p class="note">{about::full()}</p></Show>
        </ui::Sheet>
    }
}

#[component]
fn PersonFold(id: PersonId, is_new: bool) -> impl IntoView {
    let people = expect_context::<PeopleState>();
    let (open, is_removing) = (RwSignal::new(is_new), RwSignal::new(false));
    let picture = |&picture: &Picture| {
        let name = Some(about::picture(picture).into());
        (picture, Choice { name, picture: Some(picture_address(picture)), ..Choice::default() })
    };
    let aliases = RwSignal::new(untrack(|| people.get(id).aliases.join(", ")));
    let set_aliases = move |text: String| {
        people.change(id, |it| {
            it.aliases = text.split(',').map(tidy_name).filter(|it| !it.is_empty()).collect()
        });
        aliases.set(text);
    };
    let remove = move || {
        people.remove(id);
        open.set(false);
        is_removing.set(false);
        aliases.set(String::new());
    };
    view! {
        <Fold title=move || words::person(&people.get(id)) value=move || levels::own_rating(&people.get(id)) open>
            <Show when=move || open.get()>
                <NameField id label=about::NAME.into() />
                <Choices
                    legend=about::PICTURE
                    class="pictures"
                    options={Picture::ALL.iter().map(picture).collect::<Vec<_>>()}
                    chosen=move || people.get(id).picture
                    on_choose=move |picture| people.change(id, |it| it.picture = picture)
                />
                <HelpSwitches id />
                <TextField label=about::ALIASES entry=Entry::Code max_length=300 value=aliases on_input=set_aliases />
                <p class="note">{about::ALIASES_NOTE}</p>
                <Show
                    when=move || is_removing.get()
                    fallback=move || view! { <Button look=Look::Quiet on_press=move || is_removing.set(true)>{about::REMOVE}</Button> }
                >
                    <p role="alert">{move || about::remove_question(&people.get(id))}</p>
                    <div class="pair">
                        <Button on_press=remove>{about::REMOVE}</Button>
                        <Button look=Look::Primary on_press=move || is_removing.set(false)>{about::KEEP}</Button>
                    </div>
                </Show>
            </Show>
        </Fold>
    }
}

/// A new name applies at once, to the game in progress too, unless someone else has it.
#[component]
pub(super) fn NameField(id: PersonId, label: String) -> impl IntoView {
    let (people, table) = (expect_context::<PeopleState>(), expect_context::<MatchState>());
    let typed = RwSignal::new(None::<String>);
    let value = Signal::derive(move || typed.get().unwrap_or_else(|| people.get(id).name));
    let is_taken =
        Memo::new(move |_| people.read(|it| it.called(&value.get()).is_some_and(|it| it.id != id)));
    let rename = move |name: String| {
        typed.set(Some(name.clone()));
        if !is_taken.get_untracked() {
            people.change(id, |person| person.name = tidy_name(&name));
            table.rename(&people.get(id));
        }
    };
    view! {
        <div>
            <TextField label placeholder=words::unnamed(id) max_length=MAX_NAME_CHARS invalid=is_taken value on_input=rename />
            <Show when=move || is_taken.get()><p class="note error" role="alert">{about::TAKEN}</p></Show>
        </div>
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
        switch(labels::HELP_DOTS, |it| &mut it.dots),
        switch(labels::HELP_THREATS, |it| &mut it.threats),
        switch(labels::HELP_CAREFUL, |it| &mut it.careful),
        switch(labels::HELP_HINTS, |it| &mut it.hints),
        switch(labels::HELP_COACH, |it| &mut it.coach),
    ]
}
