//! Training data in bulk: the engine plays itself very quickly, and a large network labels
//! the quiet positions of those games and of short random excursions from them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kibitz_engine::Engine;
use kibitz_rules::{History, Move, MoveList, Position};
use pico_args::Arguments;

use crate::people::rated::{self, RatedGame};
use crate::program::Program;
use crate::sample::{self, Sample};
use crate::starts;
use crate::teacher::Teacher;

/// Beyond this many centipawns a game teaches little more.
const DECIDED: i32 = 450;
const EXCURSIONS: usize = 4;
const EXCURSION_PLIES: usize = 3;

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let path: String = args.value_from_str("--out")?;
    let minutes: u64 = args.value_from_str("--minutes")?;
    let rng = Rng::with_seed(args.value_from_str("--seed")?);
    let people = rated::read(&args.value_from_str::<_, String>("--rated")?)?;
    crate::no_more(args)?;
    ensure!(!people.is_empty(), "there are no rated games");
    let teacher = export_teacher(&format!("{path}.nnue"))?;
    let mut engine = Engine::new(crate::network()?);
    engine.hear("setoption name Hash value 1", &mut Vec::new());
    let mut labeller =
        Labeller { teacher, engine, rng, captures: MoveList::default(), samples: Vec::new() };
    let mut out = BufWriter::new(File::create(&path).context(path)?);
    let (started, mut total) = (Instant::now(), 0);
    for game in 1.. {
        let start = start(&people, &mut labeller.rng);
        labeller.play(start);
        out.write_all(labeller.samples.as_flattened())?;
        total += labeller.samples.drain(..).len();
        if game % 10_000 == 0 {
            eprintln!("{game} games, {total} positions, {} s", started.elapsed().as_secs());
        }
        if started.elapsed() > Duration::from_secs(minutes * 60) {
            break;
        }
    }
    Ok(out.flush()?)
}

/// Has Stockfish write out its network, and checks our reading of it against Stockfish's own.
fn export_teacher(scratch: &str) -> Result<Teacher> {
    let mut stockfish = Program::start("stockfish")?;
    stockfish.request(&format!("export_net {scratch}\nisready"), "readyok")?;
    let bytes = fs::read(scratch).with_context(|| format!("Stockfish did not write {scratch}"))?;
    fs::remove_file(scratch)?;
    let mut teacher =
        Teacher::from_bytes(&bytes).context("that is not Stockfish 15.1's network")?;
    let mut rng = Rng::with_seed(0);
    for _ in 0..20 {
        let position =
            if rng.bool() { starts::opening(&mut rng) } else { starts::ending(&mut rng) };
        if !position.in_check() {
            let fen = position.fen();
            let said =
                stockfish.request(&format!("position fen {fen}\neval"), "NNUE evaluation  ")?;
            let theirs: f32 = said.split_whitespace().next().unwrap_or_default().parse()?;
            let ours = teacher.raw(&position) as f32 / position.turn().pick(361.0, -361.0);
            ensure!((ours - theirs).abs() < 0.011, "{fen} is {theirs} to Stockfish, not {ours}");
        }
    }
    Ok(teacher)
}

fn start(people: &[RatedGame], rng: &mut Rng) -> Position {
    match rng.u8(..16) {
        0..7 => {
            let positions = people[rng.usize(..people.len())].history.positions();
            let position =
                positions[rng.usize(..positions.len()).min(rng.usize(..positions.len()))];
            starts::wander(position, rng.u8(1..4), rng)
        }
        7..10 => starts::opening(rng),
        10..12 => starts::chess960(rng),
        12..15 => starts::ending(rng),
        _ => starts::pawn_ending(rng),
    }
}

struct Labeller {
    teacher: Teacher,
    engine: Engine,
    rng: Rng,
    captures: MoveList,
    samples: Vec<Sample>,
}

impl Labeller {
    fn play(&mut self, start: Position) {
        let (mut game, mut decided) = (History::new(start), 0);
        // Some games go on, so that the network learns to finish.
        let patience = if self.rng.u8(..6) == 0 { 16 } else { 2 };
        while game.ending().is_none() && decided < patience && game.plies() < 160 {
            let position = *game.position();
            if self.forcing_move(&position).is_none() && !position.in_check() {
                decided = if self.label(&position).abs() > DECIDED { decided + 1 } else { 0 };
            }
            (0..EXCURSIONS).for_each(|_| self.make_excursion(position));
            // With four men the engine would stop to solve a table.
            let goes_on = position.halfmove_clock() < 14 && position.occupied().len() > 4;
            match goes_on.then(|| self.best_move(&position)).flatten() {
                Some(mv) => game.push(mv),
                None => break,
            }
        }
    }

    fn best_move(&mut self, position: &Position) -> Option<Move> {
        let mut replies = Vec::new();
        self.engine.hear(&format!("position fen {}", position.fen()), &mut replies);
        self.engine.hear("go depth 2", &mut replies);
        position.uci_move(replies.last()?.strip_prefix("bestmove ")?)
    }

    /// Labels the quiet position after each of a few random moves.
    fn make_excursion(&mut self, mut position: Position) {
        for _ in 0..EXCURSION_PLIES {
            position = starts::wander(position, 1, &mut self.rng);
            for _ in 0..6 {
                match self.forcing_move(&position) {
                    Some(mv) => position.make(mv),
                    None if position.in_check() => return,
                    None => {
                        self.label(&position);
                        break;
                    }
                }
            }
        }
    }

    /// The capture that wins most, or else any way out of check.
    fn forcing_move(&mut self, position: &Position) -> Option<Move> {
        position.list_captures_and_promotions(&mut self.captures);
        let gains = self.captures.iter().map(|&mv| (position.exchange(mv), mv));
        let winning = gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain);
        let escape = || self.rng.choice(position.legal_moves().iter().copied());
        winning.map(|(_, mv)| mv).or_else(|| position.in_check().then(escape)?)
    }

    /// Keeps a quiet position, and gives its score.
    fn label(&mut self, position: &Position) -> i32 {
        let score = self.teacher.centipawns(position).clamp(-3000, 3000);
        self.samples.push(sample::pack(position, score as i16));
        score
    }
}
