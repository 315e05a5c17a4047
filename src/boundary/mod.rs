//! Moves text from JavaScript into Rust, in bulk.

use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

use crate::{Fault, fault::Cause, limits::Limit, read::Snag};

#[wasm_bindgen]
extern "C" {
    // web-sys has no `encodeInto`, and takes its strings from Rust.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type Progress;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;

    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;
}

/// Copies a string. The platform writes it straight into wasm memory, where wasm-bindgen's own
/// conversion would pass it one character at a time.
///
/// # Errors
/// `too-large` if it is over the input limit.
pub fn string(text: &JsString) -> Result<String, Fault> {
    // A code unit takes one to three bytes, so most text fits at the first try.
    let (mut rest, mut bytes_per_unit) = (text.clone(), 1);
    let mut bytes = Vec::new();
    while rest.length() > 0 {
        let (filled, units) = (bytes.len(), rest.length() as usize);
        Limit::InputBytes.check(filled + units)?;
        let room = (units * bytes_per_unit).min(Limit::InputBytes.max() + 4 - filled);
        bytes.reserve_exact(room);
        bytes.resize(filled + room, 0);
        let progress = TextEncoder::new().encode_into(&rest, &mut bytes[filled..]);
        bytes.truncate(filled + progress.written());
        (rest, bytes_per_unit) = (rest.slice(progress.read(), rest.length()), 3);
    }
    Limit::InputBytes.check(bytes.len())?;
    String::from_utf8(bytes).map_err(|_| unreadable())
}

/// Decodes a file: UTF-8, UTF-16 with a byte order mark, or CP949 as Korean Windows saves it.
///
/// # Errors
/// `too-large` if it is over the input limit, or `unreadable` if it is no such text.
pub fn decode(bytes: &Uint8Array) -> Result<String, Fault> {
    Limit::InputBytes.check(bytes.length() as usize)?;
    let text = match [0, 1].map(|index| bytes.at(index)) {
        [Some(0xff), Some(0xfe)] => decode_as("utf-16le", bytes)?,
        [Some(0xfe), Some(0xff)] => decode_as("utf-16be", bytes)?,
        // The web's "euc-kr" is CP949.
        _ => String::from_utf8(bytes.to_vec()).or_else(|_| decode_as("euc-kr", bytes))?,
    };
    // Other encodings and binary files can pass for these, but give themselves away by a NUL.
    let start = &text.as_bytes()[..text.len().min(1024)];
    if start.contains(&0) {
        Err(unreadable())
    } else {
        Ok(text)
    }
}

fn decode_as(encoding: &str, bytes: &Uint8Array) -> Result<String, Fault> {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(extends = TextDecoder)]
        type Decoder;

        #[wasm_bindgen(method, catch)]
        fn decode(this: &Decoder, bytes: &Uint8Array) -> Result<JsString, JsValue>;
    }

    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding, &options);
    let text = decoder.and_then(|decoder| decoder.unchecked_into::<Decoder>().decode(bytes));
    string(&text.map_err(|_| unreadable())?)
}

fn unreadable() -> Fault {
    Cause::Unreadable(Snag::Encoding).into()
}
