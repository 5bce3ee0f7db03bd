//! The Sokoban optimiser, given the solver's own answers.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::Bench;
use super::sokoban::{Outcome, Sets, fewest_pushes, parse};

/// The first so many of XSokoban's levels are improved by moves.
const LARGE_LEVELS: usize = 10;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let Sets { microban, xsokoban, .. } = Sets::find(bench)?;
    let answers = fewest_pushes(bench, "microban")?;
    let mut reached = 0;
    for &(number, fewest) in &answers {
        let [_, improved] = before_and_after(bench, &microban, number, "pushes")?;
        ensure!(improved.pushes >= Some(fewest), "Microban {number} is wrong");
        reached += usize::from(improved.pushes == Some(fewest));
    }
    println!("Microban I reaches the fewest pushes on {reached} of {}", answers.len());

    for number in 1..=LARGE_LEVELS {
        let outcomes = before_and_after(bench, &xsokoban, number, "moves")?;
        let [before, after] = outcomes.map(|outcome| outcome.moves.len());
        ensure!(after <= before, "XSokoban {number} got worse");
        println!("XSokoban {number}: {before} to {after} moves");
    }
    Ok(())
}

fn before_and_after(bench: &Bench, file: &Path, number: usize, aim: &str) -> Result<[Outcome; 2]> {
    let (nazo, number) = (&bench.nazo, number.to_string());
    let only = |lines: String| parse(&lines)?.pop().context("no level");
    let solved = only(cmd!(bench.shell, "{nazo} solve {file} --level {number} --json").read()?)?;
    let improve = cmd!(bench.shell, "{nazo} improve {file} --level {number} --for {aim} --json");
    let improved = only(improve.arg(&solved.moves).read()?)?;
    Ok([solved, improved])
}
