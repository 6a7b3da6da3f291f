//! What training and shrinking share: the positions, and steps downhill on every core.

use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kibitz_engine::network::Weights;
use pico_args::Arguments;

use crate::adam::Adam;
use crate::model::{add, learn};
use crate::sample::Sample;

const BATCH: usize = 16_384;
/// The last games are kept out of training, to measure on.
const HELD_OUT: usize = 300_000;
/// Larger weights could overflow the engine's sums.
pub(crate) const LIMIT: f32 = 2.0;

pub(crate) struct Descent {
    bytes: Vec<u8>,
    held_out: Vec<Sample>,
    /// One for each thread.
    gradients: Vec<Box<Weights<f32>>>,
    adam: Adam,
    batches_used: usize,
}

impl Descent {
    /// Reads the files that are left among the arguments.
    pub(crate) fn new(args: Arguments) -> Result<Descent> {
        let mut bytes = Vec::new();
        for path in args.finish() {
            let file =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            bytes.extend(file.as_chunks::<{ size_of::<Sample>() }>().0.as_flattened());
        }
        let count = bytes.len() / size_of::<Sample>();
        ensure!(count > 2 * HELD_OUT, "{count} positions are too few to train on");
        println!("learning from {} positions", count - HELD_OUT);
        let held_out = bytes.split_off((count - HELD_OUT) * size_of::<Sample>());
        Rng::with_seed(1).shuffle::<Sample>(bytes.as_chunks_mut().0);
        Ok(Descent {
            bytes,
            held_out: held_out.as_chunks().0.to_vec(),
            gradients: (0..thread::available_parallelism()?.get())
                .map(|_| Weights::zero())
                .collect(),
            adam: Adam::new(size_of::<Weights<f32>>() / size_of::<f32>()),
            batches_used: 0,
        })
    }

    pub(crate) fn steps(millions: usize) -> usize {
        millions * 1_000_000 / BATCH
    }

    /// The gradient on the next batch.
    pub(crate) fn gradient(&mut self, weights: &Weights<f32>) -> &mut Weights<f32> {
        let batches = self.bytes.as_chunks().0.as_chunks::<BATCH>().0;
        let shares =
            batches[self.batches_used % batches.len()].chunks(BATCH.div_ceil(self.gradients.len()));
        self.batches_used += 1;
        thread::scope(|scope| {
            for (share, gradient) in shares.zip(&mut self.gradients) {
                scope.spawn(move || {
                    gradient.parts().into_iter().for_each(|part| part.fill(0.0));
                    share.iter().for_each(|sample| _ = learn(weights, sample, Some(gradient)));
                });
            }
        });
        let (total, others) = self.gradients.split_at_mut(1);
        for other in others {
            total[0].parts().into_iter().zip(other.parts()).for_each(|(sums, it)| add(sums, it));
        }
        &mut total[0]
    }

    /// Follows the last gradient.
    pub(crate) fn step(&mut self, weights: &mut Weights<f32>, rate: f32, decay: f32) {
        let mut first = 0;
        for (part, slopes) in weights.parts().into_iter().zip(self.gradients[0].parts()) {
            self.adam.step(first, part, slopes, rate, decay, LIMIT);
            first += part.len();
        }
    }

    pub(crate) fn held_out_error(&self, weights: &Weights<f32>) -> f64 {
        let errors = self.held_out.iter().map(|sample| f64::from(learn(weights, sample, None)));
        errors.sum::<f64>() / HELD_OUT as f64
    }
}

pub(crate) fn save(weights: &mut Weights<f32>, path: &Path) -> Result<()> {
    fs::write(path, bytemuck::cast_slice(&weights.parts().concat()))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn load(path: &Path) -> Result<Box<Weights<f32>>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (mut weights, mut rest) = (Weights::<f32>::zero(), &bytes[..]);
    for part in weights.parts() {
        let own = rest.split_off(..size_of_val(part)).context("the weights are too few")?;
        bytemuck::cast_slice_mut(part).copy_from_slice(own);
    }
    ensure!(rest.is_empty(), "the weights are too many");
    Ok(weights)
}
