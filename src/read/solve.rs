//! Solves the cases in a text.

use super::{
    draft::{Draft, Lists, Reading},
    fast,
    list::List,
    read,
};
use crate::{
    Answer, Fault, Problem, Solved, chain,
    fault::{self, Cause},
    race,
};

/// One case of a text, solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The problem that it is an input to.
    pub problem: Problem,
    /// The answer, or what is wrong with the case.
    pub solved: Result<Solved<Answer>, Fault>,
    /// The result that the text itself gave.
    pub expected: Option<Answer>,
}

/// Reads and solves every case in `text`. A long race is solved where it lies, with no copy of its
/// callings, and a faulty item comes with its line and column.
///
/// ```
/// let outcomes = baton::read::solve_text("assert solution(2, ['oak', 'kit', 'oak']) == [1, 2]")?;
/// let answer = outcomes[0].solved.clone()?.answer;
/// assert_eq!(answer, baton::Answer::Chain([1, 2]));
/// assert_eq!(outcomes[0].expected, Some(answer));
/// # Ok::<(), baton::Fault>(())
/// ```
///
/// # Errors
/// As for [`cases`](super::cases).
pub fn solve_text(text: &str) -> Result<Vec<Outcome>, Fault> {
    read(text, |reading| {
        let outcomes = reading.drafts.iter().map(|&draft| outcome(reading, draft));
        let mut outcomes = outcomes.collect::<Result<Vec<_>, _>>()?;
        let mut places = reading.source.places();
        for (outcome, offset) in &mut outcomes {
            if let Err(fault) = &mut outcome.solved {
                fault.position = offset.map(|offset| places.of(offset));
            }
        }
        Ok(outcomes.into_iter().map(|(outcome, _)| outcome).collect())
    })
}

/// The outcome of `draft`, and the offset of the item at fault.
fn outcome(reading: &Reading, draft: Draft) -> Result<(Outcome, Option<usize>), Fault> {
    let source = &reading.source;
    let lists = reading.lists(draft)?;
    // A list that is too long is refused before it is copied.
    let items = |list: &List, kind: fault::List| {
        kind.limit()
            .check(list.len(source))
            .map(|()| list.items(source))
    };
    let solved = match &lists {
        Lists::Chain { n, words } => (|| {
            let words = items(words, fault::List::Words)?;
            let n = chain::parse_n(n.as_deref().ok_or(Cause::MissingN)?)?;
            Ok(chain::Case { n, words }.solve(None)?.map(Answer::Chain))
        })(),
        Lists::Race { players, callings } => {
            items(players, fault::List::Players).and_then(|players| {
                let solved = match fast::race(source, &players, callings) {
                    Some(solved) => solved,
                    None => race::Case {
                        callings: items(callings, fault::List::Callings)?,
                        players,
                    }
                    .solve(None)?,
                };
                Ok(solved.map(Answer::Race))
            })
        }
    };
    let item = solved.as_ref().err().and_then(|fault: &Fault| fault.item);
    let offset = item.and_then(|(kind, index)| match (&lists, kind) {
        (Lists::Race { players, .. }, fault::List::Players) => players.offset_of(source, index),
        (Lists::Race { callings: list, .. } | Lists::Chain { words: list, .. }, _) => {
            list.offset_of(source, index)
        }
    });
    let expected = reading.expected(draft)?;
    Ok((
        Outcome {
            problem: draft.problem,
            solved,
            expected,
        },
        offset,
    ))
}
