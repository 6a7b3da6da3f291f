//! Trains the network in floating point.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;
use kibitz_engine::network::{HIDDEN, Weights};
use pico_args::Arguments;

use crate::adam::Adam;
use crate::descent::{self, Descent, LIMIT};
use crate::model::add;

const LEARNING_RATE: f32 = 0.002;
const DECAY: f32 = 0.02;

/// In training, an input's weights are the sum of its own row and rows shared by
/// all squares of its rank and of its file. Rare squares then learn from their neighbours.
const SHARED_ROWS: usize = 12 * 16;

fn shared_rows(input: usize) -> [usize; 2] {
    let first = input / 64 * 16;
    [first + input % 8, first + 8 + input % 64 / 8]
}

fn add_shared(weights: &mut Weights<f32>, shared: &[[f32; HIDDEN]], sign: f32) {
    for (input, row) in weights.inputs.iter_mut().enumerate() {
        let [file, rank] = shared_rows(input).map(|index| &shared[index]);
        (0..HIDDEN).for_each(|unit| row[unit] += sign * (file[unit] + rank[unit]));
    }
}

fn random_weights() -> Box<Weights<f32>> {
    let (mut weights, mut rng) = (Weights::zero(), Rng::with_seed(1));
    let mut scatter = |part: &mut [f32], spread: f32| part.fill_with(|| (rng.f32() - 0.5) * spread);
    scatter(weights.inputs.as_flattened_mut(), 0.08);
    scatter(weights.second.as_flattened_mut(), 0.2);
    // Every stage starts alike, so that a unit means the same in each.
    scatter(weights.outputs[0].as_flattened_mut(), 0.2);
    let first = weights.outputs[0];
    weights.outputs.fill(first);
    weights.second_outputs.fill(std::array::from_fn(|unit| [0.5, -0.5][unit % 2]));
    weights.hidden_bias.fill(0.2);
    weights.second_bias.as_flattened_mut().fill(0.4);
    weights
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let out: PathBuf = args.value_from_str("--out")?;
    let steps = Descent::steps(args.value_from_str("--millions")?);
    let (mut descent, mut weights) = (Descent::new(args)?, random_weights());
    let (mut shared, mut adam) =
        (vec![[0.0; HIDDEN]; SHARED_ROWS], Adam::new(SHARED_ROWS * HIDDEN));
    let started = Instant::now();
    for step in 1..=steps {
        let rate = LEARNING_RATE * Adam::schedule(step, steps);
        let mut slopes = vec![[0.0; HIDDEN]; SHARED_ROWS];
        for (input, own) in descent.gradient(&weights).inputs.iter().enumerate() {
            shared_rows(input).into_iter().for_each(|index| add(&mut slopes[index], own));
        }
        add_shared(&mut weights, &shared, -1.0);
        descent.step(&mut weights, rate, DECAY);
        adam.step(0, shared.as_flattened_mut(), slopes.as_flattened(), rate, DECAY, LIMIT);
        add_shared(&mut weights, &shared, 1.0);
        if step % 4000 == 0 || step == steps {
            let (error, seconds) = (descent.held_out_error(&weights), started.elapsed().as_secs());
            println!("step {step} of {steps}: held-out error {error:.6}, {seconds} s");
            descent::save(&mut weights, &out)?;
        }
    }
    Ok(())
}
