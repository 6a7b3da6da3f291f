//! Retrograde analysis: where White can force a win with one set of material.

use kibitz_rules::{Bitboard, ByColor, Color, Square, attacks};

use super::Tablebase;
use super::layout::{Layout, LayoutMove, reflect};

const WHITE: Color = Color::White;
const BLACK: Color = Color::Black;

/// Each list is by the side to move, and then by the layout's number.
pub(super) struct EndgameTable {
    /// The squares of Black's king with which White wins.
    won: ByColor<Vec<Bitboard>>,
    /// For each of those, the half-moves until mate, a capture or a pawn move. Empty unless asked for.
    distances: ByColor<Vec<[u8; 64]>>,
}

impl EndgameTable {
    pub(super) fn won(&self, layout: &Layout, turn: Color) -> Bitboard {
        let (index, mirror) = layout.index();
        reflect(self.won[turn][index], mirror)
    }

    pub(super) fn distance(&self, layout: &Layout, turn: Color, king: Square) -> Option<u8> {
        let (index, mirror) = layout.index();
        Some(self.distances[turn].get(index)?[king.index() ^ mirror])
    }

    pub(super) fn bytes(&self) -> usize {
        2 * (8 * self.won[WHITE].len() + 64 * self.distances[WHITE].len())
    }
}

/// Every square from which a king can step onto one of these.
fn beside(squares: Bitboard) -> Bitboard {
    let sideways = (squares & !Bitboard::file(0)).0 >> 1 | (squares & !Bitboard::file(7)).0 << 1;
    let row = sideways | squares.0;
    Bitboard(sideways | row << 8 | row >> 8)
}

struct Solver {
    material: Layout,
    table: EndgameTable,
    /// The positions that are not won yet, but still could be.
    open: ByColor<Vec<Bitboard>>,
    /// The layouts in which Black may have run out of good moves.
    is_due: Vec<bool>,
}

pub(super) fn solve(
    tablebase: &mut Tablebase,
    material: Layout,
    with_distances: bool,
) -> EndgameTable {
    let count = material.count();
    let empty = || ByColor::from_fn(|_| vec![Bitboard::EMPTY; count]);
    let distances = ByColor::from_fn(|_| vec![[0; 64]; if with_distances { count } else { 0 }]);
    let table = EndgameTable { won: empty(), distances };
    let mut solver = Solver { material, table, open: empty(), is_due: vec![true; count] };
    for (index, layout) in (0..count).map(|index| (index, material.numbered(index))) {
        solver.open[WHITE][index] = layout.legal(WHITE);
        solver.open[BLACK][index] = losable(tablebase, &layout);
    }
    let mut lost = solver.black_runs_out(0);
    for index in 0..count {
        let wins = wins_by_zeroing(tablebase, &material.numbered(index));
        solver.white_wins(index, wins, 1);
    }
    for plies in (1..u8::MAX).step_by(2) {
        for (index, squares) in lost {
            material.numbered(index).quiet_moves(WHITE, |before, clear| {
                let (index, mirror) = before.index();
                solver.white_wins(index, reflect(squares & clear, mirror), plies);
            });
        }
        lost = solver.black_runs_out(plies + 1);
        if lost.is_empty() {
            break;
        }
    }
    solver.table
}

fn wins_by_zeroing(tablebase: &mut Tablebase, layout: &Layout) -> Bitboard {
    let mut wins = Bitboard::EMPTY;
    if layout.legal(WHITE).any() {
        for LayoutMove { next, clear, passed } in layout.zeroing_moves(WHITE) {
            // If the pawn can be taken, White has nothing left to win with.
            let can_be_taken = passed.map_or(Bitboard::EMPTY, |it| it.legal(WHITE));
            wins |= tablebase.won(&next, BLACK) & clear & !can_be_taken;
        }
    }
    wins
}

/// With Black to move: where it is not stalemate, and no capture or pawn move saves the game.
fn losable(tablebase: &mut Tablebase, layout: &Layout) -> Bitboard {
    let (legal, unchecked) = (layout.legal(BLACK), layout.legal(WHITE));
    if legal.is_empty() {
        return legal;
    }
    let (mut has_move, mut is_saved) = (beside(unchecked), Bitboard::EMPTY);
    for square in layout.men_of(WHITE) {
        let next = layout.without(square);
        if next.legal(WHITE).has(square) {
            has_move |= attacks::king(square);
            if !tablebase.won(&next, WHITE).has(square) {
                is_saved |= attacks::king(square);
            }
        }
    }
    for LayoutMove { next, clear, passed } in layout.zeroing_moves(BLACK) {
        let (possible, taken) =
            (next.legal(WHITE) & clear, passed.map(|it| tablebase.won(&it, BLACK)));
        has_move |= possible;
        is_saved |= possible & !tablebase.won(&next, WHITE) & !taken.unwrap_or_default();
    }
    if (legal & unchecked & !has_move).any() {
        layout.quiet_moves(BLACK, |next, clear| has_move |= next.legal(WHITE) & clear);
    }
    legal & !is_saved & (has_move | !unchecked)
}

impl Solver {
    fn note(&mut self, turn: Color, index: usize, squares: Bitboard, plies: u8) {
        self.open[turn][index] &= !squares;
        self.table.won[turn][index] |= squares;
        if let Some(distances) = self.table.distances[turn].get_mut(index) {
            squares.into_iter().for_each(|king| distances[king.index()] = plies);
        }
    }

    #[inline]
    fn white_wins(&mut self, index: usize, squares: Bitboard, plies: u8) {
        let squares = squares & self.open[WHITE][index];
        if squares.any() {
            self.note(WHITE, index, squares, plies);
            self.is_due[index] = true;
        }
    }

    /// Finds the positions in which every move of Black's now loses.
    fn black_runs_out(&mut self, plies: u8) -> Vec<(usize, Bitboard)> {
        let changed = self.is_due.clone();
        for index in (0..changed.len()).filter(|&index| changed[index] && plies > 0) {
            self.material
                .numbered(index)
                .quiet_moves(BLACK, |before, _| self.is_due[before.index().0] = true);
        }
        let mut lost = Vec::new();
        for index in 0..changed.len() {
            if !std::mem::take(&mut self.is_due[index]) {
                continue;
            }
            let mut squares = self.open[BLACK][index] & !beside(self.open[WHITE][index]);
            if squares.any() {
                self.material.numbered(index).quiet_moves(BLACK, |next, clear| {
                    squares &= !(self.open[WHITE][next.index().0] & clear);
                });
            }
            if squares.any() {
                self.note(BLACK, index, squares, plies);
                lost.push((index, squares));
            }
        }
        lost
    }
}
