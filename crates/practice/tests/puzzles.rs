use std::collections::HashSet;

use kibitz_board::{Gesture, Hand};
use kibitz_exercise::{Exercise, ExerciseEvent, Progress};
use kibitz_game::{Day, PersonId};
use kibitz_practice::{
    Drill, EASY_SET, PuzzleCollection, PuzzleEntry, PuzzleFilter, PuzzleRating, PuzzleTheme,
    easy_drill, easy_filter, record_easy_try,
};
use kibitz_profile::{Person, Tries, Try};
use kibitz_rules::Move;
use strum::VariantArray;

fn collection() -> PuzzleCollection {
    serde_json::from_str(include_str!("../../../assets/puzzles.json")).unwrap()
}

fn play(exercise: &mut Exercise, mv: Move) {
    exercise.handle(ExerciseEvent::Board(Gesture::Drag(mv.from(), mv.to())));
    if let Some(role) = mv.promotion() {
        exercise.handle(ExerciseEvent::Board(Gesture::Promote(role)));
    }
}

#[test]
fn every_puzzle_is_legal_shows_its_theme_and_is_solved_by_its_solution() {
    let mut ids = HashSet::new();
    for entry in collection().entries() {
        let puzzle = entry.open().unwrap_or_else(|| panic!("{entry:?}"));
        assert_eq!(&PuzzleEntry::new(&puzzle, entry.difficulty()), entry);
        assert!(ids.insert(entry.id()), "{entry:?}");
        let mut exercise = Exercise::new(Drill::Puzzle(puzzle.clone()).to_task(), Hand::default());
        for (_, mv) in puzzle.steps() {
            assert_eq!(
                (exercise.progress(), exercise.score()),
                (&Progress::Going, None),
                "{entry:?}"
            );
            play(&mut exercise, mv);
            exercise.handle(ExerciseEvent::Tick { chance: 0 });
        }
        assert_eq!(exercise.score(), Some(true), "{entry:?}");
    }
}

#[test]
fn there_are_enough_of_every_kind() {
    let collection = collection();
    let count = |selection: PuzzleFilter| {
        collection.entries().iter().filter(|it| selection.holds(it)).count()
    };
    assert!(count(PuzzleFilter::All) >= 4000);
    for theme in [PuzzleTheme::Capture, PuzzleTheme::MateInOne, PuzzleTheme::Fork] {
        assert!(count(PuzzleFilter::Easy(theme)) >= 50, "{theme:?}");
    }
    for &theme in PuzzleTheme::VARIANTS {
        assert!(count(PuzzleFilter::Theme(theme)) >= 20, "{theme:?}");
    }
}

#[test]
fn a_child_and_a_club_player_each_solve_about_three_in_four() {
    let collection = collection();
    for strength in [950.0, 1400.0, 1800.0] {
        let (mut tries, mut rng) = (Tries::default(), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            let entry = collection.next(PuzzleFilter::All, &tries, &[]).unwrap();
            let (puzzle, difficulty) = (entry.id(), entry.difficulty());
            let chance = 1.0 / (1.0 + 10f64.powf((f64::from(difficulty) - strength) / 400.0));
            tries.record(Try { at: 0, puzzle, difficulty, solved: rng.f64() < chance });
        }
        assert_eq!(tries.all().len(), 200);
        let solved = tries.all().iter().filter(|it| it.solved).count();
        assert!((135..=165).contains(&solved), "{solved} at {strength}");
        let rating = PuzzleRating::after(&tries).shown().unwrap();
        assert!((f64::from(rating) - strength).abs() < 150.0, "{rating} for {strength}");
    }
}

#[test]
fn when_every_puzzle_has_been_passed_they_come_round_again() {
    let (collection, mut passed) = (collection(), Vec::new());
    let theme = PuzzleFilter::Theme(PuzzleTheme::LongMate);
    for _ in collection.entries().iter().filter(|it| theme.holds(it)) {
        let next = collection.next(theme, &Tries::default(), &passed).unwrap().id();
        assert!(!passed.contains(&next));
        passed.push(next);
    }
    assert_eq!(collection.next(theme, &Tries::default(), &passed).unwrap().id(), passed[0]);
}

#[test]
fn each_day_of_a_month_has_its_own_puzzle() {
    let collection = collection();
    let daily =
        |day| collection.daily(Day { year: 2027, month: Some(1), day: Some(day) }).unwrap().id();
    assert_eq!((1..=31).map(daily).collect::<HashSet<_>>().len(), 31);
}

#[test]
fn a_long_run_of_misses_leaves_a_rating_of_400_and_the_easiest_puzzles() {
    let (collection, mut tries) = (collection(), Tries::default());
    let easiest = collection.entries().iter().map(PuzzleEntry::difficulty).min().unwrap();
    let next = |tries: &Tries| collection.next(PuzzleFilter::All, tries, &[]).unwrap();
    for _ in 0..40 {
        let entry = next(&tries);
        tries.record(Try {
            at: 0,
            puzzle: entry.id(),
            difficulty: entry.difficulty(),
            solved: false,
        });
    }
    assert_eq!(PuzzleRating::after(&tries).shown(), Some(400));
    assert!(tries.all().iter().any(|it| it.difficulty == easiest));
}

#[test]
fn the_file_is_written_as_it_is_read() {
    assert_eq!(
        serde_json::to_string(&collection()).unwrap(),
        include_str!("../../../assets/puzzles.json")
    );
}

#[test]
fn a_beginner_who_misses_gets_more_than_mates_in_one() {
    let (collection, mut tries, mut mates) = (collection(), Tries::default(), 0);
    for _ in 0..100 {
        let entry = collection.next(PuzzleFilter::All, &tries, &[]).unwrap();
        mates += usize::from(entry.theme() == PuzzleTheme::MateInOne);
        tries.record(Try {
            at: 0,
            puzzle: entry.id(),
            difficulty: entry.difficulty(),
            solved: false,
        });
    }
    assert!(mates <= 60, "{mates}");
}

#[test]
fn easy_sets_mix_free_pieces_mates_escapes_and_later_forks() {
    let (collection, mut person, mut kinds) =
        (collection(), Person::new(PersonId(1), 1), Vec::new());
    for solved in [5, 3, 0] {
        for place in 0..EASY_SET {
            let entry = collection.next(easy_filter(&person), &person.tries, &[]).unwrap();
            person.tries.record(Try { at: 0, puzzle: entry.id(), difficulty: 500, solved: false });
            kinds.push(match easy_drill(place, entry.open().unwrap()) {
                Drill::Escape(_) => "escape",
                _ => entry.theme().into(),
            });
            record_easy_try(&mut person, entry.id(), place < solved, 0);
        }
    }
    assert_eq!(kinds[..5], ["capture", "mate-in-one", "escape", "capture", "mate-in-one"]);
    assert_eq!((kinds[13], person.stars.total()), ("fork", 3 + 2 + 1));
    assert!(collection.entries().iter().filter(|it| PuzzleFilter::Escape.holds(it)).count() >= 20);
}
