//! The reader, through the public API.

mod shared;
