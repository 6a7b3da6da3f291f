use std::collections::HashSet;

use kibitz_board::{Gesture, Hand, Mark};
use kibitz_course::{BoardId, Path, Stage, StageGoal, stars};
use kibitz_exercise::{Contest, Exercise, ExerciseCue, ExerciseEvent, Miss, Progress, Task};
use kibitz_game::{Link, PersonId, View, replay};
use kibitz_practice::Weakness;
use kibitz_profile::{Person, Seating};
use kibitz_review::Merit;
use kibitz_rules::{Color, Refusal, Role, Square};

const TICK: ExerciseEvent = ExerciseEvent::Tick { chance: 0 };

fn stages() -> Vec<Stage> {
    serde_json::from_str::<Path>(include_str!("../../../assets/path.json")).unwrap().stages
}

fn begin(task: Task) -> Exercise {
    Exercise::new(task, Hand::default())
}

/// With a queen for a pawn that promotes, and with the reply.
fn drag(exercise: &mut Exercise, from: Square, to: Square) {
    for gesture in [Gesture::Drag(from, to), Gesture::Promote(Role::Queen)] {
        exercise.handle(ExerciseEvent::Board(gesture));
    }
    exercise.handle(TICK);
}

fn play(id: &str, board: usize, moves: &str) -> Exercise {
    let mut exercise =
        begin(stages().iter().find(|it| it.id == id).unwrap().to_task(board).unwrap());
    for uci in moves.split(' ') {
        drag(&mut exercise, uci[..2].parse().unwrap(), uci[2..].parse().unwrap());
    }
    exercise
}

/// Tries every drag, and so shares nothing with the solvers.
fn can_be_done_within(exercise: &Exercise, moves: usize, seen: &mut HashSet<String>) -> bool {
    let scene = exercise.scene();
    let stars = scene.marked(Mark::Star);
    if moves == 0 || !seen.insert(format!("{moves} {stars:?} {:?}", scene.placement)) {
        return false;
    }
    scene.movable.into_iter().flat_map(|from| Square::all().map(move |to| (from, to))).any(
        |(from, to)| {
            let mut next = exercise.clone();
            drag(&mut next, from, to);
            next.is_solved()
                || next.plies() > exercise.plies() && can_be_done_within(&next, moves - 1, seen)
        },
    )
}

