use kibitz_table::{Notice, Phase};
use leptos::prelude::*;

use super::Audience;
use crate::state::{Bookmark, MatchState, Navigation, Screen};
use crate::text::{self, labels};
use crate::ui::{IconButton, Symbol};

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
        let has_rule = |it: &Notice| {
            matches!(it, Notice::Refused(_) | Notice::EnPassant { .. } | Notice::Looming(_))
        };
        notice.get().filter(|notice| has_rule(notice) && !is_asking.get()).map(Notice::code)
    });
    let read_rule = move || {
        let bookmark = Bookmark::Rule(rule.get().unwrap_or_default().into());
        navigation.go(Screen::Learn { bookmark, is_turned: audience.is_far() });
    };
    view! {
        <div class="bar" class:with-rule=move || rule.get().is_some() data-bar data-notice=move || notice.get().map_or("", Notice::code) data-tone=tone>
            <p>{table.memo(move |table| text::bar::sentence(table, audience.actor()))}</p>
            <Show when=move || rule.get().is_some()>
                <IconButton icon=Symbol::Book name=labels::READ_RULE on_press=read_rule />
            </Show>
        </div>
    }
}
