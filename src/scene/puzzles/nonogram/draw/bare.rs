//! The whole grid without its clues, for where there is no room for them.

use super::cells::cross;
use super::{Sheet, picture};
use crate::puzzle::nonogram::Mark;
use crate::scene::play::{Pictured, SessionOf, View};
use crate::scene::prelude::*;

/// In interface pixels.
const LARGEST_CELL: i32 = 20;
const MARGIN: i32 = 4;
/// A smaller cell has no room for rules, bevels or a cross. In physical pixels.
const LEAST_DETAILED: i32 = 8;

impl Pictured for Sheet {
    fn picture(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        let (level, marks, unit) =
            (game.level(), game.position().marks(), view.env.viewport.scale());
        let (columns, rows) = (i32::from(self.size.width), i32::from(self.size.height));
        let room = view.area.inset(MARGIN * unit, MARGIN * unit);
        let side = (room.w / columns).min(room.h / rows).min(LARGEST_CELL * unit);
        // A cell may have to be less than a pixel.
        let longest = columns.max(rows);
        let length = if side > 0 { side * longest } else { room.w.min(room.h) };
        let grid = room.centred(length * columns / longest, length * rows / longest);
        let (inking, is_detailed) = (self.inking(level, view.profile), side >= LEAST_DETAILED);
        canvas.frame_scaled(sprite::PAPER, grid.inset(-MARGIN * unit, -MARGIN * unit), unit);
        canvas.fill(grid, palette::WHITE);
        for (place, &mark) in grid.grid(columns as usize, rows as usize).zip(marks) {
            if is_detailed {
                canvas.outline(Rect { w: place.w + 1, h: place.h + 1, ..place }, 1, palette::OAK);
            }
            let inside = Rect::new(place.x + 1, place.y + 1, place.w - 1, place.h - 1);
            match mark {
                Mark::Filled(ink) if is_detailed => inking.cell(canvas, ink, inside, 1),
                Mark::Filled(ink) => canvas.fill(place, inking.colour(ink)),
                Mark::Crossed if is_detailed => cross(canvas, inside),
                Mark::Crossed | Mark::Unknown => {}
            }
        }
        if game.is_won() {
            picture::bloom(canvas, level, marks, view.profile, grid, self.bloom.progress(view.env));
        }
    }
}
