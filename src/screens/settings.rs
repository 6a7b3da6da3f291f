//! The preferences of the device, which apply at once.

use kibitz_profile::{BoardColors, Seating, Settings, Theme};
use kibitz_rules::Color;
use kibitz_table::{Event, Table};
use kibitz_text::{labels, people, settings, words};
use leptos::prelude::*;
use strum::VariantArray;

use super::people::HelpSwitches;
use crate::platform::{page, sound, voice};
use crate::state::{MatchState, Navigation, PeopleState, SettingsState, Sheet};
use crate::ui::{self, Button, Choice, Choices, Each, Fold, Switch, Symbol};

#[component]
pub(crate) fn SettingsSheet() -> impl IntoView {
    let (settings, navigation) =
        (expect_context::<SettingsState>(), expect_context::<Navigation>());
    let table = expect_context::<MatchState>();
    let seating = Memo::new(move |_| settings.read(|settings| settings.seating));
    view! {
        <ui::Sheet title=labels::settings() on_close=move || navigation.close_sheet()>
            <Choices
                legend=settings::seating()
                options=Choice::each(Seating::VARIANTS, settings::seating_name)
                chosen=move || seating.get()
                on_choose=move |seating| settings.change(|it| it.seating = seating)
            />
            <p class="note">{move || settings::seating_note(seating.get())}</p>
            <Show when=move || seating.get() != Seating::PassThePhone>
                <Choices
                    legend=settings::near_end()
                    options=Choice::each(&Color::ALL, words::color)
                    chosen=move || table.read(Table::bottom)
                    on_choose=move |_| table.send(Event::Flip)
                />
            </Show>
            <Show when=move || seating.get() == Seating::FaceToFace>
                <Setting label=settings::face_mover() field=|it| &mut it.face_mover />
            </Show>
            <Setting label=settings::consent() field=|it| &mut it.consent />
            <Setting label=settings::premoves() field=|it| &mut it.premoves />
            <h3>{settings::players()}</h3>
            <Players />
            <Button icon=Symbol::People on_press=move || navigation.show(Sheet::People)>{people::everyone_here()}</Button>
            <h3>{settings::look_and_sound()}</h3>
            <Choices
                legend=settings::theme()
                options=Choice::each(Theme::VARIANTS, settings::theme_name)
                chosen=move || settings.read(|it| it.theme)
                on_choose=move |theme| settings.change(|it| it.theme = theme)
            />
            <Choices
                legend=settings::board_colors()
                class="swatches"
                options=Choice::each(BoardColors::VARIANTS, settings::board_colors_name)
                chosen=move || settings.read(|it| it.board)
                on_choose=move |board| settings.change(|it| it.board = board)
            />
            <Setting label=settings::coordinates() field=|it| &mut it.coordinates />
            <Setting label=settings::rook_castles() field=|it| &mut it.rook_castles />
            <Setting label=settings::sound() field=|it| &mut it.sound />
            {sound::has_haptics().then(|| view! { <Setting label=settings::haptics() field=|it| &mut it.haptics /> })}
            {voice::can_speak().then(|| view! { <Setting label=settings::speech() field=|it| &mut it.speech /> })}
            <h3>{settings::this_device()}</h3>
            <Device />
        </ui::Sheet>
    }
}

#[component]
fn Setting(label: &'static str, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let settings = expect_context::<SettingsState>();
    let on = Signal::derive(move || *field(&mut settings.read(Clone::clone)));
    view! { <Switch label on on_switch=move |on| settings.change(|it| *field(it) = on) /> }
}

/// The two people who last sat down.
#[component]
fn Players() -> impl IntoView {
    let people = expect_context::<PeopleState>();
    let chairs =
        Memo::new(move |_| people.household(|it| [0, 1].map(|chair| it.in_chair(chair).id)));
    view! {
        <Each each=move || chairs.get() key=|id| *id let:id>
            <Fold title=move || people::help_for(&people.get(id))><HelpSwitches id /></Fold>
        </Each>
    }
}

#[component]
fn Device() -> impl IntoView {
    let offline = RwSignal::new(page::offline());
    let listener =
        window_event_listener_untyped(page::OFFLINE_CHANGED, move |_| offline.set(page::offline()));
    on_cleanup(|| listener.remove());
    let note = move || match offline.get() {
        page::Offline::Ready => settings::offline_ready(),
        page::Offline::Pending => settings::offline_pending(),
        page::Offline::Unavailable => settings::offline_unavailable(),
    };
    view! {
        <p class="note">{note}</p>
        {page::is_ios_tab().then(|| view! { <p class="note">{settings::home_screen()}</p> })}
    }
}
