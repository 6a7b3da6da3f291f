use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn the_program_answers_during_an_infinite_search_and_stops_when_told() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitz-engine"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut exchange = |lines: &[u8]| {
        input.write_all(lines).unwrap();
        replies.find(|line| !line.starts_with("info depth")).unwrap()
    };
    assert!(exchange(b"\xff\n").starts_with("info string unknown command"));
    // This mate is proven at once, and the answer must still wait.
    let search = b"position fen 4k3/8/4K3/8/8/8/8/R7 w\ngo infinite\nisready\n";
    assert_eq!(exchange(search), "readyok");
    assert_eq!(exchange(b"stop\n"), "bestmove a1a8");
    assert!(exchange(b"position startpos\ngo infinite\nquit\n").starts_with("bestmove"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn with_no_seed_games_differ() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitz-engine"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let games =
        "setoption name Level value 1\n".to_owned() + &"ucinewgame\ngo nodes 100\n".repeat(60);
    child.stdin.take().unwrap().write_all(games.as_bytes()).unwrap();
    let replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let moves: Vec<String> = replies.filter(|line| line.starts_with("bestmove")).collect();
    assert!(moves.iter().any(|mv| *mv != moves[0]) && child.wait().unwrap().success());
}
