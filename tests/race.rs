//! The running race, through the public API.

mod common;

use baton::{
    Items, Lang, Note,
    race::{self, Case, Pattern, Recipe, Run, Solution},
};
use proptest::{collection::vec, prelude::*};

fn solvers() -> impl Iterator<Item = Option<Solution>> {
    Solution::ALL.map(Some).into_iter().chain([None])
}

fn case(players: &str, callings: &str) -> Case {
    Case::new(players.split_whitespace(), callings.split_whitespace())
}

fn joined(names: &Items) -> String {
    names.to_vec().join(" ")
}

/// The final order, or the index of the first calling that cannot be played.
fn reference(case: &Case) -> Result<Items, usize> {
    let mut order = case.players.to_vec();
    for (index, name) in case.callings.iter().enumerate() {
        let place = order
            .iter()
            .position(|&player| player == name)
            .filter(|&place| place > 0)
            .ok_or(index)?;
        order.remove(place);
        order.insert(place - 1, name);
    }
    Ok(order.into_iter().collect())
}

#[test]
fn the_official_example_plays_step_by_step() {
    let [example] = race::examples();
    let run = Run::new(example).unwrap();
    assert_eq!(
        [0, 1, 2, 3, 4].map(|step| joined(&run.names_at(step))),
        [
            "mumu soe poe kai mine",
            "mumu soe kai poe mine",
            "mumu kai soe poe mine",
            "mumu kai soe mine poe",
            "mumu kai mine soe poe"
        ]
    );
    assert_eq!(Solution::Swap.cost(&run).comparisons, 16);
    assert_eq!(run.notes(), []);
}

#[test]
fn every_solver_agrees_on_edge_cases() {
    for (case, answer, folded) in [
        (case("", ""), "", false),
        (case("ada bram", ""), "ada bram", false),
        (case("Ada Bram Cleo", "cleo"), "Ada Cleo Bram", true),
        (case("bo Ada ada", "ada"), "bo ada Ada", false),
        (case("나 \u{1100}\u{1161}", "가"), "가 나", false),
    ] {
        for solver in solvers() {
            let solved = case.solve(solver).unwrap();
            assert_eq!(joined(&solved.answer), answer);
            assert_eq!(
                solved
                    .notes
                    .iter()
                    .map(Note::code)
                    .any(|code| code == "case-folded"),
                folded
            );
        }
    }
}

#[test]
fn every_solver_reports_the_same_fault() {
    for (case, code, index) in [
        (case("ada bram ada", "bram"), "duplicate-player", 2),
        (case("ada bram", "bram bram"), "leader-called", 1),
        (case("ada bram", "bram zed"), "unknown-player", 1),
        (case("bo Ada ada", "ADA"), "unknown-player", 0),
        (Case::new(["ada", ""], ["ada"]), "empty-item", 1),
        (Case::new(["ada", "bram"], ["bram", ""]), "empty-item", 1),
        (Case::new(["ada"], ["a".repeat(201)]), "too-large", 0),
    ] {
        for solver in solvers() {
            let fault = case.solve(solver).unwrap_err();
            assert_eq!(
                (fault.code(), fault.index()),
                (code, Some(index)),
                "{case:?}"
            );
        }
    }
}

#[test]
fn a_race_plays_up_to_a_misspelt_calling_and_suggests_the_name() {
    let run = Run::new(case("ada bram cleo", "cleo brma ada")).unwrap();
    assert_eq!(run.steps(), 1);
    assert_eq!(
        run.fault().unwrap().message(Lang::En),
        "Item 2 of callings: “brma” is not among the players. Did you mean “bram”?"
    );
}

#[test]
fn the_largest_official_race_is_right() {
    let case = Recipe {
        players: 50_000,
        callings: 1_000_000,
        pattern: Pattern::Random,
        seed: 7,
    }
    .generate()
    .unwrap();
    let solved = case.solve(None).unwrap();
    assert_eq!(solved.notes, []);
    assert_ne!(solved.answer, case.players);
    assert_eq!(solved, case.solve(Some(Solution::TwoMaps)).unwrap());
    assert_eq!(solved.answer, Run::new(case).unwrap().names_at(1_000_000));
}

#[test]
fn the_worst_cost_is_that_of_the_worst_race() {
    let recipe = Recipe {
        players: 50_000,
        callings: 1_000_000,
        pattern: Pattern::Worst,
        seed: 7,
    };
    let run = Run::new(recipe.generate().unwrap()).unwrap();
    assert_eq!(
        Solution::ALL.map(Solution::worst_cost),
        Solution::ALL.map(|solution| solution.cost(&run))
    );
}

#[test]
fn steps_around_a_checkpoint_are_right() {
    let case = Recipe {
        players: 9,
        callings: 3072,
        pattern: Pattern::Random,
        seed: 1,
    }
    .generate()
    .unwrap();
    let run = Run::new(case.clone()).unwrap();
    for step in [0, 1023, 1024, 1025, 2500, 3072] {
        let prefix = Case::new(case.players.iter(), case.callings.iter().take(step));
        assert_eq!(Ok(run.names_at(step)), reference(&prefix));
    }
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn all_follow_the_reference_on_valid_races(players in 2..40u32, callings in 0..200u32, pattern in 0..3usize, seed: u32) {
        let case = Recipe { players, callings, pattern: Pattern::ALL[pattern], seed }.generate().unwrap();
        for solver in solvers() {
            prop_assert_eq!(Ok(case.solve(solver).unwrap().answer), reference(&case));
        }
    }

    #[test]
    fn numbered_callings_follow_the_reference(called in vec(0..7u32, 0..8)) {
        let names = ["a", "b", "c", "d", "e", "f", "stranger"];
        let case = Case::new(&names[..6], called.iter().map(|&runner| names[runner as usize]));
        prop_assert_eq!(race::order_after(&case.players, &called), reference(&case).ok());
    }

    #[test]
    fn all_stop_where_the_reference_does(callings in vec("[a-g]", 0..8)) {
        let case = Case::new(["a", "b", "c", "d", "e", "f"], callings);
        for solver in solvers() {
            let outcome = case.solve(solver).map(|solved| solved.answer).map_err(|fault| fault.index().unwrap());
            prop_assert_eq!(outcome, reference(&case));
        }
    }
}
