mod common;

use std::collections::HashSet;

use common::{ask, engine, job, talk};
use kibitz_rules::{Ending, History, Position};
use kibitz_uci::{Job, Listener};

const QUIET: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 b";
const QUEENS_FACE: &str = "r1b2rk1/ppp2ppp/2n5/q7/8/8/PPPQ1PPP/R1B2RK1 w";

/// What a level plays with each of so many seeds.
fn choices(job: &Job, level: u8, seeds: u64) -> Vec<String> {
    let mut engine = engine();
    let choice = |seed| ask(&mut engine, &Job { level, seed, ..job.clone() }).best.unwrap();
    (0..seeds).map(choice).map(|mv| mv.to_string()).collect()
}

#[test]
fn a_level_follows_its_seed_and_opens_as_people_do() {
    let start = Job::new(History::new(Position::start()));
    for level in [1, 6, 11] {
        let moves = choices(&start, level, 30);
        assert_eq!(moves[..3], choices(&start, level, 3));
        assert!(moves.iter().collect::<HashSet<_>>().len() >= 3, "{level}");
        assert!(moves.iter().filter(|mv| ["e2e4", "d2d4"].contains(&mv.as_str())).count() >= 18);
    }
}

#[test]
fn every_level_takes_back_a_queen() {
    for level in 1..=11 {
        assert_eq!(choices(&job(QUEENS_FACE, "d2a5"), level, 10), ["c6a5"; 10]);
    }
}

#[test]
fn from_level_3_a_mate_in_one_is_played() {
    for level in [3, 7, 11] {
        assert_eq!(choices(&job("6k1/5ppp/8/7n/6P1/8/8/R3K3 w", ""), level, 10), ["a1a8"; 10]);
    }
}

#[test]
fn levels_mate_a_bare_king() {
    let mut engine = engine();
    for (level, fen) in [(3, "8/8/8/4k3/8/8/8/1Q2K3 w"), (5, "8/8/8/4k3/8/8/8/R3K3 w")] {
        let mut job = Job { level, ..job(fen, "") };
        while job.history.ending().is_none() {
            job.history.push(ask(&mut engine, &job).best.unwrap());
        }
        assert_eq!(job.history.ending(), Some(Ending::Checkmate), "{fen}");
    }
}

#[test]
fn a_recapture_takes_less_effort_than_a_quiet_choice() {
    let effort = |job: Job| {
        let commands = job.commands();
        let mut listener = Listener::new(*job.history.position());
        let replies = talk(&commands.iter().map(String::as_str).collect::<Vec<_>>());
        replies.iter().find_map(|line| listener.hear(line)).unwrap();
        listener.effort()
    };
    assert_eq!(effort(Job { level: 6, ..job(QUEENS_FACE, "d2a5") }), Some(0));
    assert!(effort(Job { level: 6, ..job(QUIET, "") }) > Some(40));
    assert_eq!(effort(job(QUIET, "")), None);
}

#[test]
fn uci_elo_takes_the_place_of_the_level_only_while_strength_is_limited() {
    let moves = |options: &[&str]| {
        let mut lines: Vec<_> = options.iter().map(|it| format!("setoption name {it}")).collect();
        lines.push(format!("position fen {QUIET}"));
        lines.extend((0..12).flat_map(|n| [format!("setoption name Seed value {n}"), "go".into()]));
        talk(&lines.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let (limited, elo) = ("UCI_LimitStrength value true", "UCI_Elo value 2000");
    assert_eq!(moves(&["Level value 1", limited, elo]), moves(&["Level value 10"]));
    assert_ne!(moves(&[limited, "UCI_Elo value 900"]), moves(&["Level value 10"]));
    assert_eq!(moves(&["Level value 1", elo]), moves(&["Level value 1"]));
    assert_eq!(
        talk(&["setoption name UCI_Elo value 4000"]),
        ["info string UCI_Elo needs a whole number from 800 to 3400"]
    );
}

#[test]
fn a_level_keeps_to_the_moves_asked_for_and_answers_where_there_is_none() {
    let mut only = job(QUEENS_FACE, "d2a5");
    only.limits.search_moves = vec![only.history.position().uci_move("h7h6").unwrap()];
    assert_eq!(choices(&only, 5, 2), ["h7h6"; 2]);
    assert_eq!(
        ask(&mut engine(), &Job { level: 5, ..job("k7/2Q5/8/8/8/8/8/7K b", "") }).best,
        None
    );
}
