//! The checker's logic, driven by solutions written as closures and a simulated clock.

mod failures;
mod pasted;
mod plans;
mod runner;
mod speed;
