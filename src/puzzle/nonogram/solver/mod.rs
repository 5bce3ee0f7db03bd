//! The solver: a hint for one line, deduction at three depths, and every solution in turn.
//!
//! Each stage takes the [`Grid`] that the one before it leaves: line logic, probing, then search.
//!
//! The search is a SAT solver of its own, with the cells as its only variables. A general one,
//! batsat, was measured on an encoding with a variable for each place of each run. It was as quick
//! as this search while both took their first guesses from belief propagation only once, but the
//! hardest puzzles fall when that advice is renewed, with a new order of cells, every few
//! milliseconds. The encoding also needs some eight variables a cell at 80x95 and millions in all
//! at 255x255, and batsat cannot pause in the middle of propagating or of cleaning up.

mod bits;
mod clauses;
mod effort;
mod grid;
mod line;
mod literal;
mod probe;
mod search;

use super::{Ink, InkOrder, Line, Mark, Nonogram, Options, Position, Run, runs};
use crate::puzzle::work::Meter;
use effort::{Effort, Nanos};
use grid::{Cause, Conflict, Grid};
use line::{LineMarks, Room};
use probe::Prober;
use search::Search;

/// Probing gives way to the search once it has proved nothing for this long. That is several rounds
/// of an ordinary grid, but a small part of one round of the largest.
const PROBE_PATIENCE: Nanos = 30_000_000;
/// To check one cell of a line against its clue.
const CHECK_NANOS: Nanos = 10;

/// How hard automatic solving tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Line logic until nothing changes.
    Lines,
    /// Also tries one cell at a time, and keeps what a contradiction proves.
    Probe,
    /// Guesses, and learns from its mistakes, until it has a full solution.
    Search,
}

impl Depth {
    pub const ALL: [Self; 3] = [Self::Lines, Self::Probe, Self::Search];
}

impl Nonogram {
    /// A line's marks with every cell that they and its clue force; `None` if the two contradict.
    pub fn line_hint(&self, position: &Position, line: Line) -> Option<Vec<Mark>> {
        complete_line(self.clue(line), &self.line_marks(position.marks(), line))
    }
}

/// The `marks` of one line with every cell that they and `clue` force; `None` if the two
/// contradict. No run of the clue is 0.
pub(super) fn complete_line(clue: &[Run], marks: &[Mark]) -> Option<Vec<Mark>> {
    if clue.iter().any(|run| run.ink != Ink::A) {
        let options: Vec<_> = marks.iter().map(|&mark| mark.into()).collect();
        return Some(narrow_line(clue, &options)?.into_iter().map(Options::mark).collect());
    }
    let length = checked_length(clue, marks.len())?;
    let mut given = LineMarks::BLANK;
    for (along, &mark) in (0..length).zip(marks) {
        match mark {
            Mark::Unknown => {}
            Mark::FILLED => given.filled.insert(along),
            Mark::Crossed => given.crossed.insert(along),
            Mark::Filled(_) => return None,
        }
    }
    let forced = given.forced(clue, length)?;
    let mut completed = marks.to_vec();
    for along in forced.known().cells() {
        completed[usize::from(along)] = forced.get(along);
    }
    Some(completed)
}

/// What the placements of a clue leave of each cell's options; `None` if there is no placement.
pub(super) fn narrow_line(clue: &[Run], options: &[Options]) -> Option<Vec<Options>> {
    let length = checked_length(clue, options.len())?;
    let InkOrder(inks) = InkOrder::of(clue.iter().map(|run| run.ink));
    let choices = || inks.iter().copied().map(Some).chain([None]);
    let mut room = Room::NONE;
    for ink in choices() {
        for (along, cell) in (0..length).zip(options) {
            room.of(ink).toggle_if(along, cell.allows(Mark::of(ink)));
        }
    }
    let (mut room, mut narrowed) =
        (room.narrowed(clue, length)?, vec![Options::NONE; options.len()]);
    for ink in choices() {
        for along in room.of(ink).cells().map(usize::from) {
            narrowed[along] = narrowed[along] | Mark::of(ink).into();
        }
    }
    Some(narrowed)
}

/// `None` if a run is longer than the line.
fn checked_length(clue: &[Run], cells: usize) -> Option<u8> {
    let length = u8::try_from(cells).expect("a line has at most 255 cells");
    clue.iter().all(|run| run.length <= length).then_some(length)
}

