//! Laws that hold for any input.

use baton::{
    Answer, Case, Items, chain, race,
    read::{self, Input, Paste},
    text::json_list,
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{common::seeded, forms::forms};

/// Ways to write a list: what opens it, what stands between two items, and what closes it.
const LITERALS: [[&str; 3]; 12] = [
    ["[\"", "\",\"", "\"]"],
    ["[\"", "\", \"", "\"]"],
    ["['", "', '", "']"],
    ["[\r\n    \"", "\",\r\n    \"", "\",\r\n]"],
    ["[“", "”, “", "”]"],
    ["new String[] {\"", "\", \"", "\"}"],
    ["List.of(\"", "\", \"", "\")"],
    ["[]string{\"", "\", \"", "\"}"],
    ["vec![\"", "\".to_string(), \"", "\".to_string()]"],
    ["vec![String::from(\"", "\"), String::from(\"", "\")]"],
    ["%w[", " ", "]"],
    ["\"", " ", "\".split()"],
];
const SEPARATORS: [&str; 7] = [" ", ",", ", ", "\t", ";", " → ", " -> "];

/// Ways to write a case. `$1` and `$2` are its arguments, and `@1` and `@2` their names.
const CODE: [&str; 7] = [
    "$1, $2",
    "$1\n$2\n",
    "print(solution($1, $2))",
    "@1 = $1\n@2 = $2",
    "let b = $2;\nlet a = $1;\nsolution(a, b);",
    "{\"@2\": $2, \"@1\": $1}",
    "입력값 〉\t$1, $2",
];
const PLAIN: [&str; 4] = [
    "$1\n$2",
    "@1: $1\r\n@2: $2\r\n",
    "@1\n$1\n\n@2\n$2",
    "// $1\n// $2",
];

/// A layout, and how the lists in it are written.
fn style() -> impl Strategy<Value = (&'static str, [&'static str; 3])> {
    let plain = select(&SEPARATORS[..]).prop_map(|separator| ["", separator, ""]);
    prop_oneof![
        (select(&CODE[..]), select(&LITERALS[..])),
        (select(&PLAIN[..]), plain)
    ]
}

fn write(case: &Case, (layout, [open, between, close]): (&str, [&str; 3])) -> String {
    let list = |items: &Items| format!("{open}{}{close}", items.to_vec().join(between));
    let [first, second, first_name, second_name] = match case {
        Case::Chain(case) => [
            case.n.to_string(),
            list(&case.words),
            "n".into(),
            "words".into(),
        ],
        Case::Race(case) => [
            list(&case.players),
            list(&case.callings),
            "players".into(),
            "callings".into(),
        ],
    };
    let named = layout
        .replace("@1", &first_name)
        .replace("@2", &second_name);
    named.replace("$1", &first).replace("$2", &second)
}

/// Valid races, long enough for stretches, whose names are of every length and script.
fn race() -> impl Strategy<Value = race::Case> {
    let suffix = select(vec![
        "",
        "",
        "",
        "_7",
        "abcdefgh",
        "abcdefghijklmnop",
        "É",
        "님",
    ]);
    (2..200u32, 2..1500u32, any::<u32>(), suffix, 1..40usize).prop_map(
        |(players, callings, seed, suffix, every)| {
            let recipe = race::Recipe {
                players,
                callings,
                pattern: race::Pattern::Random,
                seed,
            };
            let case = recipe.generate().unwrap();
            let rename = |name: &str| {
                let is_chosen = name
                    .bytes()
                    .map(usize::from)
                    .sum::<usize>()
                    .is_multiple_of(every);
                format!("{name}{}", if is_chosen { suffix } else { "" })
            };
            race::Case::new(
                case.players.iter().map(rename),
                case.callings.iter().map(rename),
            )
        },
    )
}

fn case() -> impl Strategy<Value = Case> {
    let chain = (1..20u32, vec("[a-z]{2,12}", 2..60));
    prop_oneof![
        chain.prop_map(|(n, words)| Case::Chain(chain::Case::new(n, words))),
        race().prop_map(Case::Race)
    ]
}

