use std::collections::HashSet;

use kibitz_path::{Attempt, Contest, Goal, LittleGame, Miss, Progress, Refused, Stage};
use kibitz_rules::{Role, Square};
use kibitz_table::Gesture;

fn stages() -> Vec<Stage> {
    serde_json::from_str(include_str!("../../../assets/path.json")).unwrap()
}

fn play(id: &str, board: usize, moves: &str) -> Attempt {
    let mut attempt = stages().iter().find(|it| it.id == id).unwrap().begin(board).unwrap();
    for uci in moves.split(' ') {
        attempt.follow(Gesture::Drag(uci[..2].parse().unwrap(), uci[2..].parse().unwrap()));
        attempt.reply();
    }
    attempt
}

/// Tries every drag, and so shares nothing with the solvers.
fn can_be_done_within(attempt: &Attempt, moves: usize, seen: &mut HashSet<String>) -> bool {
    let scene = attempt.scene(false);
    let stars = scene.marked(kibitz_table::Mark::Star);
    if moves == 0 || !seen.insert(format!("{moves} {stars:?} {:?}", scene.placement)) {
        return false;
    }
    scene.movable.into_iter().flat_map(|from| Square::all().map(move |to| (from, to))).any(
        |(from, to)| {
            let mut next = attempt.clone();
            next.follow(Gesture::Drag(from, to));
            if next.moves() == attempt.moves() {
                next.follow(Gesture::Promote(Role::Queen));
            }
            next.reply();
            next.progress() == Progress::Done
                || next.moves() > attempt.moves() && can_be_done_within(&next, moves - 1, seen)
        },
    )
}

#[test]
fn every_board_can_be_done_and_three_stars_mean_the_fewest_moves() {
    let (stages, mut faults) = (stages(), Vec::new());
    assert!(stages.iter().map(|it| it.boards.len()).sum::<usize>() >= 150);
    assert_eq!(stages.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), stages.len());
    for stage in &stages {
        assert_eq!(stage.boards.is_empty(), matches!(stage.goal, Goal::Contest(_)));
        for (index, board) in stage.boards.iter().enumerate() {
            let is_sound = stage.begin(index).is_some_and(|fresh| {
                let (mut shown, fewest) = (fresh.clone(), fresh.solution().len());
                (0..2 * fewest).for_each(|_| shown.demonstrate());
                shown.stars() == 3 && !can_be_done_within(&fresh, fewest - 1, &mut HashSet::new())
            });
            faults.extend((!is_sound).then(|| format!("{}: {board}", stage.id)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_longer_way_earns_fewer_stars() {
    let ways = ["d2d6", "d2d3 d3d6", "d2d3 d3d4 d4d5 d5d6"];
    assert_eq!(ways.map(|moves| play("rook", 0, moves).stars()), [3, 2, 1]);
}

#[test]
fn what_goes_wrong_is_named() {
    assert_eq!(play("rook", 0, "d2e3").refused(), Some(Refused::Shape(Role::Rook)));
    assert_eq!(play("capture", 0, "d2d7").refused(), Some(Refused::Blocked));
    assert_eq!(play("safe", 0, "a1a5").progress(), Progress::Missed(Miss::CanBeTaken));
    assert_eq!(play("worth", 0, "d4d7").progress(), Progress::Missed(Miss::NotTheTask));
    assert_eq!(play("stalemate", 0, "g1g6").progress(), Progress::Missed(Miss::Stalemate));
    assert_eq!(play("fork", 0, "d5f6").progress(), Progress::Missed(Miss::NotTheTask));
}

#[test]
fn every_little_game_comes_to_an_end() {
    for contest in [Contest::PawnRace, Contest::QueenAgainstPawns, Contest::FiveCaptures] {
        for seed in 1..20_u64 {
            let mut game = LittleGame::new(contest);
            (0..300)
                .for_each(|ply| game.play_for_cpu(seed.wrapping_mul(2_654_435_761) >> (ply % 17)));
            assert!(game.result().is_some(), "{contest:?} {seed}");
            assert_eq!(LittleGame::resume(contest, &game.record()), game);
        }
    }
}

#[test]
fn a_little_game_resumes_as_far_as_its_record_is_legal() {
    assert_eq!(LittleGame::resume(Contest::PawnRace, "e2e4 e7e5 e4e5 d7d5").record(), "e2e4 e7e5");
}
