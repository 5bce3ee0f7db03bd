//! Proof by contradiction: suppose a mark, follow line logic to a broken line, and keep only the
//! steps that the proof needs.

use std::collections::VecDeque;

use super::PATIENCE;
use super::ladder::{self, Finding};
use super::reason::Deduction;
use crate::puzzle::Cell;
use crate::puzzle::nonogram::{Line, Mark, Nonogram, Options, complete_line};
use crate::puzzle::work::{Meter, Units};

/// Where no line helps, a line breaks only under two new marks, and those take three steps.
const FEWEST_STEPS: usize = 3;
/// How far a first, cheap pass follows each supposition.
const NEARBY: usize = 4;

/// "If `cell` were `supposed`, `steps` would follow, and then `broken` could not meet its clue."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub cell: Cell,
    pub supposed: Mark,
    /// The only other mark that line logic leaves the cell.
    pub proven: Mark,
    /// Each holds given the player's marks, the supposed one and the steps before it, and names
    /// only the cells that the proof needs.
    pub steps: Vec<Deduction>,
    pub broken: Line,
}

/// The shortest proof found in good time. Line logic must have nothing to add to `marks`, and leave
/// the cells `options`.
pub(super) async fn shortest(
    level: &Nonogram,
    marks: &[Mark],
    options: &[Options],
    meter: &Meter,
) -> Option<Contradiction> {
    let mut trial = Trial { level, marks: marks.to_vec(), steps: Vec::new(), meter, spent: 0 };
    let mut best: Option<Contradiction> = None;
    let suppositions = |(cell, options): (Cell, &Options)| {
        let mut marks = options.marks();
        let (one, other) = (marks.next()?, marks.next()?);
        marks.next().is_none().then_some([(cell, [one, other]), (cell, [other, one])])
    };
    for mut depth in [NEARBY, usize::MAX] {
        for (cell, marks) in level.size.cells().zip(options).filter_map(suppositions).flatten() {
            let fewest = best.as_ref().map_or(usize::MAX, |best| best.steps.len());
            if fewest <= FEWEST_STEPS || best.is_some() && trial.spent > PATIENCE {
                return best;
            }
            depth = depth.min(fewest);
            let proof = trial.refute(cell, marks, depth).await;
            best = proof.filter(|proof| proof.steps.len() < fewest).or(best);
        }
    }
    best
}

/// The marks that one line added, by their place along it.
struct Step {
    line: Line,
    cells: Vec<(usize, Mark)>,
}

struct Trial<'a> {
    level: &'a Nonogram,
    marks: Vec<Mark>,
    steps: Vec<Step>,
    meter: &'a Meter,
    spent: Units,
}

impl Trial<'_> {
    /// Leaves the marks as it found them.
    async fn refute(
        &mut self,
        cell: Cell,
        [supposed, proven]: [Mark; 2],
        depth: usize,
    ) -> Option<Contradiction> {
        let index = self.level.size.index(cell);
        self.marks[index] = supposed;
        let mut proof = None;
        if let Some(broken) = self.follow(cell, depth).await {
            let needed = self.unwind(broken).await;
            let steps = self.explain(needed).await;
            proof = Some(Contradiction { cell, supposed, proven, steps, broken });
        }
        while self.undo().is_some() {}
        self.marks[index] = Mark::Unknown;
        proof
    }

    /// Spreads line logic from a cell breadth first, and returns the first line to break.
    async fn follow(&mut self, from: Cell, depth: usize) -> Option<Line> {
        let mut queue = VecDeque::from([(Line::Row(from.row), 1), (Line::Column(from.column), 1)]);
        while let Some((line, distance)) = queue.pop_front() {
            let given = self.look_at(line).await;
            let Some(forced) = complete_line(self.level.clue(line), &given) else {
                return Some(line);
            };
            let mut cells: Vec<_> = forced.into_iter().enumerate().collect();
            cells.retain(|&(along, mark)| mark != given[along]);
            for &(along, _) in &cells {
                let across = ladder::across(line, along);
                if distance < depth && queue.iter().all(|&(queued, _)| queued != across) {
                    queue.push_back((across, distance + 1));
                }
            }
            self.apply(Step { line, cells });
        }
        None
    }

    /// Takes every step back, and returns those that the break depends on, the last first.
    async fn unwind(&mut self, broken: Line) -> Vec<Step> {
        let mut needed = Vec::new();
        self.add_premises(broken, |forced| forced.is_none(), &mut needed).await;
        let mut kept = Vec::new();
        while let Some(Step { line, mut cells }) = self.undo() {
            cells.retain(|&(along, _)| needed.contains(&line.cell(along as u8)));
            if !cells.is_empty() {
                let follows = |forced: Option<Vec<Mark>>| {
                    forced.is_some_and(|forced| cells.iter().all(|&(at, mark)| forced[at] == mark))
                };
                self.add_premises(line, follows, &mut needed).await;
                kept.push(Step { line, cells });
            }
        }
        kept
    }

    /// Adds to `needed` the derived marks of a line that its conclusion cannot do without. It
    /// tries to do without the latest first, since those have the longest proofs.
    async fn add_premises(
        &mut self,
        line: Line,
        follows: impl Fn(Option<Vec<Mark>>) -> bool,
        needed: &mut Vec<Cell>,
    ) {
        let mut given = self.look_at(line).await;
        let derived = self
            .steps
            .iter()
            .rev()
            .flat_map(|step| step.cells.iter().map(|&(along, _)| step.line.cell(along as u8)));
        let spare: Vec<_> =
            derived.filter(|&cell| line.holds(cell) && !needed.contains(&cell)).collect();
        self.spend(self.steps.len() as Units / 64).await;
        for cell in spare {
            self.spend(ladder::cost(self.level, line)).await;
            let along = usize::from(if let Line::Row(_) = line { cell.column } else { cell.row });
            let mark = std::mem::take(&mut given[along]);
            if !follows(complete_line(self.level.clue(line), &given)) {
                given[along] = mark;
                needed.push(cell);
            }
        }
    }

    /// Replays steps, given the last first, with the easiest reason that covers each.
    async fn explain(&mut self, steps: Vec<Step>) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        for step in steps.into_iter().rev() {
            let given = self.look_at(step.line).await;
            let covers = |found: &Finding| step.cells.iter().all(|cell| found.cells.contains(cell));
            let mut finding = Finding::easiest_where(self.level.clue(step.line), &given, covers)
                .expect("the last rung finds all that line logic does");
            finding.cells.clone_from(&step.cells);
            deductions.push(finding.on(step.line));
            self.apply(step);
        }
        deductions
    }

    fn apply(&mut self, step: Step) {
        for &(along, mark) in &step.cells {
            self.marks[self.level.size.index(step.line.cell(along as u8))] = mark;
        }
        self.steps.push(step);
    }

    fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        for &(along, _) in &step.cells {
            self.marks[self.level.size.index(step.line.cell(along as u8))] = Mark::Unknown;
        }
        Some(step)
    }

    async fn look_at(&mut self, line: Line) -> Vec<Mark> {
        self.spend(ladder::cost(self.level, line)).await;
        self.level.line_marks(&self.marks, line)
    }

    async fn spend(&mut self, units: Units) {
        self.spent += units;
        self.meter.spend(units).await;
    }
}
