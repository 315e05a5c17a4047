//! Makes chains from a seed. Links depend on its exact output: see `docs/links.md`.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Case, Rule};
use crate::{Fault, limits::Limit, random::Random};

/// Settings and a seed for a generated chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// How many people play.
    pub n: u32,
    /// How many words there are.
    pub words: u32,
    /// The one rule that is broken, if any.
    pub breaks: Option<Rule>,
    /// Which word breaks it, counted from 1. It is moved to the nearest word that can.
    pub at: u32,
    /// The seed.
    pub seed: u32,
}

impl Recipe {
    /// The chain.
    ///
    /// # Errors
    /// `too-large` if there are too many words.
    pub fn generate(self) -> Result<Case, Fault> {
        let length = self.words as usize;
        Limit::Words.check(length)?;
        let earliest = usize::from(self.breaks != Some(Rule::TooShort));
        let culprit = (self.at as usize)
            .min(length)
            .saturating_sub(1)
            .max(earliest);

        let mut random = Random::new(self.seed);
        let original = random.below(culprit);
        let mut used = FxHashSet::default();
        let mut words: Vec<String> = Vec::with_capacity(length);
        while words.len() < length {
            let index = words.len();
            let needed = words.last().and_then(|word| word.chars().next_back());
            let mut word = random.word(needed);
            match self.breaks {
                Some(Rule::Repeat) if index == culprit => {
                    words.push(words[original].clone());
                    continue;
                }
                // The repeat must link, or it would break two rules.
                Some(Rule::Repeat) if index + 1 == culprit => {
                    let link = words.get(original).unwrap_or(&word).chars().next();
                    word.extend(link);
                }
                Some(Rule::TooShort) if index == culprit => word.truncate(1),
                Some(Rule::Mismatch) if index == culprit => {
                    word = random.word(None);
                    if word.chars().next() == needed {
                        continue;
                    }
                }
                _ => {}
            }
            if used.insert(word.clone()) {
                words.push(word);
            }
        }
        Ok(Case::new(self.n, words))
    }
}
