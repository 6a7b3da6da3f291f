use kibitz_text::share::{self, Form};
use kibitz_text::words;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::exchange::{self, Handed, Shared};
use crate::platform::page;
use crate::state::Toasts;

/// Hands a link to the share sheet or the clipboard, or failing both shows it.
#[derive(Clone, Copy)]
pub(super) struct Sender(Toasts);

impl Sender {
    pub(super) fn new() -> Sender {
        Sender(expect_context())
    }

    pub(super) fn send(self, fragment: &str) {
        let address = format!("{}#{fragment}", page::address());
        spawn_local(async move {
            match exchange::share(Shared::Address, &address).await {
                Handed::Copied => self.0.mention(share::copied(Form::Link)),
                Handed::Failed => self.0.tell(words::sentences(&[share::copy_by_hand(), &address])),
                Handed::Shared | Handed::Withheld => {}
            }
        });
    }
}
