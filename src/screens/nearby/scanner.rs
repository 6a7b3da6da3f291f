use gloo_timers::future::TimeoutFuture;
use kibitz_pairing::Code;
use kibitz_text::nearby;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::camera::{Camera, Frame};

const BETWEEN_FRAMES_MS: u32 = 150;

/// Shows the camera until it sees a pairing code.
#[component]
pub(super) fn Scanner(
    #[prop(into)] on_read: Callback<(String,)>,
    #[prop(into)] on_refusal: Callback<()>,
) -> impl IntoView {
    let (video, is_wanted) = (NodeRef::<html::Video>::new(), StoredValue::new(()));
    video.on_load(move |video| {
        spawn_local(async move {
            let Some(camera) = Camera::show_in(video).await else {
                _ = is_wanted.try_with_value(|()| ()).map(|()| on_refusal.run(()));
                return;
            };
            while !is_wanted.is_disposed() {
                if let Some(text) = camera.frame().and_then(read) {
                    return on_read.run((text,));
                }
                TimeoutFuture::new(BETWEEN_FRAMES_MS).await;
            }
        });
    });
    view! { <video class="scanner" playsinline aria-label=nearby::camera() node_ref=video></video> }
}

fn read(Frame { width, height, greys }: Frame) -> Option<String> {
    let text = |code: quircs::Code| String::from_utf8(code.decode().ok()?.payload).ok();
    let mut finder = quircs::Quirc::default();
    let codes = finder.identify(width, height, &greys).flatten();
    codes.filter_map(text).find(|text| Code::read(text).is_some())
}
