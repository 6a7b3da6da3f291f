//! The engine's workshop. `docs/engine.md` and `docs/practice.md` say what each command measures.

mod adam;
mod adjudicator;
mod dead;
mod descent;
mod distil;
mod duel;
mod generate;
mod levels;
mod model;
mod people;
mod perft;
mod players;
mod program;
mod puzzles;
mod rated_puzzles;
mod sample;
mod share;
mod shrink;
mod starts;
mod strength;
mod tactics;
mod teacher;
mod train;

use anyhow::{Context, Result, bail};
use kibitz_engine::{Network, WEIGHTS};
use pico_args::Arguments;

const USAGE: &str = "usage: kibitz-lab COMMAND
  generate --out FILE --minutes N --seed N [--depth N]    label self-play with Stockfish
  distil --out FILE --minutes N --seed N --rated TSV      label in bulk with Stockfish's network
  train --out FILE --millions N FILE...                   train the network on so many positions
  shrink --trained FILE --out FILE --kilobytes N --millions N FILE...   round it for the engine
  fit --rated TSV --searches FILE --out DIR [--epochs N] [--trial]   fit the levels' model
  predict --rated TSV                                     how often it names the move played
  judge --rated TSV --out FILE [--positions N] [--depth N] [--fitted] score moves with Stockfish
  mistakes --rated TSV --judged FILE [--temperature X]... levels' errors beside people's
  match PLAYER PLAYER [--games N] [--book EPD] [--clock MS+MS] [--adjudicate]
  ladder [--games N] [--from LEVEL] [--to LEVEL]          each level against the one below
  lone-king [--games N]                                   how often each level mates
  puzzles CSV [--nodes N]                                 the share solved, by level and rating
  mine --out FILE --games N --seed N [--each N] [--captures N]   find puzzles in the levels' games
  shelve --rated CSV --out JSON FILE...                   rate mined puzzles for the page
  confirm JSON [--sample N] [--nodes N] [--seed N]        check some with a long search
  suite EPD PROGRAM [--movetime MS]                       how many best moves it finds
  strength PROGRAM PEER --book EPD [--games N] [--odds N] [--timed] [--boards N]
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
        Some("shrink") => shrink::run(args),
        Some("fit") => people::fit::run(args),
        Some("predict") => people::fit::predict(args),
        Some("judge") => people::mistakes::judge(args),
        Some("mistakes") => people::mistakes::run(args),
        Some("match") => duel::run(args),
        Some("ladder") => levels::ladder(args),
        Some("lone-king") => levels::lone_king(args),
        Some("puzzles") => tactics::puzzles(args),
        Some("mine") => puzzles::mine::run(args),
        Some("shelve") => puzzles::shelve::run(args),
        Some("confirm") => puzzles::confirm::run(args),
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

fn network() -> Result<Network> {
    Network::from_bytes(WEIGHTS).context("the weights do not fit the network")
}

fn read(path: &str) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}
