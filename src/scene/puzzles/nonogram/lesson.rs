//! A hint or a check as it is taught: where to look, then why, then the marks.

use std::ops::Range;

use crate::puzzle::nonogram::{
    Check, Contradiction, Deduction, Edit, End, Extremes, Hint, Ink, Line, Mark, Move, Nonogram,
    Position, Reason, Span, gap_after,
};
use crate::scene::prelude::*;

/// In its phrase `{0}` is a line's name if there is a line, and the number follows.
#[derive(Clone, Copy)]
pub(super) struct Sentence {
    phrase: Phrase,
    line: Option<Line>,
    number: usize,
}

impl Sentence {
    pub(super) fn plain(phrase: Phrase) -> Self {
        Self::counting(phrase, 0)
    }

    pub(super) fn about(phrase: Phrase, line: Line) -> Self {
        Self { line: Some(line), ..Self::plain(phrase) }
    }

    fn counting(phrase: Phrase, number: usize) -> Self {
        Self { phrase, line: None, number }
    }

    pub(super) fn text(self, language: Language) -> String {
        let name = match self.line {
            Some(Line::Row(row)) => language.fill(phrase::ROW, &[&(usize::from(row) + 1)]),
            Some(Line::Column(column)) => {
                language.fill(phrase::COLUMN, &[&(usize::from(column) + 1)])
            }
            None => return language.fill(self.phrase, &[&self.number]),
        };
        language.fill(self.phrase, &[&name, &self.number])
    }
}

/// A run laid beside the line.
pub(super) struct Bar {
    pub(super) span: Span,
    pub(super) number: usize,
    pub(super) ink: Ink,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Subject,
    Bystander,
    /// It cannot lie here.
    Misfit,
}

/// The picture that goes with the reason.
pub(super) enum Figure {
    /// Ways to lay runs along the line, and which numbers of the clue are meant.
    Lanes {
        lanes: Vec<Vec<Bar>>,
        runs: Range<usize>,
    },
    Chain(Contradiction),
    /// One cell that no line explains.
    Cell(Cell),
    /// The cells to be cleared are wrong.
    Mistakes,
}

pub(super) struct Lesson {
    pub(super) line: Option<Line>,
    pub(super) lead: Sentence,
    pub(super) why: Sentence,
    pub(super) figure: Figure,
    /// Never none.
    pub(super) moves: Vec<Move>,
}

fn marking(cells: impl IntoIterator<Item = (Cell, Mark)>) -> Vec<Move> {
    cells.into_iter().map(|(cell, mark)| Move { cell, edit: Edit::Mark(mark) }).collect()
}

impl Lesson {
    /// The error is a remark, for when there is nothing to teach.
    pub(super) fn of_hint(
        hint: Hint,
        level: &Nonogram,
        position: &Position,
    ) -> Result<Self, Phrase> {
        let fault = |phrase, line, why, cells| Self {
            line: Some(line),
            ..Self::clearing(Sentence::about(phrase, line), why, cells)
        };
        let alone = |why, cell, mark, figure| {
            let (lead, moves) = (Sentence::plain(phrase::LOOK_AT_CELL), marking([(cell, mark)]));
            Self { line: None, lead, why, figure, moves }
        };
        let filling = |phrase, cell, ink| {
            alone(Sentence::plain(phrase), cell, Mark::Filled(ink), Figure::Cell(cell))
        };
        Ok(match hint {
            Hint::Solved => return Err(phrase::CHECK_SOUND),
            Hint::NoSolution => return Err(phrase::NO_SOLUTION),
            Hint::BrokenLine { line, wrong } if wrong.is_empty() => {
                let marked = level.cells(line).filter(|&cell| position.mark(cell) != Mark::Unknown);
                fault(phrase::LINE_CONTRADICTS, line, phrase::WHY_SOME_WRONG, marked.collect())
            }
            Hint::BrokenLine { line, wrong } => {
                fault(phrase::LINE_CONTRADICTS, line, phrase::WHY_WRONG, wrong)
            }
            Hint::Mistake { line, wrong } => {
                fault(phrase::LOOK_AT_MISTAKE, line, phrase::WHY_WRONG, wrong)
            }
            Hint::Line(deduction) => Self::of_deduction(deduction, level, position),
            Hint::Contradiction(chain) => {
                let phrase = match (chain.supposed, chain.proven) {
                    (_, Mark::Crossed) => phrase::WHY_NOT_FILLED,
                    (Mark::Crossed, _) if !level.is_in_colour() => phrase::WHY_NOT_EMPTY,
                    _ => phrase::WHY_NOT_AS_SHOWN,
                };
                let why =
                    Sentence { number: chain.steps.len(), ..Sentence::about(phrase, chain.broken) };
                alone(why, chain.cell, chain.proven, Figure::Chain(chain))
            }
            Hint::Searched(cell, ink) => filling(phrase::WHY_SEARCHED, cell, ink),
            Hint::FreeChoice(cell, ink) => filling(phrase::WHY_FREE_CHOICE, cell, ink),
        })
    }

