//! How often a level errs, beside how often people of its rating did in the same positions.
//!
//! Stockfish scores every legal move once, so a level's rate is exact: the sum of its odds of
//! playing each bad move.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kibitz_engine::human::{HumanSearch, HumanStyle, ScoredMove};
use kibitz_rules::{Move, Position};
use kibitz_uci::{Job, Line, MODELLED_ELO, Rating, Score, TOP_LEVEL};
use pico_args::Arguments;

use super::fit::FIRST_MEASURED_PLY;
use super::rated::{self, RatedGame};
use crate::program::Program;

/// Writes a line for each position: its game's number, its ply, and each move with its loss.
pub(crate) fn judge(mut args: Arguments) -> Result<()> {
    let games = rated::read(&args.value_from_str::<_, String>("--rated")?)?;
    let path: String = args.value_from_str("--out")?;
    let positions = args.opt_value_from_str("--positions")?.unwrap_or(5000);
    let depth = args.opt_value_from_str("--depth")?.unwrap_or(7);
    let held_out = !args.contains("--fitted");
    crate::no_more(args)?;
    let mut out = File::create(&path).context(path)?;
    let mut stockfish = Program::start("stockfish")?;
    stockfish.send("setoption name MultiPV value 255\nsetoption name Hash value 4")?;
    for band in MODELLED_ELO.step_by(200) {
        let games = games.iter().filter(|game| game.is_held_out() == held_out);
        let plies = |game: &RatedGame| FIRST_MEASURED_PLY..game.history.plies();
        let mut turns: Vec<_> = games.flat_map(|it| plies(it).map(move |ply| (it, ply))).collect();
        turns.retain(|(game, ply)| rated::band(game.rating_at(*ply)) == band);
        Rng::with_seed(1).shuffle(&mut turns);
        turns.truncate(positions);
        // Neighbouring positions share much of their search.
        turns.sort_by_key(|(game, ply)| (game.number, usize::MAX - ply));
        for (game, ply) in turns {
            let mut job = Job::new(game.history.up_to(ply));
            job.limits.depth = Some(depth);
            let lines = stockfish.ask(&job)?.lines;
            let best = lines.iter().map(chances).fold(0.0, f32::max);
            let loss = |line: &Line| format!(" {} {:.1}", line.moves[0], best - chances(line));
            writeln!(out, "{} {ply}{}", game.number, lines.iter().map(loss).collect::<String>())?;
        }
    }
    Ok(())
}

/// Winning chances out of 100, on the review's curve.
fn chances(line: &Line) -> f32 {
    let centipawns = match line.score {
        Score::Centipawns(score) => score.clamp(-1000, 1000),
        Score::Mate(moves) => 1000 * moves.signum(),
    };
    100.0 / (1.0 + (-0.003_682_08 * centipawns as f32).exp())
}

const KINDS: [&str; 5] = ["mistakes", "blunders", "best moves", "captures", "checks"];

/// Sums over positions, for each kind of move.
#[derive(Default)]
struct ErrorSums {
    positions: f32,
    people: [f32; KINDS.len()],
    level: [f32; KINDS.len()],
}

fn count(sums: &mut [f32], position: &Position, mv: Move, loss: f32, odds: f32) {
    let (captures, checks) = (position.captured(mv).is_some(), position.play(mv).in_check());
    let kinds = [(10.0..15.0).contains(&loss), loss >= 15.0, loss == 0.0, captures, checks];
    sums.iter_mut().zip(kinds).filter(|&(_, holds)| holds).for_each(|(sum, _)| *sum += odds);
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let games = rated::read(&args.value_from_str::<_, String>("--rated")?)?;
    let judged = crate::read(&args.value_from_str::<_, String>("--judged")?)?;
    // Each is tried in place of the levels' own, to calibrate them.
    let temperatures: Vec<f32> = args.values_from_str("--temperature")?;
    crate::no_more(args)?;
    let (network, mut mind) = (crate::network()?, HumanSearch::default());
    let mut table = BTreeMap::<(u8, usize), ErrorSums>::new();
    for line in judged.lines() {
        let (game, ply, losses) = read(line, &games).with_context(|| format!("bad line {line}"))?;
        let (history, played) = (game.history.up_to(ply), game.history.moves()[ply]);
        let loss = |mv: Move| losses.get(&*mv.to_string()).copied().context("a move has no score");
        let prospects = mind.prospects(&network, &history);
        for (level, mut person) in levels_for(rated::band(game.rating_at(ply))) {
            for trial in 0..temperatures.len().max(1) {
                person.temperature = *temperatures.get(trial).unwrap_or(&person.temperature);
                let sums = table.entry((level, trial)).or_default();
                sums.positions += 1.0;
                count(&mut sums.people, history.position(), played, loss(played)?, 1.0);
                let odds = person.odds(&mind.model, &history, &prospects);
                for (&ScoredMove { mv, .. }, odds) in prospects.iter().zip(odds) {
                    count(&mut sums.level, history.position(), mv, loss(mv)?, odds);
                }
            }
        }
    }
    println!("percentages of moves: the level's / people's");
    for ((level, trial), sums) in table {
        let kind = |kind: usize| {
            let [ours, theirs] =
                [sums.level, sums.people].map(|it| 100.0 * it[kind] / sums.positions);
            let gap = 100.0 * (ours / theirs - 1.0);
            format!("{} {ours:.1}/{theirs:.1} ({gap:+.0}%)", KINDS[kind])
        };
        let at = temperatures.get(trial).map_or(String::new(), |it| format!(" at {it}"));
        let kinds: Vec<String> = (0..KINDS.len()).map(kind).collect();
        println!("level {level}{at}, {} positions: {}", sums.positions, kinds.join(", "));
    }
    Ok(())
}

/// The levels under the lowest rating are set beside the lowest band.
fn levels_for(band: u16) -> impl Iterator<Item = (u8, HumanStyle)> {
    let plays = move |&level: &u8| {
        [Rating::About(band), Rating::Under(band)].contains(&Rating::of_level(level))
    };
    (1..TOP_LEVEL).filter(plays).filter_map(|level| Some((level, HumanStyle::of_level(level)?)))
}

type Judged<'a> = (&'a RatedGame, usize, BTreeMap<&'a str, f32>);

fn read<'a>(line: &'a str, games: &'a [RatedGame]) -> Result<Judged<'a>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let ([game, ply], losses) = words.split_first_chunk().context("it is too short")?;
    let (game, ply) = (games.get(game.parse::<usize>()?).context("no such game")?, ply.parse()?);
    ensure!(ply < game.history.plies(), "no such ply");
    let losses = losses.as_chunks().0.iter().map(|[mv, loss]| Ok((*mv, loss.parse()?)));
    Ok((game, ply, losses.collect::<Result<_>>()?))
}
