//! What the network is told beside where the pieces stand: mostly what attacks what, which it
//! would need many times the weights to work out. A change here needs it trained again.

use kibitz_rules::{Bitboard, ByColor, Color, Role, Square, attacks};

use super::men::{Men, Reach, RoleMap, beside, onward, pawn_attacks};

// Where each kind of feature starts.
const MOBILITY: usize = 0;
const BISHOPS_PAWNS: usize = MOBILITY + 4 * 14;
const ROOKS_FILE: usize = BISHOPS_PAWNS + 7;
const KING_PRESSURE: usize = ROOKS_FILE + 4;
const KING_ROOM: usize = KING_PRESSURE + 5 * 6;
const SAFE_CHECKS: usize = KING_ROOM + 5 * 4;
const TRICKS: usize = SAFE_CHECKS + 16;
const THREAT: usize = TRICKS + 3 * 2 * 3;
const X_RAY: usize = THREAT + 5 * 6 * 5;
const PASSER: usize = X_RAY + 2 * 2 * 6 * 2;
const PASSER_AND_THEIR_KING: usize = PASSER + 6 * 4;
const PASSER_AND_OUR_KING: usize = PASSER_AND_THEIR_KING + 6 * 7;
const WEAK_PAWNS: usize = PASSER_AND_OUR_KING + 6 * 5;
const PAWN_STEPS: usize = WEAK_PAWNS + 4 * 3;
const SPACE: usize = PAWN_STEPS + 8;
pub const FEATURES: usize = SPACE + 16;

/// The features that hold in one position. A board too crowded for any game may have more.
pub struct Features {
    entries: [u16; 96],
    len: usize,
}

/// One side's view of the men and of what they attack.
struct Outlook<'a> {
    men: &'a Men,
    roles: RoleMap,
    us: Color,
    ours: &'a Reach,
    theirs: &'a Reach,
}

fn flag(squares: Bitboard) -> usize {
    usize::from(squares.any())
}

fn count(squares: Bitboard, most: usize) -> usize {
    squares.len().min(most)
}

impl Features {
    #[inline]
    pub fn of(men: &Men, mover: Color) -> Features {
        let mut features = Features { entries: [0; 96], len: 0 };
        let reach = ByColor::from_fn(|color| features.note_pieces(men, color));
        let roles = RoleMap::new(men.roles);
        for us in Color::ALL {
            let outlook = Outlook { men, roles, us, ours: &reach[us], theirs: &reach[!us] };
            features.note_king(&outlook);
            features.note_tricks(&outlook);
            features.note_threats(&outlook, us == mover);
            features.note_x_rays(&outlook);
            features.note_pawns(&outlook);
        }
        features
    }

    /// Each feature has one row of weights for the side that has it, and the next for the other.
    #[inline]
    pub fn rows(&self, viewer: Color) -> impl Iterator<Item = usize> {
        self.entries[..self.len].iter().map(move |&entry| usize::from(entry) ^ viewer as usize)
    }

    #[inline]
    fn note(&mut self, color: Color, feature: usize) {
        if let Some(entry) = self.entries.get_mut(self.len) {
            *entry = (2 * feature + color as usize) as u16;
            self.len += 1;
        }
    }

    /// Gives what the side attacks, which is found on the way.
    #[inline]
    fn note_pieces(&mut self, men: &Men, us: Color) -> Reach {
        let (pawns, their_pawns) = (men.of(us, Role::Pawn), men.of(!us, Role::Pawn));
        let (occupied, ring) = (men.occupied(), attacks::king(men.king(!us)));
        let open = !(pawn_attacks(their_pawns, !us) | pawns | men.of(us, Role::King));
        let (mut reach, mut attackers, mut hits) = (Reach::default(), 0, 0);
        reach.add(Role::Pawn, pawn_attacks(pawns, us));
        reach.add(Role::King, attacks::king(men.king(us)));
        let mut add = |features: &mut Features, role: Role, squares: Bitboard| {
            let moves = (squares & open).len() >> usize::from(role == Role::Queen);
            features.note(us, MOBILITY + (role as usize - 1) * 14 + moves.min(13));
            reach.add(role, squares);
            attackers += flag(squares & (ring | ring.forward(!us)));
            hits += (squares & ring).len();
        };
        for from in men.of(us, Role::Knight) {
            add(self, Role::Knight, attacks::knight(from));
        }
        for from in men.of(us, Role::Bishop) {
            add(self, Role::Bishop, attacks::bishop(from, occupied));
            let shade = if Bitboard::LIGHT.has(from) { Bitboard::LIGHT } else { !Bitboard::LIGHT };
            self.note(us, BISHOPS_PAWNS + count(pawns & shade, 6));
        }
        for from in men.of(us, Role::Rook) {
            add(self, Role::Rook, attacks::rook(from, occupied));
            let file = Bitboard::file(from.file());
            self.note(us, ROOKS_FILE + 2 * flag(pawns & file) + flag(their_pawns & file));
        }
        for from in men.of(us, Role::Queen) {
            add(self, Role::Queen, attacks::bishop(from, occupied) | attacks::rook(from, occupied));
        }
        self.note(us, KING_PRESSURE + attackers.min(4) * 6 + hits.min(5));
        reach
    }

