//! Playing from a keyboard.

messages!(pub "keys");

/// Each key, and what it does.
pub fn list() -> [(&'static str, &'static str); 11] {
    [
        (say::tab(), say::tab_does()),
        (say::arrows(), say::arrows_do()),
        (say::enter(), say::enter_does()),
        (say::escape(), say::escape_does()),
        ("M", say::type_move()),
        (", .", say::step()),
        ("L", say::last_move()),
        ("C", say::clocks()),
        ("W B", say::pieces()),
        ("F", say::flip()),
        ("?", say::help()),
    ]
}
