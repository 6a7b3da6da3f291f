//! How a game ended.

use kibitz_game::{Game, Outcome, Termination};
use kibitz_rules::Color;

use super::by_link;
use super::words::{self, color, count, name};

pub(crate) fn headline(game: &Game, outcome: Outcome) -> String {
    match outcome.winner {
        Some(winner) if game.lone_player() == Some(winner) => "You win!".into(),
        Some(winner) => format!("{} wins", name(game, winner)),
        None => format!(
            "Draw{}",
            match outcome.how {
                Termination::Stalemate => " by stalemate",
                Termination::Repetition => " by repetition",
                Termination::FiftyMoves => " by the fifty-move rule",
                Termination::MoveLimit => " by the move limit",
                Termination::InsufficientMaterial => ": too few pieces",
                Termination::Timeout => " on time",
                Termination::DeadPosition => ": a dead position",
                Termination::Agreement => " by agreement",
                Termination::Recorded | Termination::Checkmate | Termination::Resignation => "",
            }
        ),
    }
}

pub(crate) fn account(game: &Game, outcome: Outcome) -> String {
    let turn = game.position().turn();
    let (mover, other) = (color(turn), color(!turn));
    let (winner, loser) = outcome.winner.map_or((other, mover), |side| (color(side), color(!side)));
    match outcome.how {
        Termination::Checkmate => format!("{winner} checkmated {loser}."),
        Termination::Recorded if outcome.winner.is_some() => {
            format!("Recorded as a win for {winner}.")
        }
        Termination::Recorded => "Recorded as a draw.".into(),
        Termination::DeadPosition => {
            "The marked pawns are a wall: neither side could ever checkmate.".into()
        }
        Termination::Resignation => format!("{loser} resigned."),
        Termination::Timeout if outcome.winner.is_some() => format!("{loser} ran out of time."),
        Termination::Timeout => {
            format!("{mover} ran out of time, but {other} could never checkmate.")
        }
        Termination::Agreement => "Both players agreed to share the point.".into(),
        Termination::Stalemate => format!("{mover} is not in check, but has no legal move."),
        Termination::InsufficientMaterial => {
            "Insufficient material: neither side could ever checkmate.".into()
        }
        Termination::Repetition => {
            format!("The same position stood three times: {}.", repeated_at(game))
        }
        Termination::FiftyMoves => {
            "Each side made fifty moves with no capture and no pawn move.".into()
        }
        Termination::MoveLimit => "Our house rule ends a game after 300 moves each.".into(),
    }
}

fn repeated_at(game: &Game) -> String {
    let history = game.history();
    let mut plies: Vec<usize> = history.occurrences(game.position()).take(3).collect();
    plies.reverse();
    let moment = |&ply: &usize| match ply.checked_sub(1) {
        Some(ply) => format!("after move {}", history.positions()[ply].move_number()),
        None => "at the start".into(),
    };
    words::list(&plies.iter().map(moment).collect::<Vec<_>>())
}

/// The length, the material and, in a match, the score, with those of `reader` first.
pub(crate) fn facts(game: &Game, reader: Color) -> String {
    let black_began = usize::from(game.history().start().turn() == Color::Black);
    let plies = game.history().plies();
    let moves = count(if plies == 0 { 0 } else { (plies + black_began).div_ceil(2) }, "move");
    let [own, other] = [reader, !reader].map(|side| game.position().material(side));
    let facts = format!("{moves} · Material {own}–{other}");
    let score = game.score();
    match game.earlier_score.0 {
        [0, 0] => facts,
        _ => format!("{facts} · {}", words::match_score(score[reader], score[!reader])),
    }
}

/// One way to avoid this draw.
pub(crate) fn tip(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome.how {
        _ if outcome.winner.is_some() => return None,
        Termination::Stalemate => {
            "Tip: when you are far ahead, leave the king a square until you can mate."
        }
        Termination::Repetition => {
            "Tip: to keep playing, choose a new move when a position comes back."
        }
        Termination::FiftyMoves => "Tip: a pawn move or a capture starts the count again.",
        Termination::MoveLimit => "Tip: trade pieces and push a pawn to finish sooner.",
        Termination::InsufficientMaterial | Termination::Timeout => {
            "Tip: keep a pawn, because it can become a queen."
        }
        Termination::Agreement => "Tip: you can always decline a draw and play on.",
        Termination::DeadPosition => "Tip: before you lock the last pawns, look for a way through.",
        Termination::Checkmate | Termination::Resignation | Termination::Recorded => return None,
    })
}

pub(crate) fn summary(game: &Game, outcome: Outcome) -> String {
    let headline = headline(game, outcome);
    let stop = if headline.ends_with('!') { "" } else { "." };
    let summary = format!("{headline}{stop} {}", account(game, outcome));
    match game.has_link_to_send() && !game.sitting.sent {
        true => format!("{summary} {}", by_link::result_to_send(game)),
        false => summary,
    }
}
