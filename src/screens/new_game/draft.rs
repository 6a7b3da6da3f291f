use kibitz_game::{PersonId, Seat, tidy_name};
use kibitz_profile::{GameSetup, NameTyped, Opponent, Person, Seating};
use kibitz_rules::{ByColor, Color, Position, Variant};
use kibitz_text::{new_game, people, words};
use leptos::prelude::*;

use crate::platform::clock::random;
use crate::screens::time_control::TimeDraft;
use crate::state::{Links, MatchState, Navigation, PeopleState, SettingsState};

/// Who is chosen for one place, and what is typed over their name.
#[derive(Clone, Copy)]
pub(super) struct Sitter {
    pub(super) chosen: RwSignal<PersonId>,
    pub(super) name: RwSignal<String>,
    /// The typed name is the chosen person's own, though it could have been someone new.
    pub(super) is_same_person: RwSignal<bool>,
    new_id: PersonId,
}

impl Sitter {
    fn new(person: &Person) -> Sitter {
        let (chosen, name) = (RwSignal::new(person.id), RwSignal::new(person.name.clone()));
        Sitter { chosen, name, is_same_person: RwSignal::new(false), new_id: PersonId(random()) }
    }

    pub(super) fn choose(self, person: &Person) {
        self.chosen.set(person.id);
        self.name.set(person.name.clone());
        self.is_same_person.set(false);
    }
}

/// A game being set up. Nothing of it is kept unless it is started.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub(super) opponent: RwSignal<Opponent>,
    pub(super) plan: RwSignal<GameSetup>,
    pub(super) seating: RwSignal<Seating>,
    /// The two chairs, and then the place of whoever plays alone.
    sitters: [Sitter; 3],
    pub(super) time: TimeDraft,
    /// As typed. Empty is at random.
    pub(super) start_number: RwSignal<String>,
    pub(super) keeps_score: RwSignal<bool>,
    /// A position that has been set up, to start from.
    pub(super) from: Option<Position>,
    pub(super) people: PeopleState,
    settings: SettingsState,
    table: MatchState,
    links: Links,
}

impl Draft {
    pub(super) fn provide(opponent: Opponent) -> Draft {
        let (settings, people) =
            (expect_context::<SettingsState>(), expect_context::<PeopleState>());
        let (plan, seating) = untrack(|| settings.read(|it| (it.plan.clone(), it.seating)));
        let draft = Draft {
            opponent: RwSignal::new(opponent),
            seating: RwSignal::new(seating),
            sitters: untrack(|| {
                people
                    .household(|it| [it.in_chair(0), it.in_chair(1), it.current()].map(Sitter::new))
            }),
            time: TimeDraft::new(plan.terms.time),
            start_number: RwSignal::new(
                plan.start_number.map(|it| it.to_string()).unwrap_or_default(),
            ),
            keeps_score: RwSignal::new(true),
            plan: RwSignal::new(plan),
            from: untrack(|| expect_context::<Navigation>().set_up_position()),
            people,
            settings,
            table: expect_context(),
            links: expect_context(),
        };
        provide_context(draft);
        draft
    }

    pub(super) fn sitter(self, chair: usize) -> Sitter {
        self.sitters[if self.opponent.get() == Opponent::Here { chair } else { 2 }]
    }

    fn name_typed(self, sitter: Sitter) -> (Person, NameTyped) {
        let chosen = self.people.get(sitter.chosen.get());
        let meaning = self.people.household(|it| it.name_typed(&chosen, &sitter.name.read(), None));
        (chosen, meaning)
    }

    /// Who would sit in a chair, by what is chosen and typed. There may be no room for someone new.
    pub(super) fn person(self, chair: usize) -> Option<Person> {
        let sitter = self.sitter(chair);
        match self.name_typed(sitter) {
            (chosen, NameTyped::Unchanged) => Some(chosen),
            (_, NameTyped::Taken(other)) => Some(self.people.get(other)),
            (_, NameTyped::SomeoneNew) if !sitter.is_same_person.get() => {
                self.people.newcomer(sitter.new_id, &sitter.name.read())
            }
            (mut chosen, _) => {
                chosen.rename(&sitter.name.read());
                Some(chosen)
            }
        }
    }

    /// The offer to let a typed name keep what someone has done without one.
    pub(super) fn offer_to_keep(self, chair: usize) -> Option<String> {
        let (chosen, meaning) = self.name_typed(self.sitter(chair));
        let is_open = meaning == NameTyped::SomeoneNew
            && !chosen.is_named()
            && self.chairs().contains(&chair);
        is_open.then(|| people::keeps_progress(self.sitter(chair).name.read().trim(), &chosen))
    }

    pub(super) fn name(self, chair: usize) -> String {
        match (chair, self.opponent.get()) {
            (1, Opponent::Cpu) => words::seat(&Seat::Cpu(self.plan.read().level)),
            (1, Opponent::Nearby) => words::seat(&Seat::Away(String::new())),
            (1, Opponent::Away) => words::seat(&Seat::Away(tidy_name(&self.plan.read().friend))),
            _ => self.person(chair).as_ref().map(words::person).unwrap_or_default(),
        }
    }

    fn chairs(self) -> std::ops::Range<usize> {
        0..if self.opponent.get() == Opponent::Here { 2 } else { 1 }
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
            return Some(people::full());
        };
        match &sitters[..] {
            [one, two] if one.id == two.id || one.is_called(&two.name) => {
                Some(people::same_twice().into())
            }
            _ if self.time.is_bad() && self.opponent.get() != Opponent::Away => {
                Some(new_game::bad_time().into())
            }
            _ if self.plan.read().variant == Variant::Chess960 && self.is_bad_number() => {
                Some(new_game::bad_number().into())
            }
            _ => None,
        }
    }

    /// The offer to carry the match on, if the same two are sitting down again.
    pub(super) fn score(self) -> Option<String> {
        let second = match self.opponent.get() {
            Opponent::Here => self.person(1)?.seat(),
            Opponent::Cpu => Seat::Cpu(self.plan.read().level),
            Opponent::Away | Opponent::Nearby => return None,
        };
        let score = self.table.score_between(&ByColor([self.person(0)?.seat(), second]))?;
        Some(new_game::keep_score(score[Color::White], score[Color::Black]))
    }

    pub(super) fn start(self) {
        let (mut plan, opponent) = (self.plan.get(), self.opponent.get());
        let mut seated = Vec::new();
        for person in self.chairs().filter_map(|chair| self.person(chair)) {
            self.people.keep(&person);
            seated.push(person.id);
        }
        if let [alone] = seated[..] {
            self.people.choose(alone);
        }
        plan.people = seated.try_into().unwrap_or_else(|_| self.settings.read(|it| it.plan.people));
        plan.terms.time = self.time.time.get();
        plan.friend = tidy_name(&plan.friend);
        plan.start_number =
            self.start_number.read().trim().parse().ok().filter(|&number| number < 960);
        self.settings
            .change(|settings| (settings.plan, settings.seating) = (plan, self.seating.get()));
        self.table.start(opponent, self.from, self.keeps_score.get() && self.score().is_some());
        if opponent == Opponent::Nearby {
            self.links.pair(String::new());
        }
    }
}
