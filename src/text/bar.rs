//! What the bar under the board says.

use kibitz_game::{Offer, Termination};
use kibitz_rules::{Color, Ending, Move, Position, Variant, Wing};
use kibitz_table::{Actor, Aside, Danger, Notice, Phase, Table};

use super::words::{self, color, name, name_and_color, piece_on};
use super::{by_link, endings, labels, refusals};

pub(crate) fn sentence(table: &Table, reader: Actor) -> String {
    let game = table.game();
    match table.phase() {
        Phase::Paused => "The game is paused, and the clocks are stopped.".into(),
        _ if table.notice(reader) == Some(Notice::EngineFailed) => labels::ENGINE_FAILED.into(),
        _ if table.cpu_is_deciding() => "The CPU is thinking about your offer.".into(),
        Phase::Asking(offer, by) if table.may_answer(reader) => question(table, offer, by),
        Phase::Unsure(mv, danger) if table.may_answer(reader) => {
            warning(game.position(), mv, danger)
        }
        Phase::Asking(Offer::Resign, by) => format!("{} is thinking.", name(game, by)),
        Phase::Asking(_, by) => format!("Waiting for {} to answer.", name(game, !by)),
        Phase::Unsure(..) => format!("{} is thinking.", name(game, game.position().turn())),
        Phase::Weighing | Phase::Coached(_) => "The coach is looking at that move.".into(),
        Phase::Open => table
            .notice(reader)
            .map_or_else(|| quiet(table, reader), |it| notice(table, reader, it)),
    }
}

fn question(table: &Table, offer: Offer, by: Color) -> String {
    let (game, history) = (table.game(), table.game().history());
    let (asker, other) = (name_and_color(game, by), name(game, !by));
    match offer {
        Offer::TakeBack => {
            let steps = history.steps().skip(game.last_ply_of(by).unwrap_or(0));
            let moves: Vec<String> =
                steps.map(|(position, mv)| words::numbered_move(position, mv)).collect();
            format!("{asker} asks to take back {}. Is that OK, {other}?", words::list(&moves))
        }
        Offer::Draw => format!("{asker} offers a draw. Do you agree, {other}?"),
        Offer::Resign => format!("{asker}, do you want to give up this game?"),
    }
}

fn warning(position: &Position, mv: Move, danger: Danger) -> String {
    let after = position.play(mv);
    let pieces = |reply: Move| (piece_on(&after, reply.from()), piece_on(&after, reply.to()));
    let reason = match danger {
        Danger::Draws(Termination::Stalemate) => {
            format!(
                "{} would have no move. That is stalemate, and only a draw",
                color(after.turn())
            )
        }
        Danger::Draws(Termination::InsufficientMaterial) => {
            "Too few pieces would be left to checkmate. That is only a draw".into()
        }
        Danger::Draws(Termination::Repetition) => {
            "That position would stand for the third time, which is a draw".into()
        }
        Danger::Draws(Termination::FiftyMoves) => {
            "The fifty-move rule would end the game in a draw".into()
        }
        Danger::Draws(Termination::DeadPosition) => {
            "The pawns would be locked for good, which is a draw".into()
        }
        Danger::Draws(_) => "That move would end the game in a draw".into(),
        Danger::AllowsMate { reply } => {
            format!("The {} could checkmate you on {}", pieces(reply).0, reply.to())
        }
        Danger::AllowsDraw { reply } => {
            format!(
                "The {} could capture on {}, and then you could never checkmate",
                pieces(reply).0,
                reply.to()
            )
        }
        Danger::LosesPiece { reply, .. } => {
            format!("The {} could take your {}", pieces(reply).0, pieces(reply).1)
        }
    };
    format!("Are you sure? {reason}.")
}

fn notice(table: &Table, reader: Actor, notice: Notice) -> String {
    let position = table.game().position();
    match (notice, table.aside(reader)) {
        (Notice::Aside(said), _) => aside(table, said),
        (Notice::Refused(_) | Notice::Thinking, _) | (Notice::Check, None) => {
            about_board(position, notice)
        }
        // The warning or the check must still fit in the bar, so the rest is said briefly.
        (_, Some(said)) => format!("{} {}", briefly(position, said), about_board(position, notice)),
        (_, None) if position.in_check() => about_board(position, notice) + " Check!",
        (_, None) => about_board(position, notice),
    }
}

fn briefly(position: &Position, aside: Aside) -> String {
    match aside {
        Aside::Declined(Offer::Draw, _) => "Draw declined.".into(),
        Aside::Declined(..) => "The move stands.".into(),
        Aside::TakenBack => "Taken back.".into(),
        Aside::Copied => "Taken back, in a copy.".into(),
        Aside::Hint { mv, whole: false } => {
            format!("Look at your {}.", piece_on(position, mv.from()))
        }
        Aside::Hint { mv, whole: true } => format!("Try {}.", position.san(mv)),
    }
}

