//! Draws the box and its parts, in marquetry.

use crate::catalog::Pack;
use crate::scene::prelude::*;

/// The width of the wood around a side.
pub(super) const RIM: i32 = 5;
/// How much of an open panel is left in sight.
const LIP: i32 = 3;

/// The box, seen from the front, a little above and to the right.
#[derive(Clone, Copy)]
pub(super) struct Carcass {
    pub(super) front: Rect,
    pub(super) depth: i32,
}

impl Carcass {
    pub(super) fn filling(mut area: Rect, depth: i32) -> Self {
        area.cut_top(depth + 1);
        area.cut_right(depth + 1);
        Self { front: area, depth }
    }

    /// The middle of its top.
    pub(super) fn mouth(self) -> Point {
        Point::new(self.front.centre().x + self.depth / 2, self.front.y - self.depth / 2)
    }

    /// One row of the top, from 1 at the front.
    fn row(self, step: i32) -> Rect {
        Rect::new(self.front.x + step, self.front.y - step, self.front.w, 1)
    }

    /// All but the lid. Gives the room within the rim, for the caller to fill.
    pub(super) fn draw(self, canvas: &mut Canvas, rim: Sprite) -> Rect {
        let Self { front, depth } = self;
        for step in 1..=depth {
            let mut column = Rect::new(front.right() + step - 1, front.y - step, 1, front.h);
            canvas.fill(column.shifted(1, 2), palette::INK);
            canvas.fill(column.shifted(1, 0), palette::INK);
            canvas.fill(column, palette::OAK);
            if (3..depth - 1).contains(&step) {
                let inlay = column.inset(0, 3);
                canvas.tiled(sprite::YOSEGI_1, inlay, column.corner().shifted(-step, 0));
            }
            canvas.fill(column, palette::NIGHT.with_alpha(120));
            canvas.fill(column.cut_bottom(1), palette::INK);

            let row = self.row(step);
            let is_wall = step == 1 || step == depth;
            canvas.fill(row.shifted(0, -1), palette::INK);
            canvas.fill(row, palette::TAN);
            canvas.fill(row.inset(3, 0), if is_wall { palette::TAN } else { palette::LEMON });
        }
        canvas.frame(rim, front);
        front.inset(RIM, RIM)
    }

    pub(super) fn draw_lid(self, canvas: &mut Canvas, shift: Point) {
        for step in 1..=self.depth {
            let row = self.row(step).shifted(shift.x, shift.y);
            canvas.fill(row.shifted(0, -1), palette::INK);
            canvas.fill(row.inset(-1, 0), palette::INK);
            canvas.fill(row, palette::PINE);
            if (3..self.depth - 1).contains(&step) {
                canvas.tiled(sprite::YOSEGI_4, row.inset(4, 0), row.corner().shifted(4, step - 2));
            }
        }
        canvas.fill(self.row(0).shifted(shift.x, shift.y), palette::INK);
    }
}

pub(super) fn keepsake(pack: &Pack) -> Option<Sprite> {
    Sprite::named(&format!("keepsake_{}", pack.as_shipped()?.folder.replace(['/', '-'], "_")))
}

/// A board of one pattern. Those with neighbouring numbers differ.
pub(super) fn veneer(canvas: &mut Canvas, place: Rect, number: usize) {
    let pattern = sprite::YOSEGI_SERIES[number % sprite::YOSEGI_SERIES.len()];
    canvas.tiled(pattern, place, place.corner().shifted(2, 2));
    canvas.frame(sprite::BOX_PANEL, place);
}

/// Boards of many patterns, joined into one.
pub(super) fn patchwork(canvas: &mut Canvas, place: Rect) {
    for (number, patch) in place.grid(3, 2).enumerate() {
        veneer(canvas, patch, number);
    }
}

/// A hollow with something in it, and a cover that has slid `share` of the way off it.
pub(super) fn compartment(
    canvas: &mut Canvas,
    place: Rect,
    (content, most_scale): (Option<Sprite>, i32),
    share: f32,
    cover: impl FnOnce(&mut Canvas, Rect),
) {
    if let Some(content) = content.filter(|_| share > 0.0) {
        canvas.frame(sprite::BOX_HOLLOW, place);
        canvas.sprite_fitted(
            content,
            Rect { w: place.w - LIP + 1, ..place }.inset(1, 1),
            most_scale,
        );
    }
    let slid = place.shifted(((place.w - LIP) as f32 * share) as i32, 0);
    canvas.clipped(canvas.physical(place), |canvas| cover(canvas, slid));
}
