//! Solves the cases in the text on standard input: `cargo run --example solve < cases.txt`.

use std::{error::Error, io, process::ExitCode};

fn solve() -> Result<(), Box<dyn Error>> {
    for outcome in baton::read::solve_text(&io::read_to_string(io::stdin())?)? {
        let answer = outcome.solved?.answer.to_json();
        match outcome.expected {
            Some(expected) => println!("{answer}, expected {}", expected.to_json()),
            None => println!("{answer}"),
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match solve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
