//! Every stage, with its stars. Nothing is locked.

use std::sync::Arc;

use kibitz_course::{Path, Stage};
use kibitz_game::{Level, Terms};
use kibitz_profile::{Helps, Opponent, Side};
use kibitz_rules::Variant;
use kibitz_text::{labels, levels, path};
use leptos::prelude::*;

use super::PathState;
use super::panel::Stars;
use crate::screens::emblem::Emblem;
use crate::screens::menu::PlayActions;
use crate::state::{
    Download, Fetched, MatchState, PathPlace, Screen, picture_address, portrait_address,
};
use crate::ui::{Button, Icon, Look, StandIn, Symbol};

/// How many stops the path passes before it turns back.
const ACROSS: usize = 4;

#[component]
pub(crate) fn PathMap() -> impl IntoView {
    let course = Download::<Arc<Path>>::json("path");
    move || {
        match course.get() {
        Fetched::Ready(course) => view! { <Map course /> }.into_any(),
        fetched => view! { <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=move || course.retry() /> }.into_any(),
    }
    }
}

/// Puts a stop in its place, with the stretch of path that leads on from it.
fn wind(index: usize, stop: AnyView) -> impl IntoView {
    let (row, step) = (index / ACROSS, index % ACROSS);
    let (column, way) = if row % 2 == 0 { (step + 1, "right") } else { (ACROSS - step, "left") };
    view! { <li style:grid-area=format!("{}/{column}", row + 1) data-way=way class:bend={step + 1 == ACROSS}>{stop}</li> }
}

#[component]
fn Map(course: Arc<Path>) -> impl IntoView {
    let path @ PathState { people, settings, navigation, .. } = PathState::provide(course);
    let here = Memo::new(move |_| path.here().map(|at| at.stage));
    let walker = move || view! { <img class="walker" src=move || picture_address(people.current().picture) alt="" /> };
    let stop = move |(index, stage): (usize, &Stage)| {
        let (emblem, title) = (stage.emblem.clone(), path::title(stage));
        let weakest = move || path.course.read_value().weakest(index, |at| path.stars(at));
        let open = move || navigation.go(Screen::Path(PathPlace::Board(index, weakest().1.board)));
        view! {
            <Button look=Look::Bare class="stop" current=Signal::derive(move || here.get() == Some(index)) on_press=open>
                <Emblem emblem />{walker()}{title}<Stars count=Signal::derive(move || weakest().0) />
            </Button>
        }
        .into_any()
    };
    let (table, actions) = (expect_context::<MatchState>(), PlayActions::new());
    let play = move |level: Level| {
        settings.change(|it| {
            (it.plan.level, it.plan.side) = (level, Side::White);
            (it.plan.terms, it.plan.variant) = (Terms::default(), Variant::Standard);
        });
        table.set_aside(|| table.start(Opponent::Cpu, None, false));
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
    let first_game = view! {
        <Button look=Look::Bare class="stop" current=is_last(false) on_press=play_first>
            <img class="emblem" src=portrait_address(Level::FIRST) alt="" />{walker()}{path::first_game()}
            {move || has_won.get().then(|| view! { <Stars count=3 /> })}
        </Button>
    };
    let stages = path.course.get_value();
    let stops = stages.stages.iter().enumerate().map(stop).chain([first_game.into_any()]);
    view! {
        <nav class="map stack" aria-label=path::map()>
            <ol>{stops.enumerate().map(|(index, stop)| wind(index, stop)).collect_view()}</ol>
            <h3>{path::afterwards()}</h3>
            <div class="pair">
                {next_opponent}
                <Button look=Look::Bare class="stop" on_press=move || actions.easy_puzzles(path.person())>
                    <span class="emblem"><Icon symbol=Symbol::Puzzle /></span>{labels::easy_puzzles()}
                </Button>
            </div>
        </nav>
    }
}