/// Reads `text` in every way, and holds `solve_text` to what the general solver says.
fn read_every_way(text: &str) -> Result<(), TestCaseError> {
    let general = read::cases(text).map(|cases| {
        let solved = cases.into_iter().map(|found| {
            (
                found.input.into_case().and_then(|case| case.solve()),
                found.expected,
            )
        });
        solved.collect::<Vec<_>>()
    });
    let fast = read::solve_text(text).map(|outcomes| {
        let unplaced = |fault| baton::Fault {
            position: None,
            ..fault
        };
        outcomes
            .into_iter()
            .map(|outcome| (outcome.solved.map_err(unplaced), outcome.expected))
            .collect()
    });
    prop_assert_eq!(&fast, &general);
    prop_assert!(general.is_err() || general.is_ok_and(|cases| !cases.is_empty()));
    if let Ok(Paste::List { items, .. }) = read::paste(text) {
        prop_assert_eq!(read::field(&read::field_text(&items)), Ok(items));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_case_is_read_back_from_any_form(case in case(), style in style()) {
        let text = write(&case, style);
        let found = read::cases(&text).unwrap();
        prop_assert_eq!(found.len(), 1);
        prop_assert_eq!(found[0].input.clone().into_case(), Ok(case));
        read_every_way(&text)?;
    }

    #[test]
    fn the_fast_path_misses_no_fault(
        case in race(),
        style in style(),
        at in any::<prop::sample::Index>(),
        spoil in 0..4,
    ) {
        let mut callings: Vec<_> = case.callings.iter().map(String::from).collect();
        let spoilt = at.get_mut(&mut callings);
        *spoilt = match spoil {
            0 => spoilt.to_uppercase(),
            1 => format!("{spoilt}x"),
            2 => spoilt.chars().skip(1).collect(),
            _ => case.players[0].to_owned(),
        };
        let case = race::Case { callings: callings.iter().collect(), ..case };
        read_every_way(&write(&Case::Race(case.clone()), style))?;
        if let Some(solved) = read::solve_lines(&case.players, &callings.join("\n"), callings.len()) {
            prop_assert_eq!(Ok(solved), case.solve(None));
        }
    }

    #[test]
    fn a_valid_race_takes_the_fast_path(case in race()) {
        let lines = case.callings.to_vec().join("\n");
        let solved = read::solve_lines(&case.players, &lines, case.callings.len());
        prop_assert_eq!(solved, case.solve(None).ok());
    }

    #[test]
    fn json_holds_any_items(lists in [vec(any::<String>(), 1..5), vec(any::<String>(), 1..5), vec(any::<String>(), 1..5)]) {
        let [players, callings, order] = lists.map(Items::from_iter);
        let [a, b, c] = [&players, &callings, &order].map(|list| json_list(list.iter(), ","));
        let found = read::cases(&format!(r#"{{"players":{a},"callings":{b},"result":{c}}}"#)).unwrap();
        prop_assert_eq!(&found[0].input, &Input::Race { players, callings });
        prop_assert_eq!(&found[0].expected, &Some(Answer::Race(order)));
    }

    #[test]
    fn a_field_reads_its_own_text(items in vec("[a-c ,\"'“”\\[\\]()\\\\\n\t>→-]{0,4}|.{0,5}", 0..5)) {
        let items = Items::from_iter(items);
        prop_assert_eq!(read::field(&read::field_text(&items)), Ok(items));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "([a-c0-3 ,;:=\"'\\[\\](){}<>&#/*.\\\\\n\t|-]|words|players|callings|n|solution|<td>|〉|.){0,80}") {
        read_every_way(&text)?;
    }

    #[test]
    fn any_splice_of_two_forms_is_read_or_refused(picks in any::<[prop::sample::Index; 4]>()) {
        let texts: Vec<Vec<char>> = forms().map(|(_, _, text)| text.chars().collect()).collect();
        let (head, tail) = (picks[0].get(&texts), picks[1].get(&texts));
        let letters = head[..picks[2].index(head.len())].iter().chain(&tail[picks[3].index(tail.len())..]);
        read_every_way(&letters.collect::<String>())?;
    }
}
