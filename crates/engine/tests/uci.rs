mod common;

use common::{ask, engine, job, talk};
use kibitz_engine::{Host, Network, WEIGHTS};
use kibitz_rules::{History, Position};
use kibitz_uci::{Job, Score};

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 b";

fn verdict(fen: &str, moves: &str) -> (String, Score) {
    let answer = ask(&mut engine(), &job(fen, moves));
    (answer.best.map_or(String::new(), |mv| mv.to_string()), answer.lines[0].score)
}

/// Any change to the search or the network moves this. The worker's builds must match it too.
#[test]
fn bench_is_pinned() {
    let count = talk(&["bench"]).pop().unwrap();
    assert_eq!(count.split(' ').next().unwrap(), include_str!("bench.txt").trim());
}

#[test]
fn perft_ends_with_the_total() {
    assert_eq!(talk(&["go perft 3"]).last().unwrap(), "Nodes searched: 8902");
    assert_eq!(talk(&["go perft 0"]), ["Nodes searched: 1"]);
}

#[test]
fn after_a_refused_position_there_is_none_to_answer_for() {
    let bad = ["position startpos moves e2e4 e2e4", "position fen 8/8/8/8/8/8/8/8 w"];
    let replies =
        talk(&[&["position fen k7/8/8/8/8/8/8/7K w"], &bad[..], &["go depth 1"]].concat());
    assert_eq!(replies[0], "info string illegal move: e2e4");
    assert_eq!(replies[1], "info string bad FEN: White needs exactly one king");
    assert_eq!(
        replies[2..],
        ["info string there is no position, since the last one was refused", "bestmove 0000"]
    );
}

#[test]
fn every_go_ends_in_a_move_and_names_what_it_skipped() {
    for (go, complaint) in [
        ("go ponder depth 2", "unexpected word: ponder"),
        ("go nodes depth 2", "nodes needs a whole number"),
        ("go searchmoves a1h8 a1a8 depth 1", "illegal move: a1h8"),
        ("go infinite depth 2", "go infinite needs stop, which cannot be heard here"),
    ] {
        let replies = talk(&["position fen 4k3/8/4K3/8/8/8/8/R7 w", go]);
        assert_eq!(replies[0], format!("info string {complaint}"));
        assert_eq!(replies.last().unwrap(), "bestmove a1a8");
    }
    assert_eq!(talk(&["position fen k7/2Q5/8/8/8/8/8/7K b", "go"])[1], "bestmove 0000");
}

#[test]
fn go_mate_ends_whether_or_not_there_is_one() {
    let position = "position fen r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq";
    assert_eq!(talk(&[position, "go mate 2"]).last().unwrap(), "bestmove d5f6");
    assert!(talk(&["go mate 1"]).last().unwrap().starts_with("bestmove"));
}

#[test]
fn a_search_cut_short_reports_only_scores_of_whole_depths() {
    let fen = "k2n1r2/6b1/pPpN4/P7/3P3P/4K1P1/1q6/R4R2 b - - 3 46";
    let mut engine = engine();
    engine.hear("setoption name Hash value 1", &mut Vec::new());
    for mut job in [job(fen, "g7d4 e3e4 f8f2"), job(fen, "g7d4"), job(MIDDLEGAME, "")] {
        (job.fresh, job.limits.nodes) = (true, None);
        let mut whole = |depth| {
            job.limits.depth = Some(depth);
            ask(&mut engine, &job).lines[0].score
        };
        let scores: Vec<Score> = (1..=11).map(&mut whole).collect();
        for nodes in (1..50).map(|step| 2 * step * step) {
            job.limits.nodes = Some(nodes);
            let answer = ask(&mut engine, &job);
            let proven = matches!(answer.lines[0].score, Score::Mate(1..));
            assert!(proven || scores.contains(&answer.lines[0].score), "{nodes} nodes");
            assert_eq!(answer.best, Some(answer.lines[0].moves[0]));
        }
    }
}

#[test]
fn it_castles_onto_its_rook_in_chess960() {
    assert_eq!(verdict("4rkr1/4p1p1/8/8/8/8/8/6KR w H", ""), ("g1h1".into(), Score::Mate(1)));
    let after = |variant: &str, position: &str| {
        let option = format!("setoption name UCI_Chess960 value {variant}");
        talk(&[&option, position, "go perft 0"]).remove(0)
    };
    let opening = "position startpos moves g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1h1";
    assert_eq!(after("true", opening), "Nodes searched: 1");
    assert_eq!(after("false", opening), "info string illegal move: e1h1");
    assert_eq!(
        after("true", "position fen 4k3/8/8/8/8/8/8/RK6 w Q moves b1a1"),
        "Nodes searched: 1"
    );
}

#[test]
fn damaged_weights_are_refused() {
    assert!(Network::from_bytes(&WEIGHTS[1..]).is_none() && Network::from_bytes(&[]).is_none());
}

#[test]
fn it_counts_mates_for_both_sides() {
    let fen = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq";
    assert_eq!(verdict(fen, ""), ("d5f6".into(), Score::Mate(2)));
    assert_eq!(verdict(fen, "d5f6"), ("g7f6".into(), Score::Mate(-1)));
    assert_eq!(verdict(fen, "d5f6 g7f6 c4f7"), (String::new(), Score::Mate(0)));
    assert_eq!(verdict("k7/2Q5/8/8/8/8/8/7K b", ""), (String::new(), Score::Centipawns(0)));
}

