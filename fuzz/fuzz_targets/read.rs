//! No text makes the reader panic or hang, or makes its fast path differ from the general one.

#![no_main]

use baton::{Fault, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let general = read::cases(text).map(|cases| {
        assert!(!cases.is_empty());
        let solve = |found: read::Found| found.input.into_case()?.solve();
        cases.into_iter().map(solve).collect::<Vec<_>>()
    });
    let fast = read::solve_text(text).map(|outcomes| {
        let unplaced = |fault| Fault {
            position: None,
            ..fault
        };
        let solved = outcomes
            .into_iter()
            .map(|outcome| outcome.solved.map_err(unplaced));
        solved.collect()
    });
    assert_eq!(fast, general);

    _ = read::paste(text);
    if let Ok(items) = read::field(text) {
        assert_eq!(read::field(&read::field_text(&items)), Ok(items));
    }
});
