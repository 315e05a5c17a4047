use baton::{
    Case, Items, Problem, chain,
    check::{Failure, LineCost, Mode, Outcome, Rejection, Remark, Trial, Verdict, plan},
    race,
};

use crate::runner::{answer, check, is_official, right};

fn failure(problem: Problem, code: &str, solution: impl FnMut(&Case, Mode) -> Trial) -> Failure {
    match check(problem, code, solution).verdict {
        Verdict::Failed(failure) => failure,
        other => panic!("expected a failure, got {other:?}"),
    }
}

fn one_item_short(case: &Case) -> Vec<Case> {
    fn each_drop(items: &Items) -> impl Iterator<Item = Vec<&str>> {
        (0..items.len()).map(|index| {
            let mut rest = items.to_vec();
            rest.remove(index);
            rest
        })
    }
    match case {
        Case::Chain(case) => each_drop(&case.words)
            .map(|words| Case::Chain(chain::Case::new(case.n, words)))
            .collect(),
        Case::Race(race::Case { players, callings }) => each_drop(players)
            .map(|players| race::Case::new(players, callings.iter()))
            .chain(each_drop(callings).map(|rest| race::Case::new(players.iter(), rest)))
            .map(Case::Race)
            .collect(),
    }
}

/// The input that is reported for a solution that is wrong exactly where `is_wrong` holds.
fn smallest(problem: Problem, is_wrong: impl Fn(&Case) -> bool) -> Case {
    let found = failure(problem, "", |case, mode| {
        if mode != Mode::Reference && is_wrong(case) {
            Trial::new(Outcome::Returned("[]".into()), 0.0)
        } else {
            right(case, 0.0)
        }
    });
    assert!(found.minimal && is_official(&found.case) && is_wrong(&found.case));
    assert_eq!(found.expected.to_json(), answer(&found.case));
    let mut shorter = one_item_short(&found.case).into_iter();
    assert_eq!(
        shorter.find(|case| is_official(case) && is_wrong(case)),
        None
    );
    found.case
}

fn smallest_chain(is_wrong: impl Fn(&chain::Run) -> bool) -> Case {
    smallest(
        Problem::Chain,
        |case| matches!(case, Case::Chain(case) if is_wrong(&chain::Run::new(case.clone()).unwrap())),
    )
}

fn smallest_race(is_wrong: impl Fn(&race::Case) -> bool) -> Case {
    smallest(
        Problem::Race,
        |case| matches!(case, Case::Race(case) if is_wrong(case)),
    )
}

#[test]
fn a_chain_is_shrunk_to_what_the_mistake_needs() {
    let sizes = [
        smallest_chain(|run| run.out().is_none()),
        smallest_chain(|run| run.out().is_some_and(|out| out.repeats == Some(0))),
        smallest_chain(|run| run.answer()[0] == 10),
        smallest_chain(|run| run.answer()[1] >= 10),
        smallest_chain(|run| run.case().words.iter().any(|word| word.len() == 50)),
        smallest_chain(|run| run.case().words.iter().any(|word| word == "constructor")),
        smallest_chain(|run| run.case().words.len() > 70),
    ];
    assert_eq!(sizes.map(|case| case.size()), [2, 2, 10, 19, 2, 2, 71]);
}

#[test]
fn a_race_is_shrunk_to_what_the_mistake_needs() {
    let sizes = [
        smallest_race(|_| true),
        smallest_race(|case| case.players.len() > 10),
        smallest_race(|case| case.callings.iter().any(|name| name == "length")),
        smallest_race(|case| case.players.len() > 256),
        smallest_race(|case| case.callings.len() > 300),
    ];
    assert_eq!(sizes.map(|case| case.size()), [7, 13, 7, 259, 306]);
}

#[test]
fn shrinking_a_huge_failure_gives_up_and_says_so() {
    let found = failure(Problem::Race, "", |case, _| match case {
        Case::Race(race) if race.players.len() > 10_000 => {
            Trial::new(Outcome::Returned("[]".into()), 100.0)
        }
        _ => right(case, 100.0),
    });
    assert!(!found.minimal && is_official(&found.case));
}

#[test]
fn an_endless_loop_is_named_rather_than_what_it_contains() {
    let code = "for a in b: pass\ndef next():\n  for c in d: pass\nwhile e:\n  next()";
    let lines = [(1, 3), (3, 9000), (4, 3000), (5, 3000)].map(|(line, hits)| LineCost {
        line,
        hits,
        milliseconds: 1.0,
    });
    let found = failure(Problem::Chain, code, |case, _| Trial {
        lines: lines.into(),
        ..right(case, if case.size() > 2 { f64::INFINITY } else { 0.0 })
    });
    assert_eq!(
        (found.outcome, found.line, found.case.size()),
        (Outcome::TimedOut, Some(4), 3)
    );
}

#[test]
fn a_stall_of_the_machine_is_not_an_endless_loop() {
    let mut runs = 0;
    let report = check(Problem::Chain, "", |case, _| {
        runs += 1;
        right(case, if runs == 100 { 60_000.0 } else { 0.0 })
    });
    let passed = Verdict::Passed {
        cases: plan::small(Problem::Chain).len(),
        timings: Vec::new(),
    };
    assert_eq!(report.verdict, passed);
}

#[test]
fn a_solution_that_dawdles_on_every_case_gets_fewer_of_them() {
    let mut spent_ms = 0.0;
    let report = check(Problem::Chain, "", |case, _| {
        spent_ms += 1500.0;
        right(case, 1500.0)
    });
    assert_eq!(
        (report.verdict.id(), report.remarks),
        ("passed", vec![Remark::Thinned])
    );
    assert!(spent_ms < 30_000.0);
}

#[test]
fn a_missing_module_is_not_held_against_the_solution() {
    let report = check(Problem::Race, "", |_, _| {
        Trial::new(Outcome::MissingModule("numpy".into()), 0.0)
    });
    assert_eq!(
        report.verdict,
        Verdict::Invalid(Rejection::MissingModule("numpy".into()))
    );
}
