//! What the bar under the board says.

use kibitz_game::Offer;
use kibitz_rules::{Color, Ending, Move, Position, Variant, Wing};
use kibitz_table::{Actor, Aside, BeginnerTip, Danger, Notice, Phase, Table};

use crate::arguments::placed;
use crate::words::{name, numbered_move, sentences};
use crate::{by_link, endings, labels, refusals};

messages!("bar");

pub fn sentence(table: &Table, reader: Actor) -> String {
    let game = table.game();
    match table.phase() {
        Phase::Paused => say::paused().into(),
        _ if table.notice(reader) == Some(Notice::EngineFailed) => labels::engine_failed().into(),
        _ if table.cpu_is_deciding() => say::cpu_deciding().into(),
        Phase::Asking(offer, by) if table.may_answer(reader) => question(table, offer, by),
        Phase::Unsure(mv, danger) if table.may_answer(reader) => {
            warning(&game.position().play(mv), danger)
        }
        Phase::Asking(Offer::Resign, by) => say::thinking(&name(game, by)),
        Phase::Asking(_, by) => say::waiting(&name(game, !by)),
        Phase::Unsure(..) => say::thinking(&name(game, game.position().turn())),
        Phase::Weighing | Phase::Coached(_) => say::coach_thinking().into(),
        Phase::Open
            if table.awaits_pairing()
                && !matches!(table.notice(reader), Some(Notice::Refused(_))) =>
        {
            by_link::not_connected().into()
        }
        Phase::Open => match table.notice(reader) {
            // Nothing matters more than that the other player hears of it.
            Some(Notice::Check) if table.has_link_to_send() => {
                sentences(&[say::brief_check(), &quiet(table, reader)])
            }
            Some(_)
                if table.has_link_to_send()
                    && !game.sitting.sent
                    && !matches!(table.notice(reader), Some(Notice::Refused(_))) =>
            {
                quiet(table, reader)
            }
            Some(news) => notice(table, reader, news),
            None => quiet(table, reader),
        },
    }
}

fn question(table: &Table, offer: Offer, by: Color) -> String {
    let game = table.game();
    let steps = game.history().steps().skip(game.last_ply_of(by).unwrap_or(0));
    let moves: Vec<String> = steps.map(|(position, mv)| numbered_move(position, mv)).collect();
    say::question(offer, &name(game, by), by, &name(game, !by), &moves)
}

fn warning(after: &Position, danger: Danger) -> String {
    let by = |reply: Move| placed(after, reply.from());
    match danger {
        Danger::Draws(how) => say::would_draw(how, after.turn()),
        Danger::AllowsMate { reply } => say::would_allow_mate(by(reply), reply.to()),
        Danger::AllowsDraw { reply } => say::would_allow_draw(by(reply), reply.to()),
        Danger::LosesPiece { reply, .. } => say::would_lose(by(reply), placed(after, reply.to())),
    }
}

fn notice(table: &Table, reader: Actor, notice: Notice) -> String {
    let position = table.game().position();
    let news = about_board(position, notice);
    match (notice, table.aside(reader)) {
        (Notice::Aside(said), _) => aside(table, said),
        (Notice::Refused(_) | Notice::Thinking, _) | (Notice::Check, None) => news,
        // The warning or the check must still fit in the bar, so the rest is said briefly.
        (_, Some(said)) => sentences(&[&briefly(position, said), &news]),
        (_, None) if position.in_check() => sentences(&[&news, say::brief_check()]),
        (_, None) => news,
    }
}

fn briefly(position: &Position, aside: Aside) -> String {
    match aside {
        Aside::Declined(offer, _) => say::brief_declined(offer).into(),
        Aside::TakenBack => say::brief_taken_back().into(),
        Aside::Copied => say::brief_copied().into(),
        Aside::Hint { mv, whole: false } => say::brief_hint_piece(placed(position, mv.from())),
        Aside::Hint { mv, whole: true } => say::brief_hint_move(&position.san(mv)),
    }
}

