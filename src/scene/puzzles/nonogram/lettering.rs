//! How the clues are written, and how much room that takes.

use std::fmt::Write;

use super::inking::{Inking, PATTERN};
use super::layout::{along, stretch};
use crate::puzzle::nonogram::{Ink, Line, Nonogram, Run};
use crate::scene::prelude::*;

/// Each face with the width of its digits.
const FACES: [(Face, i32); 2] = [(Face::Small, 3), (Face::Digits, 5)];
/// The space between clues, in the face's own pixels.
const ROW_GAP: i32 = 5;
const COLUMN_GAP: i32 = 2;
/// In colour each number is on a chip, which parts it from the next.
const CHIP_GAP: i32 = 3;
/// The height of a digit that can be read, in CSS pixels.
const LEGIBLE_DIGIT: i32 = 10;

/// The least scale at which the small face can be read.
pub(super) fn legible_scale(viewport: Viewport) -> i32 {
    (viewport.css(LEGIBLE_DIGIT) - 1) / Face::Small.height() + 1
}

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub(super) face: Face,
    digit_width: i32,
    pub(super) scale: i32,
    has_chips: bool,
    /// Each chip has its ink's pattern before the number.
    pub(super) has_patterns: bool,
}

impl Lettering {
    /// The face for a clue that is read on its own.
    pub(super) fn large(self, scale: i32) -> Self {
        let (face, digit_width) = FACES[1];
        Self { face, digit_width, scale, ..self }
    }

    /// The smallest that can be read.
    pub(super) fn legible(self, viewport: Viewport) -> Self {
        let (face, digit_width) = FACES[0];
        Self { face, digit_width, scale: legible_scale(viewport), ..self }
    }

    pub(super) fn is_legible(self, viewport: Viewport) -> bool {
        self.height() >= viewport.css(LEGIBLE_DIGIT)
    }

    /// Writes a clue across, in as many lines as a width needs. The slots start at the origin.
    pub(super) fn flow(self, runs: &[Run], width: i32) -> Vec<Rect> {
        let (mut at, pitch) = (Point::default(), self.pitch());
        let slot = |&run: &Run| {
            let advance = self.advance(run, Line::Row(0));
            if at.x + advance > width {
                at = Point::new(0, at.y + pitch);
            }
            at.x += advance;
            Rect::new(at.x - advance, at.y, advance, pitch)
        };
        runs.iter().map(slot).collect()
    }

    /// From one line of a flow to the next.
    pub(super) fn pitch(self) -> i32 {
        self.height() * 3 / 2
    }

    /// The most lines that a flow can take, if in one it would be this long.
    pub(super) fn most_lines(self, length: i32, width: i32) -> i32 {
        let widest = self.advance(Run { length: u8::MAX, ink: Ink::A }, Line::Row(0));
        // Any line but the last is full to within one number.
        ((length - width).max(0) as u32).div_ceil((width - widest).max(1) as u32) as i32 + 1
    }

    pub(super) fn height(self) -> i32 {
        self.face.height() * self.scale
    }

    pub(super) fn width(self, run: u8) -> i32 {
        (digits(run) * (self.digit_width + 1) - 1) * self.scale
    }

    /// The room that a number takes beside a row or above a column, with its gap.
    pub(super) fn advance(self, run: Run, line: Line) -> i32 {
        let (number, gap) = match line {
            Line::Row(_) => (self.width(run.length), ROW_GAP),
            Line::Column(_) => (self.height(), COLUMN_GAP),
        };
        number + self.pattern_room() + self.scale * if self.has_chips { CHIP_GAP } else { gap }
    }

    fn pattern_room(self) -> i32 {
        i32::from(self.has_patterns) * (PATTERN + 1) * self.scale
    }

    /// Draws a run's chip if it has one, and returns the place and the colour for its number.
    pub(super) fn chip(
        self,
        canvas: &mut Canvas,
        inking: Inking,
        run: Run,
        line: Line,
        slot: Rect,
    ) -> Option<(Rect, Colour)> {
        if !self.has_chips || run.length == 0 {
            return None;
        }
        let ((start, length), rim) =
            (along(line, slot), self.scale.min(slot.w.min(slot.h) / 14).max(1));
        let chip = match line {
            Line::Row(_) => {
                Rect { w: length - self.scale, y: slot.y + rim, h: slot.h - rim, ..slot }
            }
            Line::Column(_) => {
                Rect { h: length - self.scale, x: slot.x + rim, w: slot.w - rim, ..slot }
            }
        };
        let (colour, room) = (inking.colour(run.ink), self.pattern_room());
        canvas.fill(chip, colour);
        inking.pattern(canvas, run.ink, stretch(line, chip, start, room + self.scale), self.scale);
        Some((stretch(line, chip, start + room, length - self.scale - room), colour.contrasting()))
    }

