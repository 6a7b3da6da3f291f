//! Plays the levels against each other, and keeps the slips that exactly one move punishes.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};
use fastrand::Rng;
use kibitz_engine::human::{HumanSearch, HumanStyle, ScoredMove};
use kibitz_practice::{Puzzle, PuzzleEntry, PuzzleTheme};
use kibitz_review::Merit;
use kibitz_rules::{History, Move, Position};
use pico_args::Arguments;

use super::confirm::{ConfirmLimits, Confirmer, chances};
use crate::duel::read_epd;

const LONGEST_GAME: usize = 90;
/// Scores are in centipawns.
const ROUT: i32 = 450;
/// Where a player stands worse than this before the slip, more than one move would win.
const PLAYABLE: i32 = 120;
const LONGEST_SOLUTION: usize = 7;
/// The centipawns by which the levels' own short search must favour one move.
const PROMISE: i32 = 220;
/// In points of winning chances.
const WINNING: f32 = 68.0;
/// The gaps are wide, so that a far longer search still agrees.
const CAREFUL: ConfirmLimits = ConfirmLimits { nodes: 100_000, gap: 27.0 };
/// Free pieces are so common that only the plainest are kept.
const PLAIN: ConfirmLimits = ConfirmLimits { nodes: 25_000, gap: 36.0 };
/// A knight for a pawn.
const LEAST_GAIN: i32 = 2;

struct Miner {
    referee: Confirmer,
    counts: HashMap<PuzzleTheme, usize>,
    /// Of each theme, so that the rare ones get their turn.
    most: usize,
    most_captures: usize,
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let path: String = args.value_from_str("--out")?;
    let games: usize = args.value_from_str("--games")?;
    let mut rng = Rng::with_seed(args.value_from_str("--seed")?);
    let most = args.opt_value_from_str("--each")?.unwrap_or(300);
    let most_captures = args.opt_value_from_str("--captures")?.unwrap_or(most);
    crate::no_more(args)?;
    let mut out = File::create_new(&path).with_context(|| format!("cannot create {path}"))?;
    let mut miner =
        Miner { referee: Confirmer::start()?, counts: HashMap::new(), most, most_captures };
    let (network, mut mind) = (crate::network()?, HumanSearch::default());
    for played in 1..=games {
        let person = HumanStyle::of_level(rng.u8(4..=11)).context("not a level")?;
        // The same trick is often open to several slips, and for several moves.
        let (mut game, mut offered) = (History::new(Position::start()), HashSet::new());
        while is_alive(&game) {
            let prospects = mind.prospects(&network, &game);
            let odds = person.odds(&mind.model, &game, &prospects);
            for slip in slips(game.position(), &prospects, &odds) {
                // A puzzle knows nothing of earlier repetitions, nor of the fifty-move count.
                let mut setting = History::new(read_epd(&game.position().fen())?);
                setting.push(slip.mv);
                if !offered.contains(&slip.sequel[0])
                    && miner.may_want(&setting, &slip.sequel)
                    && let Some(hunch) = hunch(&setting, &mind.prospects(&network, &setting))
                    && offered.insert(hunch[0])
                    && let Some(puzzle) = miner.examine(&setting, &hunch)?
                {
                    writeln!(out, "{}", serde_json::to_string(&PuzzleEntry::new(&puzzle, 0))?)?;
                }
            }
            let Some(mv) = bearable_move(&prospects, &odds, &mut rng) else { break };
            game.push(mv);
        }
        if played % 100 == 0 {
            eprintln!("{played} games: {:?}", miner.counts);
        }
    }
    Ok(())
}

fn is_alive(game: &History) -> bool {
    game.ending().is_none() && game.plies() < LONGEST_GAME
}

/// The level's choice among the moves that keep the game alive, since a rout has no puzzles.
fn bearable_move(prospects: &[ScoredMove], odds: &[f32], rng: &mut Rng) -> Option<Move> {
    let mut bearable = prospects.iter().zip(odds).filter(|(it, _)| score(it) >= -ROUT);
    let mut ticket = rng.f32() * bearable.clone().map(|(_, odds)| odds).sum::<f32>();
    let drawn = bearable.find(|&(_, odds)| {
        ticket -= odds;
        ticket < 0.0
    });
    drawn.map(|(it, _)| it.mv)
}

fn score(prospect: &ScoredMove) -> i32 {
    prospect.scores.last().copied().unwrap_or_default()
}

