//! Fits the move model, and measures it on games that it has not seen.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kibitz_engine::human::cues::CueContext;
use kibitz_engine::human::model::HumanModel;
use kibitz_engine::human::{HumanSearch, HumanStyle};
use pico_args::Arguments;

use super::learner::{self, PositionChoice};
use super::rated;
use super::{openings, surveys};
use crate::share::Share;

/// Half-move 11, by which most people are out of what they know by heart.
pub(super) const FIRST_MEASURED_PLY: usize = 10;

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let mut games = rated::read(&args.value_from_str::<_, String>("--rated")?)?;
    games.retain(|game| !game.is_held_out());
    let searches: String = args.value_from_str("--searches")?;
    let out: PathBuf = args.value_from_str("--out")?;
    let epochs = args.opt_value_from_str("--epochs")?.unwrap_or(8);
    // A trial is measured on some of the fitting games, so that tuning never sees the held-out ones.
    let trial = args.contains("--trial");
    crate::no_more(args)?;

    let (mut fitted, mut unseen) = (Vec::new(), Vec::new());
    surveys::for_each(&games, &searches, |game, ply, prospects| {
        let (history, rating) = (game.history.up_to(ply), game.rating_at(ply));
        let scene = CueContext::new(&history, prospects, rating);
        let moves = prospects.iter().map(|prospect| scene.cues(prospect).into()).collect();
        let played = prospects.iter().position(|it| it.mv == game.history.moves()[ply]);
        let choice = PositionChoice { moves, played: played.unwrap_or_default() };
        if !trial || game.number % 10 != 1 {
            fitted.push(choice);
        } else if ply >= FIRST_MEASURED_PLY {
            unseen.push((rating, choice));
        }
    })?;
    ensure!(!fitted.is_empty(), "there are no moves to fit");
    println!("fitting to {} moves", fitted.len());
    let weights = learner::train(&mut fitted, epochs);
    if trial {
        let (model, mut hits) = (HumanModel::from_bytes(&weights), Hits::default());
        for (rating, PositionChoice { moves, played }) in unseen {
            hits.count(rating, moves.iter().map(|cues| model.appeal(&model.layers(cues))), played);
        }
        hits.print();
    }

    let tree = openings::tree(&games);
    let write = |name: &str, bytes: &[u8]| {
        fs::write(out.join(name), bytes)
            .with_context(|| format!("cannot write to {}", out.display()))
    };
    write("model.bin", &weights)?;
    write("openings.bin", tree.as_flattened())
}

/// The engine as it is built, on the held-out games.
pub(crate) fn predict(mut args: Arguments) -> Result<()> {
    let games = rated::read(&args.value_from_str::<_, String>("--rated")?)?;
    crate::no_more(args)?;
    let (network, mut mind, mut hits) =
        (crate::network()?, HumanSearch::default(), Hits::default());
    for game in games.iter().filter(|game| game.is_held_out()) {
        for (ply, &mv) in game.history.moves().iter().enumerate().skip(FIRST_MEASURED_PLY) {
            let (history, rating) = (game.history.up_to(ply), game.rating_at(ply));
            let prospects = mind.prospects(&network, &history);
            let odds = HumanStyle::rated(rating).odds(&mind.model, &history, &prospects);
            let played = prospects.iter().position(|prospect| prospect.mv == mv);
            hits.count(rating, odds.into_iter(), played.unwrap_or_default());
        }
    }
    hits.print();
    Ok(())
}

/// How often the likeliest move was the one played.
#[derive(Default)]
struct Hits {
    bands: BTreeMap<u16, Share>,
    middle: Share,
}

impl Hits {
    fn count(&mut self, rating: u16, odds: impl Iterator<Item = f32>, played: usize) {
        let likeliest = odds.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        let hit = likeliest.is_some_and(|(place, _)| place == played);
        self.bands.entry(rated::band(rating)).or_default().count(hit);
        if (1000..=2000).contains(&rating) {
            self.middle.count(hit);
        }
    }

    fn print(&self) {
        self.bands.iter().for_each(|(band, share)| println!("about {band}: {share}"));
        println!("from 1000 to 2000: {}", self.middle);
    }
}
