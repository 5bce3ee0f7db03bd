//! `nazo`, the terminal tool. Scripts rely on what `docs/commands.md` says of it.

mod arguments;
mod convert;
mod generate;
mod improve;
mod limits;
mod list;
mod output;
mod progress;
mod selection;
mod solve;
mod verify;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use nazobako::platform::source::OpenError;

use arguments::Command;

/// How a command that ran to its end went. The worst of its levels is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Success,
    /// Some level was not read or not solved.
    Shortfall,
}

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    WrongCall(String),
    #[error(transparent)]
    Source(#[from] OpenError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::List(arguments) => list::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Improve(arguments) => improve::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Progress(arguments) => progress::run(arguments),
    };
    match result {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Shortfall) => ExitCode::from(1),
        // The reader has all it wants, as in `nazo list pack.xsb | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            output::complain(failure);
            ExitCode::from(2)
        }
    }
}
