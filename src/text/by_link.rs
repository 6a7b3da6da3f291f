//! A game between two people who are apart.

use kibitz_game::{Game, Objected, Seat};
use kibitz_profile::Person;
use kibitz_rules::Color;

use super::words::{self, color};

pub(crate) const SEND_MOVE: &str = "Send move";
pub(crate) const QR_CODE: &str = "QR code";
pub(crate) const OPEN_COPY: &str = "Open as a copy";

pub(crate) const OPENED_AS_COPY: &str =
    "This link goes further than your own game, so it has opened as a copy. Yours is unchanged.";

/// A question, and the answer that makes the game this person's.
pub(crate) fn invited(name: &str, person: &Person) -> (String, String) {
    let known = words::person(person);
    (
        format!("This game is for {name}. Should it count as {known}’s?"),
        format!("{name} is {known}"),
    )
}

/// The player who is elsewhere, inside a sentence.
fn friend(game: &Game) -> &str {
    game.away().and_then(|away| game.seats[away].name()).unwrap_or("your friend")
}

/// What the bar says while it is the turn of the player who is elsewhere.
pub(crate) fn waiting(game: &Game, away: Color) -> String {
    let (friend, offers_draw) = (friend(game), game.sitting.draw_offer == Some(!away));
    match (game.sitting.sent, game.last_ply_of(!away)) {
        (false, None) => {
            format!("Send the link to {friend}, who plays {} and begins.", color(away))
        }
        (false, _) if offers_draw => {
            format!("Now send your move and your offer of a draw to {friend}.")
        }
        (false, _) => format!("Now send your move to {friend}."),
        (true, _) => format!("Waiting for {friend}. When their link comes, open it here."),
    }
}

pub(crate) fn result_to_send(game: &Game) -> String {
    format!("Send the link, so that {} hears of it.", friend(game))
}

pub(crate) const OFFER_GOES_WITH_MOVE: &str =
    "Your move. Your offer of a draw will be sent with it.";

pub(crate) fn copied(game: &Game) -> String {
    format!("Link copied. Paste it in a message to {}.", friend(game))
}

pub(crate) fn scan(game: &Game) -> String {
    format!("Let {} point their phone’s camera at this, or send them the link.", friend(game))
}

pub(crate) fn rematch(game: &Game) -> String {
    let away = game.away().unwrap_or(Color::White);
    let asker = words::seat(&Seat::Away(game.seats[away].name().unwrap_or("").into()));
    format!("{asker} asks for a rematch. This time you are {}.", color(!away))
}

pub(crate) fn objection(why: Objected, game: &Game) -> String {
    let cause = match why {
        Objected::Old => "This is an old link: you already have all that it holds.".into(),
        Objected::Own => format!("This is your own link. It is for {} to open.", friend(game)),
        Objected::Rewrites => {
            "This link rewrites earlier moves or the result, so it differs from your copy.".into()
        }
        Objected::MovesForYou => "This link makes a move for you.".into(),
        Objected::ClaimsResult => {
            "This link ends the game with a result that you have not agreed to.".into()
        }
    };
    format!("{cause} Nothing was changed.")
}
