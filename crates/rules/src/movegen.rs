//! The one legal move generator, shared by the board and the engine.

use crate::{Bitboard, Move, MoveList, Position, Role, Square, Variant, Wing, attacks};

const LAST_RANKS: Bitboard = Bitboard(Bitboard::rank(0).0 | Bitboard::rank(7).0);

/// Receives moves a set at a time, so that counting need not list them.
trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Pawn moves that all add `step` to the square's index.
    fn pawns(&mut self, step: isize, targets: Bitboard);
    fn special(&mut self, mv: Move);

    /// The squares on which a king's move is of interest, since those are costly to check.
    #[inline]
    fn wanted(&self) -> Bitboard {
        Bitboard::FULL
    }
}

impl Sink for MoveList {
    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(Move::plain(from, to));
        }
    }

    #[inline]
    fn pawns(&mut self, step: isize, targets: Bitboard) {
        let from = |to: Square| Square::from_index(to.index().wrapping_add_signed(-step));
        for to in targets & !LAST_RANKS {
            self.push(Move::plain(from(to), to));
        }
        for to in targets & LAST_RANKS {
            for role in Role::PROMOTIONS {
                self.push(Move::promoting(from(to), to, role));
            }
        }
    }

    #[inline]
    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct Captures<'a> {
    moves: &'a mut MoveList,
    prey: Bitboard,
}

impl Sink for Captures<'_> {
    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.moves.piece(from, targets & self.prey);
    }

    #[inline]
    fn pawns(&mut self, step: isize, targets: Bitboard) {
        self.moves.pawns(step, targets & (self.prey | LAST_RANKS));
    }

    #[inline]
    fn special(&mut self, mv: Move) {
        if mv.castling().is_none() {
            self.moves.push(mv);
        }
    }

    #[inline]
    fn wanted(&self) -> Bitboard {
        self.prey
    }
}

struct Count(usize);

impl Sink for Count {
    #[inline]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline]
    fn pawns(&mut self, _: isize, targets: Bitboard) {
        self.0 += targets.len() + (targets & LAST_RANKS).len() * (Role::PROMOTIONS.len() - 1);
    }

    #[inline]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_legal_moves(&mut moves);
        moves
    }

    /// Fills a list that a search keeps, since making one costs as much as filling it.
    pub fn list_legal_moves(&self, moves: &mut MoveList) {
        moves.clear();
        self.generate(moves);
    }

    /// The legal moves that capture or promote.
    pub fn list_captures_and_promotions(&self, moves: &mut MoveList) {
        moves.clear();
        self.generate(&mut Captures { moves, prey: self.side(!self.turn) });
    }

    /// The legal move between two squares. A promotion needs its `promotion`.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let wanted = |mv: &Move| (mv.from(), mv.to(), mv.promotion()) == (from, to, promotion);
        self.legal_moves().iter().copied().find(wanted)
    }

    /// The legal move that UCI text such as `e2e4` or `a7a8q` names.
    pub fn uci_move(&self, text: &str) -> Option<Move> {
        let promotion = match text.get(4..)?.as_bytes() {
            [] => None,
            &[letter] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        let (from, to) = (text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
        self.find_move(from, to, promotion)
    }

    /// The square on which a pawn can legally take en passant.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.passed.filter(|&to| self.en_passant_takers(to).any())
    }

    /// How many move sequences of that length there are.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(),
            2 => self.legal_moves().iter().map(|&mv| self.play(mv).count_moves()).sum(),
            _ => self.legal_moves().iter().map(|&mv| self.play(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        let mut count = Count(0);
        self.generate(&mut count);
        count.0 as u64
    }

    #[inline]
    fn generate(&self, sink: &mut impl Sink) {
        let king = self.king(self.turn);
        self.king_moves(king, sink);
        let allowed = match self.checkers.first() {
            None => !self.side(self.turn),
            Some(_) if self.checkers.several() => return,
            Some(checker) => attacks::between(king, checker).with(checker),
        };
        let reach = |from: Square| match self.pinned.has(from) {
            true => allowed & attacks::line(king, from),
            false => allowed,
        };
        let (ours, occupied) = (self.side(self.turn), self.occupied());
        for from in ours & self.role(Role::Knight) & !self.pinned {
            sink.piece(from, attacks::knight(from) & allowed);
        }
        for from in ours & self.diagonal_sliders() {
            sink.piece(from, attacks::bishop(from, occupied) & reach(from));
        }
        for from in ours & self.straight_sliders() {
            sink.piece(from, attacks::rook(from, occupied) & reach(from));
        }
        let pawns = ours & self.role(Role::Pawn);
        self.pawn_moves(pawns & !self.pinned, allowed, sink);
        for from in pawns & self.pinned {
            self.pawn_moves(Bitboard::of(from), reach(from), sink);
        }
        if let Some(to) = self.passed {
            for from in self.en_passant_takers(to) {
                sink.special(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, pawns: Bitboard, allowed: Bitboard, sink: &mut impl Sink) {
        let (us, empty) = (self.turn, !self.occupied());
        let (step, ahead, prey) = (us.pick(8, -8), pawns.forward(us), self.side(!us) & allowed);
        let two = (ahead & empty & Bitboard::rank(us.rank(2))).forward(us);
        sink.pawns(step, ahead & empty & allowed);
        sink.pawns(2 * step, two & empty & allowed);
        sink.pawns(step - 1, Bitboard((ahead & !Bitboard::file(0)).0 >> 1) & prey);
        sink.pawns(step + 1, Bitboard((ahead & !Bitboard::file(7)).0 << 1) & prey);
    }

    /// Two pawns leave their squares at once, so pins are not enough: look at the result.
    fn en_passant_takers(&self, to: Square) -> Bitboard {
        let us = self.turn;
        let victim = Square::new(to.file(), us.rank(4));
        let leaves_king_safe = |&from: &Square| {
            let occupied = self.occupied().without(from).without(victim).with(to);
            let attackers = self.attackers(self.king(us), !us, occupied);
            attackers.without(victim).is_empty()
        };
        let pawns = attacks::pawn(!us, to) & self.pieces(us, Role::Pawn);
        pawns.into_iter().filter(leaves_king_safe).collect()
    }

    #[inline]
    fn king_moves(&self, king: Square, sink: &mut impl Sink) {
        let (us, occupied) = (self.turn, self.occupied().without(king));
        let steps = attacks::king(king) & !self.side(us) & sink.wanted();
        if steps.is_empty() && self.variant == Variant::Standard {
            return;
        }
        let safe = |square: &Square| self.attackers(*square, !us, occupied).is_empty();
        let steps = steps
            .into_iter()
            .fold(steps, |steps, to| steps ^ Bitboard(u64::from(!safe(&to)) << to.index()));
        sink.piece(king, steps);
        if self.variant == Variant::Chess960 {
            let castlings = Wing::ALL.into_iter().filter_map(|wing| self.chess960_castling(wing));
            return castlings.for_each(|mv| sink.special(mv));
        }
        for wing in Wing::ALL {
            let rook = wing.rook_from(us);
            if self.castling.has(rook)
                && steps.has(wing.rook_to(us))
                && !self.in_check()
                && (attacks::between(king, rook) & occupied).is_empty()
                && safe(&wing.king_to(us))
            {
                sink.special(Move::castle(us, wing));
            }
        }
    }
}
