//! The ways in which text can be unreadable.

use serde::{Deserialize, Serialize};

use crate::{Lang, tr};

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Snag {
    /// Nothing in the text looks like an input.
    NoCase,
}

impl Snag {
    /// The cause as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoCase => tr!(lang, "입력값을 찾지 못했어요.", "No input was found."),
        }
    }
}
