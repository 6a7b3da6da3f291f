//! Telling the other tabs that something was stored.

use gloo_events::EventListener;
use web_sys::BroadcastChannel;

/// It hears the others for as long as it lasts.
pub(crate) struct OtherTabs(Option<(BroadcastChannel, EventListener)>);

impl OtherTabs {
    /// The channel is named after the database whose changes it tells of.
    pub(crate) fn listen(channel: &str, hear: impl Fn() + 'static) -> OtherTabs {
        OtherTabs(BroadcastChannel::new(channel).ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |_| hear());
            (channel, listener)
        }))
    }

    pub(crate) fn tell(&self) {
        if let Some((channel, _)) = &self.0 {
            _ = channel.post_message(&"stored".into());
        }
    }
}
