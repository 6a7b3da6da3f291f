//! The characters that the CPU plays as.

use kibitz_game::Level;

messages!("levels");

pub fn name(level: Level) -> String {
    say::character(level.number())
}

pub fn in_pgn(level: Level) -> String {
    match level.master_rating() {
        Some(rating) => say::master_in_pgn(level.number(), rating),
        None => say::in_pgn(level.number()),
    }
}

pub fn suggestion(level: Level) -> String {
    say::suggestion(level.number())
}
