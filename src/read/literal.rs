//! Tells what a pair of brackets holds, when it holds no other brackets.

use super::{
    Snag,
    label::{self, Role},
    list::List,
    source::Source,
    token::{Bracket, Gap, Kind, Token},
    value::{Data, Form},
};

pub enum Literal {
    Data(Data),
    /// Numbers, which a label can make one `n` for each case or the names of runners.
    Numbers(List),
    /// An index, a size or a type's `[]`.
    Subscript,
}

/// The function or the type that stands before the bracket at `open`, past `!` or `<T>`.
pub fn callee(source: &Source, open: usize) -> Option<usize> {
    const LONGEST_TYPE: usize = 8;
    let bracket = source.tokens[open];
    if bracket.gap.has(Gap::PUNCTUATION | Gap::LINE | Gap::COMMENT) {
        return None;
    }
    let mut index = open.checked_sub(1)?;
    match (source.tokens[index].kind, source.spelling(index)) {
        (Kind::Sign, "!") => index = index.checked_sub(1)?,
        (Kind::Sign, ">") if bracket.is_attached() => {
            let mut depth = 0;
            let opening = (index.saturating_sub(LONGEST_TYPE)..=index).rfind(|&at| {
                depth +=
                    i32::from(source.spelling(at) == ">") - i32::from(source.spelling(at) == "<");
                depth == 0
            });
            index = opening?.checked_sub(1)?;
        }
        (Kind::Word, name) if !bracket.is_attached() => {
            return (label::is_solver(name) || label::is_list_maker(name)).then_some(index);
        }
        _ => {}
    }
    (source.tokens[index].kind == Kind::Word).then_some(index)
}

