//! `nazo improve`.

use std::cell::RefCell;

use nazobako::format::terminal::counted;
use nazobako::format::{lurd, winning_moves};
use nazobako::puzzle::sokoban::{self, Polish, Sokoban};
use nazobako::puzzle::work::Job;
use nazobako::puzzle::{Direction, Level};
use serde::Serialize;

use crate::limits::{MEMORY_BYTES, run_timed};
use crate::selection::{LevelRange, Numbered, Selection};
use crate::{Failure, Outcome, arguments, output};

#[derive(Serialize)]
struct JsonLine<'a> {
    level: usize,
    kind: &'a str,
    seconds: f64,
    moves: &'a str,
    pushes: usize,
}

pub fn run(arguments: &arguments::Improve) -> Result<Outcome, Failure> {
    let selection = Selection::open(&arguments.source, Some(LevelRange::only(arguments.level)))?;
    let &Numbered { number, ref entry } = &selection.levels[0];
    let entry = match entry {
        Ok(entry) => entry,
        Err(bad) => return Ok(selection.report_unreadable(number, bad, arguments.json)?),
    };
    let kind = entry.level.kind();
    let Level::Sokoban(level) = &entry.level else {
        let name = &selection.source_name;
        let message = format!("{name}: level {number} is {kind}, and improve takes only sokoban");
        return Err(Failure::WrongCall(message));
    };
    let given = match winning_moves(level, &arguments.moves) {
        Ok(moves) => moves,
        Err(rejection) => return Ok(selection.complain(number, rejection)),
    };

    let best = RefCell::new(given.clone());
    let job = Job::new(|meter| {
        sokoban::improve(level.clone(), &best, arguments.objective, MEMORY_BYTES, meter)
    });
    let (polish, seconds) = run_timed(job, arguments.time_limit, || true);
    let best = best.into_inner();
    let moves = &lurd(level, &best);
    if arguments.json {
        let pushes = pushes_in(moves);
        output::print_json(&JsonLine { level: number, kind: kind.name(), seconds, moves, pushes })?;
    } else {
        let (before, after) = (counts(level, &given), counts(level, &best));
        let change = match best == given {
            true => format!("Found nothing better than {before}"),
            false => format!("Improved {before} to {after}"),
        };
        let proof = if polish == Some(Polish::Fewest) { ", which is the best" } else { "" };
        let heading = output::heading(number, entry);
        output::print(format_args!("{heading}\n{change}{proof} ({seconds:.3} s)\n{moves}"))?;
    }
    Ok(Outcome::Success)
}

fn pushes_in(lurd: &str) -> usize {
    lurd.matches(char::is_uppercase).count()
}

fn counts(level: &Sokoban, moves: &[Direction]) -> String {
    let pushes = pushes_in(&lurd(level, moves));
    format!("{} and {}", counted(moves.len(), "move"), counted(pushes, "push"))
}
