//! Reads cases out of pasted text.

mod snag;

pub use snag::Snag;
