//! The move generator: against published counts, and against a peer for speed.

use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use cozy_chess::Board;
use pico_args::Arguments;

use crate::duel::read_epd;
use crate::program::Program;

const RACE: [(u32, &str); 3] = [
    (6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    (6, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
];
const ROUNDS: usize = 5;

pub(crate) fn suites(args: Arguments) -> Result<()> {
    let paths = args.finish();
    ensure!(!paths.is_empty(), "name at least one suite");
    paths.iter().try_for_each(|path| check(&path.to_string_lossy()))
}

/// Lines are `FEN ;D1 count ;D2 count`.
fn check(path: &str) -> Result<()> {
    let (mut positions, mut nodes) = (0, 0);
    for line in crate::read(path)?.lines() {
        let Ok(position) = read_epd(line).inspect_err(|fault| println!("refused: {fault}")) else {
            continue;
        };
        for claim in line.split(';').filter_map(|part| part.trim().strip_prefix('D')) {
            let (depth, count) =
                claim.split_once(' ').with_context(|| format!("bad line {line}"))?;
            let found = position.perft(depth.parse()?);
            ensure!(found == count.trim().parse::<u64>()?, "depth {depth} gives {found} in {line}");
            nodes += found;
        }
        positions += 1;
    }
    println!("{path}: {positions} positions match, {nodes} nodes");
    Ok(())
}

/// Two programs, or with none named, our generator and cozy-chess in this process.
pub(crate) fn race(mut args: Arguments) -> Result<()> {
    let Some(first) = args.opt_free_from_str::<String>()? else {
        return compare(|side, fen, depth| match side {
            0 => Ok(read_epd(fen)?.perft(depth)),
            _ => Ok(cozy_perft(
                &fen.parse().map_err(|_| anyhow!("cozy-chess refuses {fen}"))?,
                depth,
            )),
        });
    };
    let mut programs = [Program::start(&first)?, Program::start(&args.free_from_str::<String>()?)?];
    crate::no_more(args)?;
    compare(|side, fen, depth| {
        let lines = format!("position fen {fen}\ngo perft {depth}");
        Ok(programs[side].request(&lines, "Nodes searched: ")?.parse()?)
    })
}

/// `count` is given the side (0 or 1), a FEN and a depth.
fn compare(mut count: impl FnMut(usize, &str, u32) -> Result<u64>) -> Result<()> {
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let (mut nodes, mut seconds) = ([0; 2], [0.0; 2]);
        for (depth, fen) in RACE {
            for side in 0..2 {
                let started = Instant::now();
                nodes[side] += count(side, fen, depth)?;
                seconds[side] += started.elapsed().as_secs_f64();
            }
            ensure!(nodes[0] == nodes[1], "the counts differ in {fen}");
        }
        let [ours, theirs] = seconds.map(|seconds| nodes[0] as f64 / seconds / 1e6);
        println!("{ours:.0} against {theirs:.0} million nodes a second");
        ratios.push(ours / theirs);
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "{:.2} times its speed ({:.2} to {:.2})",
        ratios[ROUNDS / 2],
        ratios[0],
        ratios[ROUNDS - 1]
    );
    Ok(())
}

/// Like ours, it counts the last moves without playing them.
fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}
