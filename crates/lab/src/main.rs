//! The engine's workshop. `docs/engine.md` says what each command measures.

mod dead;
mod distil;
mod duel;
mod generate;
mod levels;
mod model;
mod perft;
mod players;
mod program;
mod rated;
mod sample;
mod starts;
mod strength;
mod tactics;
mod teacher;
mod train;

use anyhow::{Result, bail};
use pico_args::Arguments;

const USAGE: &str = "usage: kibitz-lab COMMAND
  generate --out FILE --minutes N --seed N [--depth N]    label self-play with Stockfish
  distil --out FILE --minutes N --seed N --rated TSV      label in bulk with Stockfish's network
  train --out FILE [--epochs N] [--decay X] FILE...       train the network
  match PLAYER PLAYER [--games N] [--book EPD] [--clock MS+MS]
  ladder [--games N] [--from LEVEL] [--to LEVEL]          each level against the one below
  lone-king [--games N]                                   how often each level mates
  puzzles CSV [--nodes N]                                 the share solved, by level and rating
  suite EPD PROGRAM [--movetime MS]                       how many best moves it finds
  strength PROGRAM PEER --book EPD [--games N] [--odds N] a match at time odds
  dead FILE...                                            check who can still mate
  perft EPD...                                            check published counts
  perft-race [PROGRAM PEER]                               by default, race cozy-chess
A PROGRAM or PEER is a UCI program, or in Chromium worker:dist or worker:stockfish.
A PLAYER is level=N, random, child, or PROGRAM[,nodes=N][,movetime=MS][,OPTION=VALUE]...";

fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    match args.subcommand()?.as_deref() {
        Some("generate") => generate::run(args),
        Some("distil") => distil::run(args),
        Some("train") => train::run(args),
        Some("match") => duel::run(args),
        Some("ladder") => levels::ladder(args),
        Some("lone-king") => levels::lone_king(args),
        Some("puzzles") => tactics::puzzles(args),
        Some("suite") => tactics::suite(args),
        Some("strength") => strength::run(args),
        Some("dead") => dead::run(args),
        Some("perft") => perft::suites(args),
        Some("perft-race") => perft::race(args),
        _ => bail!(USAGE),
    }
}

/// Refuses what a command did not ask for, so that a misspelt option cannot spoil a long run.
fn no_more(args: Arguments) -> Result<()> {
    match args.finish().first() {
        Some(extra) => bail!("unexpected argument {}\n{USAGE}", extra.display()),
        None => Ok(()),
    }
}

fn read(path: &str) -> Result<String> {
    anyhow::Context::with_context(std::fs::read_to_string(path), || format!("cannot read {path}"))
}