/// For each reply that punishes some move, the likeliest such move. It need not be played.
fn slips<'a>(
    position: &Position,
    prospects: &'a [ScoredMove],
    odds: &[f32],
) -> Vec<&'a ScoredMove> {
    let best = prospects.iter().map(score).max().unwrap_or_default();
    let is_slip = |it: &ScoredMove| {
        let Some(&reply) = it.sequel.first() else { return false };
        best >= -PLAYABLE && score(it) <= -PROMISE
            || position.play(it.mv).play(reply).is_checkmate()
    };
    let mut slips: Vec<_> = prospects.iter().zip(odds).filter(|(it, _)| is_slip(it)).collect();
    slips.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut replies = HashSet::new();
    slips.into_iter().map(|(it, _)| it).filter(|it| replies.insert(it.sequel[0])).collect()
}

/// The best line, where it mates at once or looks like the only way to win.
fn hunch(game: &History, prospects: &[ScoredMove]) -> Option<Vec<Move>> {
    let best = prospects.iter().max_by_key(|it| score(it))?;
    let next = prospects.iter().filter(|it| it.mv != best.mv).map(score).max()?;
    let stands_out = score(best) >= PROMISE && next < PROMISE && score(best) - next >= PROMISE;
    (stands_out || game.position().play(best.mv).is_checkmate())
        .then(|| [&[best.mv], &best.sequel[..]].concat())
}

impl Miner {
    /// A guess from a rough line, which saves searching for what there is enough of.
    fn may_want(&self, setting: &History, line: &[Move]) -> bool {
        let (position, slip) = (setting.position(), setting.moves()[0]);
        let is_grab = position.captured(line[0]).is_some() && position.exchange(line[0]) > 0;
        let net = position.exchange(line[0]) - setting.start().winnings(slip);
        match Puzzle::new(setting.clone(), line) {
            Some(puzzle) if puzzle.theme != PuzzleTheme::Capture => self.has_room(puzzle.theme),
            _ if is_grab => net >= LEAST_GAIN && self.has_room(PuzzleTheme::Capture),
            _ => true,
        }
    }

    /// The cheapest doubts come first.
    fn examine(&mut self, setting: &History, hunch: &[Move]) -> Result<Option<Puzzle>> {
        if !self.may_want(setting, hunch) {
            return Ok(None);
        }
        let mut puzzle = Puzzle::new(setting.clone(), hunch);
        if puzzle.as_ref().is_none_or(|it| it.theme != PuzzleTheme::MateInOne) {
            let is_capture = puzzle.is_some_and(|it| it.theme == PuzzleTheme::Capture);
            let scrutiny = if is_capture { PLAIN } else { CAREFUL };
            if self.clear_win(setting, scrutiny.glance())?.is_none() {
                return Ok(None);
            }
            puzzle = self.clear_win(setting, scrutiny)?;
        }
        let Some(puzzle) = puzzle else { return Ok(None) };
        if !self.referee.are_clear(&puzzle.steps()[1..], CAREFUL)? {
            return Ok(None);
        }
        *self.counts.entry(puzzle.theme).or_default() += 1;
        Ok(Some(puzzle))
    }

    /// The puzzle in Stockfish's best line, if its first move alone wins and it is wanted.
    fn clear_win(&mut self, setting: &History, scrutiny: ConfirmLimits) -> Result<Option<Puzzle>> {
        let (best, lead) = self.referee.best(setting, scrutiny.nodes)?;
        let is_clear = chances(best.score) >= WINNING && lead >= scrutiny.gap;
        // Material is no answer where there is a mate.
        let mates = chances(best.score) == 100.0;
        Ok(Puzzle::new(setting.clone(), &best.moves).filter(|it| {
            is_clear && mates != matches!(it.merit, Merit::Wins { .. }) && self.wants(it)
        }))
    }

    fn has_room(&self, theme: PuzzleTheme) -> bool {
        let most = if theme == PuzzleTheme::Capture { self.most_captures } else { self.most };
        self.counts.get(&theme).copied().unwrap_or(0) < most
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        let owed = puzzle.history.start().winnings(puzzle.history.moves()[0]);
        let is_worth_it = match &puzzle.merit {
            Merit::Wins { win, .. } => win.haul.gain >= owed + LEAST_GAIN,
            _ => true,
        };
        // The page has only the line as it is cut, and must find the same point in it.
        let stands_alone =
            Puzzle::new(puzzle.history.clone(), &puzzle.line).as_ref() == Some(puzzle);
        let is_short = puzzle.solution().len() <= LONGEST_SOLUTION;
        is_worth_it && stands_alone && is_short && self.has_room(puzzle.theme)
    }
}