/// `marks`, one for each cell by rows, with all that follows from them at this depth; `None` if it
/// proves that no solution has them. [`Depth::Search`] gives a full solution, perhaps one of many.
pub async fn deduce(
    level: Nonogram,
    marks: Vec<Mark>,
    depth: Depth,
    meter: Meter,
) -> Option<Vec<Mark>> {
    assert_eq!(marks.len(), level.size.area(), "every cell needs a mark");
    let mut grid = Grid::settled(&level, &marks, meter).await.ok()?;
    match depth {
        Depth::Lines => {}
        Depth::Probe => Prober::new(&mut grid).await.probe(&mut grid, Nanos::MAX).await.ok()?,
        Depth::Search => return Solutions::of_grid(&level, Some(grid)).next().await,
    }
    Some(grid.marks())
}

/// A solution that has `marks`, but not `avoided` in the cell of this index.
pub(super) async fn solution_without(
    level: &Nonogram,
    marks: &[Mark],
    (cell, avoided): (usize, Mark),
    meter: Meter,
) -> Option<Vec<Mark>> {
    let mut grid = Grid::settled(level, marks, meter).await.ok()?;
    let avoided = grid.planes().literal(cell, avoided.ink());
    if grid.facts().is_open(avoided.variable()) {
        grid.mark(!avoided, Cause::Assumed);
        grid.settle().await.ok()?;
    }
    let grid = Some(grid).filter(|grid| grid.facts().is_false(avoided));
    Solutions::of_grid(level, grid).next().await
}

/// A solution that fills other cells than `known` does. `None` proves that there is none.
pub async fn other_solution(level: Nonogram, known: Vec<Mark>, meter: Meter) -> Option<Vec<Mark>> {
    assert_eq!(known.len(), level.size.area(), "every cell needs a mark");
    let mut solutions = Solutions::new(&level, meter.clone()).await;
    // A won position need not have its crosses.
    let crossed_if_unknown = |mark| if mark == Mark::Unknown { Mark::Crossed } else { mark };
    let known: Vec<_> = known.into_iter().map(crossed_if_unknown).collect();
    solutions.last = fits(&level, &known, &mut Effort::new(meter)).await.then_some(known);
    solutions.next().await
}

/// A level's solutions, one at a time. Each search builds on what the ones before it learnt.
pub struct Solutions<'a> {
    level: &'a Nonogram,
    /// `None` once there are no more.
    grid: Option<Grid<'a>>,
    search: Option<Search>,
    /// A solution that has been given out, but that the search has yet to rule out.
    last: Option<Vec<Mark>>,
    is_line_solvable: bool,
}

impl<'a> Solutions<'a> {
    /// Applies line logic, and no more.
    pub async fn new(level: &'a Nonogram, meter: Meter) -> Self {
        Self::of_grid(level, Grid::settled(level, &[], meter).await.ok())
    }

    fn of_grid(level: &'a Nonogram, grid: Option<Grid<'a>>) -> Self {
        let is_line_solvable = grid.as_ref().is_some_and(|grid| grid.unknown_count() == 0);
        Self { level, grid, search: None, last: None, is_line_solvable }
    }

    pub fn is_line_solvable(&self) -> bool {
        self.is_line_solvable
    }

    /// A mark for each cell, by rows. `None` proves that there are no more solutions.
    pub async fn next(&mut self) -> Option<Vec<Mark>> {
        let mut grid = self.grid.take()?;
        self.complete(&mut grid).await.ok()?;
        let marks = grid.marks();
        if self.last.as_ref() == Some(&marks) {
            return None;
        }
        assert!(fits(self.level, &marks, &mut grid.effort).await, "a solution fits its clues");
        (self.grid, self.last) = (Some(grid), Some(marks.clone()));
        Some(marks)
    }

    async fn complete(&mut self, grid: &mut Grid<'_>) -> Result<(), Conflict> {
        let search = match &mut self.search {
            Some(search) => search,
            None => {
                // In colour a round of probing costs more than most searches.
                if !grid.planes().are_many() {
                    Prober::new(grid).await.probe(grid, PROBE_PATIENCE).await?;
                }
                if grid.unknown_count() == 0 {
                    return Ok(());
                }
                self.search.insert(Search::new(grid).await)
            }
        };
        if let Some(last) = &self.last {
            search.exclude(grid, last).await?;
        }
        search.complete(grid).await
    }
}

/// Whether `marks` are a solution, going by the rules and not by the solver.
async fn fits(level: &Nonogram, marks: &[Mark], effort: &mut Effort) -> bool {
    for line in level.lines() {
        effort.spend(CHECK_NANOS * Nanos::from(line.length(level.size))).await;
        let cells = level.cells(line).map(|cell| marks[level.size.index(cell)].ink());
        if runs(cells) != level.clue(line) {
            return false;
        }
    }
    true
}

#[cfg(test)]
pub(super) mod tests;
