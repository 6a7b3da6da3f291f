use kibitz_engine::{Engine, Network, WEIGHTS};
use kibitz_rules::{History, Position};
use kibitz_uci::{Answer, Job, Listener};

pub(crate) fn engine() -> Engine {
    Engine::new(Network::from_bytes(WEIGHTS).unwrap())
}

pub(crate) fn talk(lines: &[&str]) -> Vec<String> {
    let (mut engine, mut replies) = (engine(), Vec::new());
    lines.iter().for_each(|line| engine.hear(line, &mut replies));
    replies
}

pub(crate) fn job(fen: &str, moves: &str) -> Job {
    let mut history = History::new(Position::from_fen(fen).unwrap());
    for uci in moves.split_whitespace() {
        history.push(history.position().uci_move(uci).unwrap());
    }
    let mut job = Job::new(history);
    job.limits.nodes = Some(20_000);
    job
}

pub(crate) fn ask(engine: &mut Engine, job: &Job) -> Answer {
    let (mut replies, mut listener) = (Vec::new(), Listener::new(*job.history.position()));
    job.commands().iter().for_each(|line| engine.hear(line, &mut replies));
    replies.iter().find_map(|line| listener.hear(line)).unwrap()
}
