//! Counts the opening moves of rated games, into the tree that the levels read.

use std::collections::BTreeMap;

use kibitz_engine::human::openings::{BookRecord, GROUPS, count_to_byte};

use super::rated::RatedGame;

const PLIES: usize = 14;
/// A move is kept once this many games have played it.
const LEAST_GAMES: u32 = 3;

pub(super) fn tree(games: &[RatedGame]) -> Vec<BookRecord> {
    // In the map's order each line comes just before those that continue it.
    let mut lines: BTreeMap<Vec<[u8; 2]>, [u32; GROUPS.len()]> = BTreeMap::new();
    for game in games {
        let mut line = Vec::new();
        for (position, mv) in game.history.steps().take(PLIES) {
            line.push([mv.from(), mv.to()].map(|square| square.index() as u8));
            let distance = |&group: &usize| GROUPS[group].abs_diff(game.ratings[position.turn()]);
            let group = (0..GROUPS.len()).min_by_key(distance).unwrap_or(0);
            lines.entry(line.clone()).or_default()[group] += 1;
        }
    }
    lines.retain(|_, counts| counts.iter().sum::<u32>() >= LEAST_GAMES);
    let record = |(line, counts): (Vec<[u8; 2]>, [u32; 4])| {
        let ([from, to], [a, b, c, d]) = (line[line.len() - 1], counts.map(count_to_byte));
        [line.len() as u8 - 1, from, to, a, b, c, d]
    };
    lines.into_iter().map(record).collect()
}
