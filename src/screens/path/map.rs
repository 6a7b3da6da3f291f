//! Every stage, with its stars. Nothing is locked.

use kibitz_game::{Helps, Level, Opponent, Side, Terms, Variant};
use kibitz_path::Stage;
use leptos::html;
use leptos::prelude::*;

use super::Walker;
use super::panel::Stars;
use crate::screens::avatar::person_choice;
use crate::screens::learn::Emblem;
use crate::state::{MatchState, PathPlace, Screen, portrait_address};
use crate::text::path as words;
use crate::ui::{Button, Choices, Look, focus};

#[component]
pub(super) fn Map() -> impl IntoView {
    let walker @ Walker { people, settings, navigation, .. } = expect_context();
    let here = Memo::new(move |_| walker.here().map(|(stage, _)| stage));
    let stop = move |(index, stage): (usize, &Stage)| {
        let (size, emblem, title) = (stage.size(), stage.emblem.clone(), stage.title.clone());
        let weakest = move || {
            (0..size).map(|board| (walker.stars((index, board)), board)).min().unwrap_or_default()
        };
        let open = move || navigation.go(Screen::Path(PathPlace::Board(index, weakest().1)));
        view! {
            <Button look=Look::Bare class="stop" current=Signal::derive(move || here.get() == Some(index)) on_press=open>
                <Emblem emblem />{title}<Stars count=Signal::derive(move || weakest().0) />
            </Button>
        }
    };
    let table = expect_context::<MatchState>();
    let play = move || {
        let helps = Helps { dots: true, threats: true, careful: true, hints: true, coach: false };
        people.change(walker.person(), |person| {
            person.helps = Helps { coach: person.helps.coach, ..helps }
        });
        settings.change(|it| {
            (it.plan.level, it.plan.side) = (Level::FIRST, Side::White);
            (it.plan.terms, it.plan.variant) = (Terms::default(), Variant::Standard);
        });
        table.start(Opponent::Cpu, None, false);
    };
    let map = NodeRef::<html::Nav>::new();
    Effect::new(move || _ = map.get().map(|map| focus::reveal_in(&map, "[aria-current]")));
    view! {
        <div class="practice-body stack">
            <Choices
                legend=words::WHOSE
                class="chips unlabelled"
                options=Signal::derive(move || people.read(|it| it.all().iter().map(person_choice).collect::<Vec<_>>()))
                chosen=move || walker.person()
                on_choose=move |id| settings.change(|it| it.plan.people = people.read(|all| all.pair([id, it.plan.people[1]])))
            />
            <nav class="map" aria-label=words::MAP node_ref=map>
                {walker.stages.get_value().iter().enumerate().map(stop).collect_view()}
                <Button look=Look::Bare class="stop last" current=Signal::derive(move || here.get().is_none()) on_press=play>
                    <img class="emblem" src=portrait_address(Level::FIRST) alt="" />{words::first_game()}
                </Button>
            </nav>
        </div>
    }
}