    /// `text` is scratch space, since a frame can hold thousands of numbers.
    pub(super) fn number(
        self,
        canvas: &mut Canvas,
        text: &mut String,
        run: Run,
        slot: Rect,
        ink: Colour,
    ) {
        text.clear();
        write!(text, "{}", run.length).expect("a string takes any text");
        let origin = slot.centred(self.width(run.length), self.height()).corner();
        canvas.zoomed(Zoom { origin, scale: self.scale }, |canvas| {
            canvas.glyphs(self.face, text, Point::default(), ink);
        });
    }

    pub(super) fn length(self, runs: &[Run], line: Line) -> i32 {
        runs.iter().map(|&run| self.advance(run, line)).sum::<i32>() + self.scale
    }
}

fn digits(run: u8) -> i32 {
    run.max(1).ilog10() as i32 + 1
}

/// A line's clue as it is written: an empty line has a 0.
pub(super) fn written(level: &Nonogram, line: Line) -> &[Run] {
    if level.clue(line).is_empty() { &[Run { length: 0, ink: Ink::A }] } else { level.clue(line) }
}

/// What layout needs to know of the clues, worked out once.
pub(super) struct ClueSizes {
    /// For each face, the width of the row clues and the height of the column clues.
    extents: [(Lettering, Point); 2],
    /// The largest number above a column.
    widest: u8,
    /// The longest clue of a row and of a column, each written across in the small face.
    pub(super) longest: [i32; 2],
}

impl ClueSizes {
    pub(super) fn new(level: &Nonogram, has_patterns: bool) -> Self {
        let rows = || (0..level.size().height).map(Line::Row);
        let columns = || (0..level.size().width).map(Line::Column);
        let extents = FACES.map(|(face, digit_width)| {
            let lettering = Lettering {
                face,
                digit_width,
                scale: 1,
                has_chips: level.is_in_colour(),
                has_patterns,
            };
            let length = |line| lettering.length(written(level, line), line);
            let (width, height) = (rows().map(length).max(), columns().map(length).max());
            (lettering, Point::new(width.unwrap_or(0), height.unwrap_or(0)))
        });
        let widest = columns().flat_map(|line| level.clue(line)).map(|run| run.length).max();
        let across = |line| extents[0].0.length(written(level, line), Line::Row(0));
        let longest = [extents[0].1.x, columns().map(across).max().unwrap_or(0)];
        Self { extents, widest: widest.unwrap_or(0), longest }
    }

    /// The side of the smallest cell that any lettering fits.
    pub(super) fn least_side(&self) -> i32 {
        self.side_for(self.extents[0].0)
    }

    /// The side of the smallest cell whose clues can be read.
    pub(super) fn legible_side(&self, viewport: Viewport) -> i32 {
        self.side_for(self.extents[0].0.legible(viewport))
    }

    fn side_for(&self, lettering: Lettering) -> i32 {
        // Three times the gap between digits, or 21 and 21 read as 2121. The tiniest make do with two.
        let gap = if lettering.scale == 1 { 2 } else { 3 * lettering.scale };
        (lettering.width(self.widest) + gap).max(lettering.height() + 2 * lettering.scale)
    }

    /// The letterings that fit a cell, largest first, each with the room that the clues then take.
    /// There is one for any side from [`Self::least_side`] up.
    pub(super) fn choices(&self, side: i32, largest_scale: i32) -> Vec<(Lettering, Point)> {
        let scaled = |scale| {
            self.extents.map(|(lettering, Point { x, y })| {
                (Lettering { scale, ..lettering }, Point::new(x * scale, y * scale))
            })
        };
        let mut choices: Vec<_> = (1..=largest_scale).flat_map(scaled).collect();
        choices.retain(|&(lettering, _)| self.side_for(lettering) <= side);
        choices.sort_by_key(|(lettering, _)| -lettering.height());
        choices
    }
}

/// For a number on no chip. Two digits are tinted, so that 11 is never read as 1 and 1.
pub(super) fn plain_ink(run: Run) -> Colour {
    if run.length < 10 { palette::INK } else { palette::NAVY }
}