fn aside(table: &Table, aside: Aside) -> String {
    let (game, position) = (table.game(), table.game().position());
    match aside {
        Aside::Declined(Offer::Draw, _) if game.cpu().is_some() => {
            "The CPU plays on. It accepts a draw after move 30, if it is not ahead.".into()
        }
        Aside::Declined(Offer::Draw, _) if game.away().is_some() => {
            "You declined the draw. Play on.".into()
        }
        Aside::Declined(Offer::Draw, by) => {
            format!("{} declined the draw. Play on.", name(game, !by))
        }
        Aside::Declined(_, by) => format!("{} said no, so the move stands.", name(game, !by)),
        Aside::TakenBack => format!("Taken back. {} to move.", color(position.turn())),
        Aside::Copied => {
            "Taken back, in a copy. The finished game stays as it was, under Games.".into()
        }
        Aside::Hint { mv, whole: false } => {
            format!("Look at your {}. Ask again to see the move.", piece_on(position, mv.from()))
        }
        Aside::Hint { mv, whole: true } => {
            let (piece, to) = (piece_on(position, mv.from()), mv.to());
            match mv.promotion() {
                Some(role) => {
                    format!("Try moving your {piece} to {to}, and make it a {}.", words::role(role))
                }
                None => format!("Try moving your {piece} to {to}."),
            }
        }
    }
}

/// A notice that needs only the position, so that any board can give it.
pub(crate) fn about_board(position: &Position, notice: Notice) -> String {
    match notice {
        Notice::Refused(objection) => refusals::sentence(position, objection),
        Notice::Looming(Ending::Repetition) => {
            "The next move could repeat a position for the third time, which is a draw.".into()
        }
        Notice::Looming(Ending::FiftyMoves) => {
            "Unless the next move is a capture, a pawn move or mate, the fifty-move rule draws."
                .into()
        }
        Notice::Looming(_) => {
            "By our house rule, a game is drawn after 300 moves each. The next move is the last."
                .into()
        }
        Notice::EnPassant { by, mv } => format!(
            "En passant: the pawn on {} had just stepped past {}’s pawn, which took it on {}.",
            mv.en_passant_victim().unwrap_or(mv.to()),
            color(by),
            mv.to()
        ),
        Notice::Castled { by, wing } if position.variant() == Variant::Chess960 => format!(
            "{} castled: the king is now on {}, and the rook on {}.",
            color(by),
            wing.king_to(by),
            wing.rook_to(by)
        ),
        Notice::Castled { by, wing } => format!(
            "{} castled {}side: the king went two squares, and the rook hopped over it.",
            color(by),
            if wing == Wing::King { "king" } else { "queen" }
        ),
        Notice::Promoted { by, role } => {
            format!("{}’s pawn reached the far side and became a {}.", color(by), words::role(role))
        }
        Notice::Check => {
            let checkers: Vec<String> = position
                .checkers()
                .into_iter()
                .map(|sq| format!("the {}", piece_on(position, sq)))
                .collect();
            format!(
                "Check! {}’s king is attacked by {}.",
                color(position.turn()),
                words::list(&checkers)
            )
        }
        Notice::Thinking => "The CPU is thinking…".into(),
        Notice::EngineFailed => labels::ENGINE_FAILED.into(),
        Notice::Aside(said) => briefly(position, said),
    }
}

/// What to say when there is no news.
fn quiet(table: &Table, reader: Actor) -> String {
    let (game, history) = (table.game(), table.game().history());
    let turn = game.position().turn();
    if table.is_looking_back() {
        let step = table.plies_shown().checked_sub(1).and_then(|ply| history.steps().nth(ply));
        let place =
            step.map_or("the start".into(), |(position, mv)| words::numbered_move(position, mv));
        format!("Looking back at {place}. Tap the board to return.")
    } else if let Some(outcome) = game.outcome() {
        endings::summary(game, outcome)
    } else if let Some(away) = game.away().filter(|&away| away == turn) {
        by_link::waiting(game, away)
    } else if !reader.may_be(turn) || !game.seats[turn].is_here() {
        format!("{} is to move.", name(game, turn))
    } else if table.is_promoting() {
        "Choose a piece. The move is not made until you do.".into()
    } else if game.sitting.draw_offer == Some(turn) {
        by_link::OFFER_GOES_WITH_MOVE.into()
    } else {
        let call = match reader != Actor::Shared || table.seating().is_none() {
            true => "Your move.".into(),
            false => format!("Your move, {}.", name(game, turn)),
        };
        match history.plies() {
            0 | 1 if game.sitting.follows.is_some() => {
                format!("{call} Colours have swapped: you are {} now.", color(turn))
            }
            0 | 1 => call + " Tap a piece to see where it can go.",
            _ => call,
        }
    }
}
