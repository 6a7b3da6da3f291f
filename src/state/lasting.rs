use std::ops::Deref;

/// A context that lasts as long as the page. Hundreds of closures hold one, so it is a single
/// pointer and not a copy of all its signals.
pub(crate) struct Lasting<T: 'static>(&'static T);

impl<T> From<T> for Lasting<T> {
    fn from(parts: T) -> Self {
        Lasting(Box::leak(Box::new(parts)))
    }
}

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T> Deref for Lasting<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}
