//! Labels that have no colon: a heading before a list, and a table's header row.

use std::ops::Range;

use super::{
    label::Role,
    source::Source,
    token::{Gap, Kind},
};

/// Words that may follow a role's name in a heading.
const PADDING: [&str; 10] = [
    "list", "array", "order", "output", "목록", "배열", "이름", "순서", "수", "결과",
];
const MAX_COLUMNS: usize = 16;

/// The roles whose names begin a line somewhere in the text.
pub struct Headings {
    roles: Vec<Role>,
    /// Whether a line begins with "Input", which makes "Output" a heading too.
    has_input: bool,
}

impl Headings {
    pub fn new(source: &Source) -> Self {
        let (mut roles, mut has_input) = (Vec::new(), false);
        for index in (0..source.length).filter(|&index| source.tokens[index].starts_line()) {
            let has_number = || {
                source.get(index + 1).is_some_and(|next| {
                    next.kind != Kind::Word || Role::named(source.spelling(index + 1)).is_some()
                })
            };
            let role =
                Role::named(source.spelling(index)).filter(|&role| role != Role::N || has_number());
            has_input |= matches!(source.spelling(index), "Input" | "INPUT" | "입력");
            roles.extend(role.filter(|role| !roles.contains(role)));
        }
        Self { roles, has_input }
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// The heading at token `at`, and the token after it. Since `words` and `result` are fine
    /// words for a chain, a role's name is a heading only if something else confirms it.
    pub fn at(&self, source: &Source, at: usize) -> Option<(Role, usize)> {
        let role = Role::named(source.spelling(at))?;
        let pads = |index: usize| {
            let word = source.get(index).filter(|word| word.gap == Gap::SPACE);
            word.is_some()
                && PADDING
                    .iter()
                    .any(|pad| pad.eq_ignore_ascii_case(source.spelling(index)))
        };
        let end = at + 1 + usize::from(pads(at + 1));
        let next = source.get(end)?;
        let gap = source.tokens[at].gap;
        if next.starts_line() && !gap.has(Gap::LINE) {
            return None;
        }
        let is_set_off = next.starts_line()
            && ((gap.has(Gap::COMMENT) && !next.gap.has(Gap::COMMENT))
                || (role.is_input_list()
                    && (at == 0 || (gap.has(Gap::BLANK) && !next.gap.has(Gap::BLANK)))));
        let is_before_data = match next.kind {
            Kind::Word | Kind::Stretch => false,
            Kind::Quoted => source.tokens[at].kind == Kind::Word,
            _ => true,
        };
        let has_partner = match role {
            Role::Words => {
                let follows_word = source
                    .before(at)
                    .is_some_and(|before| before.kind != Kind::Number)
                    && Role::named(source.spelling(at - 1)) != Some(Role::N);
                self.has(Role::N)
                    && source.spelling(at) != "word"
                    && (!follows_word || gap.has(Gap::BLANK))
            }
            Role::Aside => false,
            Role::N => self.has(Role::Words) && next.starts_line(),
            Role::Result if self.has_input => next.starts_line(),
            _ => self.has(Role::Players) && self.has(Role::Callings),
        };
        let confirmed = is_set_off || is_before_data || has_partner;
        confirmed.then_some((role, end))
    }
}

/// A table's first row.
pub struct Header {
    /// Each column's role, if it has one.
    pub columns: Vec<Option<Role>>,
    /// What separates the cells.
    pub divider: Gap,
}

impl Header {
    /// The header that this line of words is.
    pub fn read(source: &Source, line: Range<usize>) -> Option<Self> {
        let has_role = |index| Role::within(source.spelling(index)).is_some();
        if !(2..=2 * MAX_COLUMNS).contains(&line.len()) || !line.clone().any(has_role) {
            return None;
        }
        let gaps = &source.tokens[line.start + 1..line.end];
        let divider = [Gap::CELL, Gap::SEMICOLON, Gap::COMMA]
            .into_iter()
            .find(|&divider| gaps.iter().any(|token| token.gap.has(divider)))
            .unwrap_or(Gap::SPACE);
        let mut columns: Vec<Option<Role>> = Vec::new();
        for index in line.clone() {
            let role = Role::within(source.spelling(index));
            match columns.last_mut() {
                Some(column) if !source.tokens[index].gap.has(divider) => {
                    *column = column.iter().copied().chain(role).reduce(Role::or_stronger);
                }
                _ => columns.push(role),
            }
        }
        let once = |role| {
            columns
                .iter()
                .filter(|&&column| column == Some(role))
                .count()
                == 1
        };
        let named = columns.iter().flatten().count();
        let is_header = if divider == Gap::SPACE {
            // In a sentence such names have particles and other words around them.
            line.clone()
                .skip(1)
                .all(|index| Role::named(source.spelling(index)).is_some())
        } else {
            named * 3 >= columns.len()
        };
        // With no n beside it, "words" heads a column only at the top of a spreadsheet.
        let tops_sheet = line.start == 0
            && columns.len() == 2
            && divider != Gap::SPACE
            && source.get(line.end).is_some();
        let is_case = (once(Role::Players) && once(Role::Callings))
            || (once(Role::Words) && (once(Role::N) || tops_sheet));
        (is_header && is_case).then_some(Self { columns, divider })
    }
}
