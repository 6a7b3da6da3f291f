use kibitz_game::Level;
use kibitz_table::{Actor, MatingMaterial, Notice, Phase, Table};
use kibitz_text::by_link;
use kibitz_text::{bar, labels};
use leptos::prelude::*;

use super::Audience;
use crate::state::{
    Bookmark, Links, MatchState, Navigation, PathPlace, PeopleState, Screen, SettingsState,
};
use crate::ui::{Button, IconButton, Look, Symbol};

#[component]
pub(super) fn Bar(audience: Audience) -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let notice = table.memo(move |table| table.notice(audience.actor()));
    let is_asking = table.memo(|table| !matches!(table.phase(), Phase::Open | Phase::Weighing));
    let tone = Memo::new(move |_| match notice.get() {
        _ if is_asking.get() => Some("asking"),
        Some(Notice::Refused(_) | Notice::EngineFailed) => Some("refused"),
        Some(Notice::Thinking) | None => None,
        Some(_) => Some("news"),
    });
    let rule = Memo::new(move |_| {
        notice.get().filter(|notice| notice.has_rule() && !is_asking.get()).map(Notice::code)
    });
    let lesson = table.memo(mating_lesson);
    let read_rule = move || {
        let bookmark = Bookmark::Rule(rule.get().unwrap_or_default().into());
        navigation.go(Screen::Learn { bookmark, is_turned: audience.is_far() });
    };
    view! {
        <div class="bar" class:with-rule=move || rule.get().is_some() data-bar data-notice=move || notice.get().map_or("", Notice::code) data-tone=tone>
            <p>{table.memo(move |table| bar::sentence(table, audience.actor()))}</p>
            <Show when=move || rule.get().is_some()>
                <IconButton icon=Symbol::Book name=labels::read_rule() on_press=read_rule />
            </Show>
            {move || lesson.get().filter(|_| rule.get().is_none()).map(|page| view! {
                <IconButton icon=Symbol::Book name=labels::how_to_mate() on_press=move || navigation.go(Screen::learn(Bookmark::Page(page.into()))) />
            })}
            {(audience == Audience::Both).then(|| view! { <Invitation /><WayToHear /> })}
        </div>
    }
}

/// How to hear from a player who is elsewhere.
#[component]
fn WayToHear() -> impl IntoView {
    let (table, links) = (expect_context::<MatchState>(), expect_context::<Links>());
    let state = table.memo(|it| (it.awaits_pairing(), it.awaits_link()));
    move || {
        match state.get() {
        (true, _) => view! { <Button look=Look::Quiet class="invitation" on_press=move || links.pair(String::new())>{by_link::pair_again()}</Button> }.into_any(),
        (_, true) => view! { <Button look=Look::Quiet class="invitation" on_press=move || links.paste()>{by_link::paste()}</Button> }.into_any(),
        _ => ().into_any(),
    }
    }
}

/// The way to the beginner's path, before a game has begun.
#[component]
fn Invitation() -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let (settings, people) = (expect_context::<SettingsState>(), expect_context::<PeopleState>());
    let label = table.memo(move |table| {
        let is_idle = table.game().plies() == 0
            && table.game().away().is_none()
            && table.phase() == Phase::Open
            && table.notice(Actor::Shared).is_none();
        // The path ends with a win against the first opponent.
        let is_on_path = people.household(|it| {
            let person = it.current();
            !person.stars.is_empty() && !person.cpu_results.has_beaten(Level::FIRST)
        });
        let is_new = !settings.read(|it| it.has_played);
        (is_idle && (is_new || is_on_path))
            .then(|| if is_on_path { labels::continue_path() } else { labels::new_to_chess() })
    });
    let go = move || navigation.go(Screen::Path(PathPlace::Onward));
    move || {
        label.get().map(|label| view! { <Button look=Look::Quiet class="invitation" on_press=go>{label}</Button> })
    }
}

/// The page of the book that shows how to finish off a CPU that has only its king.
fn mating_lesson(table: &Table) -> Option<&'static str> {
    Some(match table.mating_material()? {
        MatingMaterial::TwoRooks => "two-rooks",
        MatingMaterial::Queen => "queen-mate",
        MatingMaterial::Pawn => "promote",
    })
}
