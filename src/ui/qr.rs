use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// A text as a QR code; or `too_long`, if no code can hold it.
#[component]
pub(crate) fn QrCode(text: String, label: &'static str, too_long: &'static str) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Low) else {
        return view! { <p class="note">{too_long}</p> }.into_any();
    };
    let (size, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
    let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=outline />
        </svg>
    }
    .into_any()
}
