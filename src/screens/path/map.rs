//! Every stage, with its stars. Nothing is locked.

use kibitz_course::Stage;
use kibitz_game::{Level, Terms};
use kibitz_profile::{Helps, Opponent, Side};
use kibitz_rules::Variant;
use kibitz_text::{labels, levels, path};
use leptos::html;
use leptos::prelude::*;

use super::PathState;
use super::panel::Stars;
use crate::screens::learn::Emblem;
use crate::screens::menu::PlayActions;
use crate::screens::who::WhoIsHere;
use crate::state::{MatchState, PathPlace, Screen, portrait_address};
use crate::ui::{Button, Icon, Look, Symbol, focus};

#[component]
pub(super) fn Map() -> impl IntoView {
    let path @ PathState { people, settings, navigation, .. } = expect_context();
    let here = Memo::new(move |_| path.here().map(|at| at.stage));
    let stop = move |(index, stage): (usize, &Stage)| {
        let (emblem, title) = (stage.emblem.clone(), path::title(stage));
        let weakest = move || path.course.read_value().weakest(index, |at| path.stars(at));
        let open = move || navigation.go(Screen::Path(PathPlace::Board(index, weakest().1.board)));
        view! {
            <Button look=Look::Bare class="stop" current=Signal::derive(move || here.get() == Some(index)) on_press=open>
                <Emblem emblem />{title}<Stars count=Signal::derive(move || weakest().0) />
            </Button>
        }
    };
    let (table, actions) = (expect_context::<MatchState>(), PlayActions::new());
    let play = move |level: Level| {
        settings.change(|it| {
            (it.plan.level, it.plan.side) = (level, Side::White);
            (it.plan.terms, it.plan.variant) = (Terms::default(), Variant::Standard);
        });
        table.start(Opponent::Cpu, None, false);
    };
    let play_first = move || {
        people.change_current(|it| {
            it.helps = Helps { dots: true, threats: true, careful: true, hints: true, ..it.helps }
        });
        play(Level::FIRST);
    };
    let has_won =
        Memo::new(move |_| people.get(path.person()).cpu_results.has_beaten(Level::FIRST));
    let is_last =
        move |is_won: bool| Signal::derive(move || here.get().is_none() && has_won.get() == is_won);
    let next_opponent = Level::FIRST.above().map(|level| {
        view! {
            <Button look=Look::Bare class="stop" current=is_last(true) on_press=move || play(level)>
                <img class="emblem" src=portrait_address(level) alt="" />{levels::name(level)}
            </Button>
        }
    });
    let map = NodeRef::<html::Nav>::new();
    map.on_load(|map| focus::reveal_in(&map, "[aria-current]"));
    view! {
        <div class="practice-body stack">
            <WhoIsHere />
            <nav class="map" aria-label=path::map() node_ref=map>
                {path.course.get_value().stages.iter().enumerate().map(stop).collect_view()}
                <Button look=Look::Bare class="stop last" current=is_last(false) on_press=play_first>
                    <img class="emblem" src=portrait_address(Level::FIRST) alt="" />{path::first_game()}
                    {move || has_won.get().then(|| view! { <Stars count=3 /> })}
                </Button>
                <h2>{path::afterwards()}</h2>
                <div class="pair">
                    {next_opponent}
                    <Button look=Look::Bare class="stop" on_press=move || actions.easy_puzzles(path.person())>
                        <span class="emblem"><Icon symbol=Symbol::Puzzle /></span>{labels::easy_puzzles()}
                    </Button>
                </div>
            </nav>
        </div>
    }
}
