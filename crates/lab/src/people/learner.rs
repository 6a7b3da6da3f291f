//! The gradient of the move model, and steps down it.

use fastrand::Rng;
use kibitz_engine::human::cues::MoveCue;
use kibitz_engine::human::model::{
    BIAS, HumanModel, ONE, OUTPUTS, ROWS, SECOND, Units, WIDTH, add_scaled, dot, soften,
};

use crate::adam::Adam;

/// One position: the cues of each legal move, and which was played.
pub(super) struct PositionChoice {
    pub(super) moves: Vec<Box<[MoveCue]>>,
    pub(super) played: usize,
}

/// Minus the logarithm of the played move's probability. Its slope is added to `gradient`.
fn learn(model: &HumanModel, choice: &PositionChoice, gradient: &mut [Units]) -> f32 {
    let layers: Vec<[Units; 2]> = choice.moves.iter().map(|cues| model.layers(cues)).collect();
    let mut odds: Vec<f32> = layers.iter().map(|layers| model.appeal(layers)).collect();
    soften(&mut odds, 1.0);
    let loss = -odds[choice.played].max(1e-9).ln();
    // Most moves are too unlikely to teach anything. The slopes must still add up to nothing, or
    // every appeal drifts upward together.
    odds.iter_mut().filter(|odds| **odds < 1e-3).for_each(|odds| *odds = 0.0);
    odds[choice.played] -= odds.iter().sum::<f32>();
    for ((cues, [first, second]), slope) in choice.moves.iter().zip(&layers).zip(odds) {
        if slope == 0.0 {
            continue;
        }
        add_scaled(&mut gradient[OUTPUTS], first, slope);
        add_scaled(&mut gradient[OUTPUTS + 1], second, slope);
        let outputs = &model.rows[OUTPUTS..];
        let at_second =
            std::array::from_fn(|i| if second[i] > 0.0 { slope * outputs[1][i] } else { 0.0 });
        add_scaled(&mut gradient[BIAS], &at_second, 1.0);
        let mut at_first = [0.0; WIDTH];
        for i in (0..WIDTH).filter(|&i| first[i] > 0.0) {
            add_scaled(&mut gradient[SECOND + i], &at_second, first[i]);
            at_first[i] = slope * outputs[0][i] + dot(&model.rows[SECOND + i], &at_second);
        }
        for &(cue, amount) in cues {
            add_scaled(&mut gradient[usize::from(cue)], &at_first, amount);
        }
    }
    loss
}

fn random_model(rng: &mut Rng) -> HumanModel {
    let spread = |row: usize| if row < SECOND { 0.1 } else { 0.5 };
    let row = |row: usize| std::array::from_fn(|_| (rng.f32() - 0.5) * spread(row));
    HumanModel { rows: (0..ROWS).map(row).collect(), ..HumanModel::fitted() }
}

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.004;
const DECAY: f32 = 0.1;

/// Gives the file that `HumanModel::from_bytes` reads.
pub(super) fn train(choices: &mut [PositionChoice], epochs: usize) -> Vec<u8> {
    let mut rng = Rng::with_seed(1);
    let (mut model, mut adam) = (random_model(&mut rng), Adam::new(ROWS * WIDTH));
    let (mut step, steps) = (0, epochs * choices.len().div_ceil(BATCH));
    for epoch in 1..=epochs {
        rng.shuffle(choices);
        let mut loss = 0.0;
        for batch in choices.chunks(BATCH) {
            let mut gradient = vec![[0.0; WIDTH]; ROWS];
            loss += batch.iter().map(|choice| learn(&model, choice, &mut gradient)).sum::<f32>();
            step += 1;
            let rate = LEARNING_RATE * Adam::schedule(step, steps);
            let weights = model.rows.as_flattened_mut();
            adam.step(0, weights, gradient.as_flattened(), rate, DECAY, 127.0 / ONE);
        }
        eprintln!("epoch {epoch} of {epochs}: loss {:.4}", loss / choices.len() as f32);
    }
    model.rows.as_flattened().iter().map(|weight| (weight * ONE).round() as i8 as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = Rng::with_seed(1);
        let mut model = random_model(&mut rng);
        let mut cues = || (0..4).map(|_| (rng.u16(..6), 8.0 * rng.f32())).collect();
        let choice = PositionChoice { moves: vec![cues(), cues(), cues()], played: 1 };
        let (mut gradient, mut unused) = (vec![[0.0; WIDTH]; ROWS], vec![[0.0; WIDTH]; ROWS]);
        learn(&model, &choice, &mut gradient);
        assert!(gradient[..6].as_flattened().iter().any(|slope| slope.abs() > 0.1));
        for (row, unit) in
            (0..6).chain(SECOND..ROWS).flat_map(|row| (0..WIDTH).map(move |i| (row, i)))
        {
            let weight = model.rows[row][unit];
            let [low, high, _] = [-2e-4, 2e-4, 0.0].map(|nudge| {
                model.rows[row][unit] = weight + nudge;
                learn(&model, &choice, &mut unused)
            });
            assert!(((high - low) / 4e-4 - gradient[row][unit]).abs() < 5e-3, "{row}, {unit}");
        }
    }
}
