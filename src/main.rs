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
    platform::page::report_panics();
    platform::language::start();
    wasm_bindgen_futures::spawn_local(app::run());
}
