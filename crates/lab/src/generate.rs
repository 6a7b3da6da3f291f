//! Training data: Stockfish plays itself from random openings and labels what it meets.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use kibitz_rules::{History, Move, Position};
use kibitz_uci::{Job, Score};
use pico_args::Arguments;

use crate::program::Program;
use crate::sample::{self, Sample};
use crate::starts::{ending, opening};

/// Beyond this a game teaches little more.
const DECIDED: i32 = 733;

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let path: String = args.value_from_str("--out")?;
    let minutes: u64 = args.value_from_str("--minutes")?;
    let depth: u8 = args.opt_value_from_str("--depth")?.unwrap_or(4);
    let mut rng = Rng::with_seed(args.value_from_str("--seed")?);
    crate::no_more(args)?;
    let mut stockfish = Program::start("stockfish")?;
    stockfish.send("setoption name Hash value 2")?;
    let mut out = BufWriter::new(File::create(&path).context(path)?);
    let (started, mut total) = (Instant::now(), 0);
    for game in 1.. {
        let samples = play(&mut stockfish, depth, &mut rng)?;
        out.write_all(samples.as_flattened())?;
        out.flush()?;
        total += samples.len();
        if game % 500 == 0 {
            eprintln!("{game} games, {total} positions, {} s", started.elapsed().as_secs());
        }
        if started.elapsed() > Duration::from_secs(minutes * 60) {
            break;
        }
    }
    Ok(())
}

fn play(stockfish: &mut Program, depth: u8, rng: &mut Rng) -> Result<Vec<Sample>> {
    let mut game = History::new(if rng.u8(..8) == 0 { ending(rng) } else { opening(rng) });
    // Slips make the lopsided positions that a search meets all the time.
    let slips_in_1000 = [0, 10, 30, 80][rng.usize(..4)];
    let (mut samples, mut decided, mut level) = (Vec::new(), 0, 0);
    while game.ending().is_none() && decided < 5 && level < 10 && game.plies() < 200 {
        let position = *game.position();
        let Some((score, line)) = label(stockfish, &position, depth)? else { break };
        let quiet = |mv: Move| position.captured(mv).is_none() && mv.promotion().is_none();
        if !position.in_check() && quiet(line[0]) {
            samples.push(sample::pack(&position, score as i16));
        }
        // The score is that of the line's last position, so one search labels two.
        let leaf = line.iter().fold(position, |position, &mv| position.play(mv));
        if line.len() >= 3 && !leaf.in_check() && score.abs() > 1 {
            let sign = if leaf.turn() == position.turn() { 1 } else { -1 };
            samples.push(sample::pack(&leaf, (sign * score) as i16));
        }
        decided = if score.abs() > DECIDED { decided + 1 } else { 0 };
        level = if score.abs() < 8 && game.plies() > 40 { level + 1 } else { 0 };
        if position.halfmove_clock() > 16 {
            break;
        }
        let slip = rng.choice(position.legal_moves().iter().copied());
        game.push(slip.filter(|_| rng.u32(..1000) < slips_in_1000).unwrap_or(line[0]));
    }
    Ok(samples)
}

/// The score and best line, unless there is a mate.
fn label(
    stockfish: &mut Program,
    position: &Position,
    depth: u8,
) -> Result<Option<(i32, Vec<Move>)>> {
    let mut job = Job::new(History::new(*position));
    job.limits.depth = Some(depth);
    Ok(stockfish.ask(&job)?.lines.pop().and_then(|line| match line.score {
        Score::Centipawns(score) => Some((score.clamp(-3000, 3000), line.moves)),
        Score::Mate(_) => None,
    }))
}