    pub(super) fn of_check(check: Check) -> Result<Self, Phrase> {
        match check {
            Check::Sound => Err(phrase::CHECK_SOUND),
            Check::NoSolution => Err(phrase::NO_SOLUTION),
            Check::Mistakes(wrong) => {
                let lead =
                    if wrong.len() == 1 { phrase::CHECK_MISTAKE } else { phrase::CHECK_MISTAKES };
                Ok(Self::clearing(Sentence::counting(lead, wrong.len()), phrase::WHY_WRONG, wrong))
            }
        }
    }

    /// Leaves the wrong marks that are out of sight for another time, so that none goes unseen.
    pub(super) fn keep_to_mistakes_in_sight(&mut self, is_in_sight: impl Fn(Cell) -> bool) {
        let (seen, unseen): (Vec<_>, Vec<_>) =
            self.moves.iter().partition(|next| is_in_sight(next.cell));
        if self.why.phrase == phrase::WHY_WRONG && !seen.is_empty() && !unseen.is_empty() {
            self.why = Sentence::counting(phrase::WHY_WRONG_IN_SIGHT, unseen.len());
            self.moves = seen;
        }
    }

    fn clearing(lead: Sentence, why: Phrase, cells: Vec<Cell>) -> Self {
        let moves = marking(cells.into_iter().map(|cell| (cell, Mark::Unknown)));
        Self { line: None, lead, why: Sentence::plain(why), figure: Figure::Mistakes, moves }
    }

    pub(super) fn of_deduction(
        Deduction { line, reason, cells }: Deduction,
        level: &Nonogram,
        position: &Position,
    ) -> Self {
        let marks: Vec<_> = level.cells(line).map(|cell| position.mark(cell)).collect();
        let (why, lanes, runs) = explain(reason, line, level, &marks);
        let (lead, figure) =
            (Sentence::about(phrase::LOOK_AT_LINE, line), Figure::Lanes { lanes, runs });
        Self { line: Some(line), lead, why, figure, moves: marking(cells) }
    }
}

