//! Who can sit at the board in a match.

use anyhow::{Context, Result};
use fastrand::Rng;
use kibitz_engine::Engine;
use kibitz_game::Level;
use kibitz_rules::{History, Move, Role};
use kibitz_uci::{Answer, Job, Limits, Listener};

use crate::program::Program;

pub(crate) enum Contestant {
    Random,
    /// Mates in one or makes the biggest capture if it can, and otherwise moves at random.
    Child,
    /// Our engine in this process, where no time passes.
    Level {
        engine: Box<Engine>,
        level: Level,
        nodes: Option<u64>,
    },
    Outside {
        program: Program,
        nodes: Option<u64>,
        movetime: Option<u64>,
    },
}

/// What full strength searches in this process: about a third of a second in the worker.
const TOP_LEVEL_NODES: u64 = 500_000;

impl Contestant {
    pub(crate) fn level(level: u8, nodes: Option<u64>) -> Result<Contestant> {
        let level = Level::new(level).context("no such level")?;
        let nodes = nodes.or(Some(TOP_LEVEL_NODES));
        Ok(Contestant::Level { engine: Box::new(Engine::new(crate::network()?)), level, nodes })
    }

    pub(crate) fn parse(text: &str) -> Result<Contestant> {
        let mut parts = text.split(',');
        let mut program = match parts.next().unwrap_or_default() {
            "random" => return Ok(Contestant::Random),
            "child" => return Ok(Contestant::Child),
            name => match name.strip_prefix("level=") {
                Some(level) => return Contestant::level(level.parse().context("bad level")?, None),
                None => Program::start(name)?,
            },
        };
        let (mut nodes, mut movetime) = (None, None);
        for part in parts {
            match part.split_once('=').with_context(|| format!("{part} is not NAME=VALUE"))? {
                ("nodes", value) => nodes = Some(value.parse().context("bad nodes")?),
                ("movetime", value) => movetime = Some(value.parse().context("bad movetime")?),
                (name, value) => program.send(&format!("setoption name {name} value {value}"))?,
            }
        }
        Ok(Contestant::Outside { program, nodes, movetime })
    }

    pub(crate) fn new_game(&mut self) -> Result<()> {
        match self {
            Contestant::Level { engine, .. } => engine.hear("ucinewgame", &mut Vec::new()),
            Contestant::Outside { program, .. } => program.new_game()?,
            Contestant::Random | Contestant::Child => {}
        }
        Ok(())
    }

    /// `seed` is the same all game, and `clocks` holds only times.
    pub(crate) fn answer(&mut self, game: &History, seed: u64, clocks: &Limits) -> Result<Answer> {
        let mut job = Job { seed, limits: clocks.clone(), ..Job::new(game.clone()) };
        let position = game.position();
        let mut moves = position.legal_moves().to_vec();
        Rng::with_seed(seed.wrapping_add(game.plies() as u64)).shuffle(&mut moves);
        let appeal = |&mv: &Move| {
            (position.play(mv).is_checkmate(), position.captured(mv).map(Role::points))
        };
        match self {
            Contestant::Random => Ok(Answer { best: moves.pop(), lines: Vec::new() }),
            Contestant::Child => {
                Ok(Answer { best: moves.into_iter().max_by_key(appeal), lines: Vec::new() })
            }
            Contestant::Level { engine, level, nodes } => {
                level.limit(&mut job);
                job.limits.nodes = *nodes;
                let (mut replies, mut listener) = (Vec::new(), Listener::new(*position));
                job.commands().iter().for_each(|line| engine.hear(line, &mut replies));
                replies.iter().find_map(|line| listener.hear(line)).context("no bestmove")
            }
            Contestant::Outside { program, nodes, movetime } => {
                (job.limits.nodes, job.limits.movetime) = (*nodes, *movetime);
                program.ask(&job)
            }
        }
    }
}
