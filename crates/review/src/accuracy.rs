//! A game's accuracy, by the method that Lichess publishes.

/// With chances below this there is nothing left to lose, so a move earns nothing by losing nothing.
const HOPELESS: f32 = 10.0;
const SLIP: f32 = 5.0;

/// The accuracy of the side that makes moves `first`, `first + 2` and so on, from 0 to 100.
///
/// `chances` holds one side's winning chances in every position, and `losses` what each move gave
/// up. The result averages two means of the moves' scores: one weighted by how much the chances
/// were swinging at the time, and the harmonic mean, in which one terrible move counts heavily.
pub fn accuracy(chances: &[f32], losses: &[f32], first: usize) -> Option<f32> {
    let window = (losses.len() / 10).clamp(2, 8);
    let (mut weighted, mut weights, mut inverses, mut moves) = (0.0, 0.0, 0.0, 0.0);
    for (ply, loss) in losses.iter().enumerate().skip(first).step_by(2) {
        if ply > first && *chances.get(ply)? < HOPELESS && *loss < SLIP {
            continue;
        }
        let score = (103.1668 * (-0.043_544 * loss).exp() - 2.1669).clamp(0.0, 100.0);
        let start = (ply + 2).saturating_sub(window);
        let weight = deviation(chances.get(start..start + window)?).clamp(0.5, 12.0);
        weighted += score * weight;
        weights += weight;
        inverses += 1.0 / score.max(1.0);
        moves += 1.0;
    }
    (moves > 0.0).then(|| ((weighted / weights + moves / inverses) / 2.0).min(100.0))
}

fn deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::accuracy;

    #[test]
    fn a_move_weighs_as_much_as_the_chances_swing() {
        // Scores of 100 and 41.02 weigh 0.5 and 10: means of 43.83 and 58.18.
        let found = accuracy(&[50.0, 50.0, 50.0, 30.0], &[0.0, 0.0, 20.0], 0).unwrap();
        assert!((found - 51.0).abs() < 0.01, "{found}");
    }

    #[test]
    fn a_score_of_nothing_counts_as_one_in_the_harmonic_mean() {
        // Scores of 100 and 0 weigh 0.5 and 12: means of 4 and 1.98.
        let found = accuracy(&[97.0, 97.0, 97.0, 2.0], &[0.0, 0.0, 95.0], 0).unwrap();
        assert!((found - 2.99).abs() < 0.01, "{found}");
    }

    #[test]
    fn a_side_without_a_move_has_none() {
        assert_eq!(accuracy(&[50.0, 50.0], &[0.0], 1), None);
        assert_eq!(accuracy(&[50.0, 50.0], &[0.0], 0), Some(100.0));
    }
}
