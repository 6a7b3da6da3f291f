use kibitz_rules::{ByColor, FenError, History, Position, Variant};
use kibitz_uci::{CommandError, Instruction, Job, Limits, Line, Listener, Score, Setting};

fn line(score: Score, moves: &str) -> Line {
    let mut history = History::new(Position::start());
    moves.split(' ').for_each(|uci| history.push(history.position().uci_move(uci).unwrap()));
    Line { score, moves: history.moves().to_vec() }
}

#[test]
fn the_engine_reads_what_a_job_writes() {
    for start in [Position::start(), Position::from_fen("4k3/8/8/8/8/8/4P3/4K3 w").unwrap()] {
        let mut history = History::new(start);
        history.push(start.uci_move("e2e4").unwrap());
        let position = *history.position();
        let limits = Limits {
            depth: Some(3),
            nodes: Some(4),
            movetime: Some(5),
            time: ByColor([Some(6), Some(7)]),
            increment: ByColor([8, 9]),
            moves_to_go: Some(10),
            search_moves: position.legal_moves()[..2].to_vec(),
            infinite: true,
        };
        let job = Job {
            history,
            level: 3,
            elo: Some(2700),
            seed: u64::MAX,
            limits,
            lines: 2,
            fresh: true,
        };
        let mut read: Vec<_> = job
            .commands()
            .into_iter()
            .map(|text| Instruction::parse(&text, &position, Variant::Standard).unwrap())
            .collect();
        assert!(matches!(read.pop(), Some(Instruction::Go(go)) if go.limits == job.limits));
        let expected = [
            Instruction::NewGame,
            Instruction::Set(Setting::Level, 3),
            Instruction::Set(Setting::Seed, u64::MAX),
            Instruction::Set(Setting::MultiPv, 2),
            Instruction::LimitStrength(true),
            Instruction::Elo(2700),
            Instruction::Position(job.history),
        ];
        assert_eq!(read, expected);
    }
}

#[test]
fn a_bad_command_names_its_fault() {
    for (text, fault) in [
        ("jump", CommandError::UnknownCommand("jump".into())),
        ("position", CommandError::Missing("startpos or fen")),
        ("position startpos e2e4", CommandError::UnexpectedWord("e2e4".into())),
        ("position startpos moves e2e5", CommandError::IllegalMove("e2e5".into())),
        ("position fen 8/8 w", CommandError::Fen(FenError::RankCount(2))),
        ("setoption name Own Book value 1", CommandError::UnknownOption("Own Book".into())),
        ("setoption name level value 13", CommandError::Number("Level".into(), 1..=12)),
        ("go nodes many", CommandError::Number("nodes".into(), 0..=u64::MAX)),
        ("go searchmoves é2é4 depth 1", CommandError::IllegalMove("é2é4".into())),
        ("go perft 1 2", CommandError::UnexpectedWord("2".into())),
    ] {
        let faults = match Instruction::parse(text, &Position::start(), Variant::Standard) {
            Ok(Instruction::Go(go)) => go.skipped,
            other => other.err().into_iter().collect(),
        };
        assert_eq!(faults.first(), Some(&fault), "{text}");
    }
}

#[test]
fn a_listener_keeps_the_latest_exact_lines() {
    let mut listener = Listener::new(Position::start());
    let first = line(Score::Mate(-2), "f2f3 e7e5");
    for text in [
        "info depth 1 multipv 1 score cp 5 pv a2a3",
        "info depth 1 multipv 2 score cp -7 nodes 9 pv e2e4 e2e4",
        &format!("info depth 2 multipv 1 {first}"),
        "info depth 3 score cp 99 lowerbound pv h2h4",
        "info string score cp 1 pv h2h4",
        "info multipv 0 score cp 1 pv h2h4",
        "info multipv 9 score cp 1 pv h2h4",
        "info score cp 1",
        "",
    ] {
        assert_eq!(listener.hear(text), None);
    }
    let answer = listener.hear("bestmove f2f3 ponder e7e5").unwrap();
    assert_eq!(answer.best, Some(first.moves[0]));
    assert_eq!(answer.lines, [first, line(Score::Centipawns(-7), "e2e4")]);
    assert_eq!(listener.hear("bestmove e2e5").unwrap().best, None);
}
