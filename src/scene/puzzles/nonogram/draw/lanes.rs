//! The picture of a hint's reason: runs laid beside its line.

use super::cells::cross;
use super::{Painter, centred, kept_within};
use crate::puzzle::nonogram::{Edit, Line, Mark, Span};
use crate::scene::prelude::*;
use crate::scene::puzzles::nonogram::layout::{along, stretch};
use crate::scene::puzzles::nonogram::lesson::{Bar, Lesson, Role};
use crate::scene::puzzles::nonogram::lettering::legible_scale;

/// Where the cells of a line lie in the picture.
#[derive(Clone, Copy)]
struct Ruler {
    line: Line,
    /// Where its first cell starts.
    origin: i32,
    side: i32,
}

impl Ruler {
    fn spanning(self, area: Rect, span: &Span) -> Rect {
        let start = self.origin + span.start as i32 * self.side;
        stretch(self.line, area, start, span.len() as i32 * self.side)
    }
}

/// A cell, as a span of a line through it.
fn span_of(cell: Cell, line: Line) -> Span {
    let at = usize::from(if matches!(line, Line::Row(_)) { cell.column } else { cell.row });
    at..at + 1
}

/// The part of the line that the reason is about.
fn gist(lesson: &Lesson, line: Line, lanes: &[Vec<Bar>]) -> Span {
    let bars = lanes.iter().flatten().filter(|bar| bar.role != Role::Bystander);
    let settled = lesson.moves.iter().map(|next| span_of(next.cell, line));
    let spans = bars.map(|bar| bar.span.clone()).chain(settled);
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}

impl Painter<'_> {
    /// Cell for cell, over a beam from each cell that the runs settle. If the view is too near to
    /// hold the gist, the picture has a smaller scale and its own copy of the line.
    pub(super) fn lanes(
        &self,
        canvas: &mut Canvas,
        lesson: &Lesson,
        line: Line,
        lanes: &[Vec<Bar>],
    ) {
        let Self { layout, unit, .. } = *self;
        let (camera, mut band) = (layout.camera, layout.band_of(line, layout.grid));
        if lanes.is_empty() || band.overlap(layout.grid).is_none() {
            return;
        }
        let mut ruler = Ruler { line, origin: along(line, camera.board()).0, side: camera.side() };
        let gist = gist(lesson, line, lanes);
        let wanted = ruler.spanning(band, &gist);
        let is_copy = wanted.overlap(band) != Some(wanted);
        if is_copy {
            band = layout.band_of(line, layout.paper.inset(unit, unit));
            let ((start, room), count) = (along(line, band), gist.len() as i32);
            // A cell more at each end shows what stops the runs.
            ruler.side = (room / (count + 2)).clamp(1, ruler.side);
            ruler.origin = start + (room - count * ruler.side) / 2 - gist.start as i32 * ruler.side;
        }
        let across = if matches!(line, Line::Row(_)) { Line::Column(0) } else { Line::Row(0) };
        let least = 8 * legible_scale(self.view.env.viewport) + 2 * unit;
        let pitch = (ruler.side * 3 / 4).min(14 * unit).max(least);
        let depth = pitch * (lanes.len() as i32 + i32::from(is_copy)) + 2 * unit;
        let ((start, side), (first, room)) = (along(across, band), along(across, layout.paper));
        let has_room_after = start + side + depth <= first + room;
        let start = if has_room_after { start + side } else { start - depth };
        let panel = kept_within(stretch(across, band, start, depth), self.view.area);
        let track = |index: i32| {
            let start = along(across, panel).0 + 2 * unit + index * pitch;
            stretch(across, panel, start, pitch - 2 * unit)
        };
        canvas.fill(panel.inset(-1, -1), palette::INK);
        canvas.clipped(panel, |canvas| {
            canvas.fill(panel, palette::DUSK);
            for next in &lesson.moves {
                let beam = ruler.spanning(panel, &span_of(next.cell, line));
                canvas.fill(beam, palette::GOLD.with_alpha(150));
            }
            if is_copy {
                self.copy_of_line(canvas, lesson, ruler, track(0));
            }
            for (lane, index) in lanes.iter().zip(i32::from(is_copy)..) {
                for bar in lane {
                    self.bar(canvas, bar, ruler.spanning(track(index), &bar.span), panel);
                }
            }
        });
    }

    fn copy_of_line(&self, canvas: &mut Canvas, lesson: &Lesson, ruler: Ruler, track: Rect) {
        let line = ruler.line;
        let place_of = |cell| {
            let place = ruler.spanning(track, &span_of(cell, line));
            stretch(line, place, along(line, place).0, (ruler.side - 1).max(1))
        };
        for cell in self.game.level().cells(line) {
            let (place, mark) = (place_of(cell), self.position.mark(cell));
            canvas.fill(place, mark.ink().map_or(palette::WHITE, |ink| self.inking.colour(ink)));
            if mark == Mark::Crossed {
                cross(canvas, place);
            }
        }
        for next in &lesson.moves {
            if let Edit::Mark(mark) = next.edit {
                self.ghost(canvas, place_of(next.cell), mark);
            }
        }
    }

    fn bar(&self, canvas: &mut Canvas, bar: &Bar, place: Rect, panel: Rect) {
        let Some(seen) = place.overlap(panel) else { return };
        let (sprite, mut face) = match bar.role {
            Role::Subject => (sprite::BAR_SUBJECT, palette::NAVY),
            Role::Bystander => (sprite::BAR_BYSTANDER, palette::SLATE),
            Role::Misfit => (sprite::BAR_MISFIT, palette::WINE),
        };
        canvas.frame_scaled(sprite, place, (self.unit / 2).max(1));
        if bar.role == Role::Misfit {
            self.stripes(canvas, place.inset(1, 1), palette::WINE);
        } else if self.inking.is_in_colour() {
            let is_subject = bar.role == Role::Subject;
            let (rim, edge) =
                if is_subject { (self.unit, palette::WHITE) } else { (1, palette::STONE) };
            face = self.inking.colour(bar.ink);
            canvas.fill(place, edge);
            canvas.fill(place.inset(rim, rim), face);
        }
        let text = bar.number.to_string();
        let (letters, fitting) = self.face_for(&text, seen);
        let scale = fitting.max(legible_scale(self.view.env.viewport));
        // Only a number that the reason needs may be larger than its bar.
        if scale == fitting || bar.role != Role::Bystander {
            canvas.fill(
                seen.centred(letters.width(&text) * scale + 2, letters.height() * scale + 2),
                face,
            );
            centred(canvas, &text, (letters, scale), seen, face.contrasting());
        }
    }
}
