//! Puts similar functions side by side. Generic code has many near copies, and gzip finds a repeat
//! only within 32 KB.

use std::collections::VecDeque;

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN: usize = 8;
/// A run that is in more functions than this says nothing about any of them.
const COMMON: usize = 64;
const WINDOW_BYTES: usize = 24_000;
/// Without this, the tiniest functions would always look the most alike.
const LEAST_BYTES: usize = 100;

/// Names a module's functions by rank, for wasm-opt to sort them by.
pub(crate) fn name_by_likeness(module: &mut Vec<u8>) -> Result<()> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    for (index, rank) in (imported..).zip(ranks(&bodies)) {
        names.append(index, &format!("{rank:06}"));
    }
    section.functions(&names);
    section.append_to(module);
    Ok(())
}

/// The next function is always the one that has most in common with those just before it.
fn ranks(bodies: &[&[u8]]) -> Vec<usize> {
    let (holders, runs_of) = shared_runs(bodies);
    let (mut ranks, mut likeness) = (vec![None; bodies.len()], vec![0_i64; bodies.len()]);
    let mut in_window = vec![0_i64; holders.len()];
    let mut count = |function: usize, step: i64, likeness: &mut [i64]| {
        for &run in &runs_of[function] {
            in_window[run] += step;
            if in_window[run] == step.max(0) {
                let weight = step * (1 << 20) / holders[run].len() as i64;
                holders[run].iter().for_each(|&other| likeness[other] += weight);
            }
        }
    };
    let (mut window, mut bytes) = (VecDeque::new(), 0);
    for rank in 0..bodies.len() {
        let worth = |&it: &usize| likeness[it] / (bodies[it].len() + LEAST_BYTES) as i64;
        let unplaced = (0..bodies.len()).rev().filter(|&it| ranks[it].is_none());
        let Some(next) = unplaced.max_by_key(worth) else { break };
        ranks[next] = Some(rank);
        count(next, 1, &mut likeness);
        window.push_back(next);
        bytes += bodies[next].len();
        while let Some(&oldest) = window.front().filter(|&&it| bytes > WINDOW_BYTES && it != next) {
            window.pop_front();
            bytes -= bodies[oldest].len();
            count(oldest, -1, &mut likeness);
        }
    }
    ranks.into_iter().flatten().collect()
}

/// The functions that hold each shared run, and the shared runs of each function.
fn shared_runs(bodies: &[&[u8]]) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    let mut all: Vec<(u64, usize)> = Vec::new();
    for (function, body) in bodies.iter().enumerate() {
        let runs = body.windows(RUN).filter_map(|run| run.try_into().ok());
        all.extend(runs.map(|run| (u64::from_le_bytes(run), function)));
    }
    all.sort_unstable();
    all.dedup();
    let (mut holders, mut runs_of) = (Vec::new(), vec![Vec::new(); bodies.len()]);
    for same in all.chunk_by(|a, b| a.0 == b.0).filter(|it| (2..COMMON).contains(&it.len())) {
        same.iter().for_each(|&(_, function)| runs_of[function].push(holders.len()));
        holders.push(same.iter().map(|&(_, function)| function).collect());
    }
    (holders, runs_of)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_copies_end_up_side_by_side() {
        let bodies: [&[u8]; 4] = [
            b"the first kind, one",
            b"another sort: 1",
            b"the first kind, two",
            b"another sort: 2",
        ];
        assert_eq!(ranks(&bodies), [0, 2, 1, 3]);
    }
}
