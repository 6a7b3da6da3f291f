//! Counts over a person's games. A count too small to mean anything is left out.

use std::cmp::Reverse;

use kibitz_rules::{Color, GameResult};

use crate::notes::MoveNote;
use crate::{GameNotes, GamePhase, Weakness};

/// Once is not a pattern.
const GAMES_FOR_A_WEAKNESS: usize = 2;
const GAMES_FOR_RESULTS: usize = 3;
const MOVES_FOR_A_RATE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeRate {
    pub mistakes: usize,
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultCounts {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Patterns {
    pub games: usize,
    /// With the number of games in which it showed, the commonest first.
    pub weaknesses: Vec<(Weakness, usize)>,
    pub by_part: Vec<(GamePhase, MistakeRate)>,
    /// Short of time, and then with time to spare.
    pub by_time: Option<[MistakeRate; 2]>,
    /// For each colour, all its games and then those of each opening.
    pub results: Vec<(Color, Option<&'static str>, ResultCounts)>,
}

impl Patterns {
    pub fn of(games: &[GameNotes]) -> Patterns {
        let rate = |counts: &dyn Fn(&MoveNote) -> bool| {
            let moves = games.iter().flat_map(|game| &game.moves).filter(|it| counts(it));
            let rate = MistakeRate {
                mistakes: moves.clone().filter(|it| it.is_mistake).count(),
                moves: moves.count(),
            };
            (rate.moves >= MOVES_FOR_A_RATE).then_some(rate)
        };
        let in_part = |part: GamePhase| Some((part, rate(&|it| it.part == part)?));
        let hurried = |is_so: bool| rate(&|it| it.is_hurried == Some(is_so));
        Patterns {
            games: games.len(),
            weaknesses: weaknesses(games),
            by_part: GamePhase::ALL.into_iter().filter_map(in_part).collect(),
            by_time: hurried(true).zip(hurried(false)).map(Into::into),
            results: Color::ALL.into_iter().flat_map(|side| results(games, side)).collect(),
        }
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

fn weaknesses(games: &[GameNotes]) -> Vec<(Weakness, usize)> {
    let shows =
        |game: &GameNotes, kind: Weakness| game.puzzles.iter().any(|it| it.weakness == kind);
    let kinds = distinct(games.iter().flat_map(|game| &game.puzzles).map(|it| it.weakness));
    let counted =
        kinds.into_iter().map(|kind| (kind, games.iter().filter(|it| shows(it, kind)).count()));
    let mut found: Vec<_> = counted.filter(|&(_, games)| games >= GAMES_FOR_A_WEAKNESS).collect();
    found.sort_by_key(|&(_, games)| Reverse(games));
    found
}

fn results(games: &[GameNotes], side: Color) -> Vec<(Color, Option<&'static str>, ResultCounts)> {
    let own = games.iter().filter(|game| game.side == side);
    let tally = |opening: Option<&'static str>| {
        let chosen = own.clone().filter(|game| opening.is_none() || game.opening == opening);
        let count = |result| chosen.clone().filter(|game| game.result == Some(result)).count();
        let [won, drawn, lost] =
            [GameResult::Win(side), GameResult::Draw, GameResult::Win(!side)].map(count);
        (won + drawn + lost >= GAMES_FOR_RESULTS).then_some((
            side,
            opening,
            ResultCounts { won, drawn, lost },
        ))
    };
    let openings = distinct([None].into_iter().chain(own.clone().map(|game| game.opening)));
    openings.into_iter().filter_map(tally).collect()
}