#[test]
fn it_knows_the_games_repetitions_and_the_fifty_moves() {
    let (fen, round) = ("qq4k1/8/8/8/8/8/5PPP/1N4K1 b", "g8h8 g1h1 h8g8 h1g1");
    let third_time = verdict(fen, &format!("{round} g8h8 g1h1 h8g8"));
    assert_eq!(third_time, ("h1g1".into(), Score::Centipawns(0)));
    assert_ne!(verdict(fen, "g8h8 g1h1 h8g8").1, Score::Centipawns(0));
    assert_eq!(verdict("8/8/4k3/8/8/8/8/R3K3 w - - 98 90", "").1, Score::Centipawns(0));
    assert_eq!(verdict("4k3/8/4K3/8/8/8/8/R7 w - - 99 90", "").1, Score::Mate(1));
}

#[test]
fn several_lines_keep_to_the_moves_asked_for() {
    let mut job = job("4k3/pp6/8/3q4/1r6/P1N5/1P5P/6K1 w", "");
    let moves = ["c3d5", "a3b4", "h2h3"].map(|uci| job.history.position().uci_move(uci).unwrap());
    (job.lines, job.limits.search_moves) = (5, moves.to_vec());
    let answer = ask(&mut engine(), &job);
    assert_eq!(answer.lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), moves);
}

#[test]
fn a_fresh_search_repeats_exactly() {
    let (mut used, job) = (engine(), Job { fresh: true, lines: 2, ..job(MIDDLEGAME, "") });
    let first = ask(&mut used, &job);
    ask(&mut used, &Job { level: 4, ..job.clone() });
    ask(&mut used, &self::job(MIDDLEGAME, "d5c4"));
    assert_eq!(ask(&mut used, &job), first);
}

/// A millisecond passes whenever the engine looks.
#[derive(Default)]
struct Ticking {
    now: std::cell::Cell<u64>,
    last: String,
}

impl Host for Ticking {
    fn say(&mut self, line: &str) {
        self.last = line.to_owned();
    }

    fn now(&self) -> u64 {
        self.now.replace(self.now.get() + 1)
    }
}

#[test]
fn every_level_keeps_to_its_clock() {
    for (go, most) in
        [("go movetime 8", 12), ("go wtime 900 btime 0 binc 900", 8), ("go btime 400", 55)]
    {
        for level in [1, 11, 12] {
            let (mut engine, mut host) = (engine(), Ticking::default());
            engine.hear(&format!("setoption name Level value {level}"), &mut host);
            engine.hear(&format!("position fen {MIDDLEGAME}"), &mut host);
            engine.hear(go, &mut host);
            assert!(host.last.starts_with("bestmove") && host.now() <= most, "{go} at {level}");
        }
    }
}

#[test]
fn a_level_short_of_time_stops_at_its_share_and_not_at_the_last_moment() {
    let (mut engine, mut host) = (engine(), Ticking::default());
    engine.hear("setoption name Level value 11", &mut host);
    engine.hear(&format!("position fen {MIDDLEGAME}"), &mut host);
    // The share is 3 ms, and the last moment 12.
    engine.hear("go btime 372", &mut host);
    assert!(host.last.starts_with("bestmove") && host.now() < 12, "{}", host.now());
}

#[test]
fn any_limit_gives_a_legal_move_in_random_games() {
    let (mut engine, mut rng) = (engine(), fastrand::Rng::with_seed(1));
    for start in [None, None, Some(0), Some(959)] {
        let start = start.and_then(Position::chess960).unwrap_or(Position::start());
        let mut job = Job::new(History::new(start));
        while job.history.ending().is_none() {
            (job.level, job.lines) = (rng.u8(1..=24).min(12), rng.u8(1..4));
            job.limits.nodes = Some(rng.u64(..400));
            let answer = ask(&mut engine, &job);
            assert_eq!(answer.best, Some(answer.lines[0].moves[0]));
            job.history.push(rng.choice(job.history.position().legal_moves().to_vec()).unwrap());
        }
    }
}

#[test]
fn a_bots_usual_options_are_taken() {
    let options = ["Move Overhead value 100", "Threads value 1", "Threads value 4"];
    let replies =
        talk(&options.map(|it| format!("setoption name {it}")).each_ref().map(String::as_str));
    assert_eq!(replies, ["info string Threads is 4, but the search has one thread"]);
}

#[test]
fn with_four_men_it_keeps_the_result_on_any_budget_and_scores_it_exactly() {
    let mut engine = engine();
    for (fen, best, sign) in [
        ("8/8/3k4/8/3K4/8/2P5/8 w", "c2c3", 1),
        ("7K/8/k1P5/7p/8/8/8/8 w", "h8g7", 0),
        ("8/8/1KP5/3r4/8/8/8/k7 w", "c6c7", 1),
        ("8/2P5/8/8/3r4/8/2K5/k7 w", "c7c8r", 1),
    ] {
        let mut job = job(fen, "");
        job.limits.nodes = Some(1);
        let answer = ask(&mut engine, &job);
        let (Score::Centipawns(score) | Score::Mate(score)) = answer.lines[0].score;
        assert_eq!(
            (answer.best.unwrap().to_string().as_str(), score.signum()),
            (best, sign),
            "{fen}"
        );
    }
}

#[test]
fn it_wins_the_hardest_endings_against_the_best_defence() {
    let mut engine = engine();
    for fen in ["8/8/8/3k4/8/8/8/KBN5 w", "8/8/8/3k4/2r5/8/8/KQ6 w"] {
        let mut job = job(fen, "");
        job.limits.nodes = Some(100);
        while job.history.ending().is_none() {
            job.history.push(ask(&mut engine, &job).best.unwrap());
        }
        assert!(job.history.position().is_checkmate(), "{fen}");
    }
}
