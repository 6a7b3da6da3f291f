use kibitz_rules::{History, Position, Variant};

use crate::{Limits, TOP_LEVEL};

/// One question for the engine, with every setting that bears on the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub history: History,
    /// From 1 to [`TOP_LEVEL`], which needs a limit.
    pub level: u8,
    /// A rating to play at, in place of `level`.
    pub elo: Option<u16>,
    /// Fixes the choices of the lower levels. Keep it for a whole game.
    pub seed: u64,
    pub limits: Limits,
    /// How many best lines to report.
    pub lines: u8,
    /// Forget earlier searches first, so that a search bounded by nodes or depth repeats exactly.
    pub fresh: bool,
}

impl Job {
    /// One line at full strength, with no limit yet.
    pub fn new(history: History) -> Job {
        let limits = Limits::default();
        Job { history, level: TOP_LEVEL, elo: None, seed: 0, limits, lines: 1, fresh: false }
    }

    /// The lines to send, in order. The engine's replies end with one `bestmove`.
    pub fn commands(&self) -> Vec<String> {
        let mut commands = Vec::new();
        if self.fresh {
            commands.push("ucinewgame".to_owned());
        }
        let options =
            [("Level", self.level.into()), ("Seed", self.seed), ("MultiPV", self.lines.into())];
        for (name, value) in options {
            commands.push(format!("setoption name {name} value {value}"));
        }
        commands.push(format!("setoption name UCI_LimitStrength value {}", self.elo.is_some()));
        commands.extend(self.elo.map(|elo| format!("setoption name UCI_Elo value {elo}")));
        commands.extend(self.search_commands());
        commands
    }

    /// Only `position` and `go`, which any engine understands. A Chess960 game goes as
    /// Shredder-FEN, which is enough for ours; another needs `UCI_Chess960` set first.
    pub fn search_commands(&self) -> [String; 2] {
        let mut position = match self.history.start() {
            start if *start == Position::start() => "position startpos".to_owned(),
            start if start.variant() == Variant::Chess960 => {
                format!("position fen {}", start.shredder_fen())
            }
            start => format!("position fen {}", start.fen()),
        };
        crate::push_moves(&mut position, "moves", self.history.moves());
        [position, self.limits.command()]
    }
}
