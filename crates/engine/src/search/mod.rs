//! Principal-variation alpha-beta search.
//!
//! `root` deepens, `node` searches one position, and `quiescence` plays out captures.

mod budget;
mod exchange;
mod histories;
mod learning;
mod line;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod score;
mod table;

use std::collections::TryReserveError;

use kibitz_rules::{History, Move};
use kibitz_uci::Limits;

use self::budget::Budget;
pub(crate) use self::exchange::attacked_by;
use self::histories::Histories;
use self::line::Frame;
use self::table::Table;
use crate::eval::Accumulators;
use crate::level::Player;
use crate::{Host, Network};

/// No line is followed further than this.
const MAX_PLY: usize = 120;

pub(crate) struct Request<'a> {
    pub(crate) game: &'a History,
    pub(crate) limits: &'a Limits,
    /// Stop at a mate in this many moves.
    pub(crate) mate: Option<u8>,
    pub(crate) lines: usize,
    pub(crate) player: Option<Player>,
}

pub(crate) struct Outcome {
    pub(crate) best: Option<Move>,
    pub(crate) nodes: u64,
}

/// What one search passes on to the next.
pub(crate) struct Memory {
    table: Table,
    histories: Histories,
}

impl Memory {
    pub(crate) fn new(megabytes: usize) -> Memory {
        Memory { table: Table::new(megabytes), histories: Histories::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.histories = Histories::new();
    }

    pub(crate) fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table.resize(megabytes)
    }
}

struct Search<'a> {
    table: &'a mut Table,
    histories: &'a mut Histories,
    host: &'a mut dyn Host,
    accumulators: Accumulators<'a>,
    player: Option<Player>,
    budget: Budget,
    /// The line being searched, by ply.
    frames: Vec<Frame>,
    /// The keys of the game's positions before the root, oldest first.
    past: Vec<u64>,
    spare_lists: Vec<picker::Lists>,
    root_depth: i32,
    nodes: u64,
    /// Once set, every score on the way back up is meaningless.
    stopped: bool,
}

/// Searches until a limit is reached, and tells the host of each depth as it ends.
pub(crate) fn search(
    request: &Request,
    network: &Network,
    memory: &mut Memory,
    host: &mut dyn Host,
) -> Outcome {
    let position = request.game.position();
    memory.table.age();
    let mut search = Search {
        table: &mut memory.table,
        histories: &mut memory.histories,
        budget: Budget::new(request, host.now()),
        host,
        accumulators: Accumulators::new(network, position, MAX_PLY + 1),
        player: request.player,
        frames: vec![Frame::root(request.game); MAX_PLY + 2],
        past: line::past_keys(request.game),
        spare_lists: Vec::new(),
        root_depth: 0,
        nodes: 0,
        stopped: false,
    };
    Outcome { best: search.deepen(request), nodes: search.nodes }
}
