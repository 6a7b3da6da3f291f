//! Trains the network with AdamW, on one core.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kibitz_engine::network::{HIDDEN, INPUTS};
use pico_args::Arguments;

use crate::adam::Adam;
use crate::model::{self, OUTPUT_BIAS, OUTPUTS, ROWS, WeightRow, add};
use crate::sample::Sample;

const BATCH: usize = 8192;
const LEARNING_RATE: f32 = 0.003;
/// The last games are kept out of training, to measure on.
const HELD_OUT: usize = 50_000;

/// In training, an input's weights are the sum of its own row and rows shared by
/// all squares of its rank and of its file. Rare squares then learn from their neighbours.
const SHARED_ROWS: usize = 12 * 16;

fn shared_rows(input: usize) -> [usize; 2] {
    let first = ROWS + input / 64 * 16;
    [first + input % 8, first + 8 + input % 64 / 8]
}

/// The largest weight in a row that the integer network can hold.
fn limit(row: usize) -> f32 {
    if row < INPUTS { 1.0 } else { 2.0 }
}

struct Trainer {
    parameters: Vec<WeightRow>,
    adam: Adam,
    decay: f32,
}

impl Trainer {
    fn new(decay: f32, rng: &mut Rng) -> Trainer {
        let mut parameters = vec![WeightRow::ZERO; ROWS + SHARED_ROWS];
        for (row, values) in parameters.iter_mut().enumerate() {
            let spread = if (OUTPUTS..OUTPUT_BIAS).contains(&row) { 0.2 } else { 0.05 };
            values.fill_with(|| (rng.f32() - 0.5) * spread);
        }
        parameters[model::HIDDEN_BIAS].fill(0.2);
        Trainer { adam: Adam::new(parameters.len() * HIDDEN), parameters, decay }
    }

    fn weights(&self) -> Vec<WeightRow> {
        let mut weights = self.parameters[..ROWS].to_vec();
        for (input, row) in weights[..INPUTS].iter_mut().enumerate() {
            shared_rows(input).into_iter().for_each(|shared| add(row, &self.parameters[shared]));
        }
        for (row, values) in weights.iter_mut().enumerate() {
            values.iter_mut().for_each(|value| *value = value.clamp(-limit(row), limit(row)));
        }
        weights
    }

    /// One step downhill. Gives the batch's total error.
    fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let weights = self.weights();
        let mut gradient = vec![WeightRow::ZERO; self.parameters.len()];
        let loss = batch.iter().map(|s| model::learn(&weights, s, Some(&mut gradient))).sum();
        for input in 0..INPUTS {
            let own = gradient[input];
            shared_rows(input).into_iter().for_each(|shared| add(&mut gradient[shared], &own));
        }
        for (row, slopes) in gradient.iter().enumerate() {
            let decay = if row < INPUTS { self.decay } else { 0.01 };
            let weights = &mut *self.parameters[row];
            self.adam.step(row * HIDDEN, weights, &**slopes, rate, decay, limit(row));
        }
        loss
    }
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let out: String = args.value_from_str("--out")?;
    let epochs: usize = args.opt_value_from_str("--epochs")?.unwrap_or(30);
    let decay: f32 = args.opt_value_from_str("--decay")?.unwrap_or(0.1);
    let mut samples: Vec<Sample> = Vec::new();
    for path in args.finish() {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        samples.extend(bytes.as_chunks().0);
    }
    ensure!(samples.len() > 2 * HELD_OUT, "{} positions are too few to train on", samples.len());
    let held_out = samples.split_off(samples.len() - HELD_OUT);
    println!("training on {} positions", samples.len());

    let (mut rng, started) = (Rng::with_seed(1), Instant::now());
    let mut trainer = Trainer::new(decay, &mut rng);
    let (mut step, steps) = (0, epochs * (samples.len() / BATCH));
    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let mut loss = 0.0;
        for batch in samples.chunks_exact(BATCH) {
            step += 1;
            loss += trainer.step(batch, LEARNING_RATE * Adam::schedule(step, steps));
        }
        let weights = trainer.weights();
        let unseen: f32 = held_out.iter().map(|s| model::learn(&weights, s, None)).sum();
        let (loss, unseen) = (loss / samples.len() as f32, unseen / HELD_OUT as f32);
        let seconds = started.elapsed().as_secs();
        println!("epoch {epoch} of {epochs}: error {loss:.6}, held out {unseen:.6}, {seconds} s");
    }
    fs::write(&out, model::quantise(&trainer.weights()))
        .with_context(|| format!("cannot write {out}"))
}
