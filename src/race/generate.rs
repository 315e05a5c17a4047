//! Makes races from a seed. Links depend on its exact output: see `docs/links.md`.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Case;
use crate::{Fault, Items, limits::Limit, random::Random};

/// Who gets called in a generated race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// Anyone but the leader.
    Random,
    /// Always the last runner, whom a linear search reaches last.
    Worst,
    /// The last runner, until they lead; then whoever is last by then.
    Comeback,
}

impl Pattern {
    /// All three patterns.
    pub const ALL: [Self; 3] = [Self::Random, Self::Worst, Self::Comeback];

    /// The pattern whose [`id`](Self::id) this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.id() == id)
    }

    /// The name used in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Worst => "worst",
            Self::Comeback => "comeback",
        }
    }
}

/// Settings and a seed for a generated race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// How many players there are. An overtake takes two, so fewer are raised to that.
    pub players: u32,
    /// How many callings there are.
    pub callings: u32,
    /// Who gets called.
    pub pattern: Pattern,
    /// The seed.
    pub seed: u32,
}

impl Recipe {
    /// The race, which is always valid.
    ///
    /// # Errors
    /// `too-large` if there are too many players or callings.
    pub fn generate(self) -> Result<Case, Fault> {
        let size = self.players.max(2) as usize;
        Limit::Players.check(size)?;
        Limit::Callings.check(self.callings as usize)?;

        let mut random = Random::new(self.seed);
        let mut taken = FxHashSet::default();
        let names = std::iter::repeat_with(|| random.word(None));
        let players: Items = names
            .filter(|name| taken.insert(name.clone()))
            .take(size)
            .collect();

        let mut order = players.to_vec();
        let last = size - 1;
        let call = |index: usize| {
            let place = match self.pattern {
                Pattern::Random => 1 + random.below(last),
                Pattern::Worst => last,
                Pattern::Comeback => last - index % last,
            };
            order.swap(place - 1, place);
            order[place - 1]
        };
        let callings = (0..self.callings as usize).map(call).collect();
        Ok(Case { players, callings })
    }
}
