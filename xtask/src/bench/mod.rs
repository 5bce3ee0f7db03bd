//! Measures the solvers through `nazo`, each beside its peer and on one thread.

mod improve;
mod nonogram;
mod slices;
mod sokoban;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

use crate::metadata::Metadata;

#[derive(Args)]
pub struct Arguments {
    /// Measures only these [default: all]
    parts: Vec<Part>,
    /// Leaves out Sokoban's peer
    #[arg(long)]
    alone: bool,
    /// The folder of test sets that docs/performance.md describes
    #[arg(long, value_name = "DIR", default_value = "../shared/data")]
    data: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Nonogram,
    Sokoban,
    Improve,
    Slices,
    Chromium,
}

/// What each benchmark works with.
struct Bench<'a> {
    shell: &'a Shell,
    /// The release build.
    nazo: PathBuf,
    data: PathBuf,
    /// For peers and their builds, which are kept from run to run.
    scratch: PathBuf,
}

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    let data = shell.current_dir().join(&arguments.data);
    ensure!(data.is_dir(), "there are no test sets in {}; name them with --data", data.display());
    cmd!(shell, "cargo build --release --no-default-features --bin nazo").run()?;
    let target = Metadata::of_workspace(shell)?.target_directory;
    let nazo = target.join("release/nazo").with_extension(std::env::consts::EXE_EXTENSION);
    let bench = Bench { shell, nazo, data, scratch: shell.create_dir(target.join("peers"))? };
    let parts = Some(&*arguments.parts).filter(|parts| !parts.is_empty());
    for part in parts.unwrap_or(Part::value_variants()) {
        match part {
            Part::Nonogram => nonogram::run(&bench)?,
            Part::Sokoban => sokoban::run(&bench, !arguments.alone)?,
            Part::Improve => improve::run(&bench)?,
            Part::Slices => slices::native(&bench)?,
            Part::Chromium => slices::in_chromium(&bench)?,
        }
    }
    Ok(())
}

impl Bench<'_> {
    fn time_slices(&self, files: &[PathBuf]) -> Result<()> {
        let bench = cmd!(self.shell, "cargo bench --quiet --no-default-features --bench slices");
        Ok(bench.arg("--").args(files).quiet().run()?)
    }

    /// Downloads a crate without making it a dependency of the workspace, and returns its folder.
    fn source_of(&self, name: &str, version: &str) -> Result<PathBuf> {
        let _inside = self.shell.push_dir(self.shell.create_dir(self.scratch.join(name))?);
        let manifest = format!(
            "[workspace]\n[package]\nname = 'fetch'\nedition = '2024'\n[dependencies]\n\
             {name} = {{ version = '={version}', default-features = false }}\n"
        );
        self.shell.write_file("Cargo.toml", manifest)?;
        self.shell.write_file("src/lib.rs", "")?;
        let metadata = Metadata::of_target(self.shell, "host-tuple")?;
        Ok(metadata.package(name)?.manifest_path.with_file_name(""))
    }
}
