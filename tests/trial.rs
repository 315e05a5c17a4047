//! The timed race, with a clock that the test controls.

use std::cell::Cell;

use baton::{
    Problem, Run,
    teach::trial::{self, Contender},
};

#[test]
fn every_contender_stops_at_the_deadline_or_ends_before_it() {
    for problem in Problem::ALL {
        let run = Run::new(trial::sample(problem, 70_000).generate().unwrap()).unwrap();
        for contender in Contender::all(problem) {
            // A second passes at each look at the clock.
            let now = Cell::new(0.0);
            let clock = || now.replace(now.get() + 1000.0);
            let mut reports = Vec::new();
            let stopped = trial::time(&run, contender, 1500.0, clock, |lap| reports.push(lap.done));
            assert!(!stopped.is_complete(), "{contender:?}");
            assert_eq!(reports, [0, stopped.done]);
            assert!(stopped.projected_ms() > stopped.milliseconds);

            let finished = trial::time(&run, contender, 1500.0, || 0.0, |_| {});
            assert_eq!((finished.done, finished.total), (70_000, 70_000));
        }
    }
}
