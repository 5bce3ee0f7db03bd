//! The Sokoban solver beside soukoban.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use super::Bench;

const PEER_VERSION: &str = "0.1.5";

/// One run of a solver over a set.
struct Trial {
    name: &'static str,
    file: PathBuf,
    seconds_each: u32,
    is_optimal: bool,
    /// The peer solves too few of the harder sets to be worth its time.
    has_peer: bool,
    /// The name under which its fewest pushes are filed.
    answers: Option<&'static str>,
}

/// What either solver prints for a level.
#[derive(Deserialize)]
pub(super) struct Outcome {
    seconds: f64,
    /// Only if it was solved.
    pub pushes: Option<u32>,
    #[serde(default)]
    pub moves: String,
}

/// The sets that more than one benchmark reads.
pub(super) struct Sets {
    pub microban: PathBuf,
    pub xsokoban: PathBuf,
    pub sasquatch: PathBuf,
    pub huge: PathBuf,
}

impl Sets {
    pub(super) fn find(bench: &Bench) -> Result<Self> {
        Ok(Self {
            microban: bench.data.join("sokoban/sets/Microban_155.xsb"),
            xsokoban: bench.source_of("soukoban", PEER_VERSION)?.join("assets/XSokoban_90.xsb"),
            sasquatch: bench.data.join("sokoban/sets/Sasquatch_50.xsb"),
            huge: bench.data.join("sokoban/wild/Aeternus.slc"),
        })
    }
}

pub(super) fn run(bench: &Bench, with_peer: bool) -> Result<()> {
    let Sets { microban, xsokoban, sasquatch, .. } = Sets::find(bench)?;
    let peer = with_peer.then(|| build_peer(bench)).transpose()?;
    let data = |path: &str| bench.data.join("sokoban").join(path);
    let trial = |name, file: &Path, seconds_each, answers| Trial {
        name,
        file: file.into(),
        seconds_each,
        is_optimal: false,
        has_peer: true,
        answers,
    };
    let trials = [
        trial("Boxoban hard", &data("sets/boxoban-hard-000.txt"), 1, Some("boxoban-hard")),
        trial("Microban I", &microban, 1, Some("microban")),
        trial("XSokoban", &xsokoban, 2, None),
        trial("Sasquatch I", &sasquatch, 2, None),
        Trial { has_peer: false, ..trial("Holland", &data("harder/Holland_81.xsb"), 5, None) },
        Trial { has_peer: false, ..trial("Grigr", &data("harder/Grigr2002_40.xsb"), 5, None) },
        Trial { is_optimal: true, ..trial("Microban I, optimal", &microban, 10, Some("microban")) },
    ];

    println!(
        "| Set | Limit | Solver | Solved | Time for those | Slowest | Pushes over the fewest |"
    );
    println!("|---|---|---|---|---|---|---|");
    for trial @ Trial { file, is_optimal, .. } in &trials {
        let (nazo, seconds) = (&bench.nazo, trial.seconds_each.to_string());
        let optimal = is_optimal.then_some("--optimal=pushes");
        let solve = cmd!(bench.shell, "{nazo} solve {file} --jobs 1 --json {optimal...}");
        let ours = parse(&solve.args(["--time-limit", &seconds]).ignore_status().read()?)?;
        let excess = trial.report(bench, "nazo", &ours)?;
        ensure!(
            !is_optimal || excess.iter().all(|&(found, fewest)| found == fewest),
            "nazo is wrong"
        );

        if let Some(peer) = peer.as_ref().filter(|_| trial.has_peer) {
            let strategy = if *is_optimal { "pushes" } else { "quick" };
            let theirs = parse(&cmd!(bench.shell, "{peer} {file} {strategy} {seconds}").read()?)?;
            trial.report(bench, "soukoban", &theirs)?;
        }
    }
    Ok(())
}

/// soukoban is a library, so it needs a program round it.
fn build_peer(bench: &Bench) -> Result<PathBuf> {
    let folder = bench.scratch.join("soukoban-runner");
    let manifest = format!(
        "[workspace]\n[package]\nname = 'runner'\nedition = '2024'\n\
         [dependencies]\nsoukoban = '={PEER_VERSION}'\n[profile.release]\nlto = 'thin'\n"
    );
    bench.shell.write_file(folder.join("Cargo.toml"), manifest)?;
    bench.shell.write_file(folder.join("src/main.rs"), include_str!("soukoban.rs.in"))?;
    let _inside = bench.shell.push_dir(&folder);
    cmd!(bench.shell, "cargo build --release --target-dir target").run()?;
    Ok(folder.join("target/release/runner").with_extension(std::env::consts::EXE_EXTENSION))
}

pub(super) fn parse(lines: &str) -> Result<Vec<Outcome>> {
    ensure!(!lines.is_empty(), "the solver printed nothing");
    lines.lines().map(|line| serde_json::from_str(line).context("unexpected output")).collect()
}

/// Each level's number with its fewest pushes, where those are known.
pub(super) fn fewest_pushes(bench: &Bench, set: &str) -> Result<Vec<(usize, u32)>> {
    let path = bench.data.join(format!("sokoban/answers/{set}-optimal-pushes.tsv"));
    let pair = |line: &str| {
        let (number, fewest) = line.split_once('\t')?;
        number.parse().ok().zip(fewest.parse().ok())
    };
    Ok(bench.shell.read_file(path)?.lines().filter_map(pair).collect())
}

impl Trial {
    /// Prints a row. Returns the pushes found and the fewest, wherever both are known.
    fn report(&self, bench: &Bench, solver: &str, outcomes: &[Outcome]) -> Result<Vec<(u32, u32)>> {
        let answers = self.answers.map(|set| fewest_pushes(bench, set)).transpose()?;
        let pair = |(number, fewest): (usize, u32)| {
            Some((outcomes.get(number.checked_sub(1)?)?.pushes?, fewest))
        };
        let pairs: Vec<_> = answers.into_iter().flatten().filter_map(pair).collect();
        let (found, fewest) = pairs.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let excess = (fewest > 0).then(|| 100.0 * (f64::from(found) / f64::from(fewest) - 1.0));

        let limit = f64::from(self.seconds_each);
        let solved = outcomes.iter().filter(|it| it.pushes.is_some() && it.seconds <= limit);
        println!(
            "| {} | {limit} s | {solver} | {} of {} | {:.2} s | {:.2} s | {} |",
            self.name,
            solved.clone().count(),
            outcomes.len(),
            solved.clone().map(|it| it.seconds).sum::<f64>(),
            solved.map(|it| it.seconds).fold(0.0, f64::max),
            excess.map_or(String::new(), |excess| format!("{excess:.1}%")),
        );
        Ok(pairs)
    }
}
