use std::collections::BTreeSet;

use baton::{Case, Problem, chain, check::plan, race};

use crate::runner::is_official;

#[test]
fn every_case_is_inside_the_official_constraints() {
    let small = Problem::ALL.into_iter().flat_map(plan::small);
    let large = plan::LARGE_PATTERNS
        .into_iter()
        .flat_map(|pattern| [plan::SMALLEST_DIVISOR, 1].map(|by| plan::large(pattern, by)))
        .map(|recipe| Case::Race(recipe.generate().unwrap()));
    assert_eq!(small.chain(large).find(|case| !is_official(case)), None);
}

#[test]
fn the_examples_are_included_and_the_smallest_come_first() {
    for problem in Problem::ALL {
        let cases = plan::small(problem);
        assert!(problem.examples().iter().all(|case| cases.contains(case)));
        let plain = cases
            .iter()
            .take_while(|case| plan::built_in_name(case).is_none());
        assert!(plain.is_sorted_by_key(Case::size));
    }
}

#[test]
fn the_chains_reach_every_bound() {
    let runs: Vec<_> = plan::small(Problem::Chain)
        .into_iter()
        .map(|case| match case {
            Case::Chain(case) => chain::Run::new(case).unwrap(),
            Case::Race(_) => unreachable!(),
        })
        .collect();
    let seats: BTreeSet<_> = runs
        .iter()
        .map(|run| (run.case().n, run.answer()))
        .collect();
    for n in 2..=10 {
        assert!(seats.contains(&(n, [0, 0])));
        assert!((1..=n).all(|person| seats.contains(&(n, [person, 2]))));
        assert!(seats.contains(&(n, [1, 10])));
    }
    assert!(seats.contains(&(2, [2, 50])));
    let words = runs.iter().flat_map(|run| run.case().words.iter());
    let lengths: BTreeSet<_> = words.map(str::len).collect();
    assert_eq!((lengths.first(), lengths.last()), (Some(&2), Some(&50)));
}

#[test]
fn the_largest_race_is_the_official_maximum() {
    let recipe = plan::large(race::Pattern::Worst, 1);
    assert_eq!((recipe.players, recipe.callings), (50_000, 1_000_000));
}
