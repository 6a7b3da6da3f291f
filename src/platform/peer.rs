//! A WebRTC data channel to one other phone. It is given no server to ask, so it stays on the local network.

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use gloo_utils::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, EventTarget, MessageEvent, RtcDataChannel, RtcDataChannelInit, RtcIceConnectionState,
    RtcIceGatheringState, RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

/// A phone finds its own addresses at once, but may never say that it has finished.
const GATHERING_MS: u32 = 2000;
const GATHERING_STEP_MS: u32 = 50;

pub(crate) enum PeerEvent {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it hangs up.
pub(crate) struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listeners: Vec<EventListener>,
}

impl Peer {
    pub(crate) fn new() -> Option<(Peer, UnboundedReceiver<PeerEvent>)> {
        let (connection, same_on_both, (sender, events)) =
            (RtcPeerConnection::new().ok()?, RtcDataChannelInit::new(), unbounded());
        same_on_both.set_negotiated(true);
        same_on_both.set_id(0);
        let channel =
            connection.create_data_channel_with_data_channel_dict("kibitz", &same_on_both);
        let listen =
            |target: &EventTarget,
             name: &'static str,
             read: fn(&RtcPeerConnection, &Event) -> Option<PeerEvent>| {
                let (sender, connection) = (sender.clone(), connection.clone());
                EventListener::new(target, name, move |event| {
                    _ = read(&connection, event).map(|it| sender.unbounded_send(it))
                })
            };
        let listeners = vec![
            listen(&channel, "open", |_, _| Some(PeerEvent::Opened)),
            listen(&channel, "message", |_, event| {
                event.unchecked_ref::<MessageEvent>().data().as_string().map(PeerEvent::Text)
            }),
            listen(&channel, "close", |_, _| Some(PeerEvent::Closed)),
            listen(&connection, "iceconnectionstatechange", |connection, _| {
                let state = connection.ice_connection_state();
                matches!(state, RtcIceConnectionState::Disconnected | RtcIceConnectionState::Failed)
                    .then_some(PeerEvent::Closed)
            }),
            // Otherwise the other phone would find out only from the silence.
            listen(&window(), "pagehide", |connection, _| {
                connection.close();
                Some(PeerEvent::Closed)
            }),
        ];
        Some((Peer { connection, channel, _listeners: listeners }, events))
    }

    /// This phone's session description: an offer, or its answer to one.
    pub(crate) async fn describe(&self, offer: Option<&str>) -> Result<String, JsValue> {
        if let Some(offer) = offer {
            self.take(RtcSdpType::Offer, offer).await?;
        }
        let made = if offer.is_some() {
            self.connection.create_answer()
        } else {
            self.connection.create_offer()
        };
        JsFuture::from(
            self.connection.set_local_description(&JsFuture::from(made).await?.unchecked_into()),
        )
        .await?;
        for _ in 0..GATHERING_MS / GATHERING_STEP_MS {
            if self.connection.ice_gathering_state() != RtcIceGatheringState::Complete {
                TimeoutFuture::new(GATHERING_STEP_MS).await;
            }
        }
        Ok(self.connection.local_description().ok_or(JsValue::NULL)?.sdp())
    }

    pub(crate) async fn accept(&self, answer: &str) -> Result<(), JsValue> {
        self.take(RtcSdpType::Answer, answer).await
    }

    async fn take(&self, kind: RtcSdpType, sdp: &str) -> Result<(), JsValue> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        JsFuture::from(self.connection.set_remote_description(&description)).await.map(drop)
    }

    /// If it cannot be sent, [`PeerEvent::Closed`] follows.
    pub(crate) fn send(&self, text: &str) {
        _ = self.channel.send_with_str(text);
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.connection.close();
    }
}
