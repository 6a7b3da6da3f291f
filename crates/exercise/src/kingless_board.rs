//! A board with no check, castling or en passant, so that it needs no kings.

use kibitz_board::{Legality, Mark, Objection, Placement, Rules, Scene, Tone};
use kibitz_game::UciMove;
use kibitz_rules::{Bitboard, Color, Piece, Refusal, Role, Setup, Square, Variant, attacks};

use crate::PROMOTION;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KinglessBoard {
    pub placement: Placement,
    /// A piece collects a star by landing on it.
    pub stars: Bitboard,
    pub turn: Color,
}

impl KinglessBoard {
    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        self.placement[square.index()]
    }

    pub(crate) fn side(&self, color: Color) -> Bitboard {
        Square::all()
            .filter(|&square| self.at(square).is_some_and(|it| it.color == color))
            .collect()
    }

    fn targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.at(from) else { return Bitboard::EMPTY };
        let (ours, theirs) = (self.side(piece.color), self.side(!piece.color));
        let attacked = attacks::of(piece, from, ours | theirs);
        if piece.role != Role::Pawn {
            return attacked & !ours;
        }
        let rank = piece.color.rank(from.rank());
        let ahead = (rank + 1..8).map(|rank| Square::new(from.file(), piece.color.rank(rank)));
        let free =
            ahead.take(if rank == 1 { 2 } else { 1 }).take_while(|&it| self.at(it).is_none());
        attacked & theirs | free.collect::<Bitboard>()
    }

    pub(crate) fn moves(&self) -> Vec<UciMove> {
        let from_each = |from: Square| {
            self.targets(from).into_iter().map(move |to| UciMove { from, to, promotion: None })
        };
        self.movable().into_iter().flat_map(from_each).collect()
    }

    pub(crate) fn promotes(&self, mv: UciMove) -> bool {
        self.at(mv.from) == Some(Role::Pawn.of(self.turn)) && mv.to.rank() == self.turn.rank(7)
    }

    pub(crate) fn after(mut self, mv: UciMove) -> KinglessBoard {
        let promoted = self.promotes(mv).then(|| PROMOTION.of(self.turn));
        self.placement[mv.to.index()] = promoted.or(self.placement[mv.from.index()].take());
        self.stars = self.stars.without(mv.to);
        self.with_turn(!self.turn)
    }

    pub(crate) fn with_turn(self, turn: Color) -> KinglessBoard {
        KinglessBoard { turn, ..self }
    }

    /// A capture that the side to move could make.
    pub(crate) fn capture(&self) -> Option<UciMove> {
        self.moves().into_iter().find(|mv| self.is_occupied(mv.to))
    }

    pub(crate) fn scene(&self) -> Scene {
        let KinglessBoard { placement: board, stars, turn } = *self;
        let setup = Setup { board, turn, castling_rooks: Bitboard::EMPTY, ..Setup::start() };
        let mut scene = Scene::new(board, turn, setup.fen(Variant::Standard));
        scene.mark_all(Mark::Star, stars);
        scene
    }

    /// The nearest piece in the way, if the move could be made on an empty board.
    fn blocker(&self, from: Square, to: Square) -> Option<Square> {
        let placement =
            std::array::from_fn(|index| self.at(from).filter(|_| index == from.index()));
        let could_go = KinglessBoard { placement, ..*self }.targets(from).has(to);
        let in_the_way = attacks::between(from, to).with(to).into_iter();
        in_the_way
            .filter(|&square| could_go && self.is_occupied(square))
            .min_by_key(|&square| attacks::between(from, square).len())
    }
}

impl Rules for KinglessBoard {
    type Move = UciMove;

    fn is_occupied(&self, square: Square) -> bool {
        self.at(square).is_some()
    }

    fn movable(&self) -> Bitboard {
        self.side(self.turn)
    }

    fn legality(&self, from: Square, to: Square, _: Option<Role>) -> Legality<UciMove> {
        let refusal = if !self.movable().has(from) {
            Refusal::NotYourTurn
        } else if self.targets(from).has(to) {
            return Legality::Legal(UciMove { from, to, promotion: None });
        } else {
            self.blocker(from, to)
                .map_or(Refusal::WrongShape, |blocker| Refusal::Blocked { blocker })
        };
        Legality::Refused(Objection::new(from, to, refusal))
    }

    fn draw_targets(&self, from: Square, _: bool, scene: &mut Scene) {
        let (targets, theirs) = (self.targets(from), self.side(!self.turn));
        scene.mark_all(Mark::Move, targets & !theirs);
        scene.mark_all(Mark::Capture, targets & theirs);
    }

    fn draw_objection(&self, Objection { from, to, refusal, .. }: Objection, scene: &mut Scene) {
        scene.mark(Mark::Barred, to);
        match refusal {
            Refusal::Blocked { blocker } => {
                scene.mark(Mark::Reason, blocker);
                scene.arrow(from, blocker, Tone::Plain);
            }
            Refusal::NotYourTurn => scene.mark_all(Mark::Hint, self.movable()),
            _ => scene.mark_all(Mark::Pattern, self.targets(from)),
        }
    }

    fn always_held(&self) -> Option<Square> {
        let ours = self.movable();
        ours.first().filter(|_| ours.len() == 1)
    }
}
