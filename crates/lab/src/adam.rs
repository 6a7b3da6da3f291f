//! The AdamW optimiser.

pub(crate) struct Adam {
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Adam {
    pub(crate) fn new(weights: usize) -> Adam {
        Adam { momentum: vec![0.0; weights], variance: vec![0.0; weights] }
    }

    /// The share of the learning rate at a step: a short rise, then a steady fall to nothing.
    pub(crate) fn schedule(step: usize, steps: usize) -> f32 {
        (step as f32 / (steps / 50).max(200) as f32).min(1.0) * (1.0 - step as f32 / steps as f32)
    }

    /// Moves the run of weights that begins at `first`, keeping each within `limit`.
    pub(crate) fn step(
        &mut self,
        first: usize,
        weights: &mut [f32],
        slopes: &[f32],
        rate: f32,
        decay: f32,
        limit: f32,
    ) {
        let moments = self.momentum[first..].iter_mut().zip(&mut self.variance[first..]);
        for ((weight, slope), (momentum, variance)) in weights.iter_mut().zip(slopes).zip(moments) {
            // The tiny terms keep unused weights out of slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.995 * *variance + 0.005 * slope * slope + 1e-12;
            let moved = *weight * (1.0 - rate * decay) - rate * *momentum / variance.sqrt();
            *weight = moved.clamp(-limit, limit);
        }
    }
}
