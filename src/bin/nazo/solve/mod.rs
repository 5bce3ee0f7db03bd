//! `nazo solve`.

mod attempt;
mod parallel;

use std::num::NonZeroUsize;
use std::{io, thread};

use indicatif::{ProgressBar, ProgressStyle};
use nazobako::format::Entry;
use nazobako::format::terminal::{self, Limits, Verdict, counted};
use nazobako::puzzle::sokoban::Objective;
use serde::Serialize;

use crate::limits::MEMORY_BYTES;
use crate::selection::{Numbered, Selection};
use crate::{Failure, Outcome, arguments, output};
use attempt::Attempt;

#[derive(Serialize)]
struct JsonLine<'a> {
    level: usize,
    kind: &'a str,
    #[serde(flatten)]
    attempt: &'a Attempt,
}

pub fn run(arguments: &arguments::Solve) -> Result<Outcome, Failure> {
    let selection = Selection::open(&arguments.source, arguments.level)?;
    let total = selection.levels.len();
    // The time limit runs by the clock, so threads beyond the processors would only eat into it.
    let processors = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = arguments.jobs.map_or(processors, NonZeroUsize::get).min(processors).min(total);
    let limits = Limits {
        memory_bytes: MEMORY_BYTES / threads,
        counts: arguments.count,
        objective: arguments.optimal.unwrap_or(Objective::Any),
    };

    let bar = if arguments.json { ProgressBar::hidden() } else { progress_bar(total) };
    let mut solved = 0;
    let printed = parallel::for_each_in_order(
        &selection.levels,
        threads,
        |Numbered { entry, .. }, cancellation| {
            let attempted = entry.as_ref().map(|entry| {
                let goes_on = || {
                    bar.tick();
                    !cancellation.is_set()
                };
                (entry, Attempt::new(&entry.level, arguments.time_limit, limits, goes_on))
            });
            bar.inc(1);
            attempted
        },
        |&Numbered { number, .. }, attempted| {
            bar.suspend(|| match attempted {
                Ok((entry, attempt)) => {
                    solved += usize::from(attempt.answer.verdict == Verdict::Solved);
                    print(number, entry, &attempt, arguments.json)
                }
                Err(bad) => selection.report_unreadable(number, bad, arguments.json).map(drop),
            })
        },
    );
    bar.finish_and_clear();
    printed?;
    if total > 1 && !arguments.json {
        output::print(format_args!("Solved {solved} of {}", counted(total, "level")))?;
    }
    Ok(if solved == total { Outcome::Success } else { Outcome::Shortfall })
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(levels: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} {elapsed}");
    ProgressBar::new(levels as u64).with_style(style.expect("the template is sound"))
}

fn print(level: usize, entry: &Entry, attempt: &Attempt, json: bool) -> io::Result<()> {
    if json {
        return output::print_json(&JsonLine { level, kind: entry.level.kind().name(), attempt });
    }
    let solved = attempt.answer.board.as_ref().map(|rows| rows.join("\n"));
    let board = solved.unwrap_or_else(|| terminal::draw(&entry.level));
    output::print(format_args!("{}\n{board}\n{attempt}\n", output::heading(level, entry)))
}
