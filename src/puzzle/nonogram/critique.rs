//! Reviewing a game: the marks that were wrong, and those that were guesses.

use super::hint::ladder;
use super::{Deduction, Depth, Edit, Line, Mark, Move, Nonogram, Options, deduce, narrow_line};
use crate::puzzle::critique::{Coverage, Critic, Fault, PATIENCE, Remark};
use crate::puzzle::work::{Meter, Units};
use crate::puzzle::{Cell, Puzzle};

impl Critic for Nonogram {
    type Reason = Deduction;

    const JUDGES_GESTURES: bool = true;

    async fn critique(
        &self,
        steps: &[Vec<Move>],
        note: &dyn Fn(Remark<Self>),
        meter: &Meter,
    ) -> Coverage {
        let mut position = self.start();
        let mut solution = match self.solution_with(position.marks(), meter).await {
            Some(Some(solution)) => solution,
            Some(None) => return Coverage::Unsolvable,
            None => return Coverage::Partial,
        };
        // It stands until no mark is wrong any more.
        let mut mistake: Option<Remark<Self>> = None;
        for (index, step) in steps.iter().enumerate() {
            meter.spend(1 + self.size.area() as Units / 100).await;
            let before = position.marks().to_vec();
            step.iter().for_each(|&next| _ = self.play(&mut position, next));
            let marks = position.marks();
            let (kept, sound) = (shared(&before, marks), shared(&before, &solution));
            let mut is_sound = shared(marks, &solution) == marks;
            // More marks cannot mend a mistake, but they may belong to another solution.
            if !is_sound && (mistake.is_none() || kept != before) {
                let Some(other) = self.solution_with(marks, meter).await else {
                    return Coverage::Partial;
                };
                (is_sound, solution) = (other.is_some(), other.unwrap_or(solution));
            }
            let new = self.marks_beyond(&kept, marks);
            let (fault, blamed) = if is_sound || mistake.is_some() {
                (Fault::Guess, self.unforced(kept, new, meter).await)
            } else {
                let wrong = self.marks_beyond(&shared(marks, &solution), marks);
                (Fault::Mistake { is_mended: false }, wrong)
            };
            if let Some(slip) = mistake.take_if(|_| is_sound) {
                let fault = Fault::Mistake { is_mended: true };
                note(Remark { steps: slip.steps.start..index + 1, fault, ..slip });
            }
            if blamed.is_empty() {
                continue;
            }
            let reason = ladder::easiest(self, &sound, meter).await;
            let instead = reason.as_ref().map(|it| marking(&it.cells)).unwrap_or_default();
            let remark = Remark::new(index..index + 1, fault, &marking(&blamed));
            let remark = Remark { instead, reason, ..remark };
            match fault {
                // Where no line helps, the player may have reasoned further than this looks.
                Fault::Guess if remark.reason.is_none() => {}
                Fault::Guess => note(remark),
                _ => mistake = Some(remark),
            }
        }
        if let Some(loss) = mistake {
            note(Remark { steps: loss.steps.start..steps.len(), ..loss });
        }
        Coverage::Whole
    }
}

impl Nonogram {
    /// `None` if it takes too long to tell whether there is one.
    async fn solution_with(&self, marks: &[Mark], meter: &Meter) -> Option<Option<Vec<Mark>>> {
        let search = |meter| deduce(self.clone(), marks.to_vec(), Depth::Search, meter);
        meter.within(PATIENCE, search).await
    }

    /// Those of `marks` that `fewer` lacks.
    fn marks_beyond(&self, fewer: &[Mark], marks: &[Mark]) -> Vec<(Cell, Mark)> {
        let cells = self.size.cells().zip(marks.iter().zip(fewer));
        cells
            .filter(|(_, (mark, had))| mark != had)
            .map(|(cell, (&mark, _))| (cell, mark))
            .collect()
    }

    /// The `new` marks of a gesture that neither their row nor their column forces, given the
    /// `known` ones and the rest of the gesture. Many players keep crosses in their heads, so a
    /// line is also given the inks that each crossing line rules out.
    async fn unforced(
        &self,
        mut known: Vec<Mark>,
        mut new: Vec<(Cell, Mark)>,
        meter: &Meter,
    ) -> Vec<(Cell, Mark)> {
        // The first try is far cheaper, and settles most marks.
        let mut looks_across = false;
        while !new.is_empty() {
            let mut given: Vec<Options> = known.iter().map(|&mark| mark.into()).collect();
            if looks_across {
                let narrowed = self.narrowed(&given, self.lines().collect(), meter).await;
                for (options, narrowed) in given.iter_mut().zip(narrowed) {
                    *options = *options & (narrowed | Mark::Crossed.into());
                }
            }
            let holds_new = |line: &Line| new.iter().any(|&(cell, _)| line.holds(cell));
            let left = self.narrowed(&given, self.lines().filter(holds_new).collect(), meter).await;
            let count = new.len();
            new.retain(|&(cell, mark)| {
                let index = self.size.index(cell);
                let is_forced = left[index] | mark.into() == mark.into();
                if is_forced {
                    known[index] = mark;
                }
                !is_forced
            });
            if new.len() == count && std::mem::replace(&mut looks_across, true) {
                break;
            }
        }
        // The crosses that follow a guess by themselves are no further guesses.
        if new.iter().any(|(_, mark)| mark.ink().is_some()) {
            new.retain(|(_, mark)| mark.ink().is_some());
        }
        new
    }

    /// What each of `lines` leaves of the options, by itself. A broken line tells nothing.
    async fn narrowed(&self, given: &[Options], lines: Vec<Line>, meter: &Meter) -> Vec<Options> {
        let mut left = given.to_vec();
        for line in lines {
            meter.spend(2 * ladder::cost(self, line)).await;
            let narrowed = narrow_line(self.clue(line), &self.line_marks(given, line));
            for (cell, options) in self.cells(line).zip(narrowed.unwrap_or_default()) {
                left[self.size.index(cell)] = left[self.size.index(cell)] & options;
            }
        }
        left
    }
}

/// The marks that two grids have in common.
fn shared(one: &[Mark], other: &[Mark]) -> Vec<Mark> {
    let common = |(&one, &other)| if one == other { one } else { Mark::Unknown };
    one.iter().zip(other).map(common).collect()
}

fn marking(cells: &[(Cell, Mark)]) -> Vec<Move> {
    cells.iter().map(|&(cell, mark)| Move { cell, edit: Edit::Mark(mark) }).collect()
}

#[cfg(test)]
mod tests;
