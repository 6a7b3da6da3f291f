//! Matches between two players, who take turns with White.

use std::fmt;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use kibitz_rules::{ByColor, Color, Ending, History, Move, Position};
use kibitz_uci::{Answer, Limits};
use pico_args::Arguments;

use crate::adjudicator::Adjudicator;
use crate::players::Contestant;

#[derive(Default)]
pub(crate) struct MatchTerms {
    /// Holds only times.
    clocks: Limits,
    adjudicate: bool,
}

/// From the first player's side.
#[derive(Default)]
pub(crate) struct MatchScore {
    wins: u32,
    draws: u32,
    losses: u32,
    flags: u32,
}

impl MatchScore {
    pub(crate) fn count(&mut self, winner: Option<Color>, ours: Color) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == ours => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchScore { wins, draws, losses, flags } = *self;
        let games = f64::from(wins + draws + losses);
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - score * score;
        let (score, margin) = (100.0 * score, 196.0 * (variance / games).sqrt());
        write!(f, "{score:.1}% ± {margin:.1} (+{wins} ={draws} -{losses}), {flags} on time")
    }
}

pub(crate) struct GameEnd {
    pub(crate) winner: Option<Color>,
    on_time: bool,
}

/// Plays to the end. An illegal move or a crash is an error.
pub(crate) fn play(
    mut players: ByColor<&mut Contestant>,
    start: Position,
    terms: &MatchTerms,
    rng: &mut Rng,
) -> Result<GameEnd> {
    players.0.iter_mut().try_for_each(|player| player.new_game())?;
    let (mut game, seeds) = (History::new(start), ByColor::from_fn(|_| rng.u64(..)));
    let (mut clocks, mut adjudicator) = (terms.clocks.clone(), Adjudicator::default());
    loop {
        let us = game.position().turn();
        if let Some(ending) = game.ending() {
            return Ok(GameEnd {
                winner: (ending == Ending::Checkmate).then_some(!us),
                on_time: false,
            });
        } else if let Some(result) = adjudicator.verdict().filter(|_| terms.adjudicate) {
            return Ok(GameEnd { winner: result.winner(), on_time: false });
        }
        let started = Instant::now();
        let answer = players[us].answer(&game, seeds[us], &clocks)?;
        if let Some(left) = &mut clocks.time[us] {
            match left.checked_sub(started.elapsed().as_micros().div_ceil(1000) as u64) {
                Some(rest) => *left = rest + clocks.increment[us],
                None => return Ok(GameEnd { winner: Some(!us), on_time: true }),
            }
        }
        adjudicator.hear(us, &answer);
        game.push(legal(&answer, &game)?);
    }
}

pub(crate) fn legal(answer: &Answer, game: &History) -> Result<Move> {
    answer.best.with_context(|| format!("illegal move in {}", game.position().fen()))
}

/// Each start is played twice, once from each side.
pub(crate) fn series(
    players: &mut [Contestant; 2],
    starts: &[Position],
    games: usize,
    terms: &MatchTerms,
) -> Result<MatchScore> {
    let (mut tally, mut rng) = (MatchScore::default(), Rng::with_seed(1));
    for round in 0..games {
        let [first, second] = players;
        let ours = Color::ALL[round % 2];
        let seats = if ours == Color::White { [first, second] } else { [second, first] };
        let finish = play(ByColor(seats), starts[round / 2 % starts.len()], terms, &mut rng)?;
        tally.flags += u32::from(finish.on_time);
        tally.count(finish.winner, ours);
        if round % 50 == 49 {
            eprintln!("  {tally}");
        }
    }
    Ok(tally)
}

pub(crate) fn run(mut args: Arguments) -> Result<()> {
    let games = args.opt_value_from_str("--games")?.unwrap_or(200);
    let clocks = args.opt_value_from_fn("--clock", read_clock)?.unwrap_or_default();
    let terms = MatchTerms { clocks, adjudicate: args.contains("--adjudicate") };
    let starts = match args.opt_value_from_str::<_, String>("--book")? {
        Some(path) => read_book(&path)?,
        None => vec![Position::start()],
    };

    let (first, second): (String, String) = (args.free_from_str()?, args.free_from_str()?);
    crate::no_more(args)?;
    let mut players = [Contestant::parse(&first)?, Contestant::parse(&second)?];
    println!("{first} against {second}: {}", series(&mut players, &starts, games, &terms)?);
    Ok(())
}

fn read_clock(text: &str) -> Result<Limits> {
    let (time, increment) = text.split_once('+').context("a clock is MS+MS")?;
    let (time, increment) = (ByColor([Some(time.parse()?); 2]), ByColor([increment.parse()?; 2]));
    Ok(Limits { time, increment, ..Limits::default() })
}

pub(crate) fn read_book(path: &str) -> Result<Vec<Position>> {
    let book: Vec<Position> = crate::read(path)?.lines().map(read_epd).collect::<Result<_>>()?;
    anyhow::ensure!(!book.is_empty(), "{path} is empty");
    Ok(book)
}

/// The position that a line of an EPD file begins with.
pub(crate) fn read_epd(line: &str) -> Result<Position> {
    let fields: Vec<&str> = line.split([' ', ';']).take(4).collect();
    Position::from_fen(&fields.join(" ")).map_err(|fault| anyhow!("{fault:?} in {line}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_half_a_point_and_the_margin_is_a_95_percent_interval() {
        let mut tally = MatchScore::default();
        for (winner, games) in [(Some(Color::Black), 50), (None, 30), (Some(Color::White), 20)] {
            (0..games).for_each(|_| tally.count(winner, Color::Black));
        }
        assert_eq!(tally.to_string(), "65.0% ± 7.7 (+50 =30 -20), 0 on time");
    }

    #[test]
    fn each_start_is_played_from_both_sides() {
        // Whoever has White mates at once in the first, and the second is a draw.
        let fens = ["4k3/8/4K3/8/8/8/8/R7 w", "4k3/8/4K3/8/8/8/8/8 w"];
        let starts = fens.map(|fen| Position::from_fen(fen).unwrap());
        let mut players = [Contestant::Child, Contestant::Child];
        let tally = series(&mut players, &starts, 5, &MatchTerms::default()).unwrap();
        assert_eq!((tally.wins, tally.draws, tally.losses), (2, 2, 1));
    }
}
