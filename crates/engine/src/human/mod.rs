//! Levels 1 to 11: a model, fitted to rated games, of which move a person plays.
//!
//! This is public only for the lab, which fits and measures it. It may change in any release.

pub mod cues;
pub mod model;
pub mod openings;
mod person;

use std::cmp::Reverse;

use kibitz_rules::History;
use kibitz_uci::{Limits, MODELLED_ELO};

use self::model::HumanModel;
pub use self::person::HumanStyle;
use crate::keys::{ZobristKeys, scramble};
pub use crate::search::ScoredMove;
use crate::search::{SearchRequest, SearchResult, SearchTables, search, survey};
use crate::{Host, Network};

/// A level's own bound on its search, which makes it play the same on every phone.
const NODES: u64 = 40_000;
const WELL_TRODDEN: f32 = 30.0;

/// What the levels think with.
pub struct HumanSearch {
    pub model: HumanModel,
    /// Cleared for each move, so that the same game and seed give the same move.
    pub(crate) memory: SearchTables,
}

impl Default for HumanSearch {
    fn default() -> HumanSearch {
        HumanSearch::new(HumanModel::fitted())
    }
}

impl HumanSearch {
    pub fn new(model: HumanModel) -> HumanSearch {
        HumanSearch { model, memory: SearchTables::new(1) }
    }

    /// Every legal move, as a level sees it when it is given no limit.
    pub fn prospects(&mut self, network: &Network, game: &History) -> Vec<ScoredMove> {
        let limits = Limits { nodes: Some(NODES), ..Limits::default() };
        self.memory.clear();
        let request = SearchRequest { game, limits: &limits, mate: None, lines: 1 };
        survey(&request, network, &mut self.memory, &mut Vec::new()).0
    }

    /// Whether enough strong players have been here for their choices to be followed.
    pub(crate) fn is_in_book(&self, game: &History) -> bool {
        let moves = game.position().legal_moves().to_vec().into_iter();
        openings::popularity(&self.model.openings, game, moves, *MODELLED_ELO.end())
            .iter()
            .sum::<f32>()
            >= WELL_TRODDEN
    }

    pub(crate) fn play(
        &mut self,
        (person, seed): (HumanStyle, u64),
        request: &SearchRequest,
        network: &Network,
        host: &mut dyn Host,
    ) -> SearchResult {
        let (game, position) = (request.game, request.game.position());
        let nodes = Some(request.limits.nodes.map_or(NODES, |nodes| nodes.min(NODES)));
        let mut limits = Limits { nodes, ..request.limits.clone() };
        self.memory.clear();
        let hunting = person.hunting_depth(position);
        if hunting.is_some() || position.legal_moves().is_empty() {
            limits.depth = limits.depth.into_iter().chain(hunting).min();
            host.say("info string effort 10");
            return search(
                &SearchRequest { limits: &limits, ..*request },
                network,
                &mut self.memory,
                host,
            );
        }
        let (mut prospects, progress) =
            survey(&SearchRequest { limits: &limits, ..*request }, network, &mut self.memory, host);
        prospects.sort_by_key(|prospect| Reverse(prospect.score()));
        let odds = person.odds(&self.model, game, &prospects);
        let dice =
            scramble(seed) ^ ZobristKeys::new(position).whole(position) ^ game.plies() as u64;
        prospects[..=person::choose(&odds, dice)].rotate_right(1);
        host.say(&format!("info string effort {}", person::effort(&odds)));
        for (place, prospect) in (1..=request.lines).zip(&prospects) {
            host.say(&progress.info(place, &prospect.line()));
        }
        SearchResult { best: Some(prospects[0].mv), nodes: progress.nodes }
    }
}
