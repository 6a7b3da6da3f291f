use kibitz_game::{Opponent, Person, Plan, Seat, Seating, TimeControl, Variant, tidy_name};
use kibitz_rules::{ByColor, Color, Position};
use leptos::prelude::*;

use super::clock;
use crate::state::{MatchState, Navigation, PeopleState, SettingsState};
use crate::text::{labels, people as about, words};

/// A game being set up. Nothing of it is kept unless it is started.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub(super) opponent: RwSignal<Opponent>,
    pub(super) plan: RwSignal<Plan>,
    pub(super) seating: RwSignal<Seating>,
    /// As typed, for the first player and the second.
    pub(super) names: [RwSignal<String>; 2],
    /// As typed: each player's minutes, and the seconds a move.
    pub(super) times: [RwSignal<String>; 3],
    pub(super) is_custom_time: RwSignal<bool>,
    /// As typed. Empty is at random.
    pub(super) start_number: RwSignal<String>,
    pub(super) keeps_score: RwSignal<bool>,
    /// A position that has been set up, to start from.
    pub(super) from: Option<Position>,
    pub(super) people: PeopleState,
    settings: SettingsState,
    table: MatchState,
}

impl Draft {
    pub(super) fn provide(opponent: Opponent) -> Draft {
        let (settings, people) =
            (expect_context::<SettingsState>(), expect_context::<PeopleState>());
        let (mut plan, seating) = untrack(|| settings.read(|it| (it.plan.clone(), it.seating)));
        plan.people = untrack(|| people.read(|it| it.pair(plan.people)));
        let draft = Draft {
            opponent: RwSignal::new(opponent),
            seating: RwSignal::new(seating),
            names: plan.people.map(|id| RwSignal::new(untrack(|| people.get(id).name))),
            times: clock::typed(plan.terms.time).map(RwSignal::new),
            is_custom_time: RwSignal::new(!clock::PRESETS.contains(&plan.terms.time)),
            start_number: RwSignal::new(
                plan.start_number.map(|it| it.to_string()).unwrap_or_default(),
            ),
            keeps_score: RwSignal::new(true),
            plan: RwSignal::new(plan),
            from: untrack(|| expect_context::<Navigation>().set_up_position()),
            people,
            settings,
            table: expect_context(),
        };
        provide_context(draft);
        draft
    }

    /// Who would sit in a chair, by what is chosen and typed. There may be no room for someone new.
    pub(super) fn person(self, chair: usize) -> Option<Person> {
        let chosen = self.plan.read().people[chair];
        self.people.meant_by(&self.names[chair].read(), chosen)
    }

    pub(super) fn name(self, chair: usize) -> String {
        match (chair, self.opponent.get()) {
            (1, Opponent::Cpu) => words::seat(&Seat::Cpu(self.plan.read().level)),
            (1, Opponent::Away) => words::seat(&Seat::Away(tidy_name(&self.plan.read().friend))),
            _ => self.person(chair).as_ref().map(words::person).unwrap_or_default(),
        }
    }

    fn chairs(self) -> std::ops::Range<usize> {
        0..if self.opponent.get() == Opponent::Here { 2 } else { 1 }
    }

    pub(super) fn custom_time(self) -> Option<TimeControl> {
        let delay = self.plan.read().terms.time.is_some_and(|time| time.delay);
        clock::read(&self.times.map(|typed| typed.get()), delay)
    }

    pub(super) fn is_bad_number(self) -> bool {
        let typed = self.start_number.read();
        !typed.trim().is_empty() && !typed.trim().parse().is_ok_and(|number: u16| number < 960)
    }

    /// Why the game cannot be started.
    pub(super) fn fault(self) -> Option<String> {
        let Some(sitters) =
            self.chairs().map(|chair| self.person(chair)).collect::<Option<Vec<_>>>()
        else {
            return Some(about::full());
        };
        let is_timed = self.is_custom_time.get() && self.opponent.get() != Opponent::Away;
        match &sitters[..] {
            [one, two] if one.id == two.id || one.is_called(&two.name) => {
                Some(about::SAME_TWICE.into())
            }
            _ if is_timed && self.custom_time().is_none() => Some(labels::BAD_TIME.into()),
            _ if self.plan.read().variant == Variant::Chess960 && self.is_bad_number() => {
                Some(labels::BAD_NUMBER.into())
            }
            _ => None,
        }
    }

    /// The offer to carry the match on, if the same two are sitting down again.
    pub(super) fn score(self) -> Option<String> {
        let second = match self.opponent.get() {
            Opponent::Here => Seat::of(&self.person(1)?),
            Opponent::Cpu => Seat::Cpu(self.plan.read().level),
            Opponent::Away => return None,
        };
        let score = self.table.score_between(&ByColor([Seat::of(&self.person(0)?), second]))?;
        Some(words::keep_score(score[Color::White], score[Color::Black]))
    }

    pub(super) fn start(self) {
        let (mut plan, opponent) = (self.plan.get(), self.opponent.get());
        for chair in self.chairs() {
            if let Some(person) = self.person(chair) {
                plan.people[chair] = person.id;
                self.people.put(person);
            }
        }
        plan.people = self.people.read(|people| people.pair(plan.people));
        plan.friend = tidy_name(&plan.friend);
        plan.start_number =
            self.start_number.read().trim().parse().ok().filter(|&number| number < 960);
        self.settings
            .change(|settings| (settings.plan, settings.seating) = (plan, self.seating.get()));
        self.table.start(opponent, self.from, self.keeps_score.get() && opponent != Opponent::Away);
    }
}
