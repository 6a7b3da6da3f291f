//! Games of rated people: lines of both ratings, time control, result and UCI moves, with tabs between.

use anyhow::{Context, Result};
use kibitz_rules::{ByColor, History, Position};

pub(crate) struct RatedGame {
    #[expect(dead_code)]
    pub(crate) ratings: ByColor<u16>,
    pub(crate) history: History,
}

pub(crate) fn read(path: &str) -> Result<Vec<RatedGame>> {
    let text = crate::read(path)?;
    let lines = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(at, line)| parse(line).with_context(|| format!("{path}, line {at}"))).collect()
}

fn parse(line: &str) -> Result<RatedGame> {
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
    Ok(RatedGame { ratings: ByColor([rating(white)?, rating(black)?]), history })
}
