//! From the hidden layers to a score.

use kibitz_rules::{Color, Position, Role};

use super::features::Features;
use super::kernels::{activate, dot, dots, output};
use super::men::Men;
use super::network::{
    HIDDEN, HIDDEN_ONE, Layer, MATERIAL, MIXED, Network, OUTPUT_ONE, SCALE, stage,
};

const PLAIN: usize = HIDDEN - MIXED;

/// The mixed units and the plain ones.
#[inline]
fn halves(layer: &Layer) -> (&[i16; MIXED], &[i16; PLAIN]) {
    (&layer.as_chunks().0[0], &layer.as_rchunks().1[0])
}

impl Network {
    /// The mover's layer comes first.
    #[inline]
    pub(super) fn score(&self, position: &Position, layers: [&Layer; 2]) -> i32 {
        let (weights, us) = (&*self.0, position.turn());
        let stage = stage(position.occupied().len());
        let features = Features::of(&Men::new(position), us);
        let (mut squares, mut sum) = ([[0; MIXED]; 2], 0_i32);
        for (view, viewer) in [us, !us].into_iter().enumerate() {
            let ((mixed, plain), outputs) = (halves(layers[view]), &weights.outputs[stage][view]);
            activate(&mut squares[view], mixed, &weights.features, features.rows(viewer));
            sum = sum.wrapping_add(dot(&squares[view], halves(outputs).0));
            sum = sum.wrapping_add(output(plain, halves(outputs).1));
        }
        let one = i32::from(HIDDEN_ONE) * i32::from(OUTPUT_ONE);
        let mut second = weights.second_bias[stage];
        for (units, rows) in second.chunks_mut(4).zip(weights.second.as_chunks().0) {
            let heard = dots(&squares.as_flattened().as_chunks().0[0], rows);
            units
                .iter_mut()
                .zip(heard)
                .for_each(|(unit, it)| *unit = unit.wrapping_add((it / one) as i16));
        }
        sum = sum.wrapping_add(output(&second, &weights.second_outputs[stage]));

        let count = |color: Color, role: Role| position.pieces(color, role).len() as i32;
        let lead = |role: Role| MATERIAL[role as usize] * (count(us, role) - count(!us, role));
        sum / (one * i32::from(HIDDEN_ONE) / i32::from(SCALE))
            + i32::from(weights.output_bias[stage])
            + Role::ALL.into_iter().map(lead).sum::<i32>()
    }
}
