//! The three rules, and the first word that breaks any.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Items, Note, text};

/// A way for a word to be out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// It has one letter.
    TooShort,
    /// It was said before.
    Repeat,
    /// It does not begin with the last letter of the word before it.
    Mismatch,
}

impl Rule {
    /// All three rules.
    pub const ALL: [Self; 3] = [Self::TooShort, Self::Repeat, Self::Mismatch];

    /// The rule whose [`id`](Self::id) this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.id() == id)
    }

    /// The name used in links and in the page's hooks.
    pub fn id(self) -> &'static str {
        match self {
            Self::TooShort => "too-short",
            Self::Repeat => "repeat",
            Self::Mismatch => "mismatch",
        }
    }
}

/// A word that is out, with every rule that it breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Out {
    /// The word's index.
    pub index: usize,
    /// Whether it has one letter.
    pub too_short: bool,
    /// The index of its first use, if it is a repeat.
    pub repeats: Option<usize>,
    /// Whether it fails to link to the word before it.
    pub mismatch: bool,
}

impl Out {
    /// The rules that it breaks. There is at least one.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |rule| match rule {
            Rule::TooShort => self.too_short,
            Rule::Repeat => self.repeats.is_some(),
            Rule::Mismatch => self.mismatch,
        })
    }
}

pub(super) fn first_out(words: &Items) -> Option<Out> {
    outs(words).next()
}

/// Every word that breaks a rule, as if the game went on regardless.
pub(super) fn outs(words: &Items) -> impl Iterator<Item = Out> {
    let mut first_use = FxHashMap::default();
    let mut needed = None;
    words
        .iter()
        .map(text::fold)
        .enumerate()
        .filter_map(move |(index, word)| {
            let too_short = word.chars().nth(1).is_none();
            let mismatch = needed.is_some_and(|letter| !word.starts_with(letter));
            needed = word.chars().next_back();
            let first = *first_use.entry(word).or_insert(index);
            let out = Out {
                index,
                too_short,
                repeats: (first < index).then_some(first),
                mismatch,
            };
            out.rules().next().map(|_| out)
        })
}

/// The note for the first link or repeat, up to the word that is out, that needed case ignored.
pub(super) fn case_folded(words: &Items, out: Option<Out>) -> Option<Note> {
    let played = out.map_or(words.len(), |out| out.index + 1);
    let link = (1..played)
        .map(|index| (index, index - 1))
        .find(|&(index, before)| {
            let (first, last) = (
                words[index].chars().next(),
                words[before].chars().next_back(),
            );
            first != last && first.map(text::fold_letter) == last.map(text::fold_letter)
        });
    let repeat = out.and_then(|out| Some((out.index, out.repeats?)));
    let (given, matched) = link.or(repeat.filter(|&(index, first)| words[index] != words[first]))?;
    Some(Note::CaseFolded {
        given: words[given].into(),
        matched: words[matched].into(),
    })
}
