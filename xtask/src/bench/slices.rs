//! How long a frame waits for the Sokoban solver, natively and in Chromium.

use anyhow::{Context, Result};
use xshell::cmd;

use super::Bench;
use super::sokoban::Sets;
use crate::web;

/// Of XSokoban's levels, some that keep a hint searching for all of its time.
const UNSOLVED: [usize; 3] = [29, 50, 89];

pub(super) fn native(bench: &Bench) -> Result<()> {
    let Sets { microban, xsokoban, sasquatch, huge } = Sets::find(bench)?;
    bench.time_slices(&[microban, xsokoban, sasquatch, huge])
}

pub(super) fn in_chromium(bench: &Bench) -> Result<()> {
    let (nazo, Sets { xsokoban, .. }) = (&bench.nazo, Sets::find(bench)?);
    let codes = cmd!(bench.shell, "{nazo} convert {xsokoban} --to code").read()?;
    let code = |number: usize| codes.lines().nth(number - 1).context("XSokoban is cut short");
    let codes = UNSOLVED.into_iter().map(code).collect::<Result<Vec<_>>>()?;
    web::build(bench.shell)?;
    cmd!(bench.shell, "npm ci --no-audit --no-fund").run()?;
    Ok(cmd!(bench.shell, "node tests/browser/slices.bench.js {codes...}").quiet().run()?)
}
