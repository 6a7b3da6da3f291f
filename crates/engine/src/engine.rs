use kibitz_rules::{History, Position, Variant};
use kibitz_uci::{ELO_RANGE, Go, Instruction, Setting, TOP_LEVEL};

use crate::complaint::complaint;
use crate::human::model::HumanModel;
use crate::human::{HumanSearch, HumanStyle};
use crate::search::{SearchRequest, SearchTables, search};
use crate::{Host, Network, bench};

const DEFAULT_HASH_MEGABYTES: u64 = 16;
const DEFAULT_ELO: u16 = 1500;

/// One UCI conversation.
pub struct Engine {
    network: Network,
    memory: SearchTables,
    mind: HumanSearch,
    game: History,
    variant: Variant,
    lines: usize,
    level: u8,
    seed: u64,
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
        let game = History::new(Position::start());
        Engine {
            network,
            memory,
            mind: HumanSearch::new(model),
            game,
            variant: Variant::Standard,
            lines: 1,
            level: TOP_LEVEL,
            seed: 0,
            elo: DEFAULT_ELO,
            limit_strength: false,
        }
    }

    /// Carries out one line to its end. `quit` is left to the host, and so is `stop`.
    pub fn hear(&mut self, line: &str, host: &mut dyn Host) {
        if line.trim_ascii().is_empty() {
            return;
        }
        match Instruction::parse(line, self.game.position(), self.variant) {
            Ok(instruction) => self.obey(instruction, host),
            Err(error) => host.say(&format!("info string {}", complaint(&error))),
        }
    }

    fn obey(&mut self, instruction: Instruction, host: &mut dyn Host) {
        match instruction {
            Instruction::Uci => introduce(host),
            Instruction::IsReady => host.say("readyok"),
            Instruction::NewGame => self.memory.clear(),
            Instruction::Position(game) => self.game = game,
            Instruction::Set(setting, value) => self.set(setting, value, host),
            Instruction::Variant(variant) => self.variant = variant,
            Instruction::LimitStrength(limit) => self.limit_strength = limit,
            Instruction::Elo(elo) => self.elo = elo,
            Instruction::Go(go) => self.go(go, host),
            Instruction::Perft(depth) => bench::perft(self.game.position(), depth, host),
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
            Setting::Seed => self.seed = value,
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
        let request = SearchRequest { game: &self.game, limits: &limits, mate, lines: self.lines };
        let rated = self.limit_strength.then(|| HumanStyle::rated(self.elo));
        let best = match rated.or(HumanStyle::of_level(self.level)) {
            Some(person) => self.mind.play((person, self.seed), &request, &self.network, host),
            None => search(&request, &self.network, &mut self.memory, host),
        };
        if limits.infinite {
            host.wait_for_stop();
        }
        match best.best {
            Some(mv) => host.say(&format!("bestmove {mv}")),
            None => host.say("bestmove 0000"),
        }
    }
}

fn introduce(host: &mut dyn Host) {
    host.say(concat!("id name Kibitz ", env!("CARGO_PKG_VERSION")));
    host.say("id author the Kibitz project");
    for setting in Setting::ALL {
        let default = match setting {
            Setting::Hash => DEFAULT_HASH_MEGABYTES,
            Setting::MultiPv => 1,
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
