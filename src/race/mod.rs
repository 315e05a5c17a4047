//! The running race: at each calling, that runner overtakes the one just ahead.

mod generate;
mod map_array;
mod roster;
mod run;
mod slice;
mod solution;
mod standings;
mod swap;
mod two_maps;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use generate::{Pattern, Recipe};
pub use run::Run;
pub use solution::Solution;
pub use standings::Standings;

use crate::{Fault, Items, Note, Solved, fault::List, limits::Limit, note::Breach};
use roster::Roster;

/// The numbers of players that the statement allows.
pub const OFFICIAL_PLAYERS: RangeInclusive<usize> = 5..=50_000;
/// The numbers of callings that the statement allows.
pub const OFFICIAL_CALLINGS: RangeInclusive<usize> = 2..=1_000_000;
/// The name lengths that the statement allows.
pub const OFFICIAL_LETTERS: RangeInclusive<usize> = 3..=10;

/// An input to the running race, not yet validated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The starting order, leader first.
    pub players: Items,
    /// Who is called, in order.
    pub callings: Items,
}

impl Case {
    /// A case of these players and callings.
    pub fn new(
        players: impl IntoIterator<Item: AsRef<str>>,
        callings: impl IntoIterator<Item: AsRef<str>>,
    ) -> Self {
        Self {
            players: players.into_iter().collect(),
            callings: callings.into_iter().collect(),
        }
    }

    /// The final order. With no `solution` the fastest solver runs; all give the same answer.
    ///
    /// # Errors
    /// `empty-item`, `duplicate-player`, `unknown-player`, `leader-called` or `too-large`.
    pub fn solve(&self, solution: Option<Solution>) -> Result<Solved<Items>, Fault> {
        let mut callings = Vec::new();
        let played = self.play(|runner, _, _| {
            if solution.is_some() {
                callings.push(&self.players[runner as usize]);
            }
        })?;
        if let Some(fault) = played.fault {
            return Err(fault);
        }
        let answer = match solution {
            None => names(&self.players, played.standings.order()),
            Some(solution) => solution
                .run(&self.players.to_vec(), &callings)
                .into_iter()
                .collect(),
        };
        Ok(Solved {
            answer,
            notes: played.notes,
        })
    }

    /// The note on the official constraints that this case does not meet.
    pub fn outside_constraints(&self) -> Option<Note> {
        outside_constraints(&self.players, self.callings.len())
    }

    /// Validates and plays the callings, up to a faulty one. After each overtake, `observe` gets
    /// the runner, the place that they came from and the new standings.
    fn play(&self, mut observe: impl FnMut(u32, u32, &Standings)) -> Result<Played, Fault> {
        Limit::Callings.check(self.callings.len())?;
        let mut roster = Roster::new(&self.players)?;
        let mut standings = Standings::new(self.players.len());
        let outcome = self
            .callings
            .iter()
            .enumerate()
            .try_for_each(|(index, name)| {
                let runner = roster.find(index, name)?;
                let place = standings
                    .overtake(runner)
                    .ok_or_else(|| roster.leader_called(index, runner))?;
                observe(runner, place, &standings);
                Ok(())
            });
        let notes = [self.outside_constraints(), roster.into_note()]
            .into_iter()
            .flatten()
            .collect();
        Ok(Played {
            standings,
            fault: outcome.err(),
            notes,
        })
    }
}

struct Played {
    standings: Standings,
    fault: Option<Fault>,
    notes: Vec<Note>,
}

/// The final order when the callings are given as indexes into `players`. `None` means that the
/// race has a fault, which [`Case::solve`] can explain.
///
/// ```
/// use baton::{Items, race::order_after};
///
/// let players = Items::from_iter(["ada", "bram", "cleo"]);
/// assert!(order_after(&players, &[2, 2]).unwrap().iter().eq(["cleo", "ada", "bram"]));
/// assert_eq!(order_after(&players, &[0]), None);
/// assert_eq!(order_after(&players, &[3]), None);
/// ```
pub fn order_after(players: &Items, called: &[u32]) -> Option<Items> {
    Limit::Callings.check(called.len()).ok()?;
    Roster::new(players).ok()?;
    let mut standings = Standings::new(players.len());
    for &runner in called {
        if runner as usize >= players.len() {
            return None;
        }
        standings.overtake(runner)?;
    }
    Some(names(players, standings.order()))
}

/// The note on the official constraints that a race of `players` and so many callings does not meet.
pub fn outside_constraints(players: &Items, callings: usize) -> Option<Note> {
    Note::outside([
        Breach::size(Some(List::Players), players.len(), OFFICIAL_PLAYERS),
        Breach::size(Some(List::Callings), callings, OFFICIAL_CALLINGS),
        Breach::spelling(players, OFFICIAL_LETTERS),
    ])
}

/// The names of `runners`, which are indexes into `players`.
pub(crate) fn names(players: &Items, runners: &[u32]) -> Items {
    runners
        .iter()
        .map(|&runner| &players[runner as usize])
        .collect()
}

/// The statement's example.
pub fn examples() -> [Case; 1] {
    [Case::new(
        ["mumu", "soe", "poe", "kai", "mine"],
        ["kai", "kai", "mine", "mine"],
    )]
}