/// The sentence, the lanes, and the numbers of the clue that both are about.
fn explain(
    reason: Reason,
    line: Line,
    level: &Nonogram,
    marks: &[Mark],
) -> (Sentence, Vec<Vec<Bar>>, Range<usize>) {
    let (clue, length) = (level.clue(line), marks.len());
    let (all, number) = (0..clue.len(), |run: usize| clue[run].cells());
    let ink_on =
        |span: &Span| marks[span.clone()].iter().find_map(|it| it.ink()).unwrap_or_default();
    let lone = |span: Span, role| vec![Bar { number: span.len(), ink: ink_on(&span), span, role }];
    let of_its_ink = |runs: Range<usize>, block: &Span| {
        let mut own = runs.filter(|&run| clue[run].ink == ink_on(block));
        let first = own.next().unwrap_or_default();
        first..own.next_back().unwrap_or(first) + 1
    };
    let by_inks = |in_one_ink, in_colour| if level.is_in_colour() { in_colour } else { in_one_ink };
    let lane = |spans: Vec<Span>, runs: &Range<usize>| {
        let role = |run| if runs.contains(&run) { Role::Subject } else { Role::Bystander };
        let bar =
            |(run, span)| Bar { span, number: number(run), ink: clue[run].ink, role: role(run) };
        spans.into_iter().enumerate().map(bar).collect::<Vec<_>>()
    };
    let slid = |why, Extremes { leftmost, rightmost }, runs| {
        (why, vec![lane(leftmost, &runs), lane(rightmost, &runs)], runs)
    };
    let (plain, counting) = (Sentence::plain, Sentence::counting);
    match reason {
        Reason::EmptyLine => (plain(phrase::WHY_EMPTY_LINE), Vec::new(), 0..1),
        Reason::Finished => (plain(phrase::WHY_FINISHED), Vec::new(), all),
        Reason::EveryWay => (plain(phrase::WHY_EVERY_WAY), Vec::new(), all),
        Reason::Meeting => (plain(phrase::WHY_MEETING), Vec::new(), 0..0),
        Reason::Crossings => (plain(phrase::WHY_CROSSINGS), Vec::new(), all),
        Reason::InTurn => (plain(phrase::WHY_IN_TURN), Vec::new(), 0..0),
        Reason::Confined { run, extremes } => {
            slid(counting(phrase::WHY_CONFINED, number(run)), extremes, run..run + 1)
        }
        Reason::ExactFit => {
            let packed = all.clone().scan(0, |start, run| {
                let span = *start..*start + number(run);
                *start = span.end + gap_after(clue, run);
                Some(span)
            });
            let phrase = if clue.len() == 1 {
                phrase::WHY_WHOLE_LINE
            } else {
                by_inks(phrase::WHY_EXACT_FIT, phrase::WHY_EXACT_FIT_IN_COLOUR)
            };
            (counting(phrase, length), vec![lane(packed.collect(), &all)], all)
        }
        Reason::Overlap { run, extremes } => {
            slid(counting(phrase::WHY_OVERLAP, number(run)), extremes, run..run + 1)
        }
        Reason::Squeezed { run, extremes } => {
            slid(counting(phrase::WHY_SQUEEZED, number(run)), extremes, run..run + 1)
        }
        Reason::OutOfReach { extremes } => slid(plain(phrase::WHY_OUT_OF_REACH), extremes, all),
        Reason::Anchored { run, span, from } => {
            let phrase = match (line, from) {
                (Line::Row(_), End::First) => phrase::WHY_FROM_LEFT,
                (Line::Row(_), End::Last) => phrase::WHY_FROM_RIGHT,
                (Line::Column(_), End::First) => phrase::WHY_FROM_TOP,
                (Line::Column(_), End::Last) => phrase::WHY_FROM_BOTTOM,
            };
            (counting(phrase, number(run)), vec![lone(span, Role::Subject)], run..run + 1)
        }
        Reason::Outermost { block, end } => {
            let (phrase, run) = match end {
                End::First => (phrase::WHY_BEFORE_FIRST, 0),
                End::Last => (phrase::WHY_AFTER_LAST, clue.len() - 1),
            };
            (counting(phrase, number(run)), vec![lone(block, Role::Subject)], run..run + 1)
        }
        Reason::Complete { block, runs } => (
            counting(by_inks(phrase::WHY_COMPLETE, phrase::WHY_COMPLETE_IN_COLOUR), block.len()),
            vec![lone(block.clone(), Role::Subject)],
            of_its_ink(runs, &block),
        ),
        Reason::GapTooSmall { gap, runs, shortest } => {
            let start = gap.start.min(length - shortest);
            let lanes = vec![lone(start..start + shortest, Role::Misfit)];
            (counting(phrase::WHY_SMALL_GAP, shortest), lanes, runs)
        }
        Reason::Extend { block, runs, at_least, room } => {
            let earliest = block.end.saturating_sub(at_least).max(room.start);
            let latest = block.start.min(room.end.saturating_sub(at_least));
            let lanes = [earliest, latest].map(|at| lone(at..at + at_least, Role::Subject));
            (counting(phrase::WHY_EXTEND, at_least), lanes.into(), of_its_ink(runs, &block))
        }
        Reason::Join { run, blocks: [first, last] } => {
            let bar = Bar {
                span: first.start..last.end,
                number: number(run),
                ink: clue[run].ink,
                role: Role::Subject,
            };
            (counting(phrase::WHY_JOIN, number(run)), vec![vec![bar]], run..run + 1)
        }
        Reason::Split { blocks: [first, last], runs, longest } => (
            counting(phrase::WHY_SPLIT, longest),
            vec![lone(first.start..last.end, Role::Misfit)],
            runs,
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::puzzle::Size;
    use crate::ui::font::Face;
    use crate::ui::text::wrap;

    #[test]
    fn an_anchored_run_names_the_end_to_count_from() {
        let level = Nonogram::from_picture(Size { width: 2, height: 2 }, |_| true);
        for (line, from, side) in [
            (Line::Row(0), End::First, "left"),
            (Line::Row(0), End::Last, "right"),
            (Line::Column(0), End::First, "top"),
            (Line::Column(0), End::Last, "bottom"),
        ] {
            let (why, ..) = explain(
                Reason::Anchored { run: 0, span: 0..2, from },
                line,
                &level,
                &[Mark::FILLED; 2],
            );
            assert!(why.text(Language::English).contains(side));
        }
    }

    /// A test of the whole screen meets only the commoner reasons.
    #[test]
    fn every_reason_fits_the_narrowest_layouts() {
        let file = include_str!("../../../../assets/strings/nonogram.json");
        let strings: BTreeMap<String, BTreeMap<String, String>> =
            serde_json::from_str(file).unwrap();
        let mut overlong = Vec::new();
        for (key, wordings) in
            strings.iter().filter(|it| it.0.starts_with("why_") || it.0 == "line_offer")
        {
            for language in Language::ALL {
                let names_a_line = key.starts_with("why_not_") || key == "line_offer";
                let first =
                    if names_a_line { language.fill(phrase::COLUMN, &[&88]) } else { "88".into() };
                let text = wordings[language.tag()].replace("{0}", &first).replace("{1}", "88");
                let lines = |width| wrap(Face::Text, &text, width).len();
                if lines(172) > 2 || lines(88) > 5 {
                    overlong.push(text);
                }
            }
        }
        assert!(overlong.is_empty(), "{overlong:#?}");
    }
}
