//! Plain facts about one position.

use kibitz_rules::{Bitboard, Color, Position, Role, Square, attacks};

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub role: Role,
    pub square: Square,
}

pub(crate) fn placed(position: &Position, square: Square) -> Option<Placed> {
    position.role_at(square).map(|role| Placed { role, square })
}

pub(crate) fn all(position: &Position, squares: Bitboard) -> impl Iterator<Item = Placed> {
    squares.into_iter().filter_map(|square| placed(position, square))
}

/// As a target, the king outranks everything.
pub(crate) fn worth(role: Role) -> i32 {
    if role == Role::King { 100 } else { role.points() }
}

/// The squares that the piece on `square` attacks.
pub(crate) fn reach(position: &Position, square: Square) -> Bitboard {
    let piece = position.piece_at(square);
    piece.map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, position.occupied()))
}

/// The enemy piece that stands behind `front`, as seen from the piece `by`.
pub(crate) fn behind(position: &Position, by: Square, front: Square) -> Option<Placed> {
    let piece = position.piece_at(by)?;
    let beyond = attacks::of(piece, by, position.occupied().without(front)) & !reach(position, by);
    placed(position, (beyond & position.side(!piece.color)).first()?)
}

/// How many squares a piece could go to.
pub(crate) fn freedom(position: &Position, square: Square, side: Color) -> usize {
    (reach(position, square) & !position.side(side)).len()
}

/// From 0 on a side's own back rank to 7 on the far one.
pub(crate) fn advance(square: Square, side: Color) -> u8 {
    side.rank(square.rank())
}

fn files_around(square: Square) -> Bitboard {
    let files = square.file().saturating_sub(1)..=(square.file() + 1).min(7);
    files.fold(Bitboard::EMPTY, |all, file| all | Bitboard::file(file))
}

/// The pawns of `owner` ahead of a square, as `side` goes, on its file or the next.
pub(crate) fn pawns_ahead(
    position: &Position,
    square: Square,
    side: Color,
    owner: Color,
) -> impl Iterator<Item = Square> {
    let pawns = position.pieces(owner, Role::Pawn) & files_around(square);
    pawns.into_iter().filter(move |&pawn| advance(pawn, side) > advance(square, side))
}

/// A side's passed pawns.
pub(crate) fn passers(position: &Position, side: Color) -> impl Iterator<Item = Square> {
    let pawns = position.pieces(side, Role::Pawn).into_iter();
    pawns.filter(move |&pawn| pawns_ahead(position, pawn, side, !side).next().is_none())
}

/// The pawns that have no pawn of their own side on a neighbouring file.
pub(crate) fn isolated(position: &Position, side: Color) -> impl Iterator<Item = Square> {
    let pawns = position.pieces(side, Role::Pawn);
    let beside = |pawn: Square| files_around(pawn) & !Bitboard::file(pawn.file());
    pawns.into_iter().filter(move |&pawn| (pawns & beside(pawn)).is_empty())
}

/// The pawns that share a file with another of their side.
pub(crate) fn doubled(position: &Position, side: Color) -> impl Iterator<Item = Square> {
    let pawns = position.pieces(side, Role::Pawn);
    pawns.into_iter().filter(move |pawn| (pawns & Bitboard::file(pawn.file())).several())
}

/// How well pawns cover a king on its wing: 2 for each file with one next to it, 1 a step further.
pub(crate) fn shelter(position: &Position, side: Color) -> Option<u8> {
    let king = position.king(side);
    let is_tucked_away = advance(king, side) <= 1 && !(3..=4).contains(&king.file());
    let mut files = [0; 8];
    for pawn in position.pieces(side, Role::Pawn) & files_around(king) {
        let cover = &mut files[usize::from(pawn.file())];
        *cover = 3u8.saturating_sub(advance(pawn, side)).max(*cover);
    }
    is_tucked_away.then(|| files.iter().sum())
}

/// The enemy pieces, pawns and king aside, that attack a square next to a side's king.
pub(crate) fn besiegers(position: &Position, side: Color) -> usize {
    let zone = attacks::king(position.king(side));
    officers(position, !side).into_iter().filter(|&it| (reach(position, it) & zone).any()).count()
}

/// A side's pieces other than its king and pawns.
pub(crate) fn officers(position: &Position, side: Color) -> Bitboard {
    position.side(side) & !position.role(Role::Pawn) & !position.role(Role::King)
}

pub(crate) fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.iter().all(|&side| officers(position, side).is_empty())
        && position.role(Role::Pawn).any()
}

/// No queens, and at most two pieces each: the kings can come out.
pub(crate) fn is_ending(position: &Position) -> bool {
    position.role(Role::Queen).is_empty()
        && Color::ALL.iter().all(|&side| officers(position, side).len() <= 2)
}

/// A side's knights and bishops on its back rank.
pub(crate) fn at_home(position: &Position, side: Color) -> Bitboard {
    let minors = position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop);
    minors & Bitboard::rank(side.rank(0))
}

pub(crate) fn may_castle(position: &Position, side: Color) -> bool {
    (position.castling_rooks() & position.side(side)).any()
}

/// King steps from the four middle squares.
pub(crate) fn from_centre(square: Square) -> u8 {
    let off = |line: u8| line.abs_diff(3).min(line.abs_diff(4));
    off(square.file()).max(off(square.rank()))
}
