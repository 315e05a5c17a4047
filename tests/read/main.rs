//! The reader, through the public API.

mod forms;
mod shared;
