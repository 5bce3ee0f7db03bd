//! Ink, crosses, pencil dots and the grid's rules.

use super::Painter;
use crate::puzzle::nonogram::{Dot, Line, Mark};
use crate::scene::prelude::*;
use crate::scene::puzzles::nonogram::digest::Digest;
use crate::scene::puzzles::nonogram::inking::RULE;

const DOT_COLOURS: [Colour; 4] = [palette::RED, palette::GREEN, palette::BLUE, palette::GOLD];
/// With more cells than this in view, ink is flat: its bevel takes nine quads.
const MOST_BEVELLED: i32 = 2_500;

impl Painter<'_> {
    /// The width of a rule.
    pub(super) fn rule(&self) -> i32 {
        (self.layout.camera.side() / 28 + 1).min(3)
    }

    /// A cell without its rules.
    pub(super) fn inside(&self, cell: Cell) -> Rect {
        let (place, rule) = (self.layout.camera.place_of(cell), self.rule());
        Rect::new(place.x + rule, place.y + rule, place.w - rule, place.h - rule)
    }

    /// Tints a line from its clues to the end of the view.
    pub(super) fn light(&self, canvas: &mut Canvas, line: Line, colour: Colour) {
        let within = |area| self.layout.band_of(line, area).overlap(area).unwrap_or_default();
        let clues = within(self.layout.margin_of(line));
        // On a shaded band the tint would be too dark for the numbers.
        canvas.fill(clues, palette::WHITE.with_alpha(230));
        canvas.fill(clues, colour);
        canvas.fill(within(self.layout.grid), colour);
    }

    pub(super) fn cells(&self, canvas: &mut Canvas, digest: &Digest) {
        let (camera, grid) = (self.layout.camera, self.layout.grid);
        let is_flat = (grid.w / camera.side()) * (grid.h / camera.side()) > MOST_BEVELLED;
        for cell in camera.cells() {
            let (mark, is_guess) = (self.position.mark(cell), digest.is_guess(cell));
            let (place, is_in_colour) = (self.inside(cell), self.inking.is_in_colour());
            match mark {
                Mark::Filled(_) if is_guess && !is_in_colour && is_flat => {
                    canvas.fill(place, palette::VIOLET)
                }
                Mark::Filled(_) if is_guess && !is_in_colour => {
                    canvas.frame_scaled(sprite::INK_GUESS, place, self.rule());
                }
                Mark::Filled(ink) => {
                    if is_flat {
                        canvas.fill(place, self.inking.colour(ink));
                        self.inking.pattern(canvas, ink, place, 1);
                    } else {
                        self.inking.cell(canvas, ink, place, self.rule());
                    }
                    if is_guess {
                        canvas.outline(place, 2 * self.rule(), palette::WHITE);
                        canvas.outline(place, self.rule(), palette::VIOLET);
                    }
                }
                Mark::Crossed => {
                    if is_guess {
                        canvas.fill(place, palette::VIOLET.with_alpha(70));
                    }
                    cross(canvas, place);
                }
                Mark::Unknown => {}
            }
            if is_guess && !is_in_colour && mark.ink().is_some() {
                // Violet alone is much like the ink to eyes that are weak in red.
                let speck = (place.w / 5).max(2);
                canvas.fill(place.centred(speck, speck), palette::WHITE);
            }
            self.dots(canvas, cell);
        }
        if let Some(share) = self.sheet.wet.1.running(self.view.env) {
            let sheen = if self.inking.is_in_colour() { palette::WHITE } else { palette::SKY };
            let sheen = sheen.with_alpha((200.0 * (1.0 - share)) as u8);
            self.sheet.wet.0.iter().for_each(|&cell| canvas.fill(camera.place_of(cell), sheen));
        }
    }

    fn dots(&self, canvas: &mut Canvas, cell: Cell) {
        for (index, dot) in Dot::ALL.into_iter().enumerate() {
            if self.position.has_dot(cell, dot) {
                let corner = self.inside(cell).grid(2, 2).nth(index).unwrap_or_default();
                let side = (corner.w * 2 / 3).max(3);
                let spot = corner.centred(side, side);
                for (rim, colour) in [(self.rule(), palette::INK), (0, DOT_COLOURS[index])] {
                    canvas.fill(spot.inset(side / 4 - rim, -rim), colour);
                    canvas.fill(spot.inset(-rim, side / 4 - rim), colour);
                }
            }
        }
    }

    /// Heavier at every fifth and around the edge. An edge that the grid runs on past is shaded.
    pub(super) fn rules(&self, canvas: &mut Canvas) {
        let (layout, grid, rule) = (self.layout, self.layout.grid, self.rule());
        for is_heavy in [false, true] {
            let colour = if is_heavy { palette::PLUM } else { RULE };
            let extra = i32::from(is_heavy && layout.camera.side() > 12);
            for line in layout.lines_in_view() {
                let (Line::Row(index) | Line::Column(index)) = line;
                let band = layout.band_of(line, grid);
                let place = match line {
                    Line::Row(_) => Rect { y: band.y - extra, h: rule + extra, ..grid },
                    Line::Column(_) => Rect { x: band.x - extra, w: rule + extra, ..grid },
                };
                if (index % 5 == 0) == is_heavy {
                    canvas.fill(place.overlap(grid).unwrap_or_default(), colour);
                }
            }
        }
        let (board, mut rest) = (layout.camera.board(), grid);
        let mut frame = Rect::new(grid.x - 1, grid.y - 1, grid.w + rule + 2, grid.h + rule + 2);
        let depth = 2 * self.unit;
        let edges = [
            (board.x < grid.x, rest.cut_left(depth), frame.cut_left(rule + 1)),
            (board.right() > grid.right(), rest.cut_right(depth), frame.cut_right(rule + 1)),
            (board.y < grid.y, rest.cut_top(depth), frame.cut_top(rule + 1)),
            (board.bottom() > grid.bottom(), rest.cut_bottom(depth), frame.cut_bottom(rule + 1)),
        ];
        for (runs_on, shade, edge) in edges {
            if runs_on {
                canvas.fill(shade, palette::UMBER.with_alpha(50));
            }
            canvas.fill(edge, if runs_on { palette::TAN } else { palette::PLUM });
        }
    }
}

pub(super) fn cross(canvas: &mut Canvas, place: Rect) {
    let room = place.w.min(place.h) * 3 / 4;
    let scale = room / 14 + 1;
    let crosses =
        [(11, sprite::CROSS_11), (9, sprite::CROSS_9), (7, sprite::CROSS_7), (5, sprite::CROSS_5)];
    let (side, name) =
        crosses.into_iter().find(|(side, _)| side * scale <= room).unwrap_or((3, sprite::CROSS_3));
    canvas.zoomed(Zoom::centred(place, side, side, scale), |canvas| {
        canvas.sprite(name, Point::default())
    });
}
