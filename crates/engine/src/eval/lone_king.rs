//! Mating a bare king. The network knows only that this is won, not how to get on with it.

use kibitz_rules::{Bitboard, Color, Position, Role, Square, attacks};

const WON: i32 = 1500;

/// The score for the side to move, if one side has a bare king and the other can force mate.
#[inline]
pub(crate) fn lone_king(position: &Position) -> Option<i32> {
    let weak = Color::ALL.into_iter().find(|&color| !position.side(color).several())?;
    let score = progress(position, weak)?;
    Some(if weak == position.turn() { -score } else { score })
}

fn progress(position: &Position, weak: Color) -> Option<i32> {
    let (prey, hunter) = (position.king(weak), position.king(!weak));
    let bishops = position.role(Role::Bishop);
    let (light, dark) = ((bishops & Bitboard::LIGHT).any(), (bishops & !Bitboard::LIGHT).any());
    let heavy = (position.role(Role::Rook) | position.role(Role::Queen)).any();
    let cornered = if heavy || light && dark {
        10 * (prey.file().abs_diff(7 - prey.file()) + prey.rank().abs_diff(7 - prey.rank())) as i32
    } else if bishops.any() && position.role(Role::Knight).any() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let file = if light { 7 - prey.file() } else { prey.file() };
        60 * i32::from((file + prey.rank()).abs_diff(7))
    } else {
        return None;
    };
    let apart = prey.file().abs_diff(hunter.file()) + prey.rank().abs_diff(hunter.rank());
    let pawns = position.role(Role::Pawn).into_iter();
    let advanced: i32 = pawns.map(|pawn| i32::from((!weak).rank(pawn.rank()))).sum();
    let material = 100 * position.material(!weak) + 10 * advanced;
    Some(WON + material + cornered - 12 * i32::from(apart) - 4 * room(position, prey, !weak))
}

/// How many squares the king could walk to if nothing else moved.
fn room(position: &Position, king: Square, hunter: Color) -> i32 {
    let free = !crate::search::Threats::by(position, hunter, position.occupied().without(king)).all;
    let (mut reached, mut edge) = (Bitboard::EMPTY, Bitboard::of(king));
    while edge.any() {
        reached |= edge;
        let steps = edge.into_iter().fold(Bitboard::EMPTY, |all, at| all | attacks::king(at));
        edge = steps & free & !reached;
    }
    reached.len() as i32
}
