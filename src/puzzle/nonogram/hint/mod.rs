//! Hints that teach: the easiest next step from a player's own marks, and why it holds.

mod chain;
mod check;
pub(super) mod crossing;
pub(super) mod ladder;
mod reason;
#[cfg(test)]
mod tests;
mod view;

pub use chain::Contradiction;
pub use check::{Check, check};
pub use reason::{Deduction, End, Reason};

use super::review::{Review, Standing};
use super::{Depth, Ink, Line, Mark, Nonogram, deduce, solution_without};
use crate::puzzle::Cell;
use crate::puzzle::work::{Meter, Units};
use crossing::Crossing;

/// The most that a hint spends on a search that it can do without.
const PATIENCE: Units = 200_000;

/// In order of precedence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The filled cells already fit every clue.
    Solved,
    /// No grid fits the clues.
    NoSolution,
    /// The marks of this line contradict its own clue. `wrong` are those of them to take back; it
    /// is empty if the puzzle is too hard to tell which in good time.
    BrokenLine { line: Line, wrong: Vec<Cell> },
    /// Every line could still meet its clue, but no solution has these marks together with the
    /// others. `wrong` is never empty, and lies in `line`; other lines may hold more.
    Mistake { line: Line, wrong: Vec<Cell> },
    /// The easiest step that any one line offers, in colour perhaps with the lines that cross it.
    Line(Deduction),
    /// No line helps alone, but one mark of some cell leads to a broken line.
    Contradiction(Contradiction),
    /// Every solution that has the present marks has this ink here, but only a search shows it.
    Searched(Cell, Ink),
    /// One solution that has the present marks has this ink here, and another does not.
    FreeChoice(Cell, Ink),
}

/// The next step from `marks`, one for each cell by rows. A mistake that only a long search would
/// uncover does not hold up a line hint.
pub async fn hint(level: Nonogram, marks: Vec<Mark>, meter: Meter) -> Hint {
    assert_eq!(marks.len(), level.size.area(), "every cell needs a mark");
    let (mut broken, mut is_solved) = (None, true);
    for line in level.lines() {
        meter.spend(ladder::cost(&level, line)).await;
        let standing = Review::of(level.clue(line), &level.line_marks(&marks, line)).standing;
        is_solved &= standing == Standing::Finished;
        broken = broken.or((standing == Standing::Broken).then_some(line));
    }
    if is_solved {
        return Hint::Solved;
    }
    if let Some(line) = broken {
        return broken_line(&level, &marks, line, &meter).await;
    }
    if let Some(trouble) = about(check::briefly(&level, &marks, &meter).await) {
        return trouble;
    }
    if let Some(deduction) = ladder::easiest(&level, &marks, &meter).await {
        return Hint::Line(deduction);
    }
    match crossing::easiest(&level, &marks, &meter).await {
        Some(Crossing::Step(deduction)) => return Hint::Line(deduction),
        Some(Crossing::Stalled(options)) => {
            if let Some(proof) = chain::shortest(&level, &marks, &options, &meter).await {
                return Hint::Contradiction(proof);
            }
        }
        None => {}
    }
    match solution(&level, &marks, &meter).await {
        Some(solution) => by_search(&level, &marks, &solution, &meter).await,
        None => about(check::locate(&level, &marks, &meter).await).unwrap_or(Hint::NoSolution),
    }
}

async fn broken_line(level: &Nonogram, marks: &[Mark], line: Line, meter: &Meter) -> Hint {
    let locate = async |meter| check::locate(level, marks, &meter).await;
    let wrong = match patiently(meter, locate).await {
        Some(Check::NoSolution) => return Hint::NoSolution,
        Some(Check::Mistakes(wrong)) => within(line, wrong),
        Some(Check::Sound) | None => Vec::new(),
    };
    Hint::BrokenLine { line, wrong }
}

fn about(check: Check) -> Option<Hint> {
    match check {
        Check::Sound => None,
        Check::NoSolution => Some(Hint::NoSolution),
        Check::Mistakes(wrong) => {
            // A stroke is straight, so its mistakes tend to share a line.
            let Cell { column, row } = *wrong.first()?;
            let count = |line: Line| wrong.iter().filter(|&&cell| line.holds(cell)).count();
            let line = std::cmp::max_by_key(Line::Column(column), Line::Row(row), |&at| count(at));
            Some(Hint::Mistake { line, wrong: within(line, wrong) })
        }
    }
}

fn within(line: Line, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.retain(|&cell| line.holds(cell));
    cells
}

/// Looks among the cells that `known` goes on to fill for one that every solution fills alike.
async fn by_search(level: &Nonogram, marks: &[Mark], known: &[Mark], meter: &Meter) -> Hint {
    let index = |cell| level.size.index(cell);
    let next = |cell| Some((cell, known[index(cell)].ink()?));
    let mut cells: Vec<_> = level.size.cells().filter_map(next).collect();
    cells.retain(|&(cell, _)| marks[index(cell)] == Mark::Unknown);
    let without = async |(cell, ink), meter: &Meter| {
        solution_without(level, marks, (index(cell), Mark::Filled(ink)), meter.clone()).await
    };
    let first @ (cell, ink) =
        *cells.first().expect("sound marks that do not win lack a filled cell");
    let Some(mut other) = without(first, meter).await else { return Hint::Searched(cell, ink) };
    let find_forced = async |meter| loop {
        cells.retain(|&(cell, ink)| other[index(cell)] == Mark::Filled(ink));
        let next @ (cell, ink) = *cells.first()?;
        match without(next, &meter).await {
            Some(another) => other = another,
            None => return Some(Hint::Searched(cell, ink)),
        }
    };
    patiently(meter, find_forced).await.flatten().unwrap_or(Hint::FreeChoice(cell, ink))
}

async fn solution(level: &Nonogram, marks: &[Mark], meter: &Meter) -> Option<Vec<Mark>> {
    deduce(level.clone(), marks.to_vec(), Depth::Search, meter.clone()).await
}

/// `None` if the work takes more than [`PATIENCE`].
async fn patiently<T>(meter: &Meter, work: impl AsyncFnOnce(Meter) -> T) -> Option<T> {
    meter.within(PATIENCE, work).await
}
