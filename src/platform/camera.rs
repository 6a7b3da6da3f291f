//! The back camera, as frames of grey.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaStream,
    MediaStreamConstraints, MediaStreamTrack, MediaTrackConstraints,
};

use super::features::{NAVIGATOR, Navigator, ignore};

/// Enough for a small code, and quick to search.
const LONGEST_SIDE: u32 = 640;

/// Dropping it turns the camera off.
pub(crate) struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
    canvas: HtmlCanvasElement,
}

pub(crate) struct Frame {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) greys: Vec<u8>,
}

impl Camera {
    /// There is none if there is no camera, or the player refuses it.
    pub(crate) async fn show_in(video: HtmlVideoElement) -> Option<Camera> {
        let (wanted, back) = (MediaStreamConstraints::new(), MediaTrackConstraints::new());
        back.set_facing_mode(&"environment".into());
        wanted.set_video(&back);
        let canvas = document().create_element("canvas").ok()?.unchecked_into();
        let asked = NAVIGATOR
            .with(Navigator::media_devices)?
            .get_user_media_with_constraints(&wanted)
            .ok()?;
        let stream: MediaStream = JsFuture::from(asked).await.ok()?.unchecked_into();
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        ignore(video.play());
        Some(Camera { stream, video, canvas })
    }

    pub(crate) fn frame(&self) -> Option<Frame> {
        let size = [self.video.video_width(), self.video.video_height()];
        let [width, height] =
            size.map(|side| side * LONGEST_SIDE / LONGEST_SIDE.max(size[0]).max(size[1]));
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        let pen: CanvasRenderingContext2d = self.canvas.get_context("2d").ok()??.unchecked_into();
        pen.draw_image_with_html_video_element_and_dw_and_dh(
            &self.video,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )
        .ok()?;
        let pixels = pen.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
        // Green carries most of the light.
        Some(Frame {
            width: width as usize,
            height: height as usize,
            greys: pixels.iter().skip(1).step_by(4).copied().collect(),
        })
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}
