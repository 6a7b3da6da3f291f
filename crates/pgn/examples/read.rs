//! Prints each game of a file: its number, half-moves, ending, last position,
//! result, flaw and remarks. With `--export`, writes the games out again as PGN.
//!
//!     cargo run --release -p kibitz-pgn --example read -- games.pgn

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use kibitz_pgn::{GameReader, Reading, Score, decode_text};

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match args.as_slice() {
        [path] => run(path, false),
        [flag, path] if flag == "--export" => run(path, true),
        _ => Err(io::Error::other("usage: read [--export] FILE")),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(path: &str, export: bool) -> io::Result<()> {
    let text = decode_text(&std::fs::read(path)?).map_err(io::Error::other)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut faults) = (0, 0);
    for reading in GameReader::new(&text).games() {
        games += 1;
        faults += usize::from(reading.flaw.is_some());
        match export {
            true => write!(out, "{}", reading.game.export())?,
            false => writeln!(out, "{games}\t{}", describe(&reading))?,
        }
    }
    out.flush()?;
    match (games, faults) {
        (0, _) => Err(io::Error::other("no games found")),
        (_, 0) => Ok(()),
        _ => Err(io::Error::other(format!("{faults} of {games} games have a fault"))),
    }
}

fn describe(Reading { game, flaw, remarks, .. }: &Reading) -> String {
    let history = game.history();
    let ending = history.ending().map_or("-".into(), |ending| format!("{ending:?}"));
    let result = game.score.map_or("*", Score::as_str);
    let flaw = flaw.as_ref().map_or("-".into(), ToString::to_string);
    let fen = history.position().fen();
    let mut row = format!("{}\t{ending}\t{fen}\t{result}\t{flaw}", history.plies());
    row.extend(remarks.iter().map(|remark| format!("\tline {}: {:?}", remark.line, remark.kind)));
    row
}
