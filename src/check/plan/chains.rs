//! Word chains that bring out the usual mistakes.

use super::{ALPHABET, BUILT_IN_NAMES, letters, sequences};
use crate::{
    chain::{Case, OFFICIAL_LETTERS, OFFICIAL_MAX_WORDS, OFFICIAL_PEOPLE},
    random::Random,
};

/// A way for a word to be out.
#[derive(Clone, Copy)]
enum Slip {
    Mismatch,
    /// Says the word at this index again, and links.
    Repeat(usize),
}

/// What the words look like.
#[derive(Clone, Copy)]
enum Style {
    Pronounceable,
    /// Of two letters only, so that words contain and rearrange one another.
    Similar,
    Shortest,
    Longest,
}

pub(super) fn all() -> Vec<Case> {
    let mut random = Random::new(12_981);
    let mut cases = every_tiny_game();
    for n in OFFICIAL_PEOPLE {
        cases.extend(one_slip_at_each_seat(&mut random, n));
    }
    cases.extend((0..300).map(|_| random_game(&mut random)));
    for name in BUILT_IN_NAMES {
        cases.extend(games_with(&mut random, name));
    }
    cases
}

/// Every order of four words that begin and end with "t" or "d" in each of the four ways.
fn every_tiny_game() -> Vec<Case> {
    const WORDS: [&str; 4] = ["tent", "toad", "dot", "dread"];
    let game = |n, picks: Vec<usize>| Case::new(n, picks.into_iter().map(|pick| WORDS[pick]));
    [(2, 2), (2, 3), (3, 3), (2, 4)]
        .into_iter()
        .flat_map(|(n, length)| sequences(WORDS.len(), length).map(move |picks| game(n, picks)))
        .collect()
}

/// For each seat of the first rounds, the tenth round and the very last word: nobody out, and each
/// kind of slip there, with the game ending at once or a little later.
fn one_slip_at_each_seat(random: &mut Random, n: usize) -> Vec<Case> {
    let late = [9 * n, 10 * n, OFFICIAL_MAX_WORDS - 1];
    let mut cases = Vec::new();
    for at in (1..=2 * n + 1).chain(late.into_iter().filter(|&at| at < OFFICIAL_MAX_WORDS)) {
        let repeated = [0, at - 1, random.below(at)][at % 3];
        let variants = [
            (None, 0),
            (Some(Slip::Mismatch), 0),
            (Some(Slip::Repeat(repeated)), 0),
            (Some(Slip::Mismatch), 1 + random.below(n)),
            (Some(Slip::Repeat(random.below(at))), 1 + random.below(n)),
        ];
        for (slip, after) in variants {
            let length = (at + 1 + after).clamp(n, OFFICIAL_MAX_WORDS);
            let slip = slip.map(|slip| (at, slip));
            let words = chain(random, Style::Pronounceable, length, slip.as_slice());
            cases.push(Case::new(n as u32, words));
        }
    }
    cases
}

/// A game with up to three slips, of which only the first counts.
fn random_game(random: &mut Random) -> Case {
    let (style, spare) = match random.below(10) {
        0 => (Style::Longest, 4),
        1 | 2 => (Style::Shortest, 12),
        3..=5 => (Style::Similar, 12),
        _ => (Style::Pronounceable, 30),
    };
    let n = OFFICIAL_PEOPLE.start() + random.below(OFFICIAL_PEOPLE.count());
    let length = n + random.below(spare);
    let slips: Vec<_> = (0..random.below(4))
        .map(|_| {
            let at = 1 + random.below(length - 1);
            let kinds = [Slip::Mismatch, Slip::Repeat(random.below(at))];
            (at, kinds[random.below(kinds.len())])
        })
        .collect();
    Case::new(n as u32, chain(random, style, length, &slips))
}

/// Games in which `word` is said first, said second, and said twice.
fn games_with(random: &mut Random, word: &str) -> [Case; 3] {
    let link = random.word(word.chars().next_back()) + &word[..1];
    [
        Case::new(2, [word, &link]),
        Case::new(2, [&link, word]),
        Case::new(2, [word, &link, word]),
    ]
}

/// Words that follow the rules, except for the slips at their indexes.
fn chain(random: &mut Random, style: Style, length: usize, slips: &[(usize, Slip)]) -> Vec<String> {
    let slip_at = |index| slips.iter().find(|slip| slip.0 == index).map(|slip| slip.1);
    let mut words: Vec<String> = Vec::with_capacity(length);
    for index in 0..length {
        if let Some(Slip::Repeat(original)) = slip_at(index) {
            words.push(words[original].clone());
            continue;
        }
        let needed = words.last().and_then(|word| word.chars().next_back());
        let must_link = slip_at(index).is_none();
        let fresh = loop {
            let mut word = style.word(random, needed.filter(|_| must_link));
            if let Some(Slip::Repeat(original)) = slip_at(index + 1) {
                let link = words.get(original).unwrap_or(&word)[..1].to_owned();
                word.replace_range(word.len() - 1.., &link);
            }
            // Two-letter words can run out.
            while words.contains(&word) && word.len() < *OFFICIAL_LETTERS.end() {
                word.insert(1, 'a');
            }
            if must_link || word.chars().next() != needed {
                break word;
            }
        };
        words.push(fresh);
    }
    words
}

impl Style {
    fn word(self, random: &mut Random, first: Option<char>) -> String {
        let (alphabet, length) = match self {
            Self::Pronounceable => return random.word(first),
            Self::Similar => ("an", 2 + random.below(4)),
            Self::Shortest => (ALPHABET, *OFFICIAL_LETTERS.start()),
            Self::Longest => (ALPHABET, *OFFICIAL_LETTERS.end()),
        };
        let rest = letters(random, alphabet, length);
        first.into_iter().chain(rest.chars()).take(length).collect()
    }
}
