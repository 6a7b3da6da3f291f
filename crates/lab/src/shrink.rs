//! Rounds a trained network until its file fits a download.
//!
//! A row that matters little gets coarse steps. The hidden units are rounded a few at a time while
//! training goes on, so that the rest make up for them.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use kibitz_engine::Network;
use kibitz_engine::network::{HIDDEN, PARTS, Weights, pack};
use pico_args::Arguments;

use crate::adam::Adam;
use crate::descent::{self, Descent};

/// Too small for a step to move a rounded weight off its place.
const LEARNING_RATE: f32 = 0.0004;
const COARSEST: f32 = 24.0;
/// The inputs and the features.
const LARGE_PARTS: usize = 2;

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let out: PathBuf = args.value_from_str("--out")?;
    let bytes = 1000 * args.value_from_str::<_, usize>("--kilobytes")?;
    let total = Descent::steps(args.value_from_str("--millions")?);
    let mut weights = descent::load(&args.value_from_str::<_, PathBuf>("--trained")?)?;
    let mut descent = Descent::new(args)?;
    println!("as trained: held-out error {:.6}", descent.held_out_error(&weights));
    let importance = importance(&mut descent, &mut weights);
    let steps = finest_steps(&mut weights, &importance, bytes)?;
    for step in 1..=total {
        descent.gradient(&weights);
        descent.step(&mut weights, LEARNING_RATE * Adam::schedule(step, total), 0.0);
        // The last tenth is left for the outputs.
        round(&mut weights, &steps, LARGE_PARTS, HIDDEN * step * 10 / (total * 9))?;
    }
    round(&mut weights, &steps, PARTS.len(), usize::MAX)?;
    let file = pack(&mut weights, &steps);
    let (error, size) = (descent.held_out_error(&weights), gzipped_size(&file)?);
    println!("rounded: held-out error {error:.6}, {size} bytes gzipped");
    fs::write(&out, file).with_context(|| format!("cannot write {}", out.display()))
}

/// For each row of the large parts, its mean squared slope: what a small change to it would cost.
fn importance(descent: &mut Descent, weights: &mut Weights<f32>) -> Vec<f32> {
    let mut sums = vec![0.0; weights.inputs.len() + weights.features.len()];
    for _ in 0..200 {
        let parts = descent.gradient(weights).parts().into_iter().zip(PARTS);
        for (sum, row) in sums.iter_mut().zip(parts.flat_map(|(part, it)| part.chunks(it.0))) {
            *sum += row.iter().map(|slope| slope * slope).sum::<f32>() / row.len() as f32;
        }
        descent.step(weights, 0.0, 0.0);
    }
    sums
}

/// Each row's rounding then costs about the same.
fn finest_steps(weights: &mut Weights<f32>, importance: &[f32], bytes: usize) -> Result<Vec<u8>> {
    let mut coarseness = 0.01;
    loop {
        let step = |it: &f32| (coarseness / it.sqrt()).round().clamp(1.0, COARSEST) as u8;
        let steps: Vec<u8> = importance.iter().map(step).collect();
        if gzipped_size(&pack(weights, &steps))? <= bytes || !coarseness.is_finite() {
            return Ok(steps);
        }
        coarseness *= 1.02;
    }
}

/// Sets the first `units` of each row, in the first `parts`, to what the file would hold.
fn round(weights: &mut Weights<f32>, steps: &[u8], parts: usize, units: usize) -> Result<()> {
    let Network(mut stored) = Network::from_bytes(&pack(weights, steps)).context("a bad file")?;
    let pairs = weights.parts().into_iter().zip(stored.parts()).zip(PARTS);
    for ((part, stored), (width, one)) in pairs.take(parts) {
        for (row, stored) in part.chunks_mut(width).zip(stored.chunks(width)) {
            for (weight, &stored) in row.iter_mut().zip(stored).take(units) {
                *weight = f32::from(stored) / f32::from(one);
            }
        }
    }
    Ok(())
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
