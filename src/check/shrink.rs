//! The cases that are a little smaller than a failing one.

use std::{iter, ops::Range};

use rustc_hash::FxHashMap;

use super::plan;
use crate::{
    Case, Items, chain,
    race::{self, Standings},
};

/// Smaller cases inside the official constraints, boldest cut first. Among them is every such case
/// that dropping a single item leaves.
pub(super) fn smaller(case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
    match case {
        Case::Chain(case) => Box::new(
            smaller_chains(case)
                .filter(|case| case.outside_constraints().is_none())
                .map(Case::Chain),
        ),
        Case::Race(case) => Box::new(
            smaller_races(case)
                .filter(|case| case.outside_constraints().is_none())
                .map(Case::Race),
        ),
    }
}

fn smaller_chains(case: &chain::Case) -> impl Iterator<Item = chain::Case> {
    let length = case.words.len();
    // Only a cut between matching letters keeps the chain whole, so every cut is tried.
    let cuts = (1..length)
        .rev()
        .flat_map(move |width| (0..=length - width).map(move |start| start..start + width));
    let fewer_people = (1..case.n).map(|n| chain::Case::new(n, case.words.iter()));
    fewer_people.chain(cuts.map(move |cut| {
        let n = case.n.min((length - cut.len()) as u32);
        chain::Case::new(n, without(&case.words, cut))
    }))
}

fn smaller_races(case: &race::Case) -> impl Iterator<Item = race::Case> {
    let race::Case { players, callings } = case;
    let longest = players.len().max(callings.len());
    let widths = iter::successors(Some(longest.next_power_of_two() / 2), |width| {
        (*width > 1).then_some(width / 2)
    });
    let cut_races = widths.flat_map(move |width| {
        let fewer_callings =
            cuts(callings.len(), width).map(|cut| playable(players.iter(), without(callings, cut)));
        let fewer_players =
            cuts(players.len(), width).map(|cut| playable(without(players, cut), callings.iter()));
        fewer_callings.chain(fewer_players)
    });
    with_fewest_players(case).into_iter().chain(cut_races)
}

/// As many callings among the fewest players allowed. No cut gets there when the number of callings
/// is what matters, because cutting a player cuts their callings too.
fn with_fewest_players(case: &race::Case) -> Option<race::Case> {
    let fewest = *race::OFFICIAL_PLAYERS.start();
    let run = race::Run::new(case.clone()).ok()?;
    let players: Vec<_> = case.players.iter().take(fewest).collect();
    let overtaken = run
        .places()
        .iter()
        .map(|&place| (place as usize - 1) % (fewest - 1));
    (case.players.len() > fewest).then(|| plan::overtaking(&players, overtaken))
}

/// `0..length` in pieces of `width`, last piece first.
fn cuts(length: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..length).step_by(width).rev();
    starts.map(move |start| start..length.min(start + width))
}

fn without(items: &Items, cut: Range<usize>) -> impl Iterator<Item = &str> {
    items
        .iter()
        .take(cut.start)
        .chain(items.iter().skip(cut.end))
}

/// The race without the callings that a cut has made impossible: of the leader, or of nobody.
fn playable<'a>(
    players: impl Iterator<Item = &'a str>,
    callings: impl Iterator<Item = &'a str>,
) -> race::Case {
    let players: Vec<_> = players.collect();
    let runners: FxHashMap<_, _> = players.iter().copied().zip(0..).collect();
    let mut standings = Standings::new(players.len());
    let callings = callings.filter(|name| {
        let runner = runners.get(name);
        runner.is_some_and(|&runner| standings.overtake(runner).is_some())
    });
    race::Case::new(&players, callings)
}
