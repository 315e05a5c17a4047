//! One pass over the tokens that finds the values, and notes each one's label and surroundings.

mod brackets;
mod lines;

use rustc_hash::FxHashMap;

use super::{
    Snag,
    heading::{Header, Headings},
    label::{self, Role},
    phrase,
    source::Source,
    token::{Bracket, Gap, Kind, Token},
    value::{Data, Form, Scope, Value},
};
use crate::Fault;

/// Keeps the memory used in proportion to a case, whatever the text is made of.
const MAX_VALUES: usize = 2_100_000;
/// How many tokens a value may stand after a label that has no colon, as in "n is 3".
const LABEL_REACH: usize = 3;

/// What a text holds.
pub struct Scan {
    pub values: Vec<Value>,
    /// Whether it calls functions or indexes lists, so that its bare words are not data.
    pub is_code: bool,
}

pub fn scan(source: &mut Source) -> Result<Scan, Fault> {
    let mut scanner = Scanner {
        headings: Headings::new(source),
        source,
        values: Vec::new(),
        variables: FxHashMap::default(),
        frame: Frame::default(),
        outer: Vec::new(),
        header: None,
        statement: 0,
        row_start: 0,
        prose_until: 0,
        asserted: false,
        printed: false,
        is_code: false,
    };
    let mut at = 0;
    while let Some(token) = scanner.source.get(at) {
        if scanner.values.len() > MAX_VALUES {
            return Err(scanner.source.snag(Snag::Scattered, at));
        }
        scanner.cross(at, token);
        at = scanner.step(at, token);
    }
    scanner.end_row();
    Ok(Scan {
        values: scanner.values,
        is_code: scanner.is_code,
    })
}

struct Scanner<'s, 'a> {
    source: &'s mut Source<'a>,
    headings: Headings,
    values: Vec<Value>,
    /// The value last given to each name.
    variables: FxHashMap<&'a str, usize>,
    frame: Frame,
    outer: Vec<Frame>,
    /// The header of the table that the current line may be a row of.
    header: Option<Header>,
    statement: usize,
    /// The first value of the current line.
    row_start: usize,
    /// Tokens before this one are known to be no phrase.
    prose_until: usize,
    asserted: bool,
    /// Whether this is the part of the judge's console that shows what a program printed.
    printed: bool,
    is_code: bool,
}

/// The state inside one pair of brackets, or outside all of them.
#[derive(Default)]
struct Frame {
    scope: Scope,
    /// Whether line breaks inside it end nothing.
    joins_lines: bool,
    /// Whether it holds a function's parameters.
    defines: bool,
    /// The values whose scope it is.
    children: Vec<usize>,
    label: Label,
    /// The names still to be assigned by `a, b = …`, last first.
    queued: Vec<usize>,
    /// Whether prose or code has come since the last separator.
    foreign: bool,
}

/// The words that the next value is called by.
#[derive(Clone, Copy, Default)]
struct Label {
    /// The name's token, and an earlier one's: in `words: List = …` either may be the variable.
    names: [Option<usize>; 2],
    role: Option<Role>,
    /// The colon or equals sign after it.
    bind: Option<Kind>,
    /// The token after it.
    end: usize,
}

