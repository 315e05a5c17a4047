//! One line of a listing at work, and the data as that line leaves it.

use super::Label;
use crate::text::shorten;

/// One line of a listing at work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    /// The line.
    pub label: Label,
    /// What it does, with this step's values.
    pub caption: String,
    /// The solution's data.
    pub exhibits: Vec<Exhibit>,
}

/// A list, a map, a set or a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhibit {
    /// What it is called in the listing.
    pub name: &'static str,
    /// What it is.
    pub kind: &'static str,
    /// Its entries. A large one has only those around the action.
    pub cells: Vec<Cell>,
}

/// An entry of an [`Exhibit`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Its index or key; empty in a set.
    pub key: String,
    /// Its value.
    pub value: String,
    /// What the line did to it.
    pub mark: Mark,
}

/// What a line did to a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    Plain,
    /// A search compared it and moved on.
    Passed,
    /// It was read.
    Read,
    /// It was written.
    Written,
    /// It was copied, unchanged.
    Copied,
    /// It stands for entries that are left out.
    Gap,
}

impl Mark {
    /// The name used in the stylesheet.
    pub fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Passed => "passed",
            Self::Read => "read",
            Self::Written => "written",
            Self::Copied => "copied",
            Self::Gap => "gap",
        }
    }
}

impl Cell {
    pub(super) fn new(key: &str, value: &str, mark: Mark) -> Self {
        const LONGEST: usize = 24;
        Self {
            key: shorten(key, LONGEST).into(),
            value: shorten(value, LONGEST).into(),
            mark,
        }
    }
}

/// The cells of `length` entries: all of a few, else the ends and those in `focus`, with gaps.
pub(super) fn excerpt(length: usize, focus: &[usize], cell: impl Fn(usize) -> Cell) -> Vec<Cell> {
    const SHOWN_WHOLE: usize = 10;
    let is_shown = |index: usize| {
        length <= SHOWN_WHOLE || index < 2 || index + 1 == length || focus.contains(&index)
    };
    let mut cells = Vec::new();
    let mut index = 0;
    while index < length {
        if is_shown(index) {
            cells.push(cell(index));
            index += 1;
        } else {
            let next = focus
                .iter()
                .copied()
                .filter(|&next| next > index)
                .fold(length - 1, usize::min);
            cells.push(Cell::new(
                "",
                &format!("+{}", crate::lang::grouped(next - index)),
                Mark::Gap,
            ));
            index = next;
        }
    }
    cells
}
