//! The engine in a web worker. `engine.js` loads it and passes it each message.

use kibitz_engine::human::model::HumanModel;
use kibitz_engine::{Engine, Host, Network};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(line: &str);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

struct Scope;

impl Host for Scope {
    fn say(&mut self, line: &str) {
        post_message(line);
    }

    fn now(&self) -> u64 {
        now() as u64
    }

    fn chance(&mut self) -> u64 {
        random().to_bits()
    }
}

/// `engine.js` calls this before there are bindings, so it must use no import.
#[wasm_bindgen]
pub fn computes_correctly() -> bool {
    kibitz_engine::kernels_are_sound()
}

#[wasm_bindgen]
pub struct EngineSession(Engine);

#[wasm_bindgen]
impl EngineSession {
    /// `None` if the bytes are not the network's weights.
    pub fn open(weights: &[u8], model: &[u8], openings: &[u8]) -> Option<EngineSession> {
        Some(EngineSession(Engine::with_model(
            Network::from_bytes(weights)?,
            HumanModel::with_openings(model, openings),
        )))
    }

    pub fn hear(&mut self, line: &str) {
        self.0.hear(line, &mut Scope);
    }
}
