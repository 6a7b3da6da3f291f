//! Full strength on the clock, against a peer that gets a fraction of the time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, anyhow};
use kibitz_rules::{Color, Ending, History, Position};
use kibitz_uci::{Job, Limits};
use pico_args::Arguments;

use crate::adjudicator::Adjudicator;
use crate::duel::{MatchScore, read_book};
use crate::program::Program;

const MOVETIME: u64 = 100;
/// How many of the peer's latest timed searches set its nodes.
const TIMINGS: usize = 30;

struct Match {
    games: usize,
    odds: u64,
    /// The peer gets its share as a time. Otherwise it gets the nodes that it would search in it,
    /// which is fairer where the share is a few milliseconds.
    timed: bool,
    book: Vec<Position>,
    names: [String; 2],
    next_round: AtomicUsize,
    tally: Mutex<MatchScore>,
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let boards: usize = args.opt_value_from_str("--boards")?.unwrap_or(1);
    let contest = Match {
        games: args.opt_value_from_str("--games")?.unwrap_or(200),
        odds: args.opt_value_from_str("--odds")?.unwrap_or(16).max(1),
        timed: args.contains("--timed"),
        book: read_book(&args.value_from_str::<_, String>("--book")?)?,
        names: [args.free_from_str()?, args.free_from_str()?],
        next_round: AtomicUsize::new(0),
        tally: Mutex::default(),
    };
    crate::no_more(args)?;
    thread::scope(|scope| {
        let boards: Vec<_> = (0..boards.max(1)).map(|_| scope.spawn(|| contest.board())).collect();
        boards
            .into_iter()
            .try_for_each(|board| board.join().map_err(|_| anyhow!("a board failed"))?)
    })
}

impl Match {
    /// Plays games until none is left. The peer's speed is timed between them, on positions from
    /// the last one, so that a busy machine slows both sides alike.
    fn board(&self) -> Result<()> {
        let (mut ours, mut peer) =
            (Program::start(&self.names[0])?, Program::start(&self.names[1])?);
        let mut probes: Vec<_> =
            self.book.iter().take(TIMINGS).map(|&at| History::new(at)).collect();
        let mut timings = Vec::new();
        loop {
            let round = self.next_round.fetch_add(1, Ordering::Relaxed);
            if round >= self.games {
                return Ok(());
            }
            let limits = match self.timed {
                true => movetime(MOVETIME / self.odds),
                false => {
                    let nodes = full_nodes(&mut peer, probes, &mut timings)? / self.odds;
                    Limits { nodes: Some(nodes), ..Limits::default() }
                }
            };
            let mut game = History::new(self.book[round / 2 % self.book.len()]);
            let color = Color::ALL[round % 2];
            let winner = play(&mut game, &mut ours, color, &mut peer, &limits)?;
            let mut tally = self.tally.lock().map_err(|_| anyhow!("another board failed"))?;
            tally.count(winner, color);
            let [us, them] = [&ours, &peer].map(Program::average_nodes);
            println!("{tally}; {us} nodes a move against {them}");
            probes = [1, 3, 5].map(|sixths| game.up_to(game.plies() * sixths / 6)).to_vec();
        }
    }
}

/// How many nodes the peer has lately searched in the whole time.
fn full_nodes(peer: &mut Program, probes: Vec<History>, timings: &mut Vec<u64>) -> Result<u64> {
    for probe in probes {
        peer.new_game()?;
        peer.ask(&Job { limits: movetime(MOVETIME), ..Job::new(probe) })?;
        timings.push(peer.nodes);
    }
    let latest = &timings[timings.len().saturating_sub(TIMINGS)..];
    Ok(latest.iter().sum::<u64>() / latest.len() as u64)
}

fn movetime(milliseconds: u64) -> Limits {
    Limits { movetime: Some(milliseconds), ..Limits::default() }
}

/// Gives the winner.
fn play(
    game: &mut History,
    ours: &mut Program,
    color: Color,
    peer: &mut Program,
    peers_limits: &Limits,
) -> Result<Option<Color>> {
    ours.new_game()?;
    peer.new_game()?;
    let mut adjudicator = Adjudicator::default();
    loop {
        let turn = game.position().turn();
        if let Some(ending) = game.ending() {
            return Ok((ending == Ending::Checkmate).then_some(!turn));
        } else if let Some(result) = adjudicator.verdict() {
            return Ok(result.winner());
        }
        let (player, limits) = match turn == color {
            true => (&mut *ours, movetime(MOVETIME)),
            false => (&mut *peer, peers_limits.clone()),
        };
        let answer = player.ask(&Job { limits, ..Job::new(game.clone()) })?;
        player.count_move();
        adjudicator.hear(turn, &answer);
        game.push(crate::duel::legal(&answer, game)?);
    }
}
