//! The Kibitz page. `docs/architecture.md` is the map.

#![expect(unreachable_pub, reason = "`#[component]` declares its props `pub`")]

mod app;
mod board;
mod downloads;
mod platform;
mod screens;
mod state;
mod ui;

fn main() {
    // In a release build a panic only stops, and has no message.
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    platform::language::start();
    wasm_bindgen_futures::spawn_local(app::run());
}
