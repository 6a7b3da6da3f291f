//! How the levels compare, and whether they can finish a game.

use anyhow::Result;
use fastrand::Rng;
use kibitz_game::Level;
use kibitz_rules::{Bitboard, ByColor, Color, Position, Role, Setup};
use kibitz_uci::TOP_LEVEL;
use pico_args::Arguments;

use crate::duel::{self, MatchTerms};
use crate::players::Contestant;

/// The most that the attacker searches. The bare king is full strength with a tenth of that.
const ENDING_NODES: u64 = 20_000;

pub(crate) fn ladder(mut args: Arguments) -> Result<()> {
    let games = args.opt_value_from_str("--games")?.unwrap_or(200);
    let mut level = |name| -> Result<_> { Ok(args.opt_value_from_str(name)?.and_then(Level::new)) };
    let range = level("--from")?.unwrap_or(Level::FIRST)..=level("--to")?.unwrap_or(Level::TOP);
    crate::no_more(args)?;
    for (level, below) in Level::all().skip(1).zip(Level::all()).filter(|it| range.contains(&it.0))
    {
        let [stronger, weaker] = [level, below].map(|it| Contestant::level(it.number(), None));
        let mut players = [stronger?, weaker?];
        let tally =
            duel::series(&mut players, &[Position::start()], games, &MatchTerms::default())?;
        println!("level {level} against {below}: {tally}");
    }
    Ok(())
}

pub(crate) fn lone_king(mut args: Arguments) -> Result<()> {
    let games: usize = args.opt_value_from_str("--games")?.unwrap_or(100);
    crate::no_more(args)?;
    let mut defender = Contestant::level(TOP_LEVEL, Some(ENDING_NODES / 10))?;
    for level in 1..=TOP_LEVEL {
        let mut attacker = Contestant::level(level, Some(ENDING_NODES))?;
        let mut mates = [0; 2];
        for (count, role) in mates.iter_mut().zip([Role::Queen, Role::Rook]) {
            let mut rng = Rng::with_seed(1);
            for _ in 0..games {
                let (seats, start) =
                    (ByColor([&mut attacker, &mut defender]), scatter(role, &mut rng));
                let finish = duel::play(seats, start, &MatchTerms::default(), &mut rng)?;
                *count += u32::from(finish.winner == Some(Color::White));
            }
        }
        println!("level {level}: queen {}, rook {} of {games}", mates[0], mates[1]);
    }
    Ok(())
}

/// White, to move, has a king and one piece against a king.
fn scatter(role: Role, rng: &mut Rng) -> Position {
    loop {
        let mut setup =
            Setup { board: [None; 64], castling_rooks: Bitboard::EMPTY, ..Setup::start() };
        for piece in
            [role.of(Color::White), Role::King.of(Color::White), Role::King.of(Color::Black)]
        {
            setup.board[rng.usize(..64)] = Some(piece);
        }
        if let Some(position) = setup.validate().ok().filter(|at| at.role(role).any()) {
            return position;
        }
    }
}
