//! One try at pairing with a phone nearby, and the connection that comes of it.

use std::rc::Rc;

use futures_util::StreamExt;
use gloo_timers::callback::Timeout;
use kibitz_game::{GameId, Link};
use kibitz_pairing::{Code, CodeKind};
use kibitz_table::{Event, LiveMessage};
use kibitz_text::nearby;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{LinkSource, Links, MatchState, Navigation, Sheet};
use crate::platform::effects::effect;
use crate::platform::peer::{Peer, PeerEvent};

/// Phones that can reach each other do so within a second or two.
const PATIENCE_MS: u32 = 12_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PairingStage {
    Showing,
    /// Both codes are in.
    Connecting,
    /// This phone has shown its answer for a while, and cannot know whether that has been entered.
    Overdue,
    Open,
    Failed(&'static str),
}

/// It hangs up when its owner goes.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    pub(crate) own_code: RwSignal<Option<Code>>,
    pub(crate) stage: RwSignal<PairingStage>,
    peer: StoredValue<Option<Rc<Peer>>, LocalStorage>,
    deadline: StoredValue<Option<Timeout>, LocalStorage>,
    /// The game that the connection serves. There is none while one is being opened.
    game: RwSignal<Option<GameId>>,
    table: MatchState,
    links: Links,
    navigation: Navigation,
}

impl Pairing {
    /// It answers the invitation in the text, or makes one if the text is empty.
    pub(crate) fn begin(invitation: &str) -> Pairing {
        let session = Pairing {
            own_code: RwSignal::new(None),
            stage: RwSignal::new(PairingStage::Showing),
            peer: StoredValue::new_local(None),
            deadline: StoredValue::new_local(None),
            game: RwSignal::new(None),
            table: expect_context(),
            links: expect_context(),
            navigation: expect_context(),
        };
        match Code::read(invitation).filter(|it| it.kind == CodeKind::Invitation) {
            None if !invitation.is_empty() => {
                session.stage.set(PairingStage::Failed(nearby::bad_code()))
            }
            invitation => spawn_local(async move { _ = session.run(invitation).await }),
        }
        session.follow_the_table();
        session
    }

    /// Takes what the other phone shows.
    pub(crate) fn enter(self, text: &str) -> Result<(), &'static str> {
        let code = Code::read(text).ok_or(nearby::bad_code())?;
        if self.own_code.read_untracked().as_ref() == Some(&code) {
            return Err(nearby::own());
        }
        match (code.kind, self.peer.get_value()) {
            (CodeKind::Invitation, _) => self.links.pair(text.into()),
            (CodeKind::Answer, Some(peer))
                if self.stage.get_untracked() == PairingStage::Showing =>
            {
                self.stage.set(PairingStage::Connecting);
                self.unless_open_soon(PairingStage::Failed(nearby::failed()));
                spawn_local(async move {
                    _ = peer
                        .accept(&code.description())
                        .await
                        .map_err(|_| self.stage.try_set(PairingStage::Failed(nearby::failed())))
                });
            }
            (CodeKind::Answer, _) => {}
        }
        Ok(())
    }

    fn unless_open_soon(self, stage: PairingStage) {
        self.deadline.set_value(Some(Timeout::new(PATIENCE_MS, move || self.stage.set(stage))));
    }

    /// It gives up whenever it finds that the session has gone.
    async fn run(self, invitation: Option<Code>) -> Option<()> {
        let is_guest = invitation.is_some();
        let made = async {
            let (peer, events) = Peer::new()?;
            let description =
                peer.describe(invitation.map(|it| it.description()).as_deref()).await.ok()?;
            let kind = if is_guest { CodeKind::Answer } else { CodeKind::Invitation };
            Some((peer, events, Code::of_description(kind, &description)?))
        };
        let Some((peer, mut events, code)) = made.await else {
            return self
                .stage
                .try_update(|stage| *stage = PairingStage::Failed(nearby::no_network()));
        };
        self.peer.try_update_value(|it| *it = Some(Rc::new(peer)))?;
        self.own_code.set(Some(code));
        is_guest.then(|| self.unless_open_soon(PairingStage::Overdue));
        let mut has_heard = false;
        while let Some(event) = events.next().await {
            match (event, self.stage.try_get_untracked()?) {
                (PeerEvent::Opened, _) => self.open(is_guest),
                (PeerEvent::Text(text), _) => {
                    if let Ok(message) = serde_json::from_str(&text) {
                        self.hear(message, !std::mem::replace(&mut has_heard, true)).await?;
                    }
                }
                (PeerEvent::Closed, PairingStage::Open) => self.links.pairing.set(None),
                // An answer that is entered late still connects.
                (PeerEvent::Closed, _) => {}
            }
        }
        Some(())
    }

    /// The game to play is the inviter's.
    fn open(self, is_guest: bool) {
        self.deadline.set_value(None);
        self.stage.set(PairingStage::Open);
        if self.navigation.sheet.get_untracked() == Some(Sheet::Pair) {
            self.navigation.close_sheet();
        }
        self.game.set((!is_guest).then(|| self.on_table()));
    }

    fn on_table(self) -> GameId {
        untrack(|| self.table.read(|table| table.game().id))
    }

    /// The first word of a game is opened as any link is, so that two copies which differ can be joined.
    async fn hear(self, message: LiveMessage, is_first: bool) -> Option<()> {
        let current = self.game.get_untracked();
        if let LiveMessage::Game { link, time, .. } = &message
            && let Some(Ok(link)) = Link::read(link)
            && link.seat.is_some()
            && (current.is_none()
                || link.follows == current
                || is_first && link.game == current && self.disagrees(&link))
        {
            self.game.set(None);
            self.links.arrive(link, LinkSource::Nearby(*time)).await;
            self.game.try_update(|game| *game = Some(self.on_table()))?;
            self.table.send(Event::Connected(true));
        }
        self.table.receive(message);
        Some(())
    }

    fn disagrees(self, link: &Link) -> bool {
        let mut game = untrack(|| self.table.read(|table| table.game().clone()));
        matches!(game.receive(link), kibitz_game::Delivery::Objected(why) if why != kibitz_game::Objected::Old)
    }

    /// The connection serves its game and that game's rematch. Any other game ends it.
    fn follow_the_table(self) {
        let Pairing { table, links, navigation, .. } = self;
        let send = move |message: LiveMessage| {
            if let (Some(peer), Ok(text)) = (self.peer.get_value(), serde_json::to_string(&message))
            {
                peer.send(&text);
            }
        };
        table.post.set_value(Some(Callback::new(send)));
        let unserved =
            table.memo(|it| (!it.is_live()).then(|| (it.game().id, it.game().sitting.follows)));
        effect(move || match (self.game.get(), unserved.get()) {
            (Some(served), Some((id, follows))) if id == served || follows == Some(served) => {
                *self.game.write_untracked() = Some(id);
                table.send(Event::Connected(true));
            }
            (Some(_), Some(_)) => links.pairing.set(None),
            _ if navigation.sheet.get() != Some(Sheet::Pair)
                && self.stage.get() != PairingStage::Open =>
            {
                links.pairing.set(None)
            }
            _ => {}
        });
        on_cleanup(move || {
            spawn_local(async move {
                _ = untrack(|| table.read(|it| it.is_live()))
                    .then(|| table.send(Event::Connected(false)))
            });
        });
    }
}
