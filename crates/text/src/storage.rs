//! When something cannot be saved or opened.

use kibitz_library::{OpenError, StorageError, Unreadable};

messages!(pub "storage");

pub fn not_opened(error: OpenError) -> &'static str {
    match error {
        OpenError::Missing => say::no_such_game(),
        OpenError::Unreadable(why) => say::unreadable(why),
        OpenError::Storage(_) => say::not_read(),
    }
}
