//! The command line. The doc comments here are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use nazobako::format::Target;
use nazobako::puzzle::sokoban::Objective;
use nazobako::puzzle::{Difficulty, Kind};

use crate::selection::{self, LevelRange};

const EXIT_STATUS: &str = "Exit status: 0 if every level was read (and solved, for solve, \
    verify and improve), 1 if some level was not, and 2 for a wrong call or an unreadable source.";

const OBJECTIVES: [(&str, Objective); 2] =
    [("pushes", Objective::FewestPushes), ("moves", Objective::FewestMoves)];

/// Lists, solves, checks and deals the puzzles of Nazobako
#[derive(Parser)]
#[command(name = "nazo", version, after_help = EXIT_STATUS)]
pub enum Command {
    /// Show each level of a source, with its code
    List(List),
    /// Solve the levels of a source
    Solve(Solve),
    /// Check that moves win a level
    Verify(Verify),
    /// Shorten a Sokoban solution
    Improve(Improve),
    /// Make new levels, one code a line
    Generate(Generate),
    /// Print the levels of a source in another format
    Convert(Convert),
    /// Show the levels played in the game, and which are solved
    Progress(Progress),
}

#[derive(Args)]
pub struct List {
    /// A file, - for standard input, or a level code
    pub source: String,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Solve {
    /// A file, - for standard input, or a level code
    pub source: String,
    /// Only this level or these, counted from 1 in file order
    #[arg(long, value_name = "N|A-B")]
    pub level: Option<LevelRange>,
    /// The time allowed for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// What a Sokoban solution must have the fewest of
    #[arg(long, value_parser = one_of(OBJECTIVES))]
    pub optimal: Option<Objective>,
    /// Also count the solutions of a Pegs level
    #[arg(long)]
    pub count: bool,
    /// The most levels to solve at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Verify {
    /// A file, - for standard input, or a level code
    pub source: String,
    /// Stamp: "4 0" or "0,1,0 1,0,0". Pegs: "12 5-12". Sokoban: "ulLd" or "3r2(ul)". Nonogram: "#.#/###" or "f0,0 f2,0"
    pub moves: String,
    /// The level, counted from 1 in file order
    #[arg(long, value_name = "N", default_value = "1", value_parser = selection::level_number)]
    pub level: usize,
}

#[derive(Args)]
pub struct Improve {
    /// A file, - for standard input, or a level code
    pub source: String,
    /// Moves that win, such as "ulLd" or "3r2(ul)"
    pub moves: String,
    /// The level, counted from 1 in file order
    #[arg(long, value_name = "N", default_value = "1", value_parser = selection::level_number)]
    pub level: usize,
    /// What to have fewer of. The other breaks ties
    #[arg(long = "for", value_name = "COUNT", default_value = "moves")]
    #[arg(value_parser = one_of(OBJECTIVES))]
    pub objective: Objective,
    /// The time allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Generate {
    /// The kind of level
    #[arg(value_parser = one_of(Kind::ALL.map(|kind| (kind.name(), kind))))]
    pub puzzle: Kind,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: u64,
    /// The same seed makes the same levels [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard the levels are [default: mixed]
    #[arg(long, value_parser = one_of(Difficulty::ALL.map(|it| (it.tag(), it))))]
    pub difficulty: Option<Difficulty>,
    /// Nonogram: 5x5 to 30x30 [default: 15x15]. Sokoban: 6x6 to 12x12 with its walls [default:
    /// to suit the difficulty]. Stamp, Pegs: 5x5 to 8x8 [default: the original board]
    #[arg(long, value_name = "WxH", value_parser = width_and_height)]
    pub size: Option<(usize, usize)>,
}

#[derive(Args)]
pub struct Convert {
    /// A file, - for standard input, or a level code
    pub source: String,
    /// Sokoban: xsb or slc. Nonogram: non or xml. Any puzzle: code
    #[arg(long, value_name = "FORMAT", hide_possible_values = true)]
    #[arg(value_parser = one_of(Target::ALL.map(|target| (target.name(), target))))]
    pub to: Target,
}

#[derive(Args)]
pub struct Progress {
    /// Where the game saves [default: the per-user data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

fn width_and_height(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or("expected a width and a height, such as 10x8")
}

/// Names for the values of a library type, which knows nothing of clap.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).map(move |given| {
        choices.iter().find(|(name, _)| *name == given).expect("clap checked the name").1
    })
}
