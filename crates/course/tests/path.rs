use std::collections::HashSet;

use kibitz_board::{Gesture, Hand, Mark};
use kibitz_course::{Path, Stage, StageGoal, stars};
use kibitz_exercise::{Contest, Exercise, ExerciseEvent, Miss, Progress, Task};
use kibitz_profile::Seating;
use kibitz_rules::{Refusal, Role, Square};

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
        assert_eq!(stage.boards.is_empty(), matches!(stage.goal, StageGoal::Contest(_)));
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
    assert_eq!(play("fork", 0, "d5f6").progress(), &Progress::Missed(Miss::NotTheTask));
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
            assert_eq!(resumed, game);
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
