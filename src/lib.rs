//! Solves, records and explains two Programmers problems: the [word chain](chain) and the
//! [running race](race).
//!
//! # Find who is out of a word chain
//!
//! ```
//! use baton::chain;
//!
//! let game = chain::Case::new(2, ["hello", "one", "even", "never", "now", "world"]);
//! assert_eq!(game.solve(None)?.answer, [1, 3]);
//! # Ok::<(), baton::Fault>(())
//! ```
//!
//! # Run a race, and look at any step of it
//!
//! ```
//! use baton::race;
//!
//! let case = race::Case::new(["mumu", "soe", "poe"], ["poe", "poe"]);
//! assert!(case.solve(None)?.answer.iter().eq(["poe", "mumu", "soe"]));
//!
//! let run = race::Run::new(case)?;
//! assert!(run.names_at(1).iter().eq(["mumu", "poe", "soe"]));
//! # Ok::<(), baton::Fault>(())
//! ```
//!
//! # Learn what is wrong with an input
//!
//! ```
//! let fault = baton::race::Case::new(["ada", "bram"], ["brma"]).solve(None).unwrap_err();
//! assert_eq!((fault.code(), fault.index()), ("unknown-player", Some(0)));
//! ```

pub mod chain;
pub mod cost;
pub mod fault;
pub mod lang;
pub mod limits;
pub mod note;
pub mod race;
pub mod random;
pub mod read;
pub mod scene;
pub mod share;
pub mod teach;
pub mod text;

pub mod check;

mod case;
mod collections;
mod items;

pub use case::{Answer, Case, Problem, Recipe, Run, Solution, Solved};
pub use fault::Fault;
pub use items::Items;
pub use lang::Lang;
pub use note::Note;

#[cfg(feature = "web")]
pub mod boundary;
#[cfg(feature = "web")]
pub mod ui;
