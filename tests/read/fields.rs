//! What is typed or pasted into one field.

use baton::read::{self, Paste};

#[test]
fn a_field_holds_one_list() {
    let fields: [(&str, &[&str]); 14] = [
        (" \n", &[]),
        ("[]", &[]),
        ("oak kit\n\ntoe ", &["oak", "kit", "toe"]),
        ("oak kit,", &["oak", "kit"]),
        ("oak,kit, ,toe,", &["oak", "kit", "toe"]),
        ("oak → kit->toe", &["oak", "kit", "toe"]),
        (
            "Ada Park, Bram Oh\nCleo Yun",
            &["Ada Park", "Bram Oh", "Cleo Yun"],
        ),
        ("[\n\toak\n\tkit toe\n]", &["oak", "kit", "toe"]),
        (r#"["oak", "", 'a b'];"#, &["oak", "", "a b"]),
        ("{“oak”, “kit”}", &["oak", "kit"]),
        ("players 3 n: words", &["players", "3", "n:", "words"]),
        (
            "</script> a|b don't #1",
            &["</script>", "a|b", "don't", "#1"],
        ),
        ("(a) b", &["(a)", "b"]),
        ("\u{1100}\u{1161}\u{a0}나", &["가", "나"]),
    ];
    for (text, items) in fields {
        assert_eq!(read::field(text).unwrap().to_vec(), items, "{text}");
    }
}

#[test]
fn a_broken_field_says_where() {
    for (text, line, column) in [
        (" [oak, kit", 1, 2),
        ("oak\n가 \"kit", 2, 3),
        ("[[a], [b]]", 1, 2),
    ] {
        let fault = read::field(text).unwrap_err();
        let position = fault.position.unwrap();
        assert_eq!(
            (fault.code(), position.line, position.column),
            ("unreadable", line, column)
        );
    }
}

#[test]
fn one_list_or_bare_words_fill_one_field() {
    let lists: [(&str, &[&str], bool); 16] = [
        ("", &[], false),
        ("3", &["3"], false),
        ("oak", &["oak"], false),
        ("words", &["words"], false),
        ("oak kit toe", &["oak", "kit", "toe"], false),
        ("a|b </script> don't", &["a|b", "</script>", "don't"], false),
        ("1. oak\n2. kit\n", &["oak", "kit"], false),
        ("[oak, kit]", &["oak", "kit"], false),
        ("[]", &[], false),
        ("\"oak\", \"kit\"", &["oak", "kit"], false),
        ("callings = ['kai', 'kai']", &["kai", "kai"], false),
        ("선수: Ada Park, Bram Oh", &["Ada Park", "Bram Oh"], false),
        ("String[] a = {\"oak\", \"kit\"};", &["oak", "kit"], false),
        ("listOf(\"oak\", \"kit\")", &["oak", "kit"], false),
        ("ada bram\ncleo dov", &["ada", "bram", "cleo", "dov"], false),
        ("ada bram\nbram", &["ada", "bram", "bram"], true),
    ];
    for (text, wanted, is_race_too) in lists {
        let pasted = read::paste(text);
        let Ok(Paste::List { items, or_case }) = &pasted else {
            panic!("{text}: {pasted:?}");
        };
        assert_eq!(
            (items.to_vec(), or_case.is_some()),
            (wanted.to_vec(), is_race_too),
            "{text}"
        );
    }
}

#[test]
fn whole_cases_fill_every_field() {
    for (text, lines) in [
        ("2\noak kit", vec![1]),
        ("\nplayers: ada bram\ncallings: bram", vec![2]),
        ("2 1\nada bram\nbram", vec![1]),
        ("n\twords\n2\t[oak, kit]\r\n3\t[elm]", vec![2, 3]),
    ] {
        let pasted = read::paste(text);
        let Ok(Paste::Cases(cases)) = &pasted else {
            panic!("{text}: {pasted:?}");
        };
        assert_eq!(
            cases.iter().map(|found| found.line).collect::<Vec<_>>(),
            lines
        );
    }
}

#[test]
fn a_broken_paste_is_refused() {
    for text in [
        "[\"ada\", \"br",
        "2, [oak, kit",
        "def solution(n, words):\n    return [0, 0]",
    ] {
        assert_eq!(
            read::paste(text).unwrap_err().code(),
            "unreadable",
            "{text}"
        );
    }
}
