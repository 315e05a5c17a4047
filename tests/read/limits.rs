//! Hard limits, faults' positions, and texts that would make a careless reader quadratic.

use baton::{
    Fault, Lang,
    fault::Cause,
    limits::Limit,
    read::{self, Snag},
};

fn fault(text: &str) -> Fault {
    let first = read::solve_text(text).and_then(|mut outcomes| outcomes.remove(0).solved);
    first.unwrap_err()
}

#[test]
fn each_limit_is_named() {
    let list = |item: &str, count| item.repeat(count);
    for (text, limit) in [
        (list(" ", Limit::InputBytes.max() + 1), Limit::InputBytes),
        (list("[", 65), Limit::BracketDepth),
        ("1000001, [oak]".into(), Limit::People),
        (format!("2, [{}]", list("a", 201)), Limit::ItemLetters),
        (format!("2\n{}", list("aa ", 2_000_001)), Limit::Words),
        (format!("{}\naa", list("aa ", 1_000_001)), Limit::Players),
        (
            format!("a b\n{}b", list("b a ", 10_000_000)),
            Limit::Callings,
        ),
    ] {
        assert_eq!(fault(&text).cause, Cause::TooLarge(limit));
    }
}

#[test]
fn brackets_may_be_as_deep_as_the_limit() {
    let text = format!("{}2, ['oak']{}", "(".repeat(63), ")".repeat(63));
    assert_eq!(read::cases(&text).unwrap().len(), 1);
}

#[test]
fn a_faulty_item_has_a_line_and_a_column() {
    let far = format!("가 b\n{}zed {}", "b 가 ".repeat(500), "b ".repeat(99));
    let in_stretch = format!("a b\n{}zed {}", "b a ".repeat(500), "b ".repeat(99));
    for (text, place) in [
        ("players: 민수 지아\r\ncallings: 지아 하준", (1, 2, 14)),
        ("\u{feff}ada bram ada\nbram", (2, 1, 10)),
        (&far, (1000, 2, 2001)),
        (&in_stretch, (1000, 2, 2001)),
    ] {
        let fault = fault(text);
        let position = fault.position.unwrap();
        assert_eq!(
            (fault.index().unwrap(), position.line, position.column),
            place
        );
    }
}

#[test]
fn a_snag_is_explained_in_both_languages() {
    let fault = fault("2,\n  [\"oak\", \"ki");
    assert_eq!(fault.cause, Cause::Unreadable(Snag::UnclosedQuote));
    assert!(fault.message(Lang::Ko).starts_with("2행 11열: 따옴표"));
    assert!(
        fault
            .message(Lang::En)
            .starts_with("Line 2, column 11: This quote")
    );
}

#[test]
fn strings_that_hold_no_words_are_empty_lists() {
    let found = read::cases("\"% % %\"\n\"% % %\"").unwrap();
    let (players, callings) = (baton::Items::new(), baton::Items::new());
    assert_eq!(found[0].input, read::Input::Race { players, callings });
}

/// Quadratic work on any of these would not finish.
#[test]
fn a_case_is_found_after_any_amount_of_noise() {
    const TIMES: usize = 100_000;
    for noise in [
        "' ", "\\\" ", "<a ", "&a", "n ", "n: ", "a.", "f(x) ", "a, ", "# a ", "\"[\" ", "x = 1\n",
        "[0, 0]\n", "a b\n", "/* a */",
    ] {
        let text = noise.repeat(TIMES) + "\nsolution(2, ['oak', 'kit'])";
        assert_eq!(
            read::cases(&text).map(|cases| cases.len()),
            Ok(1),
            "{noise}"
        );
    }
}

#[test]
fn every_one_of_many_cases_is_found() {
    const TIMES: usize = 30_000;
    for case in [
        "2, [oak], [0, 0]\n",
        "n = 2\nwords = ['oak']\n",
        "solution(['a', 'b'], ['b']); ",
        "a b\nb\n\n",
        "2\noak kit\n",
    ] {
        assert_eq!(
            read::solve_text(&case.repeat(TIMES)).map(|cases| cases.len()),
            Ok(TIMES),
            "{case}"
        );
    }
}
