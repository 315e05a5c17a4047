//! Moves text from JavaScript into Rust.
