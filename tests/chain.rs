//! The word chain, through the public API.

mod common;

use baton::{
    Note,
    chain::{self, Case, Recipe, Rule, Run, Solution},
};
use proptest::{collection::vec, prelude::*};

const SOLVERS: [Option<Solution>; 3] = [None, Some(Solution::TurnMap), Some(Solution::TurnFormula)];

fn case(n: u32, words: &str) -> Case {
    Case::new(n, words.split_whitespace())
}

fn answers(case: &Case) -> [[u32; 2]; 3] {
    SOLVERS.map(|solver| case.solve(solver).unwrap().answer)
}

/// The statement, followed literally: people take turns round a table.
fn reference(n: u32, words: &[String]) -> [u32; 2] {
    let (mut person, mut turn) = (1, 1);
    for (index, word) in words.iter().enumerate() {
        let said = &words[..index];
        if word.len() == 1
            || said.contains(word)
            || said.last().is_some_and(|last| !last.ends_with(&word[..1]))
        {
            return [person, turn];
        }
        (person, turn) = if person == n {
            (1, turn + 1)
        } else {
            (person + 1, turn)
        };
    }
    [0, 0]
}

#[test]
fn every_solver_gives_the_official_answers() {
    assert_eq!(
        chain::examples().map(|case| answers(&case)),
        [[[3, 3]; 3], [[0, 0]; 3], [[1, 3]; 3]]
    );
}

#[test]
fn every_solver_agrees_on_edge_cases() {
    for (case, answer) in [
        (case(2, ""), [0, 0]),
        (case(1, "oak kit oak"), [1, 3]),
        (case(2, "Oak Kit toe echo OAK"), [1, 3]),
        (case(2, "기차 \u{110e}\u{1161}표 표범 사자"), [2, 2]),
        (case(1_000_000, "aa aa"), [2, 1]),
    ] {
        assert_eq!(answers(&case), [answer; 3], "{case:?}");
    }
}

#[test]
fn the_solutions_differ_from_the_rules_on_one_letter_words() {
    assert_eq!(answers(&case(2, "a ant")), [[1, 1], [0, 0], [0, 0]]);
    assert_eq!(answers(&case(2, "tea a ant")), [[2, 1], [2, 1], [0, 0]]);
}

#[test]
fn every_broken_rule_is_reported() {
    let rules = |words| {
        Run::new(case(2, words))
            .unwrap()
            .out()
            .unwrap()
            .rules()
            .collect::<Vec<_>>()
    };
    assert_eq!(rules("oak kit oak"), [Rule::Repeat, Rule::Mismatch]);
    assert_eq!(rules("oak x"), [Rule::TooShort, Rule::Mismatch]);
}

#[test]
fn case_is_noted_only_where_it_changed_a_match() {
    let folded = |words| {
        case(2, words)
            .solve(None)
            .unwrap()
            .notes
            .iter()
            .map(Note::code)
            .any(|code| code == "case-folded")
    };
    assert_eq!(
        ["Oak kit", "oak Kit", "Oak kilo oak", "oak bad Dog"].map(folded),
        [false, true, true, false]
    );
}

#[test]
fn faults_name_their_item() {
    let fault = |case: Case| {
        case.solve(None)
            .map_err(|fault| (fault.code(), fault.index()))
            .unwrap_err()
    };
    assert_eq!(fault(case(0, "oak")), ("bad-n", None));
    assert_eq!(fault(case(1_000_001, "oak")), ("too-large", None));
    assert_eq!(
        fault(Case::new(2, ["oak", "oak", ""])),
        ("empty-item", Some(2))
    );
    assert_eq!(
        fault(Case::new(2, ["가".repeat(200), "가".repeat(201)])),
        ("too-large", Some(1))
    );
}

#[test]
fn n_is_read_as_typed() {
    let read = [" 3 ", "3.0", "", "0", "-2", "2.5", "two", "99999999999"]
        .map(|n| chain::parse_n(n).map_err(|fault| fault.code()));
    assert_eq!(
        read,
        [
            Ok(3),
            Ok(3),
            Err("missing-n"),
            Err("bad-n"),
            Err("bad-n"),
            Err("bad-n"),
            Err("bad-n"),
            Err("too-large")
        ]
    );
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn the_default_follows_the_reference(n in 1..6u32, words in vec("a|[ab]{2}|a[a-z]a|a[a-z]{2}a", 0..15)) {
        prop_assert_eq!(Case::new(n, &words).solve(None).unwrap().answer, reference(n, &words));
    }

    #[test]
    fn all_follow_the_reference_without_one_letter_words(n in 1..12u32, words in vec("a[a-z]{1,2}a|a[a-z]a|a[a-z][ab]", 0..30)) {
        prop_assert_eq!(answers(&Case::new(n, &words)), [reference(n, &words); 3]);
    }

    #[test]
    fn a_generated_chain_breaks_only_the_chosen_rule(words in 2..80u32, at in 2..80u32, rule in 0..4usize, seed: u32) {
        let breaks = Rule::ALL.get(rule).copied();
        let case = Recipe { n: 3, words, breaks, at, seed }.generate().unwrap();
        prop_assert_eq!(case.words.len(), words as usize);
        let out = Run::new(case).unwrap().out().map(|out| (out.index + 1, out.rules().collect()));
        prop_assert_eq!(out, breaks.map(|rule| (at.min(words) as usize, vec![rule])));
    }
}
