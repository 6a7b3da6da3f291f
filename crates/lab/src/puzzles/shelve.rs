//! Rates the mined puzzles, and writes the file that the page fetches.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use kibitz_practice::{PuzzleCollection, PuzzleEntry, PuzzleFilter, PuzzleTheme};
use kibitz_rules::{Color, Position};
use pico_args::Arguments;
use strum::VariantArray;

use super::difficulty::{Difficulty, Observer, Traits};
use super::ranks;
use crate::rated_puzzles;

/// One in this many of people's puzzles is kept out of the fit.
const HELD_OUT: usize = 5;

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let rated: String = args.value_from_str("--rated")?;
    let out: String = args.value_from_str("--out")?;
    let mut mined = String::new();
    while let Some(path) = args.opt_free_from_str::<String>()? {
        mined += &crate::read(&path)?;
    }
    ensure!(!mined.is_empty(), "there are no mined puzzles");
    let mut observer = Observer::new()?;
    let difficulty = fit(&rated, &mut observer)?;

    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for line in mined.lines() {
        let entry: PuzzleEntry = serde_json::from_str(line).context(line.to_owned())?;
        let puzzle = entry.open().with_context(|| format!("cannot replay {line}"))?;
        // Two slips from one position make much the same puzzle, unless the point differs.
        if seen.insert((puzzle.history.start().fen(), puzzle.theme)) {
            let rating = difficulty.of(&observer.traits(&puzzle.steps()));
            let entry = PuzzleEntry::new(&puzzle, (rating / 10.0).round() as u16 * 10);
            entries.push((likeness(puzzle.history.start()), entry));
        }
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    let entries: Vec<_> = entries.into_iter().map(|(_, entry)| entry).collect();
    let themes = PuzzleTheme::VARIANTS.iter().copied().map(PuzzleFilter::Theme);
    for selection in [PuzzleFilter::All].into_iter().chain(themes) {
        let mut held: Vec<_> =
            entries.iter().filter(|it| selection.holds(it)).map(PuzzleEntry::difficulty).collect();
        held.sort_unstable();
        let [least, middle, most] = [held.first(), held.get(held.len() / 2), held.last()];
        println!("{selection:?}: {}, rated {least:?}, {middle:?}, {most:?}", held.len());
    }
    std::fs::write(&out, serde_json::to_string(&PuzzleCollection(entries))?).context(out)
}

/// Like positions that stand together make a smaller download.
fn likeness(position: &Position) -> (bool, [usize; 2], String) {
    let kings = Color::ALL.map(|color| position.king(color).index());
    (position.turn() == Color::White, kings, position.fen())
}

fn fit(path: &str, observer: &mut Observer) -> Result<Difficulty> {
    let rated: Vec<(Traits, f32)> = (rated_puzzles::read(path)?.iter())
        .map(|puzzle| (observer.traits(&puzzle.steps()), puzzle.rating as f32))
        .collect();
    let part = |is_held_out: bool| -> Vec<_> {
        let is_in = |(place, _): &(usize, _)| (place % HELD_OUT == 0) == is_held_out;
        rated.iter().enumerate().filter(is_in).map(|(_, it)| it).collect()
    };
    let difficulty = Difficulty::fit(&part(false));
    for (name, puzzles) in [("fitted", part(false)), ("held out", part(true))] {
        let (ours, theirs): (Vec<f32>, Vec<f32>) =
            puzzles.iter().map(|(traits, rating)| (difficulty.of(traits), *rating)).unzip();
        let error: f32 = ours.iter().zip(&theirs).map(|(a, b)| (a - b).abs()).sum();
        let (error, correlation) = (error / ours.len() as f32, ranks::correlation(&ours, &theirs));
        println!("{} {name}: rank correlation {correlation:.3}, mean error {error:.0}", ours.len());
    }
    Ok(difficulty)
}
