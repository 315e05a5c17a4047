//! Plays a race's callings straight from the text.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::{list::List, source::Source};
use crate::{
    Items, Solved, fault,
    limits::Limit,
    race::{self, Standings},
};

/// The answer, unless the race needs anything more than exact matches: then the general solver
/// takes over, to fold a name's case or to explain a fault.
pub fn race(source: &Source, players: &Items, callings: &List) -> Option<Solved<Items>> {
    let mut runners = FxHashMap::default();
    for (index, name) in players.iter().enumerate() {
        fault::List::Players.check_item(index, name).ok()?;
        runners.insert(name, index as u32).is_none().then_some(())?;
    }
    let mut standings = Standings::new(players.len());
    let mut count = 0;
    let stopped = callings.each(source, |name, _| {
        count += 1;
        match runners
            .get(&*name)
            .and_then(|&runner| standings.overtake(runner))
        {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    });
    (stopped.is_none() && count <= Limit::Callings.max()).then(|| Solved {
        answer: race::names(players, standings.order()),
        notes: race::outside_constraints(players, count)
            .into_iter()
            .collect(),
    })
}
