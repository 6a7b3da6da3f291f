//! Compares reasons with the themes of puzzles, whose first move is the mistake.

use std::collections::BTreeMap;

use kibitz_review::{Claim, GameReview, Motif};
use kibitz_rules::{History, Position};

use crate::{Engine, Outcome, report};

pub(crate) fn measure(engine: &mut Engine, table: &str) -> Outcome<bool> {
    let (mut puzzles, mut reasons) = (0, 0);
    // By theme: how many carry it, and how many were called it.
    let mut called: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for (row, text) in (1..).zip(table.lines()).skip(1) {
        let (history, themes) = read(text).ok_or(format!("line {row} is not a puzzle"))?;
        let mut analysis = GameReview::new(history);
        engine.finish(&mut analysis)?;

        let reason = &analysis.grades()[0].reason;
        puzzles += 1;
        reasons += usize::from(reason.is_some());
        // Themes describe only what a mistake allows. What it misses is held to them all the same.
        let Some((reason, theme)) = reason.as_ref().and_then(|it| Some((it, theme(&it.point)?)))
        else {
            continue;
        };
        let agrees = themes.split(' ').any(|it| it == theme);
        let tally = called.entry(theme).or_default();
        *tally = (tally.0 + usize::from(agrees), tally.1 + 1);
        if !agrees {
            println!("{text}\n    {} by {:?}", reason.code(), reason.line);
        }
    }
    let (mut agreed, mut named) = (0, 0);
    for (theme, (agrees, all)) in called {
        report(&format!("  {theme}"), agrees, all);
        (agreed, named) = (agreed + agrees, named + all);
    }
    let agreed = report("Mates, forks, pins and skewers that carry the theme", agreed, named);
    Ok(report("Puzzles with a reason", reasons, puzzles) >= 70.0 && agreed >= 85.0)
}

fn theme(point: &Claim) -> Option<&'static str> {
    let Claim::Win(win) = point else { return matches!(point, Claim::Mate(_)).then_some("mate") };
    match win.motif {
        Motif::Fork { .. } => Some("fork"),
        Motif::Pin { .. } | Motif::PinnedGuard { .. } => Some("pin"),
        Motif::Skewer { .. } => Some("skewer"),
        _ => None,
    }
}

fn read(text: &str) -> Option<(History, &str)> {
    let [_, fen, moves, _, _, _, themes, ..] = *text.split(',').collect::<Vec<_>>() else {
        return None;
    };
    let mut history = History::new(Position::from_fen(fen).ok()?);
    history.push(history.position().uci_move(moves.split(' ').next()?)?);
    Some((history, themes))
}