    /// The other king's room, and the checks that it must fear.
    #[inline]
    fn note_king(&mut self, &Outlook { men, us, ours, theirs, .. }: &Outlook) {
        let (king, ring) = (men.king(!us), theirs.of(Role::King));
        let weak = ours.all & !theirs.twice & (!theirs.all | ring | theirs.of(Role::Queen));
        let exits = ring & !men.sides[!us] & !ours.all;
        self.note(us, KING_ROOM + count(exits, 4) * 4 + count(ring & weak, 3));
        let safe = !men.sides[us] & (!theirs.all | weak & ours.twice);
        let check = |role: Role, from: Bitboard| flag(from & safe & ours.of(role));
        let diagonal = attacks::bishop(king, men.occupied());
        let straight = attacks::rook(king, men.occupied());
        let checks = check(Role::Knight, attacks::knight(king))
            + 2 * check(Role::Bishop, diagonal)
            + 4 * check(Role::Rook, straight)
            + 8 * check(Role::Queen, diagonal | straight);
        self.note(us, SAFE_CHECKS + checks);
    }

    /// What is one move away: a knight's fork, the queen beside their king, a pawn's attack.
    #[inline]
    fn note_tricks(&mut self, &Outlook { men, us, ours, theirs, .. }: &Outlook) {
        let mut leaps = Reach::default();
        for prize in men.of(!us, Role::King) | men.of(!us, Role::Queen) | men.of(!us, Role::Rook) {
            leaps.add(Role::Knight, attacks::knight(prize));
        }
        let forks = leaps.twice & ours.of(Role::Knight) & !men.sides[us];
        let backed = ours.twice & !theirs.twice & !men.sides[us];
        let contact = theirs.of(Role::King) & ours.of(Role::Queen) & backed;
        let steps = men.of(us, Role::Pawn).forward(us) & !men.occupied();
        let safe_steps = steps & !theirs.of(Role::Pawn) & (ours.all | !theirs.all);
        let chased = pawn_attacks(safe_steps, us) & men.sides[!us] & !men.role(Role::Pawn);
        let fork = flag(forks) + flag(forks & !theirs.all);
        self.note(us, TRICKS + fork * 6 + flag(contact) * 3 + count(chased, 2));
    }

    /// Each man that we attack, with the cheapest attacker and the defence.
    #[inline]
    fn note_threats(&mut self, outlook: &Outlook, is_mover: bool) {
        let &Outlook { men, roles, us, ours, theirs } = outlook;
        let mut victims = men.sides[!us] & ours.all & !men.role(Role::King);
        // The network learns from quiet positions, and leaves plain captures to the search.
        if is_mover {
            victims &= theirs.all & !ours.on_dearer(men);
        }
        let attackers = RoleMap::new(ours.by_role);
        for victim in victims {
            let has = |squares: Bitboard| usize::from(squares.has(victim));
            let by_pawn = theirs.of(Role::Pawn);
            let defence = has(theirs.all)
                + has(theirs.twice | by_pawn)
                + has(by_pawn)
                + 3 * has(ours.twice & theirs.all & !theirs.twice & !by_pawn);
            self.note(us, THREAT + (roles.at(victim) * 6 + attackers.at(victim)) * 5 + defence);
        }
    }

