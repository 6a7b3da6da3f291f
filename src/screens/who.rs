//! Who is at the device: showing it, changing it, and finding their name in imported games.

use kibitz_game::Seat;
use kibitz_rules::ByColor;
use kibitz_text::{people, words};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::avatar::{self, everyone};
use crate::state::{Navigation, PeopleState, SettingsState, Sheet, picture_address};
use crate::ui::{Button, Choice, Choices, Fold, Guard, Look, focus};

const NAMES_OFFERED: usize = 4;
const FEW: usize = 5;

#[component]
pub(super) fn WhoIsHere(#[prop(optional)] is_labelled: bool) -> impl IntoView {
    let people = expect_context::<PeopleState>();
    let class = if is_labelled { "chips" } else { "chips unlabelled" };
    let choice = move || {
        let choose = move |id| people.choose(id);
        view! { <Choices legend=people::who() class options=everyone() chosen=move || people.current().id on_choose=choose /> }.into_any()
    };
    folded_if_many(is_labelled, choice, move || Some(avatar::choice(&people.current())))
}

/// A choice among everyone, which a crowd would make too long to leave open. It shuts once made.
pub(super) fn folded_if_many(
    starts_open: bool,
    choice: impl Fn() -> AnyView + Copy + Send + Sync + 'static,
    chosen: impl Fn() -> Option<Choice> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (people, guard) = (expect_context::<PeopleState>(), expect_context::<Guard>());
    let count = move || people.read(|it| it.all().len());
    let are_many = Memo::new(move |_| count() > FEW);
    let invitation = move || people::choose_from(count());
    let title = move || chosen().map_or_else(invitation, |it| it.label);
    let value = move || chosen().map(|_| invitation()).unwrap_or_default();
    let picture = move || chosen().and_then(|it| it.picture).unwrap_or_default();
    let open = RwSignal::new(starts_open);
    // The arrow keys click too, on their way through the names.
    let shut = move |click: MouseEvent| {
        let is_pick = click.detail() > 0 && focus::is_within(&click, "input");
        if is_pick && !click.default_prevented() && chosen().is_some() {
            guard.cover_all();
            open.set(false);
        }
    };
    view! {
        <Show when=move || are_many.get() fallback=choice>
            <div class="crowd" on:click=shut><Fold picture title value open>{choice()}</Fold></div>
        </Show>
    }
}

/// Whose progress a lesson or a puzzle earns, where there is no room for everyone.
#[component]
pub(super) fn WhoBadge() -> impl IntoView {
    let (people, navigation) = (expect_context::<PeopleState>(), expect_context::<Navigation>());
    view! {
        <Button look=Look::Bare class="person-badge" on_press=move || navigation.show(Sheet::People)>
            <img src=move || picture_address(people.current().picture) alt="" />
            <bdi aria-hidden="true">{move || words::person(&people.current())}</bdi>
            <span class="unseen">{move || people::switch_from(&people.current())}</span>
        </Button>
    }
}

/// Asks which name in some games is the current person's. Claiming one starts their review.
#[component]
pub(super) fn WhichIsYou(
    #[prop(into)] games: Signal<Vec<ByColor<Seat>>>,
    /// Whether they may be the opponent in a game that is already someone else's.
    #[prop(optional)]
    may_be_opponent: bool,
    /// With whether they claimed a name.
    #[prop(into)]
    on_answer: Callback<(bool,)>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (people, settings) = (expect_context::<PeopleState>(), expect_context::<SettingsState>());
    let names = Memo::new(move |_| {
        let asker = may_be_opponent.then(|| people.current());
        let mut names = people.read(|it| it.unclaimed_names(&games.read(), asker.as_ref()));
        names.truncate(NAMES_OFFERED);
        names
    });
    let claim = move |name: String| {
        let label = name.clone();
        let press = move || {
            people.change_current(|it| it.claim(&name));
            settings.change(|it| it.reviews_games = true);
            on_answer.run((true,));
        };
        view! { <Button on_press=press>{label}</Button> }
    };
    view! {
        <Show when=move || !names.read().is_empty()>
            <section class="practice-card stack">
                <h2>{people::which_is_you()}</h2>
                {children.as_ref().map(|children| children())}
                <p class="note">{people::why_ask()}</p>
                <div class="claims">{move || names.get().into_iter().map(claim).collect_view()}</div>
                <Button look=Look::Quiet on_press=move || on_answer.run((false,))>{people::none_of_these()}</Button>
            </section>
        </Show>
    }
}
