//! Puzzles that people have rated, in Lichess's CSV.

use anyhow::{Context, Result, ensure};
use kibitz_rules::{History, Move};

use crate::duel::read_epd;

pub(crate) struct RatedPuzzle {
    /// The first move is the opponent's.
    game: History,
    pub(crate) rating: u32,
}

impl RatedPuzzle {
    /// The game before each of the solver's moves, with that move.
    pub(crate) fn steps(&self) -> Vec<(History, Move)> {
        let plies = (1..self.game.plies()).step_by(2);
        plies.map(|ply| (self.game.up_to(ply), self.game.moves()[ply])).collect()
    }
}

pub(crate) fn read(path: &str) -> Result<Vec<RatedPuzzle>> {
    let text = crate::read(path)?;
    let mut rows = text.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let header = rows.next().context("the file is empty")?;
    let column = |name: &str| {
        let place = header.iter().position(|it| it.eq_ignore_ascii_case(name));
        place.with_context(|| format!("no {name} column"))
    };
    let columns = [column("fen")?, column("moves")?, column("rating")?];
    let puzzle = |row: Vec<&str>| {
        let [fen, moves, rating] = columns.map(|place| row.get(place).copied().unwrap_or(""));
        let mut game = History::new(read_epd(fen)?);
        for uci in moves.split(' ') {
            let mv = game.position().uci_move(uci);
            game.push(mv.with_context(|| format!("illegal {uci} in {fen}"))?);
        }
        ensure!(game.plies() > 1, "no solution for {fen}");
        let rating = rating.parse().with_context(|| format!("bad rating for {fen}"))?;
        Ok(RatedPuzzle { game, rating })
    };
    rows.map(puzzle).collect()
}
