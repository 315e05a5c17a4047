//! The forms in which an input leaves the page: links, drafts, tables, markup and GIFs.

pub mod draft;
pub mod gif;
pub mod link;
pub mod markup;
pub mod platform;
pub mod table;

mod packed;
mod parameters;
mod recipe;