#[test]
fn every_board_can_be_done_and_three_stars_mean_the_fewest_moves() {
    let (stages, mut faults) = (stages(), Vec::new());
    assert!(stages.iter().map(|it| it.boards.len()).sum::<usize>() >= 150);
    assert_eq!(stages.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), stages.len());
    for stage in &stages {
        assert_eq!(stage.boards.is_empty(), matches!(stage.goal, Some(StageGoal::Contest(_))));
        for (index, board) in stage.boards.iter().enumerate() {
            let is_sound = stage.to_task(index).map(begin).is_some_and(|fresh| {
                let (mut solved, solution) = (fresh.clone(), fresh.task().solution());
                solution.iter().for_each(|mv| drag(&mut solved, mv.from, mv.to));
                stars(&solved) == 3
                    && !can_be_done_within(&fresh, solution.len() - 1, &mut HashSet::new())
            });
            faults.extend((!is_sound).then(|| format!("{}: {board}", stage.id)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_longer_way_earns_fewer_stars() {
    let ways = ["d2d6", "d2d3 d3d6", "d2d3 d3d4 d4d5 d5d6"];
    assert_eq!(ways.map(|moves| stars(&play("rook", 0, moves))), [3, 2, 1]);
}

#[test]
fn what_goes_wrong_is_named() {
    let refusal = |id, uci| play(id, 0, uci).objection().unwrap().refusal;
    assert_eq!(refusal("rook", "d2e3"), Refusal::WrongShape);
    assert_eq!(play("rook", 0, "d2e3").refused_role(), Some(Role::Rook));
    assert_eq!(refusal("capture", "d2d7"), Refusal::Blocked { blocker: "d6".parse().unwrap() });
    assert_eq!(play("safe", 0, "a1a5").progress(), &Progress::Missed(Miss::CanBeTaken));
    assert_eq!(play("worth", 0, "d4d7").progress(), &Progress::Missed(Miss::NotTheTask));
    assert_eq!(play("stalemate", 0, "g1g6").progress(), &Progress::Missed(Miss::Stalemate));
    assert_eq!(play("pawn", 3, "f2f4").progress(), &Progress::Missed(Miss::PawnPassed));
    assert_eq!(play("pawn-capture", 0, "e4e5").progress(), &Progress::Missed(Miss::PawnPassed));
    assert!(matches!(play("stop-mate", 0, "b6a4").progress(), Progress::Missed(Miss::Mated(_))));
    for (id, uci) in [("fork", "d5f6"), ("mate", "a1a7")] {
        assert!(matches!(play(id, 0, uci).progress(), Progress::Missed(Miss::Answered(_))), "{id}");
    }
}

#[test]
fn a_fork_that_loses_the_queen_shows_the_capture() {
    let exercise = play("fork", 3, "d1d8");
    assert_eq!(exercise.progress(), &Progress::Missed(Miss::CanBeTaken));
    assert_eq!(arrows(&exercise), ["a8d8"]);
}

fn arrows(exercise: &Exercise) -> Vec<String> {
    exercise.scene().arrows.iter().map(|it| format!("{}{}", it.from, it.to)).collect()
}

fn every_board() -> impl Iterator<Item = (String, Exercise)> {
    stages().into_iter().flat_map(|stage| {
        (0..stage.size()).map(move |index| {
            let task = match stage.goal {
                Some(StageGoal::Contest(contest)) => Task::contest(contest, None),
                _ => stage.to_task(index).unwrap(),
            };
            (format!("{}/{index}", stage.id), begin(task))
        })
    })
}

#[test]
fn on_every_board_any_tap_changes_something_and_any_try_is_judged() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, mut exercise) in every_board() {
        for _ in 0..60 {
            let (before, plies) = (exercise.scene(), exercise.plies());
            let apt: Vec<_> = (before.movable | before.marked(Mark::Move)).into_iter().collect();
            let any = Square::from_index(rng.usize(..64));
            let square = rng.choice(apt).filter(|_| rng.bool()).unwrap_or(any);
            exercise.handle(ExerciseEvent::Board(Gesture::Press(square)));
            let cue = exercise.handle(ExerciseEvent::Board(Gesture::Tap(square)));
            assert_ne!(exercise.scene(), before, "{name}: {square} after {}", exercise.record());
            assert!(exercise.plies() <= plies || cue.is_some(), "{name}: {}", exercise.record());
            exercise.handle(TICK);
        }
    }
}

#[test]
fn a_useless_tap_points_to_the_pieces_and_has_a_sound() {
    let mut exercise = begin(stages()[1].to_task(5).unwrap());
    let cue = exercise.handle(ExerciseEvent::Board(Gesture::Tap("f4".parse().unwrap())));
    assert_eq!((cue, exercise.scene().marked(Mark::Hint).len()), (Some(ExerciseCue::Refused), 2));
}

#[test]
fn a_double_tap_does_not_take_a_miss_back_but_a_tap_elsewhere_does() {
    let mut exercise = play("safe", 0, "a1a5");
    for (square, plies) in [("a5", 1), ("h8", 0)] {
        exercise.handle(ExerciseEvent::Board(Gesture::Tap(square.parse().unwrap())));
        assert_eq!(exercise.plies(), plies);
    }
}

#[test]
fn an_en_passant_board_shows_the_pawns_run() {
    let (_, exercise) = every_board().find(|it| it.0 == "en-passant/1").unwrap();
    assert_eq!(arrows(&exercise), ["c7c5"]);
}

#[test]
fn a_tap_ends_a_demonstration_and_moves_nothing() {
    let mut exercise = begin(stages()[0].to_task(2).unwrap());
    let (fresh, square) = (exercise.clone(), "b6".parse().unwrap());
    for event in [ExerciseEvent::Demonstrate, TICK] {
        exercise.handle(event);
    }
    for gesture in [Gesture::Press(square), Gesture::Tap(square)] {
        exercise.handle(ExerciseEvent::Board(gesture));
    }
    assert_eq!(exercise, fresh);
}

#[test]
fn a_little_game_for_two_pauses_before_it_turns_and_takes_no_tap_meanwhile() {
    let mut game = begin(Task::contest(Contest::QueenAgainstPawns, Some(Seating::PassThePhone)));
    game.replay("d1d2 a7a5");
    game.handle(ExerciseEvent::Board(Gesture::Tap("a5".parse().unwrap())));
    assert_eq!((game.plies(), game.scene().bottom), (2, Color::Black));
    game.handle(TICK);
    assert_eq!((game.takes_moves(), game.scene().bottom), (true, Color::White));
}

#[test]
fn a_lost_little_game_earns_nothing() {
    let mut game = begin(Task::contest(Contest::PawnRace, None));
    game.replay("h2h3 a7a5 h3h4 a5a4 h4h5 a4a3 h5h6 a3b2 g2g3 b2b1");
    assert_eq!((game.is_lost(), stars(&game)), (true, 0));
}

#[test]
fn a_stage_under_way_has_stars_and_the_first_game_comes_before_the_lessons() {
    let (path, mut person) = (Path { stages: stages() }, Person::new(PersonId(1), 1));
    (0..6).for_each(|board| person.stars.award(&format!("rook/{board}"), 3));
    let standing = path.standing(0, &person);
    assert_eq!((standing.rating(), standing.done, standing.weakest), (2, 6, 6));
    for stage in &path.stages[..path.first_lesson()] {
        (0..stage.size()).for_each(|board| person.stars.award(&format!("{}/{board}", stage.id), 1));
    }
    assert_eq!(path.next_for(&person), None);
    person.stars.award("safe-check/0", 1);
    assert_eq!(path.next_for(&person), Some(BoardId { stage: path.first_lesson(), board: 1 }));
    assert!(path.stages.len() - path.first_lesson() >= 20);
}

#[test]
fn a_lesson_on_a_trick_shows_the_trick_that_the_review_gives_its_name() {
    for stage in stages().iter().filter(|it| it.goal.is_none()) {
        for (index, board) in stage.boards.iter().enumerate() {
            let start = *begin(stage.to_task(index).unwrap()).history().unwrap().position();
            let line = replay(start, board.split_once('>').unwrap().1).unwrap();
            let Some(Merit::Wins { win, .. }) = Merit::of_line(&start, line.moves()) else {
                panic!("{board}")
            };
            assert_eq!(win.motif.code(), stage.id, "{board}");
        }
    }
}

#[test]
fn every_pattern_has_its_lesson_and_every_stage_its_link() {
    let path = Path { stages: stages() };
    assert!(Weakness::ALL.iter().all(|it| path.find(it.lesson(&[])).is_some()));
    for stage in path.stages {
        assert_eq!(
            Link::read(&Link::to_topic(View::Learn, &stage.id)).unwrap().unwrap().topic,
            stage.id
        );
    }
}

#[test]
fn a_demonstration_plays_the_solution_earns_nothing_and_ends() {
    let mut exercise = begin(stages()[0].to_task(2).unwrap());
    let fresh = exercise.clone();
    exercise.handle(ExerciseEvent::Demonstrate);
    let mut stars_left = Vec::new();
    while exercise.pause().is_some() {
        stars_left.push(exercise.scene().marked(Mark::Star).len());
        assert_eq!(stars(&exercise), 0);
        exercise.handle(TICK);
    }
    assert_eq!((stars_left, exercise), (vec![2, 1, 0], fresh));
}

#[test]
fn every_little_game_comes_to_an_end() {
    let mut rng = fastrand::Rng::with_seed(1);
    for contest in [Contest::PawnRace, Contest::QueenAgainstPawns, Contest::FiveCaptures] {
        for _ in 0..20 {
            let mut game = begin(Task::contest(contest, None));
            let mut resumed = game.clone();
            for _ in 0..20_000 {
                let square = Square::from_index(rng.usize(..64));
                game.handle(ExerciseEvent::Board(Gesture::Tap(square)));
                game.handle(ExerciseEvent::Tick { chance: rng.u64(..) });
            }
            assert!(matches!(game.progress(), Progress::Ended(_)), "{contest:?} {}", game.record());
            resumed.replay(&game.record());
            assert_eq!((resumed.record(), resumed.progress()), (game.record(), game.progress()));
        }
    }
}

#[test]
fn a_little_game_resumes_as_far_as_its_record_is_legal() {
    let mut game = begin(Task::contest(Contest::PawnRace, Some(Seating::PassThePhone)));
    game.replay("e2e4 e7e5 e4e5 d7d5");
    assert_eq!(game.record(), "e2e4 e7e5");
}

#[test]
fn a_little_game_for_two_earns_nobody_stars() {
    let mut game = begin(Task::contest(Contest::PawnRace, Some(Seating::PassThePhone)));
    game.replay("a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4 b7b8");
    assert_eq!((game.is_done(), kibitz_course::stars(&game)), (true, 0));
}
