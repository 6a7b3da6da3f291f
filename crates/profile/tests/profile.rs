use fastrand::Rng;
use kibitz_game::{Fingerprint, GameId, Level, PersonId, Seat};
use kibitz_profile::{
    CpuResult, CpuResults, DueState, Household, LocalTime, Membership, NameTyped, People, Person,
    Repeats, Settings, Try,
};
use kibitz_rules::ByColor;

const HOUR: u64 = 3_600_000;

fn random_change(person: &Person, rng: &mut Rng) -> Person {
    let (word, at) = (format!("w{}", rng.u8(..5)), rng.u64(..9));
    let puzzle = Fingerprint::of(&[&word]);
    person.changed(at, |it| match rng.u8(..10) {
        0 => it.rename(&word),
        1 => it.claim(&word),
        2 => it.aliases.retain(|alias| *alias != word),
        3 => it.helps.hints ^= true,
        4 => it.stars.award(&word, rng.u8(1..=3)),
        5 => it.tries.record(Try { at, puzzle, difficulty: 800, solved: rng.bool() }),
        6 => it.repeats.answer(puzzle, GameId(1), rng.bool(), at),
        7 => it.cpu_results.record(CpuResult {
            at,
            game: GameId(rng.u64(..5)),
            level: Level::FIRST,
            half_points: 2,
            fair: true,
        }),
        8 => it.membership = if rng.bool() { Membership::Here } else { Membership::Removed },
        _ => it.mark_read(&word),
    })
}

#[test]
fn merging_is_order_free_repeatable_and_loses_nothing() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let mut later =
            |from: &Person| (0..8).fold(from.clone(), |it, _| random_change(&it, &mut rng));
        let base = later(&Person::new(PersonId(7), 1));
        let [a, b, c] = [(); 3].map(|()| later(&base));
        let all = a.merged(&b).merged(&c);
        assert_eq!(all, c.merged(&b.merged(&a)));
        assert_eq!(all, a.merged(&c.merged(&b)));
        for copy in [&a, &b, &c, &base] {
            assert_eq!(all.merged(copy), all);
            assert!(copy.tries.all().iter().all(|it| all.tries.of(it.puzzle).is_some()));
            assert!(copy.pages_read.iter().all(|page| all.has_read(page)));
            assert!(
                (0..5)
                    .map(|n| format!("w{n}"))
                    .all(|key| all.stars.of(&key) >= copy.stars.of(&key))
            );
        }
    }
}

fn household() -> Household {
    Household::new(People::default(), Settings::default(), &[], PersonId(5))
}

#[test]
fn a_typed_name_takes_over_nothing_that_someone_has_earned() {
    let mut home = household();
    let [first, second] = home.settings.plan.people;
    assert_eq!(home.name_typed(home.current(), "Dad", None), NameTyped::Names);
    home.change(first, 1, |it| it.stars.award("rook/0", 3));
    home.change(second, 1, |it| it.rename("Bo"));
    let meanings = ["Dad", " bo ", ""].map(|name| home.name_typed(home.current(), name, None));
    assert_eq!(meanings, [NameTyped::SomeoneNew, NameTyped::Taken(second), NameTyped::Unchanged]);
}

#[test]
fn whoever_fills_a_removed_persons_chair_is_someone_new() {
    let mut home = household();
    let [first, second] = home.settings.plan.people;
    home.change(first, 1, |it| it.membership = Membership::Removed);
    home.fill_chairs(&[], PersonId(5));
    assert!(![first, second].contains(&home.in_chair(0).id) && home.in_chair(1).id == second);
}

#[test]
fn joining_adds_up_progress_and_separating_gives_each_their_own() {
    let mut home = household();
    let [first, second] = home.settings.plan.people;
    home.change(first, 1, |it| it.stars.award("rook/0", 3));
    home.change(second, 1, |it| it.stars.award("rook/1", 1));
    for (membership, stars) in [(Membership::JoinedTo(second), [4, 4]), (Membership::Here, [3, 1])]
    {
        home.change(first, 2, |it| it.membership = membership);
        assert_eq!([first, second].map(|id| home.people.get(id).unwrap().stars.total()), stars);
    }
}

#[test]
fn a_claimed_name_is_whole_and_settles_only_its_own_games() {
    let mut home = household();
    let games = |pairs: &[[&str; 2]]| {
        pairs
            .iter()
            .map(|pair| ByColor(pair.map(|name| Seat::Name(name.into()))))
            .collect::<Vec<_>>()
    };
    home.change(home.current().id, 1, |it| it.claim("Lee, Ann"));
    assert_eq!(
        home.people.unclaimed_names(&games(&[["Lee, Ann", "x"], ["bo", "y"], ["z", "bo"]]), None),
        ["bo", "y", "z"]
    );
}

#[test]
fn an_evenings_mistake_is_due_next_morning_and_not_before_midnight() {
    let (mut repeats, puzzle) = (Repeats::default(), Fingerprint::of(&["fork"]));
    // It is nine in the evening, two hours east of Greenwich.
    repeats.answer(puzzle, GameId(1), false, 19 * HOUR);
    let states = [21, 22, 29]
        .map(|hour| repeats.due_state(puzzle, LocalTime { now: hour * HOUR, offset_minutes: 120 }));
    assert_eq!(states, [DueState::Later, DueState::Due, DueState::Due]);
}

fn log(results: &[(u8, u32)]) -> CpuResults {
    let mut log = CpuResults::default();
    for (&(level, half_points), id) in results.iter().zip(0..) {
        log.record(CpuResult {
            at: 0,
            game: GameId(id),
            level: Level::new(level).unwrap(),
            half_points,
            fair: true,
        });
    }
    log
}

#[test]
fn a_win_suggests_the_next_opponent_and_three_losses_the_one_before() {
    let suggestion = |results: &[(u8, u32)]| log(results).suggestion().map(Level::number);
    assert_eq!(
        [suggestion(&[(2, 2)]), suggestion(&[(2, 0); 2]), suggestion(&[(2, 0); 3])],
        [Some(3), None, Some(1)]
    );
    assert_eq!([suggestion(&[(12, 2)]), suggestion(&[(1, 0); 3])], [None, None]);
}

#[test]
fn a_rating_is_given_only_once_it_means_something() {
    let even = [(6, 2), (6, 0)].repeat(4);
    assert_eq!(log(&even).rating(), Some(1200));
    assert_eq!(log(&[(6, 2), (6, 2), (6, 2), (6, 0)].repeat(2)).rating(), Some(1400));
    for too_little in [&even[..7], &[(6, 2); 12], &[(1, 2), (1, 0)].repeat(6)] {
        assert_eq!(log(too_little).rating(), None);
    }
}

#[test]
fn a_pasted_list_gives_one_name_for_each_person() {
    for text in
        ["Ann Lee, Bo", "Ann Lee\r\n\r\n Bo \r\n", "Ann\tLee\nBo", "Ann Lee\tBo", "Ann Lee; Bo;"]
    {
        assert_eq!(kibitz_profile::listed_names(text), ["Ann Lee", "Bo"], "{text:?}");
    }
    assert_eq!(kibitz_profile::listed_names("Lee, Ann\nKay, Bo"), ["Lee, Ann", "Kay, Bo"]);
}
