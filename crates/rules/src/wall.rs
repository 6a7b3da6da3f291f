//! A proof, without playing a move, that a side is walled off from ever mating.
//!
//! It begins by supposing that no piece ever moves or is taken, and lets each piece spread over the
//! squares that this leaves open, until nothing changes. Every doubt is settled in favour of
//! movement, so a piece can never really stand outside the range that it ends with.

use crate::{Bitboard, ByColor, Color, Piece, Position, Role, Square, attacks};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Range {
    piece: Piece,
    home: Square,
    /// Every square on which it might ever stand.
    squares: Bitboard,
    may_be_taken: bool,
}

impl Range {
    fn is_fixed(&self) -> bool {
        !self.may_be_taken && !self.squares.several()
    }

    /// A pawn that an enemy pawn on its file can never get past.
    fn holds_its_file(&self) -> bool {
        let on_file = (self.squares & !Bitboard::file(self.home.file())).is_empty();
        self.piece.role == Role::Pawn && !self.may_be_taken && on_file
    }

    /// The squares that it might attack. A slider's range already holds each ray but for its end.
    fn attacks(&self) -> Bitboard {
        steps(self.piece, self.squares)
    }
}

/// What a piece attacks from any of these squares, if sliders went only one step.
fn steps(piece: Piece, from: Bitboard) -> Bitboard {
    let sideways = |set: Bitboard| {
        Bitboard((set & !Bitboard::file(0)).0 >> 1 | (set & !Bitboard::file(7)).0 << 1)
    };
    let lengthways = |set: Bitboard| set.forward(Color::White) | set.forward(Color::Black);
    let (straight, diagonal) = (sideways(from) | lengthways(from), sideways(lengthways(from)));
    match piece.role {
        Role::Pawn => sideways(from.forward(piece.color)),
        Role::Knight => union(from.into_iter().map(attacks::knight)),
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen | Role::King => straight | diagonal,
    }
}

fn union(sets: impl Iterator<Item = Bitboard>) -> Bitboard {
    sets.fold(Bitboard::EMPTY, |all, set| all | set)
}

pub(crate) struct Ranges(ByColor<Vec<Range>>);

impl Ranges {
    /// `None` if a pawn might promote, or the position holds a right that this does not model.
    pub(crate) fn of(position: &Position) -> Option<Ranges> {
        if position.castling_rooks().any() || position.en_passant().is_some() {
            return None;
        }
        let range = |home: Square| {
            let piece = position.piece_at(home)?;
            Some(Range { piece, home, squares: Bitboard::of(home), may_be_taken: false })
        };
        let side = |color: Color| position.side(color).into_iter().filter_map(range).collect();
        let mut ranges = Ranges(ByColor::from_fn(side));
        while ranges.spread(Color::White)? | ranges.spread(Color::Black)? {}
        Some(ranges)
    }

    /// Lets one side's pieces go further, and says whether anything changed.
    fn spread(&mut self, us: Color) -> Option<bool> {
        let [white, black] = &mut self.0.0;
        let (ours, theirs) = if us == Color::White { (white, black) } else { (black, white) };
        let is_king = |range: &&Range| range.piece.role == Role::King;
        let fixed = |side: &[Range]| -> Bitboard {
            side.iter().filter(|range| range.is_fixed()).map(|range| range.home).collect()
        };
        let (our_fixed, their_fixed) = (fixed(ours), fixed(theirs));
        let their_king = theirs.iter().find(is_king)?.squares;
        let guarded = union(theirs.iter().filter(|range| range.is_fixed()).map(Range::attacks));
        let prey = union(theirs.iter().filter(|range| !is_king(range)).map(|range| range.squares));
        let (mut changed, mut captures) = (false, Bitboard::EMPTY);
        for range in ours {
            let closed = match range.piece.role {
                Role::King => our_fixed | guarded,
                _ => our_fixed | their_fixed & their_king,
            };
            let ahead = match range.piece.role {
                Role::Pawn => !(our_fixed | their_fixed | beyond_reach(range, theirs)),
                _ => Bitboard::EMPTY,
            };
            loop {
                let mut arrivals = range.attacks() & !closed;
                if range.piece.role == Role::Pawn {
                    // A pawn that could be taken en passant could also have stopped on that square.
                    arrivals &= prey;
                }
                captures |= arrivals;
                let grown = range.squares | arrivals | range.squares.forward(us) & ahead;
                if grown == range.squares {
                    break;
                }
                (range.squares, changed) = (grown, true);
            }
            if range.piece.role == Role::Pawn && (range.squares & Bitboard::rank(us.rank(7))).any()
            {
                return None;
            }
        }
        for range in theirs.iter_mut().filter(|range| range.piece.role != Role::King) {
            let newly = !range.may_be_taken && (range.squares & captures).any();
            range.may_be_taken |= newly;
            changed |= newly;
        }
        Some(changed)
    }

    /// Whether there is any square on which the other king might be checked with no way out.
    pub(crate) fn allow_mate_by(&self, winner: Color) -> bool {
        let of_kind = |color: Color, king: bool| {
            self.0[color].iter().filter(move |range| (range.piece.role == Role::King) == king)
        };
        let [hunter, prey] =
            [winner, !winner].map(|color| union(of_kind(color, true).map(|king| king.squares)));
        let attacked = union(of_kind(winner, false).map(Range::attacks));
        let can_block = |exits: Bitboard| {
            let helpers = of_kind(!winner, false).map(|range| range.squares & exits);
            let helpers = helpers.filter(|squares| squares.any());
            helpers.clone().count() >= exits.len() && union(helpers) == exits
        };
        (prey & attacked).into_iter().any(|king| {
            let exits = attacks::king(king) & prey & !attacked;
            let stands = hunter & !attacks::king(king).with(king);
            stands.into_iter().any(|stand| can_block(exits & !attacks::king(stand)))
        })
    }
}

/// The starting squares of enemy pawns that this pawn would have to pass on its own file.
fn beyond_reach(pawn: &Range, theirs: &[Range]) -> Bitboard {
    let file = Bitboard::file(pawn.home.file());
    let stays = (pawn.squares & !file).is_empty();
    let holders = theirs.iter().filter(|other| stays && other.holds_its_file());
    holders.map(|other| other.home).collect()
}
