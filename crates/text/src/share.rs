//! Sharing a game or a position.

messages!(pub "share");

/// A way to write a game down.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Link,
    Pgn,
    Fen,
}

/// A position alone is no use in a message.
pub fn send_form(form: Form) -> Option<&'static str> {
    match form {
        Form::Link => Some(say::send_link()),
        Form::Pgn => Some(say::send_pgn()),
        Form::Fen => None,
    }
}
