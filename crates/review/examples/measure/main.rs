//! Measures the review against outside data, with any UCI program as its engine.

mod claims;
mod engine;
mod games;
mod openings;
mod puzzles;
mod rated;
mod tally;

use std::error::Error;
use std::process::ExitCode;

use engine::Engine;

const USAGE: &str = "usage: measure games ENGINE review-reference.jsonl [CACHE]
       measure rated ENGINE STOCKFISH rated.tsv FIRST STEP [CACHE STOCKFISH-CACHE]
       measure puzzles ENGINE lichess-puzzles.csv [CACHE]
       measure openings names.tsv

`rated` takes game FIRST and every STEPth after it, and prints each reason.
Disagreements are listed before the figures. CACHE keeps one engine's answers between runs.";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => {
            eprintln!("A target was missed.");
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// Whether every target was reached.
fn run(arguments: &[&str]) -> Outcome<bool> {
    match *arguments {
        [kind @ ("games" | "puzzles"), program, path, ref cache @ ..] if cache.len() <= 1 => {
            let measure = if kind == "games" { games::measure } else { puzzles::measure };
            measure(&mut Engine::start(program, cache.first().copied())?, &read(path)?)
        }
        ["rated", program, referee, path, first, step, ref caches @ ..] if caches.len() <= 2 => {
            let (Ok(first @ 1..), Ok(step @ 1..)) = (first.parse(), step.parse()) else {
                return Err("FIRST and STEP must be whole numbers from 1".into());
            };
            let mut engine = Engine::start(program, caches.first().copied())?;
            let mut referee = Engine::start(referee, caches.get(1).copied())?;
            let table = read(path)?;
            rated::measure(&mut engine, &mut referee, table.lines().skip(first).step_by(step))
        }
        ["openings", path] => openings::check(&read(path)?),
        _ => Err(USAGE.into()),
    }
}

fn read(path: &str) -> Outcome<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))?)
}

/// Prints a share, and returns it as a percentage.
fn report(label: &str, part: usize, whole: usize) -> f64 {
    let percent = 100.0 * part as f64 / whole.max(1) as f64;
    println!("{label}: {part} of {whole}, {percent:.1}%");
    percent
}
