//! Dead positions, against published verdicts.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kibitz_rules::{Color, Position, Role};
use pico_args::Arguments;

use crate::share::Share;

pub(crate) fn run(args: Arguments) -> Result<()> {
    let paths = args.finish();
    ensure!(!paths.is_empty(), "name at least one file");
    paths.iter().try_for_each(|path| check(&path.to_string_lossy()))
}

/// Lines are who can mate (`WB`, `W-`, `-B` or `--`), a space and a FEN.
fn check(path: &str) -> Result<()> {
    let [mut sides, mut pawn_endings, mut walls] = <[Share; 3]>::default();
    let (mut times, mut refused) = (Vec::new(), 0);
    for line in crate::read(path)?.lines() {
        let (verdict, fen) = line.split_once(' ').with_context(|| format!("bad line {line}"))?;
        let Ok(position) = Position::from_fen(fen) else {
            refused += 1;
            continue;
        };
        let denied = Color::ALL.map(|color| position.cannot_mate(color));
        for (denied, letter) in denied.into_iter().zip(['W', 'B']) {
            match verdict.contains(letter) {
                true => ensure!(!denied, "{letter} is wrongly denied in {line}"),
                false => sides.count(denied),
            }
        }
        let wall = position.dead_wall();
        ensure!(wall.is_none() || verdict == "--", "there is no wall in {line}");
        times.push(least_time(|| position.dead_wall()));
        if verdict == "--" && (position.occupied() & !position.role(Role::Pawn)).len() == 2 {
            pawn_endings.count(denied == [true; 2]);
            walls.count(wall.is_some() || position.is_stalemate());
        }
    }
    times.sort();
    let slowest = times.last().with_context(|| format!("{path} holds no position"))?;
    println!("{path}: no side wrongly denied, {refused} positions refused");
    println!("  sides that cannot mate: {sides} found");
    println!("  dead with only kings and pawns: {pawn_endings} found, {walls} drawn at once");
    let [median, most] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("  the check takes {median:.0?} (median), {most:.0?} (99%), {slowest:.1?} at most");
    Ok(())
}

/// The quickest of three runs, since a run may have waited for a core.
fn least_time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let started = Instant::now();
        std::hint::black_box(work());
        started.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}
