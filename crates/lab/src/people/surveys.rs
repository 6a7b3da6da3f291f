//! The levels' short search of every position in the rated games. It is most of the cost of a fit,
//! so it is kept in a file, which holds for one network and one search.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kibitz_engine::human::{HumanSearch, ScoredMove};
use kibitz_rules::{Move, Position};

use super::rated::RatedGame;

/// Earlier moves come from the table of openings.
pub(super) const FIRST_PLY: usize = 6;

/// One move: its glance, hope and scores, and the place of the best reply among the legal ones.
type StoredMove = [[u8; 2]; 8];

fn pack(position: &Position, prospect: &ScoredMove) -> StoredMove {
    let replies = position.play(prospect.mv).legal_moves();
    let reply = replies.iter().position(|reply| prospect.sequel.first() == Some(reply));
    let [a, b, c, d, e] = prospect.scores;
    [prospect.glance, prospect.hope, a, b, c, d, e, reply.map_or(-1, |place| place as i32)]
        .map(|number| (number as i16).to_le_bytes())
}

fn unpack(position: &Position, mv: Move, record: &StoredMove) -> ScoredMove {
    let [glance, hope, scores @ .., reply] = record.map(|pair| i32::from(i16::from_le_bytes(pair)));
    let reply = position.play(mv).legal_moves().get(reply as usize).copied();
    ScoredMove { mv, glance, hope, scores, sequel: reply.into_iter().collect() }
}

/// Calls `visit` with each game, ply and survey, making the file first if there is none.
pub(super) fn for_each(
    games: &[RatedGame],
    path: &str,
    mut visit: impl FnMut(&RatedGame, usize, &[ScoredMove]),
) -> Result<()> {
    if !Path::new(path).exists() {
        fs::write(path, search_all(games)?.as_flattened().as_flattened())
            .context(path.to_owned())?;
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let mut records: &[StoredMove] = bytes.as_chunks().0.as_chunks().0;
    let stale = || format!("{path} was made from other games");
    for game in games {
        for (ply, (position, _)) in game.history.steps().enumerate().skip(FIRST_PLY) {
            let moves = position.legal_moves();
            let own = moves.iter().zip(records.split_off(..moves.len()).with_context(stale)?);
            visit(game, ply, &own.map(|(&mv, it)| unpack(position, mv, it)).collect::<Vec<_>>());
        }
    }
    ensure!(records.is_empty(), stale());
    Ok(())
}

fn search_all(games: &[RatedGame]) -> Result<Vec<StoredMove>> {
    let (network, mut mind, mut records) = (crate::network()?, HumanSearch::default(), Vec::new());
    for (done, game) in (1..).zip(games) {
        for ply in FIRST_PLY..game.history.plies() {
            let history = game.history.up_to(ply);
            let prospects = mind.prospects(&network, &history);
            records.extend(prospects.iter().map(|prospect| pack(history.position(), prospect)));
        }
        if done % 100 == 0 {
            eprintln!("{done} of {} games searched", games.len());
        }
    }
    Ok(records)
}
