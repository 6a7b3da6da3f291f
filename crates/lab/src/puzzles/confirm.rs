//! Has Stockfish say whether each step of a puzzle has one clearly best move.

use anyhow::{Context, Result};
use fastrand::Rng;
use kibitz_practice::PuzzleCollection;
use kibitz_rules::{History, Move};
use kibitz_uci::{Job, Limits, Line, Score};
use pico_args::Arguments;

use crate::program::Program;
use crate::share::Share;

/// In the check, every other move must lose this many points of winning chances: a plain blunder.
const CLEAR_GAP: f32 = 20.0;

/// How long to search, and by how many points of winning chances the best move must lead.
#[derive(Clone, Copy)]
pub(super) struct ConfirmLimits {
    pub(super) nodes: u64,
    pub(super) gap: f32,
}

impl ConfirmLimits {
    /// Rules out cheaply most of what would fail.
    pub(super) fn glance(self) -> ConfirmLimits {
        ConfirmLimits { nodes: 4_000, gap: self.gap - 4.0 }
    }
}

pub(super) struct Confirmer(Program);

impl Confirmer {
    pub(super) fn start() -> Result<Confirmer> {
        let mut stockfish = Program::start("stockfish")?;
        stockfish.send("setoption name MultiPV value 2")?;
        Ok(Confirmer(stockfish))
    }

    /// The best line, and by how many points of winning chances it leads the next.
    pub(super) fn best(&mut self, game: &History, nodes: u64) -> Result<(Line, f32)> {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let lines = self.0.ask(&Job { limits, lines: 2, ..Job::new(game.clone()) })?.lines;
        let best = lines.first().context("Stockfish gave no line")?;
        let next = lines.get(1).map_or(0.0, |line| chances(line.score));
        Ok((best.clone(), chances(best.score) - next))
    }

    /// A mate in one needs no search, since any is accepted.
    pub(super) fn are_clear(
        &mut self,
        steps: &[(History, Move)],
        ConfirmLimits { nodes, gap }: ConfirmLimits,
    ) -> Result<bool> {
        for (game, mv) in steps {
            if !game.position().play(*mv).is_checkmate() {
                let (best, lead) = self.best(game, nodes)?;
                if best.moves.first() != Some(mv) || lead < gap {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// From 0 to 100, by the review's measure.
pub(super) fn chances(score: Score) -> f32 {
    match score {
        Score::Centipawns(cp) => 100.0 / (1.0 + (-0.003_682_08 * cp as f32).exp()),
        Score::Mate(1..) => 100.0,
        Score::Mate(_) => 0.0,
    }
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let sample = args.opt_value_from_str("--sample")?.unwrap_or(300);
    let nodes = args.opt_value_from_str("--nodes")?.unwrap_or(2_000_000);
    let seed = args.opt_value_from_str("--seed")?.unwrap_or(1);
    let path: String = args.free_from_str()?;
    crate::no_more(args)?;
    let shelf: PuzzleCollection = serde_json::from_str(&crate::read(&path)?).context(path)?;
    let (mut referee, mut share) = (Confirmer::start()?, Share::default());
    let mut entries = shelf.entries().to_vec();
    Rng::with_seed(seed).shuffle(&mut entries);
    for entry in entries.iter().take(sample) {
        let puzzle = entry.open().with_context(|| format!("cannot replay {entry:?}"))?;
        referee.0.new_game()?;
        let is_sound =
            referee.are_clear(&puzzle.steps(), ConfirmLimits { nodes, gap: CLEAR_GAP })?;
        share.count(is_sound);
        if !is_sound {
            println!("not confirmed: {entry:?}");
        }
    }
    println!("one solution: {share}");
    Ok(())
}
