//! The card that says how a game ended.

use kibitz_game::{Game, Level, Offer, Outcome, Seat};
use kibitz_profile::Opponent;
use kibitz_rules::Color;
use kibitz_table::Table;
use kibitz_text::{by_link, endings, labels, levels};
use leptos::prelude::*;

use super::Audience;
use super::actions::{SendButtons, TakeBack};
use crate::screens::menu::PlayActions;
use crate::state::{
    Bookmark, Links, MatchState, Navigation, PeopleState, Screen, SettingsState, Sheet,
};
use crate::ui::{Button, IconButton, Look, Symbol, Tool};

#[component]
pub(super) fn ResultCard(audience: Audience, outcome: Outcome) -> impl IntoView {
    let (table, navigation, actions) =
        (expect_context::<MatchState>(), expect_context::<Navigation>(), PlayActions::new());
    let may_reopen = table.memo(move |it| it.may_ask(audience.actor(), Offer::TakeBack));
    let (has_link_to_send, awaits_link) =
        (table.memo(Table::has_link_to_send), table.memo(Table::awaits_link));
    let links = expect_context::<Links>();
    let read_rule = move || {
        let bookmark = Bookmark::Rule(outcome.how.into_str().into());
        navigation.go(Screen::Learn { bookmark, is_turned: audience.is_far() });
    };
    let tip = endings::tip(outcome);
    // The figures follow the headline: they are its subject's, or else the reader's own.
    let first = move |game: &Game| match audience {
        Audience::Near(own) | Audience::Far(own) => own,
        Audience::Both => outcome.winner.or(game.lone_player()).unwrap_or(Color::White),
    };
    let onward = move || {
        let is_to_send = has_link_to_send.get();
        view! {
            {is_to_send.then(SendButtons)}
            <Button on_press=move || actions.review()>{labels::review()}</Button>
            <Button look=if is_to_send { Look::Plain } else { Look::Primary } on_press=move || table.rematch()>{labels::play_again()}</Button>
            {(may_reopen.get() && !is_to_send).then(|| view! { <TakeBack audience /> })}
        }
    };
    view! {
        <div
            class="result"
            role="group"
            aria-label=labels::result()
            data-result=(!audience.is_far()).then(|| outcome.result())
            data-ending=(!audience.is_far()).then(|| outcome.how.into_str())
        >
            <div class="result-words" tabindex="0">
                <h2>{table.memo(move |it| endings::headline(it.game(), outcome))}</h2>
                <p class="account">{table.memo(move |it| endings::account(it.game(), outcome))}</p>
                <p class="facts">{table.memo(move |it| endings::facts(it.game(), first(it.game())))}</p>
                {tip.map(|tip| view! { <p class="tip">{tip}</p> })}
                <NextOpponent />
            </div>
            <div class="result-corner">
                {tip.map(|_| view! { <IconButton icon=Symbol::Book name=labels::read_rule() on_press=read_rule /> })}
                {move || match awaits_link.get() {
                    true => view! { <IconButton icon=Symbol::Link name=by_link::paste() on_press=move || links.paste() /> }.into_any(),
                    false => (audience == Audience::Both && !has_link_to_send.get()).then(|| view! {
                        <Button look=Look::Bare class="icon-button spare" icon=Symbol::Share name=Some(labels::share()) on_press=move || actions.share() />
                    }).into_any(),
                }}
                <IconButton icon=Symbol::Close name=labels::see_board() on_press=move || table.card_closed.set(true) />
            </div>
            <div class="actions">
                {onward}
                {matches!(audience, Audience::Near(_)).then(|| view! {
                    <Tool icon=Symbol::Menu label=labels::menu() on_press=actions.to(Sheet::Menu) />
                })}
            </div>
        </div>
    }
}

/// Whom to play next, after a game against the CPU that suggests someone.
#[component]
fn NextOpponent() -> impl IntoView {
    let (table, people) = (expect_context::<MatchState>(), expect_context::<PeopleState>());
    let settings = expect_context::<SettingsState>();
    let next = table.memo(move |table| {
        let person = people.get(table.game().seats.0.iter().find_map(Seat::person)?);
        person.cpu_results.all().last().filter(|result| result.game == table.game().id)?;
        Some((person.id, person.cpu_results.suggestion()?))
    });
    let accept = move |person, level: Level| {
        settings.change(|it| it.plan.level = level);
        people.choose(person);
        table.start(Opponent::Cpu, None, false);
    };
    let actions = PlayActions::new();
    move || {
        let (person, level) = next.get()?;
        // Beating the first opponent is the end of the beginner's path.
        let is_beginner =
            level.below() == Some(Level::FIRST) && !people.get(person).stars.is_empty();
        Some(view! {
            <div class="onward">
                <Button on_press=move || accept(person, level)>{levels::suggestion(level)}</Button>
                {is_beginner.then(|| view! { <Button on_press=move || actions.easy_puzzles(person)>{labels::easy_puzzles()}</Button> })}
            </div>
        })
    }
}
