//! Spearman's rank correlation.

/// Equal values share the mean of their places.
fn ranks(values: &[f32]) -> Vec<f32> {
    let rank = |value: &f32| {
        let count =
            |test: fn(&f32, &f32) -> bool| values.iter().filter(|it| test(it, value)).count();
        (count(f32::lt) + count(f32::le)) as f32 / 2.0
    };
    values.iter().map(rank).collect()
}

pub(super) fn correlation(ours: &[f32], theirs: &[f32]) -> f32 {
    let middle = ours.len() as f32 / 2.0;
    let (ours, theirs) = (ranks(ours), ranks(theirs));
    let moment = |a: &[f32], b: &[f32]| -> f32 {
        a.iter().zip(b).map(|(a, b)| (a - middle) * (b - middle)).sum()
    };
    moment(&ours, &theirs) / (moment(&ours, &ours) * moment(&theirs, &theirs)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_order_counts() {
        let rising = [1.0, 2.0, 3.0, 4.0, 5.0];
        assert_eq!(correlation(&rising, &[1.0, 4.0, 9.0, 16.0, 99.0]), 1.0);
        assert_eq!(correlation(&rising, &[9.0, 7.0, 5.0, 2.0, 0.0]), -1.0);
        assert!((correlation(&rising, &[5.0, 6.0, 7.0, 8.0, 7.0]) - 0.8208).abs() < 1e-4);
    }
}