impl<'a> Scanner<'_, 'a> {
    /// Ends whatever the gap before `token` ends.
    fn cross(&mut self, at: usize, token: Token) {
        let is_top = self.outer.is_empty();
        let label = self.frame.label;
        let awaits = label.end == at && (label.bind.is_some() || (is_top && label.role.is_some()));
        let ends_line = token.starts_line() && (is_top || !token.gap.has(Gap::COMMA));
        let ends_code =
            token.gap.has(Gap::SEMICOLON) && self.is_code && !token.gap.has(Gap::COMMENT);
        let goes_on = self.source.spelling(at) == "." && token.kind == Kind::Sign;
        if (ends_line || ends_code) && !self.frame.joins_lines && !goes_on {
            if is_top {
                self.end_row();
            }
            self.statement += 1;
            self.asserted = false;
            self.frame.foreign = false;
            self.frame.queued.clear();
        }
        // The comma in `Map<A, B>` or `[&str; 9]` is inside a type, but such a type has no role.
        if token.gap.has(Gap::PUNCTUATION | Gap::LINE | Gap::COMMENT) && !awaits {
            self.frame.label = Label::default();
            self.frame.foreign &= is_top && !token.gap.has(Gap::CELL | Gap::SEMICOLON);
        }
    }

    /// Reads from `token` on, and returns the next token to read.
    fn step(&mut self, at: usize, token: Token) -> usize {
        match token.kind {
            Kind::Open(_) | Kind::Unclosed(_) => return self.open(at),
            Kind::Close(_) => self.close(at),
            Kind::Colon | Kind::Equals => self.bind(at, token.kind),
            _ if token.is_item() => match self.line(at) {
                Some(next) => return next,
                None => self.item(at, token),
            },
            _ => self.frame.foreign = true,
        }
        at + 1
    }

    fn bind(&mut self, at: usize, bind: Kind) {
        let label = &mut self.frame.label;
        let name = at.checked_sub(1).filter(|&name| {
            label.bind.is_some()
                && matches!(self.source.tokens[name].kind, Kind::Word | Kind::Quoted)
        });
        if let Some(name) = name {
            label.names = [Some(name), label.names[0]];
            label.role = Role::within(self.source.spelling(name)).or(label.role);
        }
        (label.bind, label.end) = (Some(bind), at + 1);
        if at > 0 && is_console_prompt(self.source.spelling(at)) {
            self.printed = matches!(self.source.spelling(at - 1), "출력" | "Output");
        }
        if bind == Kind::Equals
            && self
                .frame
                .scope
                .open
                .is_none_or(|_| !self.frame.joins_lines)
        {
            self.queue_names(at);
        }
    }

    /// Prepares `n, words = 3, […]` to give each name its value.
    fn queue_names(&mut self, equals: usize) {
        let tokens = &self.source.tokens[..equals];
        let later = tokens.iter().rev().take_while(|name| {
            name.kind == Kind::Word && name.gap.has(Gap::COMMA) && !name.starts_line()
        });
        let later = later.count();
        let first = equals.checked_sub(later + 1);
        if let Some(first) = first.filter(|&first| {
            later > 0 && tokens[first].kind == Kind::Word && tokens[first].starts_line()
        }) {
            self.frame.queued = (first + 1..equals).rev().collect();
            self.frame.label = self.assignment(first, equals + 1);
        }
    }

    fn assignment(&self, name: usize, end: usize) -> Label {
        Label {
            names: [Some(name), None],
            role: Role::within(self.source.spelling(name)),
            bind: Some(Kind::Equals),
            end,
        }
    }

    /// An item that is in no list or phrase.
    fn item(&mut self, at: usize, token: Token) {
        let next = self
            .source
            .get(at + 1)
            .filter(|next| !next.gap.has(Gap::PUNCTUATION | Gap::LINE | Gap::COMMENT));
        let label = self.frame.label;
        if next.is_some_and(Token::binds)
            || (token.kind == Kind::Word && !self.starts_with_number(at))
        {
            if token.kind == Kind::Word && self.variable(at, next) {
                return;
            }
            return self.word(at);
        }
        if token.kind == Kind::Quoted {
            let is_argument = self.frame.scope.open.is_some_and(|open| {
                let callee = super::literal::callee(self.source, open);
                open + 1 == at
                    && callee.is_some_and(|callee| label::is_splitter(self.source.spelling(callee)))
            });
            let is_split = is_argument || phrase::is_split(self.source, at + 1);
            let is_wanted = self.frame.scope.solver || (label.role.is_some() && label.end == at);
            if (is_split || is_wanted) && phrase::words(self.source.spelling(at)).next().is_some() {
                let form = if is_split || self.frame.scope.solver {
                    Form::Literal
                } else {
                    Form::Bare
                };
                let data = phrase::inside(self.source, at, form);
                self.emit(data, at, at + 1);
            }
            return;
        }
        let is_operand =
            next.is_some_and(|next| next.kind == Kind::Sign && self.source.spelling(at + 1) != ".");
        let is_labelled = match label.bind {
            Some(_) => label.end == at,
            None => {
                label.role == Some(Role::N)
                    && at - label.end < LABEL_REACH - 1
                    && self.source.tokens[at - 1].kind == Kind::Word
            }
        };
        let counts_people = token.kind == Kind::Word && phrase::is_number(self.source, at)
            || next.is_some() && Role::named(self.source.spelling(at + 1)) == Some(Role::N);
        if counts_people {
            self.frame.label = Label {
                role: Some(Role::N),
                end: at,
                ..Label::default()
            };
        }
        let stands =
            counts_people || (token.kind == Kind::Number && (is_labelled || !self.frame.foreign));
        if stands && !is_operand {
            self.emit(Data::Number(at), at, at + 1);
        } else {
            self.frame.foreign = true;
        }
    }

    fn starts_with_number(&self, at: usize) -> bool {
        self.source
            .spelling(at)
            .starts_with(|first: char| first.is_ascii_digit())
    }

    /// Makes the word at `at` part of the next value's label.
    fn word(&mut self, at: usize) {
        let word = self.source.spelling(at);
        let before = self.source.before(at);
        let label = &mut self.frame.label;
        self.frame.foreign = true;
        // Go puts a type after the name: `var words []string`.
        let is_type = before.is_some_and(|before| before.kind == Kind::Close(Bracket::Square))
            && self.source.tokens[at].is_attached();
        if label.bind.is_some() || is_type {
            return;
        }
        let earlier = label.role.filter(|_| at - label.end < LABEL_REACH - 1);
        let role = Role::within(word);
        if role.is_some() || earlier.is_none() {
            label.end = at + 1;
        }
        label.role = earlier.into_iter().chain(role).reduce(Role::or_stronger);
        label.names = [Some(at), label.names[0].filter(|_| word == "int")];
    }

    /// Whether the word at `at` passes a variable on, in which case its value is found here again.
    fn variable(&mut self, at: usize, next: Option<Token>) -> bool {
        let Some(&origin) = self.variables.get(self.name(at)) else {
            return false;
        };
        let token = self.source.tokens[at];
        let before = self
            .source
            .before(at)
            .filter(|_| !token.gap.has(Gap::PUNCTUATION | Gap::LINE | Gap::COMMENT));
        let is_indexed = next.is_some_and(|next| next.kind == Kind::Open(Bracket::Square))
            && !matches!(
                self.source.get(at + 2).map(|inside| inside.kind),
                Some(Kind::Colon | Kind::Sign)
            );
        // A solution's own `answer = [0, 0]` is filled in or returned later.
        if is_indexed || (before.is_some() && self.source.spelling(at - 1) == "return") {
            self.values[origin].spent |= self.values[origin].role == Some(Role::Result);
            return false;
        }
        let is_declared = before.is_some_and(|before| {
            matches!(before.kind, Kind::Word | Kind::Close(_))
                || self.source.spelling(at - 1) == ">"
        });
        let is_answer = self.values[origin].role.is_some_and(Role::is_answer);
        let is_operand =
            next.is_some_and(|next| next.binds() || (next.kind == Kind::Sign && !is_answer));
        if is_declared || is_operand || self.frame.defines || (self.outer.is_empty() && !is_answer)
        {
            return false;
        }
        let Value { data, role, .. } = self.values[origin].clone();
        let index = self.emit(data, at, at + 1);
        let value = &mut self.values[index];
        value.origin = Some(origin);
        value.role = value.role.or(role.filter(|role| role.is_answer()));
        true
    }

    /// The variable that the word at `at` names, as in `self.words` and `words.clone`.
    fn name(&self, at: usize) -> &'a str {
        let path = self.source.spelling(at);
        let copied = path
            .rsplit_once('.')
            .filter(|(_, method)| label::is_copier(method));
        let path = copied.map_or(path, |(variable, _)| variable);
        path.rsplit('.').next().unwrap_or(path)
    }

    /// Records a value that spans tokens `at` to `end`, and returns its index.
    fn emit(&mut self, data: Data, at: usize, end: usize) -> usize {
        let label = self.frame.label;
        let index = self.values.len();
        let is_amid = self.source.get(end).is_some_and(|next| {
            next.kind == Kind::Word && !next.gap.has(Gap::PUNCTUATION | Gap::LINE | Gap::COMMENT)
        });
        let mut value = Value::new(data, None, at, self.statement);
        value.scope = self.frame.scope;
        value.asserted = self.asserted;
        value.spent = self.printed;
        value.alone = !self.frame.foreign && !is_amid;
        self.values.push(value);
        self.frame.children.push(index);
        self.give_label(index, label, at);
        self.frame.label = match self.frame.queued.pop() {
            Some(name) => self.assignment(name, end),
            None => Label::default(),
        };
        self.frame.foreign &= !self.values[index].alone;
        index
    }

    /// Gives `label` to a value that begins at token `at`, if it reaches that far.
    fn give_label(&mut self, index: usize, label: Label, at: usize) {
        if label.bind.is_none() && at.saturating_sub(label.end) >= LABEL_REACH {
            return;
        }
        let is_returned = label.names[0].is_some_and(|name| self.source.spelling(name) == "return");
        let value = &mut self.values[index];
        value.label(label.role);
        value.spent |= is_returned && label.bind.is_none();
        value.alone |= label.bind.is_some() || (label.end == at && value.role.is_some());
        value.assigned = label.bind == Some(Kind::Equals);
        // C++ declares with no equals sign: `vector<string> words{…}`.
        let has_type =
            |name: usize| name + 1 == at && name > 0 && self.source.spelling(name - 1) == ">";
        let declares = value.assigned || label.names[0].is_some_and(has_type);
        if declares && !self.frame.scope.solver {
            for name in label.names.into_iter().flatten() {
                self.variables.insert(self.name(name), index);
            }
        }
    }
}

fn is_console_prompt(symbol: &str) -> bool {
    matches!(symbol, "\u{3009}" | "\u{232a}")
}