    /// Pins and discovered attacks: one man between a slider of ours and their king or queen.
    #[inline]
    fn note_x_rays(&mut self, &Outlook { men, roles, us, ours, .. }: &Outlook) {
        let mut aim = |kind: usize, target: Square, queens: Bitboard| {
            let diagonal = men.of(us, Role::Bishop) | queens;
            let straight = men.of(us, Role::Rook) | queens;
            let sliders = attacks::bishop(target, Bitboard::EMPTY) & diagonal
                | attacks::rook(target, Bitboard::EMPTY) & straight;
            for slider in sliders {
                let screen = attacks::between(target, slider) & men.occupied();
                if let Some(man) = screen.first().filter(|_| !screen.several()) {
                    let whose = kind * 2 + flag(screen & men.sides[us]);
                    let pressed = flag(screen & ours.twice);
                    self.note(us, X_RAY + (whose * 6 + roles.at(man)) * 2 + pressed);
                }
            }
        };
        aim(0, men.king(!us), men.of(us, Role::Queen));
        if let Some(queen) = men.of(!us, Role::Queen).first() {
            aim(1, queen, Bitboard::EMPTY);
        }
    }

    #[inline]
    fn note_pawns(&mut self, &Outlook { men, us, ours, theirs, .. }: &Outlook) {
        let (pawns, stopped) = (men.of(us, Role::Pawn), onward(men.of(!us, Role::Pawn), !us));
        for passer in pawns & !(stopped | beside(stopped)) {
            let rank = usize::from(us.rank(passer.rank())) - 1;
            let stop = Square::new(passer.file(), us.rank(rank as u8 + 2));
            let is_open = !men.occupied().has(stop);
            let ease = 1
                + usize::from((ours.all | !theirs.all).has(stop))
                + usize::from(!theirs.all.has(stop));
            self.note(us, PASSER + rank * 4 + ease * usize::from(is_open));
            let away = |color: Color| usize::from(men.king(color).distance(stop));
            self.note(us, PASSER_AND_THEIR_KING + rank * 7 + away(!us).min(6));
            self.note(us, PASSER_AND_OUR_KING + rank * 5 + away(us).min(4));
        }
        let ahead = onward(pawns, us);
        let isolated = pawns & !beside(onward(ahead, !us));
        self.note(us, WEAK_PAWNS + count(isolated, 3) * 3 + count(pawns & ahead, 2));
        let steps = pawns.forward(us) & !men.occupied() & (ours.all | !theirs.all);
        self.note(us, PAWN_STEPS + count(steps, 7));
        let held = ours.all & (!theirs.all | ours.twice & !theirs.twice & !theirs.of(Role::Pawn));
        self.note(us, SPACE + count(held & onward(Bitboard::rank(us.rank(3)), us), 15));
    }
}

#[cfg(test)]
mod tests {
    use kibitz_rules::Position;

    use super::*;

    fn rows(fen: &str) -> Vec<usize> {
        let position = Position::from_fen(fen).unwrap();
        let features = Features::of(&Men::new(&position), position.turn());
        let mut rows: Vec<usize> = features.rows(position.turn()).collect();
        rows.sort_unstable();
        rows
    }

    fn movers(fen: &str, features: std::ops::Range<usize>) -> usize {
        rows(fen).iter().filter(|&row| row % 2 == 0 && features.contains(&(row / 2))).count()
    }

    #[test]
    fn neither_colour_nor_wing_matters() {
        let found = rows("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w");
        assert_eq!(found, rows("r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b"));
        assert_eq!(found, rows("r2k3r/1bpqpp1p/1pnp2nb/3NP3/3P2p1/p1Q2N2/PPPBBPPP/R2K3R w"));
    }

    #[test]
    fn a_pin_has_exactly_one_man_in_between() {
        assert_eq!(movers("4k3/3n4/8/1B6/8/8/8/4K3 w", X_RAY..PASSER), 1);
        assert_eq!(movers("4k3/3n4/2p5/1B6/8/8/8/4K3 w", X_RAY..PASSER), 0);
    }

    #[test]
    fn a_pawn_is_passed_once_no_pawn_can_stop_it() {
        assert_eq!(movers("4k3/8/8/2pP4/8/8/8/4K3 w", PASSER..PASSER_AND_THEIR_KING), 1);
        assert_eq!(movers("4k3/8/2p5/3P4/8/8/8/4K3 w", PASSER..PASSER_AND_THEIR_KING), 0);
    }
}
