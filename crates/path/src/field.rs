//! A board with no check, castling or en passant, so that it needs no kings.

use kibitz_rules::{Bitboard, Color, Piece, Role, Setup, Square, Variant, attacks};
use kibitz_table::{Gesture, Mark, Placement, Scene};

use crate::{PROMOTION, Refused};

/// From and to.
pub(crate) type Step = (Square, Square);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub(crate) placement: Placement,
    pub(crate) stars: Bitboard,
}

impl Field {
    pub(crate) fn read(text: &str) -> Option<Field> {
        let mut field = Field { placement: [None; 64], stars: Bitboard::EMPTY };
        for word in text.split_whitespace() {
            let (letter, square) = (word.chars().next()?, word.get(1..)?.parse::<Square>().ok()?);
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            match letter {
                '*' => field.stars = field.stars.with(square),
                _ => field.placement[square.index()] = Some(Role::from_letter(letter)?.of(color)),
            }
        }
        Some(field)
    }

    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        self.placement[square.index()]
    }

    pub(crate) fn side(&self, color: Color) -> Bitboard {
        Square::all()
            .filter(|&square| self.at(square).is_some_and(|it| it.color == color))
            .collect()
    }

    pub(crate) fn targets(&self, from: Square) -> Bitboard {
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

    pub(crate) fn steps(&self, color: Color) -> Vec<Step> {
        let from_each = |from: Square| self.targets(from).into_iter().map(move |to| (from, to));
        self.side(color).into_iter().flat_map(from_each).collect()
    }

    pub(crate) fn after(mut self, (from, to): Step) -> Field {
        let promote =
            |piece: Piece| match piece.role == Role::Pawn && to.rank() == piece.color.rank(7) {
                true => PROMOTION.of(piece.color),
                false => piece,
            };
        self.placement[to.index()] = self.placement[from.index()].take().map(promote);
        self.stars = self.stars.without(to);
        self
    }

    /// A capture that this side could make.
    pub(crate) fn threat(&self, by: Color) -> Option<Step> {
        self.steps(by).into_iter().find(|&(_, to)| self.at(to).is_some())
    }
}

/// A move in the making, on a [`Field`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Grip {
    selected: Option<Square>,
    pressed: Option<Square>,
    pub(crate) refused: Option<Refused>,
}

impl Grip {
    /// A side's only piece is always in hand, so that a single tap moves it.
    fn held(&self, field: &Field, side: Color) -> Option<Square> {
        let ours = field.side(side);
        self.selected.or(ours.first().filter(|_| ours.len() == 1))
    }

    pub(crate) fn follow(&mut self, field: &Field, side: Color, gesture: Gesture) -> Option<Step> {
        let (held, ours) = (self.held(field, side), field.side(side));
        let (from, to) = match gesture {
            Gesture::Press(square) => {
                self.pressed = ours.has(square).then_some(square);
                return None;
            }
            Gesture::Tap(square) if ours.has(square) => {
                *self = Grip { selected: Some(square), ..Grip::default() };
                return None;
            }
            Gesture::Tap(to) => (held, to),
            Gesture::Drag(from, to) => (Some(from).filter(|&from| ours.has(from)), to),
            Gesture::Slip | Gesture::Cancel | Gesture::Promote(_) => {
                *self = Grip::default();
                return None;
            }
        };
        *self = Grip::default();
        let (from, piece) = (from?, field.at(from?)?);
        if field.targets(from).has(to) {
            return Some((from, to));
        }
        let alone = Field {
            placement: std::array::from_fn(|it| (it == from.index()).then_some(piece)),
            ..*field
        };
        let refused =
            if alone.targets(from).has(to) { Refused::Blocked } else { Refused::Shape(piece.role) };
        *self = Grip { selected: Some(from), pressed: None, refused: Some(refused) };
        None
    }

    pub(crate) fn draw(&self, field: &Field, side: Color, scene: &mut Scene) {
        scene.movable = field.side(side);
        if let Some(from) = self.pressed.or(self.held(field, side)) {
            scene.mark(Mark::Selected, from);
            scene.mark_all(Mark::Move, field.targets(from) & !field.side(!side));
            scene.mark_all(Mark::Capture, field.targets(from) & field.side(!side));
        }
    }
}

pub(crate) fn scene(field: &Field, turn: Color, last: Option<Step>) -> Scene {
    let setup =
        Setup { board: field.placement, turn, castling_rooks: Bitboard::EMPTY, ..Setup::start() };
    let mut scene = Scene::new(field.placement, turn, setup.fen(Variant::Standard));
    scene.mark_all(Mark::Star, field.stars);
    scene.mark_all(Mark::Last, last.into_iter().flat_map(<[Square; 2]>::from).collect());
    scene
}
