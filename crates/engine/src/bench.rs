//! The two commands that count nodes.

use kibitz_rules::{History, Position};
use kibitz_uci::Limits;

use crate::search::{SearchRequest, SearchTables, search};
use crate::{Host, Network};

const DEPTH: u8 = 11;
const POSITIONS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 b",
    "2r2rk1/1b3ppp/p2q1n2/1p1p4/3N4/1P2P3/P1B1QPPP/3R1RK1 w",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w",
    "8/5pk1/4b1p1/p6p/P2N3P/5PP1/5K2/8 b",
];

/// Searches fixed positions to a fixed depth. The count is a fingerprint of search and network.
pub(crate) fn bench(network: &Network, host: &mut dyn Host) {
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let (started, mut nodes) = (host.now(), 0);
    for position in POSITIONS.into_iter().flat_map(Position::from_fen) {
        let game = History::new(position);
        let request = SearchRequest { game: &game, limits: &limits, mate: None, lines: 1 };
        nodes += search(&request, network, &mut SearchTables::new(4), &mut Vec::new()).nodes;
    }
    let speed = nodes * 1000 / host.now().saturating_sub(started).max(1);
    host.say(&format!("{nodes} nodes {speed} nps"));
}

pub(crate) fn perft(position: &Position, depth: u32, host: &mut dyn Host) {
    let mut total = u64::from(depth == 0);
    for &mv in position.legal_moves().iter().filter(|_| depth > 0) {
        let count = position.play(mv).perft(depth - 1);
        host.say(&format!("{mv}: {count}"));
        total += count;
    }
    host.say(&format!("Nodes searched: {total}"));
}
