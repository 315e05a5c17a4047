//! Entry point.

/// Starts.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount() {
    baton::ui::browser::now();
}

fn main() {}
