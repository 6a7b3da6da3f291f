//! Principal-variation alpha-beta search.
//!
//! `root` deepens, `node` searches one position, and `quiescence` plays out captures.
//! `survey` takes the place of `root` for the levels.

mod budget;
mod exact;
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
mod survey;
mod table;

use std::collections::TryReserveError;

use kibitz_rules::{History, Move};
use kibitz_uci::{Limits, Line};

use self::budget::SearchBudget;
use self::exact::ExactRoot;
pub(crate) use self::exchange::{Threats, gains};
use self::histories::Histories;
use self::line::StackEntry;
pub(crate) use self::score::plies_to_mate;
pub use self::survey::ScoredMove;
use self::table::TranspositionTable;
use crate::eval::Accumulators;
use crate::tablebase::Tablebase;
use crate::{Host, Network};

/// No line is followed further than this.
const MAX_PLY: usize = 120;

pub(crate) struct SearchRequest<'a> {
    pub(crate) game: &'a History,
    pub(crate) limits: &'a Limits,
    /// Stop at a mate in this many moves.
    pub(crate) mate: Option<u8>,
    pub(crate) lines: usize,
}

pub(crate) struct SearchResult {
    pub(crate) best: Option<Move>,
    pub(crate) nodes: u64,
}

/// How far a search has got.
pub(crate) struct SearchProgress {
    depth: i32,
    pub(crate) nodes: u64,
    time: u64,
}

impl SearchProgress {
    pub(crate) fn info(&self, place: usize, line: &Line) -> String {
        let SearchProgress { depth, nodes, time } = *self;
        let speed = nodes * 1000 / time.max(1);
        format!("info depth {depth} multipv {place} nodes {nodes} nps {speed} time {time} {line}")
    }
}

/// What one search passes on to the next.
pub(crate) struct SearchTables {
    table: TranspositionTable,
    histories: Histories,
}

impl SearchTables {
    pub(crate) fn new(megabytes: usize) -> SearchTables {
        SearchTables { table: TranspositionTable::new(megabytes), histories: Histories::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.histories.clear();
    }

    pub(crate) fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table.resize(megabytes)
    }
}

struct Search<'a> {
    table: &'a mut TranspositionTable,
    histories: &'a mut Histories,
    host: &'a mut dyn Host,
    accumulators: Accumulators<'a>,
    budget: SearchBudget,
    /// The line being searched, by ply.
    frames: Vec<StackEntry>,
    /// The keys of the game's positions before the root, oldest first.
    past: Vec<u64>,
    spare_lists: Vec<picker::Lists>,
    exact: Option<ExactRoot<'a>>,
    root_depth: i32,
    nodes: u64,
    /// Once set, every score on the way back up is meaningless.
    stopped: bool,
}

/// Searches until a limit is reached, and tells the host of each depth as it ends.
pub(crate) fn search(
    request: &SearchRequest,
    network: &Network,
    memory: &mut SearchTables,
    host: &mut dyn Host,
) -> SearchResult {
    let mut search = Search::new(request, network, memory, host);
    SearchResult { best: search.deepen(request), nodes: search.nodes }
}

/// As [`search`], but never wrong with four men or fewer.
pub(crate) fn search_exactly(
    request: &SearchRequest,
    network: &Network,
    (memory, tablebase): (&mut SearchTables, &mut Tablebase),
    host: &mut dyn Host,
) -> SearchResult {
    let started = host.now();
    let exact = ExactRoot::new(request, tablebase, network, memory);
    let mut search = Search {
        exact,
        budget: SearchBudget::new(request, started),
        ..Search::new(request, network, memory, host)
    };
    SearchResult { best: search.deepen(request), nodes: search.nodes }
}

/// Scores each move that may be played.
pub(crate) fn survey(
    request: &SearchRequest,
    network: &Network,
    memory: &mut SearchTables,
    host: &mut dyn Host,
) -> (Vec<ScoredMove>, SearchProgress) {
    let mut search = Search::new(request, network, memory, host);
    let mut moves = request.game.position().legal_moves().to_vec();
    let only = &request.limits.search_moves;
    moves.retain(|mv| only.is_empty() || only.contains(mv));
    let prospects = search.survey_moves(&moves);
    (prospects, search.progress((search.root_depth - i32::from(search.stopped)).max(1)))
}

impl<'a> Search<'a> {
    fn new(
        request: &SearchRequest,
        network: &'a Network,
        memory: &'a mut SearchTables,
        host: &'a mut dyn Host,
    ) -> Search<'a> {
        memory.table.age();
        Search {
            table: &mut memory.table,
            histories: &mut memory.histories,
            budget: SearchBudget::new(request, host.now()),
            host,
            accumulators: Accumulators::new(network, request.game.position(), MAX_PLY + 1),
            frames: vec![StackEntry::root(request.game); MAX_PLY + 2],
            past: line::past_keys(request.game),
            spare_lists: Vec::new(),
            exact: None,
            root_depth: 0,
            nodes: 0,
            stopped: false,
        }
    }

    fn progress(&self, depth: i32) -> SearchProgress {
        SearchProgress { depth, nodes: self.nodes, time: self.elapsed() }
    }
}
