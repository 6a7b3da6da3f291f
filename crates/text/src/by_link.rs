//! A game between two people who are apart.

use kibitz_game::{Difference, Game, Objected, Offer};
use kibitz_profile::Person;
use kibitz_rules::Color;

use crate::arguments::{Argument, Value};
use crate::words;

messages!(pub "by_link");

/// The player who is elsewhere, who may have no name.
#[derive(Clone, Copy)]
pub struct Friend<'a>(Option<&'a str>);

impl Argument for Friend<'_> {
    fn value(&self) -> Value {
        self.0.unwrap_or_default().value()
    }

    fn part(&self, name: &str) -> Option<Value> {
        (name == "named").then(|| self.0.is_some().value())
    }
}

fn friend_in(game: &Game) -> Friend<'_> {
    Friend(game.away().and_then(|away| game.seats[away].name()))
}

/// What the bar says while it is the turn of the player who is elsewhere.
pub(crate) fn waiting(game: &Game, away: Color) -> String {
    let (friend, offers_draw) = (friend_in(game), game.sitting.draw_offer == Some(!away));
    match (game.sitting.sent, game.last_ply_of(!away)) {
        (false, _) if game.sitting.declined.contains(&(Offer::Draw, away)) => {
            say::send_refusal(friend)
        }
        (false, None) => say::send_invitation(friend, away),
        (false, _) if offers_draw => say::send_offer(friend),
        (false, _) => say::send_now(friend),
        (true, _) => say::sent(friend),
    }
}

pub(crate) fn result_to_send(game: &Game) -> String {
    say::send_result(friend_in(game))
}

pub fn draw_declined(game: &Game) -> String {
    say::draw_declined(friend_in(game))
}

/// An objection, and what it is that differs.
pub fn disagreement(why: Objected, game: &Game, difference: Difference) -> String {
    let written = |plies: usize, mv| words::numbered_move(&game.history().positions()[plies], mv);
    let what = match difference {
        Difference::Start => say::other_start().into(),
        Difference::Move { plies, ours: Some(ours), theirs } => {
            say::other_move(&written(plies, ours), &written(plies, theirs))
        }
        Difference::Move { plies, ours: None, theirs } => {
            say::further_move(&written(plies, theirs))
        }
        Difference::Result(outcome) => say::other_result(outcome.result()),
    };
    words::sentences(&[&objection(why, game), &what])
}

pub fn copied(game: &Game) -> String {
    say::copied(friend_in(game))
}

pub fn scan(game: &Game) -> String {
    say::scan(friend_in(game))
}

pub fn rematch(game: &Game) -> String {
    say::rematch(friend_in(game), !game.away().unwrap_or(Color::White))
}

pub fn objection(why: Objected, game: &Game) -> String {
    say::objection(why, friend_in(game))
}

/// A question, and the answer that makes the game this person's.
pub fn invited(name: &str, person: &Person) -> (String, String) {
    let known = &words::person(person);
    (say::invited(name, known), words::is_known(name, known))
}
