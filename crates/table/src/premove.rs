//! A move chosen while it is the opponent's turn, and played as soon as it can be.

use kibitz_board::{Gesture, Mark, Scene};
use kibitz_profile::Seating;
use kibitz_rules::{Bitboard, Color, Move, Role, Square, attacks};

use crate::{Phase, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Premove {
    None,
    Lifted(Color, Square),
    Set(Color, Square, Square),
    /// A capture that was set by a tap on the mover's piece, which may have been the mover's own tap.
    Tapped(Color, Square, Square),
}

impl Table {
    /// The side that may choose a move ahead of its turn.
    fn premover(&self) -> Option<Color> {
        let is_racing = self.seating() == Some(Seating::FaceToFace) && self.clocks_started();
        let is_open = self.phase == Phase::Open && !self.game.is_over() && !self.is_looking_back();
        (self.options.premoves && is_open && (is_racing || self.is_cpus_turn()))
            .then(|| !self.turn())
    }

    /// Follows a gesture, if it is the waiting player's rather than the mover's.
    pub(crate) fn plan_premove(&mut self, gesture: Gesture) -> bool {
        let Some(side) = self.premover() else { return false };
        let position = self.game.position();
        let own = position.side(side);
        // Face to face, a tap belongs to the mover if it touches their piece or they hold one.
        let is_movers = |square| {
            !self.is_cpus_turn() && (self.hand.holds_piece() || position.side(!side).has(square))
        };
        self.premove = match (gesture, self.premove) {
            (Gesture::Tap(to), Premove::Lifted(_, from)) if self.hand.holds_piece() => {
                match self.aim(side, from, to) {
                    // The mover has tapped it again, to take it or to hear why not.
                    _ if to == from => return false,
                    _ if !own.has(to) && self.completes_move(to) => return false,
                    Premove::None if own.has(to) => Premove::Lifted(side, to),
                    Premove::None => return false,
                    Premove::Set(..) if position.side(!side).has(to) => {
                        Premove::Tapped(side, from, to)
                    }
                    aimed => aimed,
                }
            }
            // The board cannot tell whose finger this is, so it captures nothing yet.
            (Gesture::Tap(square), _)
                if own.has(square) && self.hand.holds_piece() && !self.hand.is_promoting() =>
            {
                Premove::Lifted(side, square)
            }
            (Gesture::Drag(from, to), _) if own.has(from) => self.aim(side, from, to),
            (Gesture::Tap(to), Premove::Lifted(_, from))
                if is_movers(to) && self.could_take(from, to) =>
            {
                self.hand.clear();
                Premove::Tapped(side, from, to)
            }
            (Gesture::Tap(next), Premove::Tapped(_, from, held))
                if self.could_go_quietly(held, next) =>
            {
                self.hand.follow(self.game.history(), Gesture::Tap(held));
                self.premove = Premove::Lifted(side, from);
                return false;
            }
            (Gesture::Tap(square), _) if is_movers(square) => return false,
            (Gesture::Tap(to), Premove::Lifted(_, from)) => match self.aim(side, from, to) {
                Premove::None if own.has(to) && to != from => Premove::Lifted(side, to),
                aimed => aimed,
            },
            (Gesture::Tap(square), _) if own.has(square) => Premove::Lifted(side, square),
            (Gesture::Tap(_) | Gesture::Cancel, _) if !self.hand.holds_piece() => Premove::None,
            _ => return false,
        };
        true
    }

    /// The piece that was tapped while the mover holds one that could take it.
    pub(crate) fn contested(&self) -> Option<Square> {
        let Premove::Lifted(_, square) = self.premove else { return None };
        self.completes_move(square).then_some(square)
    }

    fn completes_move(&self, square: Square) -> bool {
        let mut trial = self.hand;
        trial.follow(self.game.history(), Gesture::Tap(square)).is_some() || trial.is_promoting()
    }

    fn could_take(&self, from: Square, to: Square) -> bool {
        let position = self.game.position();
        let attacks =
            position.piece_at(from).map(|piece| attacks::of(piece, from, position.occupied()));
        !self.hand.holds_piece() && attacks.is_some_and(|it| it.has(to))
    }

    fn could_go_quietly(&self, from: Square, to: Square) -> bool {
        let position = self.game.position();
        let is_meant = |mv: &Move| (mv.from(), mv.to()) == (from, to);
        !self.hand.holds_piece()
            && position.piece_at(to).is_none()
            && position.legal_moves().iter().any(is_meant)
    }

    /// Any move of the piece's own shape may become legal, even one onto a friend that is taken.
    fn aim(&self, side: Color, from: Square, to: Square) -> Premove {
        let position = self.game.position();
        let Some(piece) = position.piece_at(from) else { return Premove::None };
        let ahead = Bitboard::of(from).forward(side);
        let extra = match piece.role {
            Role::Pawn => ahead | (ahead & Bitboard::rank(side.rank(2))).forward(side),
            Role::King if (position.castling_rooks() & position.side(side)).any() => {
                Bitboard::rank(side.rank(0)).without(from)
            }
            _ => Bitboard::EMPTY,
        };
        match (attacks::of(piece, from, Bitboard::EMPTY) | extra).has(to) {
            true => Premove::Set(side, from, to),
            false => Premove::None,
        }
    }

    /// Once the turn has come, a premove that is not legal is dropped without a word.
    pub(crate) fn run_premove(&mut self) {
        let (Premove::Lifted(side, from)
        | Premove::Set(side, from, _)
        | Premove::Tapped(side, from, _)) = self.premove
        else {
            return;
        };
        if side != self.turn() && !self.game.is_over() {
            return;
        }
        let premove = std::mem::replace(&mut self.premove, Premove::None);
        if !self.takes_moves() || !self.game.position().side(side).has(from) {
            return;
        }
        let history = self.game.history();
        let (Premove::Set(_, _, to) | Premove::Tapped(_, _, to)) = premove else {
            self.hand.follow(history, Gesture::Tap(from));
            return;
        };
        let gestures = [Gesture::Drag(from, to), Gesture::Promote(Role::Queen)];
        let mv = gestures.into_iter().find_map(|gesture| self.hand.follow(history, gesture));
        self.hand.clear();
        if let Some(mv) = mv {
            self.consider(mv);
        }
    }

    pub(crate) fn draw_premove(&self, scene: &mut Scene) {
        let Some(side) = self.premover() else { return };
        scene.movable |= self.game.position().side(side);
        match self.premove {
            Premove::None => {}
            Premove::Lifted(_, from) => scene.mark(Mark::Premove, from),
            Premove::Set(_, from, to) | Premove::Tapped(_, from, to) => {
                scene.mark_all(Mark::Premove, Bitboard::of(from).with(to))
            }
        }
    }
}
