//! Games of rated people: lines of both ratings, time control, result and UCI moves, with tabs between.

use anyhow::{Context, Result};
use kibitz_rules::{ByColor, History, Position};

pub(crate) struct RatedGame {
    /// Its place in the file, from 0.
    pub(crate) number: usize,
    pub(crate) ratings: ByColor<u16>,
    pub(crate) history: History,
}

impl RatedGame {
    /// Every fifth game is kept out of all fitting and calibration.
    pub(crate) fn is_held_out(&self) -> bool {
        self.number.is_multiple_of(5)
    }

    pub(crate) fn rating_at(&self, ply: usize) -> u16 {
        self.ratings.0[ply % 2]
    }
}

/// The nearest multiple of 200.
pub(crate) fn band(rating: u16) -> u16 {
    rating.saturating_add(100) / 200 * 200
}

pub(crate) fn read(path: &str) -> Result<Vec<RatedGame>> {
    let text = crate::read(path)?;
    let lines = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    let game =
        |(number, (at, line))| parse(number, line).with_context(|| format!("{path}, line {at}"));
    lines.enumerate().map(game).collect()
}

fn parse(number: usize, line: &str) -> Result<RatedGame> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [white, black, _, _, moves] = fields[..] else {
        anyhow::bail!("{} fields instead of 5", fields.len());
    };
    let rating = |text: &str| text.parse().with_context(|| format!("{text} is no rating"));
    let mut history = History::new(Position::start());
    for uci in moves.split_whitespace() {
        history
            .push(history.position().uci_move(uci).with_context(|| format!("{uci} is illegal"))?);
    }
    Ok(RatedGame { number, ratings: ByColor([rating(white)?, rating(black)?]), history })
}
