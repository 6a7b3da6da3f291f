//! Exact results with up to four men. Nothing is downloaded: each table is worked out when it is first needed.

mod layout;
mod solve;

use kibitz_rules::{Bitboard, Color, Ending, History, Move, Position, Role};

use self::layout::{Layout, Material};
use self::solve::{EndgameTable, solve};

/// Above this, all tables are dropped before another is made.
const MOST_BYTES: usize = 24 << 20;

/// What a position is worth to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wdl {
    Loss,
    Draw,
    Win,
}

impl Wdl {
    pub(crate) fn reversed(self) -> Wdl {
        [Wdl::Win, Wdl::Draw, Wdl::Loss][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ExactMove {
    pub(crate) mv: Move,
    pub(crate) result: Wdl,
    /// The half-moves after it until mate, a capture or a pawn move.
    pub(crate) distance: u8,
}

#[derive(Default)]
pub(crate) struct Tablebase {
    /// In order.
    tables: Vec<(Material, EndgameTable)>,
}

impl Tablebase {
    /// Whether a position's tables are there, so that it can be judged at once.
    pub(crate) fn knows(&self, position: &Position) -> bool {
        Color::ALL.iter().any(|&side| self.find(&Layout::of(position, side).0).is_ok())
    }

    /// Every legal move, by the rules of repetition and fifty moves too.
    pub(crate) fn judge(&mut self, game: &History) -> Vec<ExactMove> {
        if !self.knows(game.position())
            && self.tables.iter().map(|it| it.1.bytes()).sum::<usize>() > MOST_BYTES
        {
            self.tables.clear();
        }
        let mut trial = game.clone();
        let judge = |&mv: &Move| {
            trial.truncate(game.plies());
            trial.push(mv);
            let (after, ending) = (trial.position(), trial.ending());
            let (result, clock) = (self.result(after).reversed(), after.halfmove_clock());
            let distance = match result {
                _ if clock == 0 || ending.is_some() => 0,
                Wdl::Win => self.distance(after, !after.turn()),
                Wdl::Loss => self.distance(after, after.turn()),
                Wdl::Draw => 0,
            };
            let is_drawn = matches!(ending, Some(Ending::Repetition | Ending::FiftyMoves))
                || clock + u16::from(distance) > 100;
            ExactMove { mv, result: if is_drawn { Wdl::Draw } else { result }, distance }
        };
        game.position().legal_moves().iter().map(judge).collect()
    }

    /// For the side to move, with no limit on the moves. The right to castle is left out.
    pub(crate) fn result(&mut self, position: &Position) -> Wdl {
        let us = position.turn();
        let plain = match () {
            () if self.wins(position, us) => Wdl::Win,
            () if self.wins(position, !us) => Wdl::Loss,
            () => Wdl::Draw,
        };
        let en_passant = position
            .legal_moves()
            .to_vec()
            .into_iter()
            .filter(|mv| mv.en_passant_victim().is_some());
        en_passant.map(|mv| self.result(&position.play(mv)).reversed()).fold(plain, Wdl::max)
    }

    fn wins(&mut self, position: &Position, side: Color) -> bool {
        let (layout, king) = Layout::of(position, side);
        self.won(&layout, Color::ALL[usize::from(position.turn() != side)]).has(king)
    }

    fn distance(&mut self, position: &Position, winner: Color) -> u8 {
        let (layout, king) = Layout::of(position, winner);
        let turn = Color::ALL[usize::from(position.turn() != winner)];
        let known =
            self.find(&layout).ok().and_then(|at| self.tables[at].1.distance(&layout, turn, king));
        known.or_else(|| self.add(layout, true).distance(&layout, turn, king)).unwrap_or_default()
    }

    fn won(&mut self, layout: &Layout, turn: Color) -> Bitboard {
        let can_mate = |&(piece, _): &(kibitz_rules::Piece, _)| {
            piece.color == Color::White
                && (layout.men[1].is_some() || !matches!(piece.role, Role::Bishop | Role::Knight))
        };
        match self.find(layout) {
            Ok(at) => self.tables[at].1.won(layout, turn),
            Err(_) if layout.men.iter().flatten().any(can_mate) => {
                self.add(*layout, false).won(layout, turn)
            }
            Err(_) => Bitboard::EMPTY,
        }
    }

    fn find(&self, layout: &Layout) -> Result<usize, usize> {
        self.tables.binary_search_by_key(&layout.material(), |it| it.0)
    }

    fn add(&mut self, layout: Layout, with_distances: bool) -> &EndgameTable {
        let table = solve(self, layout, with_distances);
        self.tables.retain(|it| it.0 != layout.material());
        let (Ok(at) | Err(at)) = self.find(&layout);
        self.tables.insert(at, (layout.material(), table));
        &self.tables[at].1
    }
}

#[cfg(test)]
mod tests {
    use kibitz_rules::Setup;

    use super::*;

    fn scatter(men: &str, rng: &mut fastrand::Rng) -> Position {
        loop {
            let turn = Color::ALL[rng.usize(..2)];
            let mut setup = Setup {
                board: [None; 64],
                turn,
                castling_rooks: Bitboard::EMPTY,
                ..Setup::start()
            };
            for letter in men.chars() {
                let color = Color::ALL[usize::from(letter.is_lowercase())];
                setup.board[rng.usize(..64)] =
                    Role::from_letter(letter.to_ascii_lowercase()).map(|role| role.of(color));
            }
            if let Some(position) =
                setup.validate().ok().filter(|it| it.occupied().len() == men.len())
            {
                return position;
            }
        }
    }

    #[test]
    fn a_result_is_that_of_the_best_legal_move() {
        let (mut tablebase, mut rng) = (Tablebase::default(), fastrand::Rng::with_seed(1));
        for men in ["KPk", "KPkp", "KQkp", "Kkpp", "KBPk", "KRkn", "KNNk", "KBkp", "KQkr"] {
            for _ in 0..3000 {
                let position = scatter(men, &mut rng);
                let stuck = if position.in_check() { Wdl::Loss } else { Wdl::Draw };
                let after = |&mv: &Move| tablebase.result(&position.play(mv)).reversed();
                let best = position.legal_moves().iter().map(after).max().unwrap_or(stuck);
                assert_eq!(tablebase.result(&position), best, "{}", position.fen());
            }
        }
    }

    #[test]
    fn the_longest_wins_are_the_published_ones() {
        for (fen, moves) in [
            ("8/8/8/8/8/8/8/KR5k b", 16),
            ("8/8/8/8/8/8/8/KBN4k b", 33),
            ("8/8/8/8/8/8/7r/KQ4k1 b", 31),
        ] {
            let (layout, _) = Layout::of(&Position::from_fen(fen).unwrap(), Color::White);
            let table = solve(&mut Tablebase::default(), layout, true);
            let layouts = (0..layout.count()).map(|index| layout.numbered(index));
            let longest = |it: Layout| {
                kibitz_rules::Square::all()
                    .filter_map(|king| table.distance(&it, Color::White, king))
                    .max()
            };
            assert_eq!(layouts.filter_map(longest).max(), Some(2 * moves - 1), "{fen}");
        }
    }
}
