//! What a beginner is told to look at, when it is their move.

use kibitz_profile::Helps;
use kibitz_rules::{Position, Role, Square};

use crate::danger::threatened;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeginnerTip {
    MateInOne,
    /// The opponent's piece there can be won.
    FreeCapture(Square),
    /// The mover's piece there can be won.
    Attacked(Square),
}

impl BeginnerTip {
    /// A chance is as good as a hint, so it needs that help too. Otherwise the more that is at stake comes first.
    pub(crate) fn of(position: &Position, helps: Helps) -> Option<BeginnerTip> {
        let mut moves = helps.threats.then(|| position.legal_moves().to_vec())?;
        moves.retain(|_| helps.hints);
        if moves.iter().any(|&mv| position.play(mv).is_checkmate()) {
            return Some(BeginnerTip::MateInOne);
        }
        let worth = |square: Square| position.role_at(square).map_or(0, Role::points);
        let attacked =
            threatened(position).into_iter().map(|it| (worth(it), BeginnerTip::Attacked(it)));
        moves.retain(|&mv| worth(mv.to()) > 0 && position.captured(mv).is_some());
        let free =
            moves.iter().map(|&mv| (position.exchange(mv), BeginnerTip::FreeCapture(mv.to())));
        attacked.chain(free).filter(|it| it.0 > 0).max_by_key(|it| it.0).map(|it| it.1)
    }
}
