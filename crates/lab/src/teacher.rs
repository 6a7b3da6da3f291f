//! Runs the large network that Stockfish 15.1 writes with `export_net`, to label positions in bulk.
//!
//! Asking Stockfish itself costs a hundred times more, nearly all of it in text and thread switches.
//! The shape is known as HalfKAv2_hm: each view's inputs depend on where its king stands.

use anyhow::{Context, Result, ensure};
use kibitz_rules::{Bitboard, Color, Position, Role, Square};

const WIDTH: usize = 1024;
const INPUTS: usize = 32 * 11 * 64;
/// The number of pieces picks one of this many heads.
const HEADS: usize = 8;

/// A layer with whole-number weights, `N` for each output.
struct Dense<const N: usize> {
    biases: Vec<i32>,
    weights: Vec<[i16; N]>,
}

impl<const N: usize> Dense<N> {
    fn output(&self, index: usize, inputs: &[i16; N]) -> i32 {
        let terms = self.weights[index].iter().zip(inputs);
        terms.fold(self.biases[index], |sum, (&a, &b)| sum + i32::from(a) * i32::from(b))
    }
}

struct OutputHead(Dense<WIDTH>, Dense<32>, Dense<32>);

/// One view's sums for the last board that it saw with its king on one square.
#[derive(Clone)]
struct CachedView {
    board: [[Bitboard; 6]; 2],
    layer: [i16; WIDTH],
    direct: [i32; HEADS],
}

pub(crate) struct Teacher {
    rows: Vec<[i16; WIDTH]>,
    /// What each input adds straight to each head's output.
    direct: Vec<[i32; HEADS]>,
    heads: Vec<OutputHead>,
    views: Vec<CachedView>,
}

struct NetworkReader<'a>(&'a [u8]);

impl NetworkReader<'_> {
    fn numbers<const N: usize, T>(&mut self, count: usize, of: fn([u8; N]) -> T) -> Result<Vec<T>> {
        let bytes = self.0.split_off(..count * N).context("it is too short")?;
        Ok(bytes.as_chunks().0.iter().copied().map(of).collect())
    }

    fn word(&mut self) -> Result<usize> {
        Ok(self.numbers(1, u32::from_le_bytes)?[0] as usize)
    }

    fn dense<const N: usize>(&mut self, outputs: usize) -> Result<Dense<N>> {
        let biases = self.numbers(outputs, i32::from_le_bytes)?;
        let weights = self.numbers(outputs * N, |[byte]| i16::from(byte as i8))?;
        Ok(Dense { biases, weights: weights.as_chunks().0.to_vec() })
    }
}

impl Teacher {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Teacher> {
        let mut file = NetworkReader(bytes);
        let (_version, _hash, description) = (file.word()?, file.word()?, file.word()?);
        file.numbers(description + 4, u8::from_le_bytes)?;
        let layer = file.numbers(WIDTH, i16::from_le_bytes)?.as_chunks().0[0];
        let rows = file.numbers(INPUTS * WIDTH, i16::from_le_bytes)?.as_chunks().0.to_vec();
        let direct = file.numbers(INPUTS * HEADS, i32::from_le_bytes)?.as_chunks().0.to_vec();
        let head = |_| {
            let _hash = file.word()?;
            Ok(OutputHead(file.dense(16)?, file.dense(32)?, file.dense(1)?))
        };
        let heads = (0..HEADS).map(head).collect::<Result<_>>()?;
        ensure!(file.0.is_empty(), "it is too long");
        let empty = CachedView { board: [[Bitboard::EMPTY; 6]; 2], layer, direct: [0; HEADS] };
        Ok(Teacher { rows, direct, heads, views: vec![empty; 2 * 64] })
    }

    /// For the side to move, on the scale of Stockfish 15.1's searches.
    pub(crate) fn centipawns(&mut self, position: &Position) -> i32 {
        let pieces = Color::ALL.map(|color| position.material(color)).iter().sum::<i32>()
            - position.role(Role::Pawn).len() as i32;
        self.raw(position) * (995 + 5 * pieces) / 1024 * 100 / 361
    }

    /// In the network's own units, of which 361 make a pawn.
    pub(crate) fn raw(&mut self, position: &Position) -> i32 {
        let head = (position.occupied().len() - 1) / 4;
        let (mut products, mut direct) = ([0; WIDTH], 0);
        let halves = products.as_chunks_mut::<{ WIDTH / 2 }>().0;
        for (half, viewer) in halves.iter_mut().zip([position.turn(), !position.turn()]) {
            let view = self.view(position, viewer);
            for (i, product) in half.iter_mut().enumerate() {
                let [a, b] = [i, i + WIDTH / 2].map(|unit| view.layer[unit].clamp(0, 127));
                *product = (a * b) >> 7;
            }
            direct += view.direct[head] * if viewer == position.turn() { 1 } else { -1 };
        }
        let OutputHead(first, second, last) = &self.heads[head];
        let clipped = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        let mut hidden = [0; 32];
        for i in 0..15 {
            let sum = first.output(i, &products);
            hidden[i] = (i64::from(sum).pow(2) >> 19).min(127) as i16;
            hidden[15 + i] = clipped(sum);
        }
        let hidden = std::array::from_fn(|i| clipped(second.output(i, &hidden)));
        let bypass = first.output(15, &products) * 150 / 127;
        (direct / 2 + last.output(0, &hidden) + bypass) / 16
    }

    /// Brings a view up to date, by the pieces that differ from when it was last used.
    fn view(&mut self, position: &Position, viewer: Color) -> &CachedView {
        let king = position.king(viewer);
        let flip = viewer.pick(0, 56) ^ if king.file() < 4 { 7 } else { 0 };
        let seen = Square::from_index(king.index() ^ flip);
        let bucket = usize::from((7 - seen.rank()) * 4 + 7 - seen.file());
        let view = &mut self.views[viewer as usize * 64 + king.index()];
        for color in Color::ALL {
            for role in Role::ALL {
                let kind = (2 * role as usize + usize::from(color != viewer)).min(10);
                let now = position.pieces(color, role);
                let before = std::mem::replace(&mut view.board[color as usize][role as usize], now);
                for square in now ^ before {
                    let input = (bucket * 11 + kind) * 64 + (square.index() ^ flip);
                    let sign: i16 = if now.has(square) { 1 } else { -1 };
                    for (unit, weight) in view.layer.iter_mut().zip(&self.rows[input]) {
                        *unit = unit.wrapping_add(weight.wrapping_mul(sign));
                    }
                    for (sum, weight) in view.direct.iter_mut().zip(self.direct[input]) {
                        *sum += weight * i32::from(sign);
                    }
                }
            }
        }
        view
    }
}
