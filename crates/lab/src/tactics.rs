//! Test positions: Lichess puzzles for each level, and best-move suites on the clock.

use anyhow::{Context, Result};
use kibitz_rules::History;
use kibitz_uci::{Job, Limits, TOP_LEVEL};
use pico_args::Arguments;

use crate::duel::read_epd;
use crate::players::Contestant;
use crate::program::Program;
use crate::rated_puzzles::{self, RatedPuzzle};

/// Each band of ratings ends below one of these.
const BANDS: [u32; 5] = [1000, 1400, 1800, 2200, u32::MAX];

pub(crate) fn puzzles(mut args: Arguments) -> Result<()> {
    let nodes = args.opt_value_from_str("--nodes")?.unwrap_or(50_000);
    let path: String = args.free_from_str()?;
    crate::no_more(args)?;
    let puzzles = rated_puzzles::read(&path)?;

    println!("| Level | Under 1000 | 1000–1399 | 1400–1799 | 1800–2199 | 2200 up | All |");
    for level in 1..=TOP_LEVEL {
        let mut player = Contestant::level(level, Some(nodes))?;
        let mut counts = [(0, 0); BANDS.len() + 1];
        for (seed, puzzle) in (0..).zip(&puzzles) {
            let solved = u32::from(solves(&mut player, puzzle, seed)?);
            for band in [BANDS.partition_point(|&end| end <= puzzle.rating), BANDS.len()] {
                counts[band] = (counts[band].0 + solved, counts[band].1 + 1);
            }
        }
        if level == 1 {
            println!("| Puzzles | {} |", counts.map(|(_, all)| all.to_string()).join(" | "));
        }
        let shares = counts
            .map(|(solved, all)| format!("{:.0}%", 100.0 * f64::from(solved) / f64::from(all)));
        println!("| {level} | {} |", shares.join(" | "));
    }
    Ok(())
}

/// Every move must be the puzzle's, or mate.
fn solves(player: &mut Contestant, puzzle: &RatedPuzzle, seed: u64) -> Result<bool> {
    for (game, expected) in puzzle.steps() {
        let played = player.answer(&game, seed, &Limits::default())?.best.context("no move")?;
        if played != expected {
            return Ok(game.position().play(played).is_checkmate());
        }
    }
    Ok(true)
}

/// Lines are `FEN bm SAN...;`, and any of the moves will do.
pub(crate) fn suite(mut args: Arguments) -> Result<()> {
    let movetime = args.opt_value_from_str("--movetime")?.unwrap_or(1000);
    let text = crate::read(&args.free_from_str::<String>()?)?;
    let mut program = Program::start(&args.free_from_str::<String>()?)?;
    crate::no_more(args)?;
    let mut solved = 0;
    for line in text.lines() {
        let (_, rest) = line.split_once(" bm ").with_context(|| format!("no bm in {line}"))?;
        let mut job = Job::new(History::new(read_epd(line)?));
        job.limits.movetime = Some(movetime);
        program.new_game()?;
        let played =
            job.history.position().san(crate::duel::legal(&program.ask(&job)?, &job.history)?);
        let bare = |san: &str| san.replace(['+', '#'], "");
        let mut best = rest.split(';').next().unwrap_or_default().split(' ');
        match best.any(|san| bare(san) == bare(&played)) {
            true => solved += 1,
            false => println!("played {played} after {} nodes: {rest}", program.nodes),
        }
    }
    println!("{solved} of {}", text.lines().count());
    Ok(())
}
