//! The cases that a solution is tried on. All are inside the official constraints, and they are the
//! same on every run.

mod chains;
mod races;

use std::iter;

use rustc_hash::FxHashSet;

use super::arguments;
use crate::{
    Case, Problem,
    race::{self, Pattern, Recipe},
    random::Random,
};

pub(super) use races::overtaking;

/// Valid words and names that JavaScript's objects, arrays and maps already have as properties.
pub const BUILT_IN_NAMES: [&str; 10] = [
    "constructor",
    "length",
    "size",
    "map",
    "push",
    "sort",
    "keys",
    "values",
    "get",
    "set",
];
/// The patterns of the large races.
pub const LARGE_PATTERNS: [Pattern; 2] = [Pattern::Random, Pattern::Worst];
/// The first large race is full size divided by this.
pub const SMALLEST_DIVISOR: u32 = 1024;
/// The callings in a race of full size.
pub const FULL_CALLINGS: u32 = *race::OFFICIAL_CALLINGS.end() as u32;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// The official examples and the systematic and random small cases, smallest first. Those with
/// [built-in names](BUILT_IN_NAMES) come last, so that a plain mistake gets a plain example.
pub fn small(problem: Problem) -> Vec<Case> {
    let mut cases = problem.examples();
    match problem {
        Problem::Chain => cases.extend(chains::all().into_iter().map(Case::Chain)),
        Problem::Race => cases.extend(races::all().into_iter().map(Case::Race)),
    }
    let mut seen = FxHashSet::default();
    cases.retain(|case| seen.insert(arguments(case)));
    cases.sort_by_key(|case| (built_in_name(case).is_some(), case.size()));
    cases
}

/// The first word or player in `case` that is one of the [`BUILT_IN_NAMES`].
pub fn built_in_name(case: &Case) -> Option<&str> {
    let items = match case {
        Case::Chain(case) => &case.words,
        Case::Race(case) => &case.players,
    };
    items.iter().find(|item| BUILT_IN_NAMES.contains(item))
}

/// The largest race that the constraints allow, with both lists divided by `divisor`.
pub fn large(pattern: Pattern, divisor: u32) -> Recipe {
    Recipe {
        players: *race::OFFICIAL_PLAYERS.end() as u32 / divisor,
        callings: FULL_CALLINGS / divisor,
        pattern,
        seed: divisor,
    }
}

pub(super) fn generate(recipe: Recipe) -> Case {
    let case = recipe.generate();
    Case::Race(case.expect("the official constraints are inside the hard limits"))
}

/// Every sequence of `length` numbers below `base`.
fn sequences(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..base.pow(length as u32)).map(move |number| {
        let shifted = iter::successors(Some(number), |rest| Some(rest / base));
        shifted.map(|rest| rest % base).take(length).collect()
    })
}

/// `length` letters, each drawn from `alphabet`.
fn letters(random: &mut Random, alphabet: &str, length: usize) -> String {
    let draw = || char::from(alphabet.as_bytes()[random.below(alphabet.len())]);
    iter::repeat_with(draw).take(length).collect()
}
