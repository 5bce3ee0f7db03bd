//! What a hint, a check, a line's clues and the solver show on the sheet.

use super::cells::cross;
use super::{Painter, centred};
use crate::puzzle::nonogram::{Contradiction, Edit, Ink, Line, Mark};
use crate::scene::prelude::*;
use crate::scene::puzzles::nonogram::advice::{Advice, Work};
use crate::scene::puzzles::nonogram::layout::{along, stretch};
use crate::scene::puzzles::nonogram::lesson::{Figure, Lesson};
use crate::scene::puzzles::nonogram::lettering::legible_scale;

const GOOD_LINE: Colour = palette::GOLD.with_alpha(150);
const BAD_LINE: Colour = palette::CORAL.with_alpha(90);

impl Painter<'_> {
    /// The lesson on show, and whether it has got as far as its reason.
    pub(super) fn lesson(&self) -> Option<(&Lesson, bool)> {
        match &self.sheet.advice {
            Some(Advice::Lesson { lesson, is_explained, .. }) if self.view.is_live => {
                Some((lesson, *is_explained))
            }
            _ => None,
        }
    }

    /// Goes under the marks.
    pub(super) fn advised_lines(&self, canvas: &mut Canvas) {
        let (line, is_bad) = match (&self.sheet.advice, self.lesson()) {
            (Some(Advice::Line { line, marks }), _) => (*line, marks.is_none()),
            (_, Some((Lesson { line: Some(line), figure, .. }, _))) => {
                (*line, matches!(figure, Figure::Mistakes))
            }
            (_, Some((Lesson { figure: Figure::Chain(chain), .. }, true))) => (chain.broken, true),
            _ => return,
        };
        self.light(canvas, line, if is_bad { BAD_LINE } else { GOOD_LINE });
        if is_bad {
            let grid = self.layout.grid;
            let band = self.layout.band_of(line, grid).overlap(grid).unwrap_or_default();
            self.stripes(canvas, band, palette::RED.with_alpha(90));
        }
    }

    pub(super) fn advice(&self, canvas: &mut Canvas) {
        match &self.sheet.advice {
            Some(Advice::Line { line, marks: Some(marks) }) => self.line_hint(canvas, *line, marks),
            Some(Advice::Working(work)) if work.is_slow(self.view.env) => self.gauge(canvas, work),
            Some(Advice::Lesson { lesson, is_explained, .. }) => {
                canvas
                    .clipped(self.layout.grid, |canvas| self.figure(canvas, lesson, *is_explained));
                if let (Figure::Lanes { lanes, .. }, Some(line), true) =
                    (&lesson.figure, lesson.line, is_explained)
                {
                    self.lanes(canvas, lesson, line, lanes);
                }
            }
            _ => {}
        }
    }

    fn figure(&self, canvas: &mut Canvas, lesson: &Lesson, is_explained: bool) {
        match &lesson.figure {
            Figure::Chain(chain) if is_explained => self.chain(canvas, chain),
            Figure::Chain(Contradiction { cell, .. }) | Figure::Cell(cell) if !is_explained => {
                self.badge(canvas, *cell, "?", palette::GOLD, palette::INK);
            }
            _ if !is_explained => {}
            _ => {
                for next in &lesson.moves {
                    match next.edit {
                        Edit::Mark(Mark::Unknown) => self.mistake(canvas, next.cell),
                        Edit::Mark(mark) => self.ghost(canvas, self.inside(next.cell), mark),
                        Edit::ToggleDot(_) | Edit::Erase => {}
                    }
                }
            }
        }
    }

    fn proposed(&self, ink: Ink) -> Colour {
        if self.inking.is_in_colour() { self.inking.colour(ink) } else { palette::BLUE }
    }

    /// A mark that is only proposed.
    pub(super) fn ghost(&self, canvas: &mut Canvas, place: Rect, mark: Mark) {
        canvas.fill(place, palette::LEMON);
        if let Mark::Filled(ink) = mark {
            let blot = place.inset(place.w / 4, place.h / 4);
            canvas.fill(blot, self.proposed(ink));
            self.inking.pattern(canvas, ink, blot, 1);
        } else {
            cross(canvas, place.inset(place.w / 8, place.h / 8));
        }
        canvas.outline(place, self.rule(), palette::BLUE);
    }

    fn mistake(&self, canvas: &mut Canvas, cell: Cell) {
        let place = self.inside(cell);
        self.stripes(canvas, place, palette::RED);
        // Red alone is lost on the ink.
        canvas.outline(place, 3 * self.rule(), palette::WHITE);
        canvas.outline(place, 2 * self.rule(), palette::RED);
    }

    /// The largest face for a text in a place.
    pub(super) fn face_for(&self, text: &str, place: Rect) -> (Face, i32) {
        let face = Face::Small;
        let scale = (place.w / (face.width(text) + 1)).min(place.h / (face.height() + 2));
        (face, scale.clamp(1, (2 * self.unit).max(legible_scale(self.view.env.viewport))))
    }

    fn badge(&self, canvas: &mut Canvas, cell: Cell, text: &str, paper: Colour, ink: Colour) {
        let place = self.inside(cell);
        canvas.fill(place, paper);
        canvas.outline(place, self.rule(), ink);
        centred(canvas, text, self.face_for(text, place), place, ink);
    }

    /// The supposed cell, then each step's cells under its number: inked if filled, pale if empty.
    fn chain(&self, canvas: &mut Canvas, chain: &Contradiction) {
        let mut show = |cell, mark, text: &str| match mark {
            Mark::Filled(ink) => {
                self.badge(
                    canvas,
                    cell,
                    text,
                    self.proposed(ink),
                    self.proposed(ink).contrasting(),
                );
            }
            _ => self.badge(canvas, cell, text, palette::WHITE, palette::NAVY),
        };
        show(chain.cell, chain.supposed, "?");
        for (step, number) in chain.steps.iter().zip(1_usize..) {
            step.cells.iter().for_each(|&(cell, mark)| show(cell, mark, &number.to_string()));
        }
        canvas.outline(self.inside(chain.cell), 2 * self.rule(), palette::GOLD);
    }

    /// Shows the line in the strip beside the grid, and its new marks in place.
    fn line_hint(&self, canvas: &mut Canvas, line: Line, marks: &[Mark]) {
        let layout = self.layout;
        let is_row = matches!(line, Line::Row(_));
        let strip = if is_row { layout.row_strip } else { layout.column_strip };
        canvas.fill(strip.inset(-1, -1), palette::OAK);
        for (cell, &mark) in self.game.level().cells(line).zip(marks) {
            let (start, length) = along(line, self.inside(cell));
            let slot = stretch(line, strip, start, length);
            canvas.clipped(strip, |canvas| {
                canvas.fill(slot, mark.ink().map_or(palette::LEMON, |ink| self.inking.colour(ink)));
                if mark == Mark::Crossed {
                    cross(canvas, slot.inset(-1, -1));
                }
            });
            if mark != self.position.mark(cell) {
                canvas.clipped(layout.grid, |canvas| self.ghost(canvas, self.inside(cell), mark));
            }
        }
    }

    /// The share of the cells that are known, and a shuttle that runs through the rest.
    fn gauge(&self, canvas: &mut Canvas, work: &Work) {
        const LAP_MS: u64 = 1_200;
        let (mut rest, env) = (self.layout.row_strip, self.view.env);
        canvas.fill(rest.inset(-1, -1), palette::OAK);
        let known = work.known.as_ref().map_or(0, |known| known.get() as i32);
        canvas.fill(rest.cut_left(rest.w * known / 100), palette::BLUE);
        canvas.fill(rest, palette::SAND);
        if !env.reduced_motion {
            let lap = ((env.now - work.started) % LAP_MS) as f32 / LAP_MS as f32;
            let x = rest.x + (lap * (rest.w * 5 / 4) as f32) as i32 - rest.w / 4;
            let shuttle = Rect { x, w: rest.w / 4, ..rest };
            canvas.fill(shuttle.overlap(rest).unwrap_or_default(), palette::SKY);
        }
    }
}