fn aside(table: &Table, aside: Aside) -> String {
    let (game, position) = (table.game(), table.game().position());
    match aside {
        Aside::Declined(Offer::Draw, _) if game.cpu().is_some() => say::cpu_declined().into(),
        Aside::Declined(Offer::Draw, by) if game.away() == Some(by) => say::you_declined().into(),
        Aside::Declined(offer, by) => say::declined(offer, &name(game, !by)),
        Aside::TakenBack => say::taken_back(position.turn()),
        Aside::Copied => say::copied().into(),
        Aside::Hint { mv, whole } => match (placed(position, mv.from()), mv.promotion()) {
            (piece, _) if !whole => say::hint_piece(piece),
            (piece, Some(new)) => say::hint_promotion(piece, mv.to(), new),
            (piece, None) => say::hint_move(piece, mv.to()),
        },
    }
}

/// A notice that needs only the position, so that any board can give it.
pub fn about_board(position: &Position, notice: Notice) -> String {
    match notice {
        Notice::Refused(objection) => refusals::sentence(position, objection),
        Notice::Looming(ending) => say::looming(ending).into(),
        Notice::EnPassant { by, mv } => {
            say::en_passant(by, mv.en_passant_victim().unwrap_or(mv.to()), mv.to())
        }
        Notice::Castled { by, wing } if position.variant() == Variant::Chess960 => {
            say::castled_in_chess960(by, wing.king_to(by), wing.rook_to(by))
        }
        Notice::Castled { by, wing } => say::castled(wing, by),
        Notice::Promoted { by, role } => say::promoted(by, role),
        Notice::Check => check(position),
        Notice::Contested(square) => say::tap_again(placed(position, square)),
        Notice::BeginnerTip(BeginnerTip::MateInOne) => say::can_mate().into(),
        Notice::BeginnerTip(BeginnerTip::FreeCapture(square)) => {
            say::can_win(placed(position, square))
        }
        Notice::BeginnerTip(BeginnerTip::Attacked(square)) => {
            say::is_attacked(placed(position, square))
        }
        Notice::Thinking => say::cpu_thinking().into(),
        Notice::EngineFailed => labels::engine_failed().into(),
        Notice::Aside(said) => briefly(position, said),
    }
}

fn check(position: &Position) -> String {
    let mut checkers = position.checkers().into_iter().map(|square| placed(position, square));
    match (checkers.next(), checkers.next()) {
        (Some(first), Some(second)) => say::double_check(position.turn(), first, second),
        (Some(checker), None) => say::check(position.turn(), checker),
        (None, _) => String::new(),
    }
}

/// What to say when there is no news.
fn quiet(table: &Table, reader: Actor) -> String {
    let (game, history) = (table.game(), table.game().history());
    let turn = game.position().turn();
    if table.is_looking_back() {
        match table.plies_shown().checked_sub(1).and_then(|ply| history.steps().nth(ply)) {
            Some((position, mv)) => say::looking_back(&numbered_move(position, mv)),
            None => say::looking_at_start().into(),
        }
    } else if let Some(outcome) = game.outcome() {
        endings::summary(game, outcome)
    } else if let Some(away) = game.away().filter(|&away| away == turn && !table.is_live()) {
        by_link::waiting(game, away)
    } else if !reader.may_be(turn) || !game.seats[turn].is_here() {
        say::to_move(&name(game, turn))
    } else if table.is_promoting() {
        say::promoting().into()
    } else if game.sitting.draw_offer == Some(turn) && !table.is_live() {
        by_link::offer_goes_with_move().into()
    } else {
        let call = match reader != Actor::Shared || table.seating().is_none() {
            true => say::your_move().into(),
            false => say::your_move_named(&name(game, turn)),
        };
        match history.plies() {
            0 | 1 if game.sitting.follows.is_some() => sentences(&[&call, &say::swapped(turn)]),
            0 | 1 => sentences(&[&call, say::how_to_begin()]),
            _ => call,
        }
    }
}