/// The literal that opens at token `open`, and the token after it.
pub fn read(source: &Source, open: usize) -> Option<(Literal, usize)> {
    let opening = source.tokens[open];
    let (Kind::Open(bracket) | Kind::Unclosed(bracket)) = opening.kind else {
        return None;
    };
    let inside = &source.tokens[open + 1..source.length];
    let is_flat =
        |token: &&Token| token.is_item() || matches!(token.kind, Kind::Sign | Kind::LoneQuote);
    let inside = &inside[..inside.iter().take_while(is_flat).count()];
    let end = open + 1 + inside.len();
    let mut list = List::new(source, open + 1..end);
    let count = |kind| inside.iter().filter(|token| token.kind == kind).count();
    let quoted = count(Kind::Quoted);
    let form = if quoted > 0 {
        Form::Literal
    } else {
        Form::Bracketed
    };
    let callee = callee(source, open).map(|callee| source.spelling(callee));

    if opening.kind != Kind::Open(bracket) {
        let is_list = bracket == Bracket::Square
            || inside
                .first()
                .is_some_and(|first| first.kind == Kind::Quoted);
        let lone_quote = inside
            .iter()
            .position(|token| token.kind == Kind::LoneQuote);
        list.flaw = Some(match lone_quote {
            Some(offset) => (Snag::UnclosedQuote, open + 1 + offset),
            None => (Snag::UnclosedBracket, open),
        });
        // `[3, ["oak"]` lacks only the bracket around the arguments.
        let has_items = inside.iter().any(|token| token.kind != Kind::Number);
        let is_cut = has_items || end == source.length;
        return (is_list && is_cut).then_some((Literal::Data(Data::List(list, form)), end));
    }
    if source.get(end)?.kind != Kind::Close(bracket) {
        return None;
    }

    let follows = |kinds: &[Kind]| {
        source
            .before(open)
            .is_some_and(|token| kinds.contains(&token.kind))
    };
    let is_macro = matches!(callee, Some("vec" | "w" | "W"));
    let after = source
        .get(end + 1)
        .filter(|after| !after.gap.has(Gap::PUNCTUATION | Gap::LINE));
    let is_subscript = bracket == Bracket::Square
        && !is_macro
        && inside.len() <= 1
        && ((opening.is_attached() && follows(&[Kind::Word, Kind::Close(Bracket::Square)]))
            || after.is_some_and(|after| {
                let before_type = after.kind == Kind::Word && after.is_attached();
                quoted == 0
                    && (before_type
                        || matches!(after.kind, Kind::Equals | Kind::Open(Bracket::Curly)))
            }));
    let is_call = bracket == Bracket::Round && !is_macro && callee.is_some();
    let makes_list = callee.is_some_and(label::is_list_maker);
    if is_call && callee.is_some_and(|name| label::is_solver(name) || label::is_splitter(name)) {
        return None;
    }

    let word_before = source.before(open).filter(|before| {
        before.kind == Kind::Word && !opening.gap.has(Gap::PUNCTUATION | Gap::LINE)
    });
    let word_before = word_before.map(|_| source.spelling(open - 1));
    let is_type = bracket == Bracket::Square
        && inside.is_empty()
        && !is_macro
        && word_before.is_some_and(|word| Role::named(word).is_none());
    let is_type_name = bracket == Bracket::Square
        && inside.len() == 1
        && matches!(source.spelling(open + 1), "String" | "Int")
        && quoted == 0;
    let is_type_name = is_type_name
        || (inside.is_empty()
            && after.is_some_and(|after| after.kind == Kind::Open(Bracket::Curly))
            && makes_list);
    let has_no_room = word_before.is_some_and(|word| word.eq_ignore_ascii_case("string"))
        && inside.len() == 1
        && source.spelling(open + 1) == "0";

    let literal = if has_no_room {
        Literal::Data(Data::List(List::new(source, end..end), Form::Literal))
    } else if is_subscript || is_type || is_type_name {
        Literal::Subscript
    } else if inside.is_empty() {
        let is_block = bracket == Bracket::Curly && follows(&[Kind::Close(Bracket::Round)]);
        if is_block || (bracket == Bracket::Round && !makes_list) {
            return None;
        }
        Literal::Data(Data::List(list, Form::Literal))
    } else if count(Kind::Number) == inside.len() {
        let is_answer = !is_call || makes_list || callee.is_some_and(label::is_assertion);
        match Data::pair(source, list.tokens.clone()) {
            Some(pair) if is_answer => Literal::Data(pair),
            _ if bracket == Bracket::Round && !makes_list => Literal::Subscript,
            _ => Literal::Numbers(list),
        }
    } else {
        let fits = |token: &Token| match token.kind {
            Kind::Quoted | Kind::Stretch => true,
            Kind::Word | Kind::Number => quoted == 0,
            _ => false,
        };
        let odd = inside.iter().position(|token| !fits(token));
        let lone_quote = inside
            .iter()
            .position(|token| token.kind == Kind::LoneQuote);
        list.flaw = odd.map(|odd| {
            let snag = if lone_quote.is_some() {
                Snag::UnclosedQuote
            } else {
                Snag::NotAnItem
            };
            (
                snag,
                open + 1
                    + if quoted == 0 {
                        lone_quote.unwrap_or(odd)
                    } else {
                        odd
                    },
            )
        });
        let is_list = match (bracket, quoted) {
            // `[3, "oak kit".split()]` and `[i % n + 1, turn]` are no broken lists.
            _ if odd.is_some() && inside[0].kind == Kind::Number => false,
            (Bracket::Square, 0) => {
                odd.is_none() || lone_quote.is_some() || is_abridged(source, &list)
            }
            (Bracket::Square, _) => true,
            (Bracket::Curly, 0) => {
                odd.is_none()
                    && !inside.iter().any(|token| token.gap.has(Gap::SEMICOLON))
                    && list.spaced_names
            }
            (Bracket::Round, 0) => {
                odd.is_none()
                    && (is_macro
                        || (!is_call
                            && list.spaced_names
                            && !source
                                .spelling(open + 1)
                                .starts_with(|first: char| first.is_ascii_digit())))
            }
            (Bracket::Round, 1) => {
                odd.is_none()
                    && (makes_list || (!is_call && source.tokens[end].gap.has(Gap::COMMA)))
            }
            _ => odd.is_none() || inside[0].kind == Kind::Quoted,
        };
        if !is_list {
            return None;
        }
        Literal::Data(Data::List(
            list,
            if is_macro { Form::Literal } else { form },
        ))
    };
    Some((literal, end + 1))
}

/// Whether an ellipsis follows some of its items.
fn is_abridged(source: &Source, list: &List) -> bool {
    let mut later = list.tokens.clone().skip(1);
    source.tokens[list.tokens.start].is_item()
        && later
            .any(|index| source.text[source.tokens[index].start as usize..].starts_with(['…', '.']))
}
