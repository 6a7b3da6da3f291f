//! A page's live board, with the things to try on it.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use kibitz_learn::{Book, Diagram, Progress, Remark, Trial};
use kibitz_table::Notice;
use leptos::prelude::*;

use crate::board::{Board, Purpose};
use crate::state::{Engine, MatchState, Priority, SettingsState};
use crate::text::{labels, lessons, spoken};
use crate::ui::{Button, Choice, Choices, Look, Symbol, Tool};

/// Lets the reader's own piece land before the CPU answers.
const PAUSE_MS: u32 = 400;

/// It starts on the board that shows `topic`, if one does.
#[component]
pub(super) fn Figure(book: Arc<Book>, boards: Vec<Diagram>, topic: String) -> impl IntoView {
    let (settings, engine) = (expect_context::<SettingsState>(), expect_context::<Engine>());
    let hand = settings.hand();
    let first =
        boards.iter().position(|board| board.shows == topic && !topic.is_empty()).unwrap_or(0);
    let trial = RwSignal::new(boards[first].begin()?.with_hand(hand));
    let options: Vec<_> = boards.iter().map(|board| Choice::new(&board.name)).enumerate().collect();
    let (chosen, boards) = (RwSignal::new(first), StoredValue::new(boards));
    let begin = move |index: usize| {
        chosen.set(index);
        boards.read_value()[index]
            .begin()
            .inspect(|fresh| trial.set(fresh.clone().with_hand(hand)));
    };
    consult(engine, trial);
    let has_failed = Memo::new(move |_| engine.is_down() && trial.read().question().is_some());
    let (legend, again) = (book.word("try").to_owned(), book.word("again").to_owned());
    let said = Memo::new(move |_| match has_failed.get() {
        true => labels::ENGINE_FAILED.into(),
        false => lessons::sentence(&book, &boards.read_value()[chosen.get()], &trial.read()),
    });
    let moved = Memo::new(move |_| {
        trial.read().last_move().map(|(position, mv)| spoken::a_move(&position, mv) + ".")
    });
    let hint = move || {
        engine.retry();
        trial.write().ask_for_hint();
    };
    Some(view! {
        <div class="figure">
            <Board
                purpose=Purpose::Diagram
                scene=Memo::new(move |_| trial.read().scene())
                is_still={expect_context::<MatchState>().is_still}
                on_gesture=move |gesture| trial.write().follow(gesture)
            />
            <div class="lesson-note" role="status" aria-atomic="false" data-state=move || if has_failed.get() { "engine-failed" } else { state(&trial.read()) }>
                <span class="unseen">{moved}</span>
                <p>{said}</p>
            </div>
            {(options.len() > 1).then(|| view! { <Choices legend class="unlabelled" options chosen=move || chosen.get() on_choose=begin /> })}
            <div class="actions">
                <Button look=Look::Bare class="tool" icon=Symbol::Retry on_press=move || begin(chosen.get())><span>{again}</span></Button>
                <Show when=move || trial.read().goal().is_against_cpu()>
                    <Tool icon=Symbol::Undo label=labels::TAKE_BACK disabled=Signal::derive(move || !trial.read().may_take_back()) on_press=move || trial.write().take_back() />
                    <Tool icon=Symbol::Hint label=labels::HINT disabled=Signal::derive(move || trial.read().progress() != Progress::Going) on_press=hint />
                </Show>
            </div>
        </div>
    })
}

fn consult(engine: Engine, trial: RwSignal<Trial>) {
    let question = Memo::new(move |_| trial.read().question());
    let (ripe, timer) = (RwSignal::new(None), StoredValue::new_local(None));
    Effect::new(move || {
        timer.set_value(
            question.get().map(|job| Timeout::new(PAUSE_MS, move || ripe.set(Some(job)))),
        )
    });
    let due = move || question.get().filter(|job| ripe.read().as_ref() == Some(job));
    engine.consult(Priority::Screen, due, move |reply| {
        ripe.set(None);
        trial.write().hear(&reply.job, &reply.answer);
    });
}

fn state(trial: &Trial) -> &'static str {
    match (trial.progress(), trial.remark()) {
        (_, Some(Remark::Notice(Notice::Refused(_)))) => "refused",
        (Progress::Done, _) => "done",
        (Progress::Missed, _) => "missed",
        (_, Some(Remark::Notice(notice))) => notice.code(),
        _ => "task",
    }
}
