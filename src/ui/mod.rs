//! Everything that knows the browser: one state, one update function, and views drawn from it.

pub mod app;
pub mod browser;
pub mod chart;
pub mod check;
pub mod dom;
