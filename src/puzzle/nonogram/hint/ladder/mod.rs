//! The ways to reason about one line, from the easiest up.

mod retell;
mod rules;
#[cfg(test)]
pub(super) mod tests;

use std::cmp::Reverse;

use super::reason::{Deduction, Reason};
use super::view::Sight::{AllMarks, Ends};
use super::view::View;
use crate::puzzle::Difficulty::{self, Easy, Hard, Medium};
use crate::puzzle::nonogram::{Line, Mark, Nonogram, Run, Span, complete_line};
use crate::puzzle::work::{Meter, Units};

type Rule = fn(&View, &mut Findings);

const LADDER: &[(Difficulty, Rule)] = &[
    (Easy, rules::empty_line),
    (Easy, rules::exact_fit),
    (Easy, rules::finished),
    (Easy, rules::overlap),
    (Easy, rules::anchored),
    (Easy, |view, found| rules::complete(view, Ends, found)),
    (Easy, |view, found| rules::gap_too_small(view, Ends, found)),
    (Easy, |view, found| rules::extend(view, Ends, found)),
    (Easy, rules::join),
    (Easy, |view, found| rules::squeezed(view, Ends, found)),
    (Medium, |view, found| rules::split(view, Ends, found)),
    (Medium, rules::out_of_reach),
    (Medium, |view, found| rules::squeezed(view, AllMarks, found)),
    (Hard, |view, found| rules::complete(view, AllMarks, found)),
    (Hard, |view, found| rules::gap_too_small(view, AllMarks, found)),
    (Hard, |view, found| rules::extend(view, AllMarks, found)),
    (Hard, |view, found| rules::split(view, AllMarks, found)),
    (Hard, rules::every_way),
];

/// A deduction that knows nothing of the grid around its line.
#[derive(Clone, Debug)]
pub(in crate::puzzle::nonogram) struct Finding {
    rung: usize,
    pub reason: Reason,
    /// In order along the line.
    pub cells: Vec<(usize, Mark)>,
}

impl Finding {
    /// The easiest step on a line; `None` if there is none, or the line is broken.
    pub fn easiest(clue: &[Run], marks: &[Mark]) -> Option<Self> {
        Self::easiest_where(clue, marks, |_| true)
    }

    pub fn easiest_where(
        clue: &[Run],
        marks: &[Mark],
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        if !marks.contains(&Mark::Unknown) || complete_line(clue, marks)? == marks {
            return None;
        }
        let view = View::new(clue, marks)?;
        let mut found = Findings { marks, rung: 0, list: Vec::new() };
        for (rung, (_, rule)) in LADDER.iter().enumerate() {
            found.rung = rung;
            rule(&view, &mut found);
            found.list.retain(&is_wanted);
            if !found.list.is_empty() {
                break;
            }
        }
        found.list.into_iter().min_by_key(Self::effort)
    }

    /// Least for the easiest, and among equals for the one that fills most and then marks most.
    pub fn effort(&self) -> impl Ord + Copy + use<> {
        let filled = self.cells.iter().filter(|&&(_, mark)| mark.ink().is_some()).count();
        (self.rung, Reverse(filled), Reverse(self.cells.len()))
    }

    pub fn difficulty(&self) -> Difficulty {
        LADDER[self.rung].0
    }

    pub fn on(self, line: Line) -> Deduction {
        let cells = self.cells.iter().map(|&(along, mark)| (line.cell(along as u8), mark));
        Deduction { line, reason: self.reason, cells: cells.collect() }
    }
}

/// What one rule finds on one line.
struct Findings<'a> {
    marks: &'a [Mark],
    rung: usize,
    list: Vec<Finding>,
}

impl Findings<'_> {
    /// Keeps a finding if it settles some unknown cell. Spans come in order, and may overhang.
    fn add(
        &mut self,
        spans: impl IntoIterator<Item = (Span, Mark)>,
        reason: impl FnOnce() -> Reason,
    ) {
        let cells = spans.into_iter().flat_map(|(span, mark)| span.map(move |cell| (cell, mark)));
        let cells: Vec<_> =
            cells.filter(|&(cell, _)| self.marks.get(cell) == Some(&Mark::Unknown)).collect();
        if !cells.is_empty() {
            self.list.push(Finding { rung: self.rung, reason: reason(), cells });
        }
    }
}

/// Roughly what it costs to look a line over.
pub(in crate::puzzle::nonogram) fn cost(level: &Nonogram, line: Line) -> Units {
    1 + Units::from(line.length(level.size)) / 24 + level.clue(line).len() as Units / 4
}

/// The line that crosses `line` at a place along it.
pub(in crate::puzzle::nonogram) fn across(line: Line, along: usize) -> Line {
    match line {
        Line::Row(_) => Line::Column(along as u8),
        Line::Column(_) => Line::Row(along as u8),
    }
}

/// The easiest step on the whole grid.
pub(in crate::puzzle::nonogram) async fn easiest(
    level: &Nonogram,
    marks: &[Mark],
    meter: &Meter,
) -> Option<Deduction> {
    let mut found = Vec::new();
    for line in level.lines() {
        meter.spend(cost(level, line)).await;
        let finding = Finding::easiest(level.clue(line), &level.line_marks(marks, line));
        found.extend(finding.map(|finding| (line, finding)));
    }
    let (line, finding) = found.into_iter().min_by_key(|(_, finding)| finding.effort())?;
    Some(finding.retold(level.clue(line), &level.line_marks(marks, line)).on(line))
}
