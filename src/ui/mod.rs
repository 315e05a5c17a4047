//! Everything that knows the browser: one state, one update function, and views drawn from it.

pub mod embed;
pub mod page;
pub mod worker;

pub mod app;
pub mod browser;
pub mod chart;
pub mod check;
pub mod dom;

mod appearance;
mod player;
mod widgets;
