//! With four men or fewer, the tables say which moves keep the result, and the search chooses among those.

use std::cmp::Reverse;

use kibitz_rules::{Move, Position};
use kibitz_uci::{EXACT_MEN, EXACT_WIN, Limits, Line, Score};

use super::{SearchRequest, SearchTables};
use crate::Network;
use crate::tablebase::{ExactMove, Tablebase, Wdl};

/// New tables can take a second, which a clock with less than this cannot spare.
const LEAST_CLOCK: u64 = 10_000;
const MATE_NODES: u64 = 20_000;

pub(super) struct ExactRoot<'a> {
    tablebase: &'a mut Tablebase,
    position: Position,
    /// Those to search.
    moves: Vec<ExactMove>,
}

impl<'a> ExactRoot<'a> {
    pub(super) fn new(
        request: &SearchRequest,
        tablebase: &'a mut Tablebase,
        network: &Network,
        memory: &mut SearchTables,
    ) -> Option<ExactRoot<'a>> {
        let (position, only) = (*request.game.position(), &request.limits.search_moves);
        let has_time = request.limits.time[position.turn()].is_none_or(|left| left >= LEAST_CLOCK);
        if position.occupied().len() > EXACT_MEN || !has_time && !tablebase.knows(&position) {
            return None;
        }
        let mut moves = tablebase.judge(request.game);
        moves.retain(|it| only.is_empty() || only.contains(&it.mv));
        moves.sort_by_key(|it| {
            (Reverse(it.result), if it.result == Wdl::Loss { !it.distance } else { it.distance })
        });
        let (best, least) = (*moves.first()?, moves[request.lines.min(moves.len()) - 1].result);
        moves.retain(|it| it.result >= least);
        let mut root = ExactRoot { tablebase, position, moves };
        // Short of a mate in sight, only the tables know how to get on, or to hold out.
        let is_decisive = best.result != Wdl::Draw && request.lines == 1 && request.mate.is_none();
        if is_decisive && !root.sees_mate(request, network, memory) {
            root.moves.retain(|it| it.distance == best.distance);
        }
        Some(root)
    }

    fn sees_mate(
        &self,
        request: &SearchRequest,
        network: &Network,
        memory: &mut SearchTables,
    ) -> bool {
        let limits =
            Limits { nodes: Some(MATE_NODES), search_moves: self.moves(), ..Limits::default() };
        let mut said = Vec::new();
        super::search(&SearchRequest { limits: &limits, ..*request }, network, memory, &mut said);
        said.last().is_some_and(|line| line.contains("score mate"))
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.moves.iter().map(|it| it.mv).collect()
    }

    pub(super) fn result(&self, mv: Move) -> Option<Wdl> {
        self.moves.iter().find(|it| it.mv == mv).map(|it| it.result)
    }

    /// Gives a line its true score, and ends it before any move that would change the result.
    pub(super) fn correct(&mut self, line: &mut Line) {
        line.score = match (self.result(line.moves[0]), line.score) {
            (Some(Wdl::Draw), _) => Score::Centipawns(0),
            (Some(Wdl::Win), Score::Centipawns(score)) => Score::Centipawns(score.max(EXACT_WIN)),
            (Some(Wdl::Loss), Score::Centipawns(score)) => Score::Centipawns(score.min(-EXACT_WIN)),
            (_, score) => score,
        };
        let mut at = self.position.play(line.moves[0]);
        let keeps = |&&mv: &&Move| {
            let before = self.tablebase.result(&at);
            at = at.play(mv);
            self.tablebase.result(&at).reversed() == before
        };
        let sound = line.moves[1..].iter().take_while(keeps).count();
        line.moves.truncate(1 + sound);
    }
}
