use kibitz_rules::{ByColor, History, Move, Position, Variant};
use kibitz_uci::{ELO_RANGE, Go, Instruction, Limits, Setting, TOP_LEVEL};

use crate::complaint::complaint;
use crate::human::model::HumanModel;
use crate::human::{HumanSearch, HumanStyle};
use crate::search::{SearchRequest, SearchTables, search, search_exactly};
use crate::tablebase::Tablebase;
use crate::{Host, Network, bench, master};

const DEFAULT_HASH_MEGABYTES: u64 = 16;
/// Milliseconds kept on the clock for passing messages, and for a busy machine.
const DEFAULT_OVERHEAD: u64 = 300;
const DEFAULT_ELO: u16 = 1500;

const NO_POSITION: &str = "info string there is no position, since the last one was refused";

/// One UCI conversation.
pub struct Engine {
    network: Network,
    memory: SearchTables,
    mind: HumanSearch,
    tablebase: Tablebase,
    /// There is none after a `position` that was refused.
    game: Option<History>,
    variant: Variant,
    lines: usize,
    level: u8,
    /// Until one is given, each game has its own.
    seed: Option<u64>,
    chance: Option<u64>,
    /// In milliseconds.
    overhead: u64,
    elo: u16,
    /// Whether `elo` takes the place of `level`.
    limit_strength: bool,
}

impl Engine {
    pub fn new(network: Network) -> Engine {
        Engine::with_model(network, HumanModel::fitted())
    }

    /// The worker fetches the levels' model, so that its two builds share it.
    pub fn with_model(network: Network, model: HumanModel) -> Engine {
        let memory = SearchTables::new(DEFAULT_HASH_MEGABYTES as usize);
        let game = Some(History::new(Position::start()));
        Engine {
            network,
            memory,
            mind: HumanSearch::new(model),
            game,
            variant: Variant::Standard,
            lines: 1,
            level: TOP_LEVEL,
            tablebase: Tablebase::default(),
            seed: None,
            chance: None,
            overhead: DEFAULT_OVERHEAD,
            elo: DEFAULT_ELO,
            limit_strength: false,
        }
    }

    /// Carries out one line to its end. `quit` is left to the host, and so is `stop`.
    pub fn hear(&mut self, line: &str, host: &mut dyn Host) {
        if line.trim_ascii().is_empty() {
            return;
        }
        let position = self.game.as_ref().map_or(Position::start(), |game| *game.position());
        match Instruction::parse(line, &position, self.variant) {
            Ok(instruction) => self.obey(instruction, host),
            Err(error) => {
                self.game.take_if(|_| line.split_ascii_whitespace().next() == Some("position"));
                host.say(&format!("info string {}", complaint(&error)));
            }
        }
    }

    fn obey(&mut self, instruction: Instruction, host: &mut dyn Host) {
        match instruction {
            Instruction::Uci => introduce(host),
            Instruction::IsReady => host.say("readyok"),
            Instruction::NewGame => {
                self.memory.clear();
                self.chance = None;
            }
            Instruction::Position(game) => self.game = Some(game),
            Instruction::Set(setting, value) => self.set(setting, value, host),
            Instruction::Variant(variant) => self.variant = variant,
            Instruction::LimitStrength(limit) => self.limit_strength = limit,
            Instruction::Elo(elo) => self.elo = elo,
            Instruction::Go(go) => self.go(go, host),
            Instruction::Perft(depth) => match &self.game {
                Some(game) => bench::perft(game.position(), depth, host),
                None => [NO_POSITION, "Nodes searched: 0"].iter().for_each(|line| host.say(line)),
            },
            Instruction::Bench => bench::bench(&self.network, host),
            Instruction::Stop | Instruction::Quit => {}
        }
    }

    fn set(&mut self, setting: Setting, value: u64, host: &mut dyn Host) {
        match setting {
            Setting::Hash => {
                if self.memory.resize(value as usize).is_err() {
                    host.say("info string there is not enough memory for that Hash");
                }
            }
            Setting::MultiPv => self.lines = value as usize,
            Setting::Level => self.level = value as u8,
            Setting::Seed => self.seed = Some(value),
            Setting::MoveOverhead => self.overhead = value,
            Setting::Threads if value > 1 => {
                host.say(&format!("info string Threads is {value}, but the search has one thread"))
            }
            Setting::Threads => {}
        }
    }

    fn go(&mut self, go: Go, host: &mut dyn Host) {
        let Go { mut limits, mate, skipped, .. } = go;
        for fault in skipped {
            host.say(&format!("info string {}", complaint(&fault)));
        }
        if limits.infinite && !host.hears_stop() {
            host.say("info string go infinite needs stop, which cannot be heard here");
            limits.infinite = false;
        }
        limits.time =
            ByColor(limits.time.0.map(|left| left.map(|left| left.saturating_sub(self.overhead))));
        let best = self.choose(limits.clone(), mate, host);
        if limits.infinite {
            host.wait_for_stop();
        }
        match best {
            Some(mv) => host.say(&format!("bestmove {mv}")),
            None => host.say("bestmove 0000"),
        }
    }

    fn choose(
        &mut self,
        mut limits: Limits,
        mate: Option<u8>,
        host: &mut dyn Host,
    ) -> Option<Move> {
        let Some(game) = &self.game else {
            host.say(NO_POSITION);
            return None;
        };
        let seed = self.seed.unwrap_or_else(|| *self.chance.get_or_insert_with(|| host.chance()));
        let rating = self.limit_strength.then_some(self.elo);
        let nodes = rating
            .filter(|_| !self.mind.is_in_book(game))
            .and_then(|it| master::nodes(it, seed, game));
        limits.nodes = limits.nodes.into_iter().chain(nodes).min();
        let request = SearchRequest { game, limits: &limits, mate, lines: self.lines };
        let result = match rating.map(HumanStyle::rated).or(HumanStyle::of_level(self.level)) {
            Some(_) if nodes.is_some() => {
                // So that the same game and seed give the same move.
                self.mind.memory.clear();
                host.say("info string effort 40");
                search(&request, &self.network, &mut self.mind.memory, host)
            }
            Some(person) => self.mind.play((person, seed), &request, &self.network, host),
            None => search_exactly(
                &request,
                &self.network,
                (&mut self.memory, &mut self.tablebase),
                host,
            ),
        };
        result.best
    }
}

fn introduce(host: &mut dyn Host) {
    host.say(concat!("id name Kibitz ", env!("CARGO_PKG_VERSION")));
    host.say("id author the Kibitz project");
    for setting in Setting::ALL {
        let default = match setting {
            Setting::Hash => DEFAULT_HASH_MEGABYTES,
            Setting::MultiPv | Setting::Threads => 1,
            Setting::MoveOverhead => DEFAULT_OVERHEAD,
            Setting::Level => TOP_LEVEL.into(),
            Setting::Seed => 0,
        };
        // Many interfaces read a spin's bounds as 32-bit numbers.
        let (min, max) = (*setting.range().start(), *setting.range().end().min(&0x7fff_ffff));
        let name = setting.name();
        host.say(&format!("option name {name} type spin default {default} min {min} max {max}"));
    }
    host.say("option name UCI_Chess960 type check default false");
    host.say("option name UCI_LimitStrength type check default false");
    let (min, max) = ELO_RANGE.into_inner();
    host.say(&format!("option name UCI_Elo type spin default {DEFAULT_ELO} min {min} max {max}"));
    host.say("uciok");
}
