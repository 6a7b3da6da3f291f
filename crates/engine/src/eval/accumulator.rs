use kibitz_rules::{ByColor, Color, Position, Role, Square};

use super::kernels::shift;
use super::network::{Layer, Network, input};
use crate::change::{BoardDelta, PieceOnSquare};

/// The hidden layers along the line being searched, one pair a ply.
///
/// A move is only noted. Its layers are worked out when a position at or
/// after it is evaluated, which many never are.
pub(crate) struct Accumulators<'a> {
    network: &'a Network,
    plies: Vec<AccumulatorPair>,
}

#[derive(Clone)]
#[repr(C, align(64))]
struct AccumulatorPair {
    layers: ByColor<Layer>,
    ready: ByColor<bool>,
    /// What led here. `None` is a pass.
    change: Option<BoardDelta>,
}

impl<'a> Accumulators<'a> {
    pub(crate) fn new(network: &'a Network, root: &Position, plies: usize) -> Accumulators<'a> {
        let layers = ByColor::from_fn(|viewer| Perspective::new(network, root, viewer).layer(root));
        let ply = AccumulatorPair { layers, ready: ByColor([true; 2]), change: None };
        Accumulators { network, plies: vec![ply; plies] }
    }

    /// Notes what led to `ply`.
    #[inline]
    pub(crate) fn note(&mut self, ply: usize, change: Option<BoardDelta>) {
        self.plies[ply].change = change;
        self.plies[ply].ready = ByColor([false; 2]);
    }

    pub(crate) fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        Color::ALL.into_iter().for_each(|viewer| self.catch_up(ply, position, viewer));
        let (layers, us) = (&self.plies[ply].layers, position.turn());
        self.network.score(position, [&layers[us], &layers[!us]])
    }

    #[inline]
    fn catch_up(&mut self, ply: usize, position: &Position, viewer: Color) {
        let view = Perspective::new(self.network, position, viewer);
        let mut known = ply;
        while !self.plies[known].ready[viewer] {
            if self.plies[known].change.is_some_and(|change| view.is_mirrored_by(&change)) {
                self.plies[ply].layers[viewer] = view.layer(position);
                self.plies[ply].ready[viewer] = true;
                return;
            }
            known -= 1;
        }
        for at in known..ply {
            if let [before, after, ..] = &mut self.plies[at..] {
                view.update(&mut after.layers[viewer], &before.layers[viewer], &after.change);
                after.ready[viewer] = true;
            }
        }
    }
}

/// The input weights as one side sees the board.
struct Perspective<'a> {
    network: &'a Network,
    viewer: Color,
    king: Square,
}

impl<'a> Perspective<'a> {
    #[inline]
    fn new(network: &'a Network, position: &Position, viewer: Color) -> Perspective<'a> {
        Perspective { network, viewer, king: position.king(viewer) }
    }

    #[inline]
    fn row(&self, (piece, square): PieceOnSquare) -> &'a Layer {
        let square = Square::from_index(square.index() ^ self.viewer.pick(0, 56));
        &self.network.0.inputs[input(piece.color == self.viewer, piece.role, square, self.king)]
    }

    #[inline]
    fn is_mirrored_by(&self, change: &BoardDelta) -> bool {
        let ((piece, from), (_, to)) = (change.lifted, change.dropped);
        piece == Role::King.of(self.viewer) && (from.file() > 3) != (to.file() > 3)
    }

    fn layer(&self, position: &Position) -> Layer {
        let mut layer = self.network.0.hidden_bias;
        for placed in crate::change::placed(position) {
            let before = layer;
            shift(&mut layer, &before, [self.row(placed)], []);
        }
        layer
    }

    #[inline]
    fn update(&self, to: &mut Layer, from: &Layer, change: &Option<BoardDelta>) {
        let Some(change) = change else { return shift(to, from, [], []) };
        let (lifted, dropped) = (self.row(change.lifted), self.row(change.dropped));
        match (change.taken, change.rook) {
            (Some(taken), _) => shift(to, from, [dropped], [lifted, self.row(taken)]),
            (_, Some([was, is])) => {
                shift(to, from, [dropped, self.row(is)], [lifted, self.row(was)])
            }
            _ => shift(to, from, [dropped], [lifted]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::ZobristKeys;

    #[test]
    fn updating_gives_the_same_as_starting_afresh() {
        let network = Network::from_bytes(crate::WEIGHTS).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let standard = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq";
        let chess960 = "1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1RK2R2 w FBhb";
        for fen in [standard, chess960].repeat(50) {
            let mut position = Position::from_fen(fen).unwrap();
            let mut keys = ZobristKeys::new(&position);
            let mut updated = Accumulators::new(&network, &position, 100);
            for ply in 1..100 {
                let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
                let change = BoardDelta::new(&position, mv);
                (position, keys) = (position.play(mv), keys.after(&change));
                updated.note(ply, Some(change));
                assert_eq!(keys, ZobristKeys::new(&position));
                if rng.bool() {
                    let fresh = Accumulators::new(&network, &position, 1).evaluate(0, &position);
                    assert_eq!(updated.evaluate(ply, &position), fresh, "{}", position.fen());
                }
            }
        }
    }
}
