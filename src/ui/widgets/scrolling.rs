//! Columns that scroll, and grids of which only the visible rows are laid out.

use super::{Surface, Ui};
use crate::ui::geometry::Rect;
use crate::ui::scroll::Scroller;
use crate::ui::{Intent, palette, sprite};

pub(super) const MARGIN: i32 = 4;
/// A grid longer than so many screens gets a scroll bar that a finger can hold.
const LONG_GRID_SCREENS: i32 = 4;

/// Equal cells, by rows.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) count: usize,
    pub(crate) least_width: i32,
    pub(crate) row_height: i32,
}

impl Grid {
    fn columns(self, width: i32) -> usize {
        (width / self.least_width).max(1) as usize
    }

    fn height(self, width: i32) -> i32 {
        self.count.div_ceil(self.columns(width)) as i32 * self.row_height
    }

    /// Cuts room for the whole grid from a column, and gives the place of any cell.
    pub(crate) fn cut(self, column: &mut Rect) -> impl Fn(usize) -> Rect + use<> {
        let (area, columns) = (column.cut_top(self.height(column.w)), self.columns(column.w));
        move |index| {
            let x = |at: usize| area.x + area.w * at as i32 / columns as i32;
            let (left, right) = (x(index % columns), x(index % columns + 1));
            let top = area.y + (index / columns) as i32 * self.row_height;
            Rect::new(left, top, right - left, self.row_height)
        }
    }
}

impl<A: Intent> Ui<'_, A> {
    /// A column that scrolls within `area`. `draw` cuts its rows from the top of what it is given.
    pub(crate) fn scrolling(&mut self, area: Rect, draw: impl FnOnce(&mut Self, &mut Rect)) {
        match self.draft {
            Some(_) => draw(self, &mut Surface::draft_column(area)),
            None => self.scrolling_beside(MARGIN, area, draw),
        }
    }

    /// A grid that scrolls within `area`. `draw` gets the cells in sight, a row either side of them
    /// for the arrow keys to move to, and the cell `kept` wherever it lies.
    pub(crate) fn scrolling_grid(
        &mut self,
        area: Rect,
        grid: Grid,
        kept: usize,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        if self.draft.is_some() {
            for (index, place) in self.draft_grid(grid, kept) {
                draw(self, index, place);
                self.draft_cell(index, place);
            }
            return;
        }
        let is_long = grid.height(area.w - 2 * MARGIN) > LONG_GRID_SCREENS * area.h;
        let bar_width = if is_long { self.touch() } else { MARGIN };
        self.scrolling_beside(bar_width, area, |ui, column| {
            let (top, columns) = (column.y, grid.columns(column.w));
            let row_at = |y: i32| ((y - top) / grid.row_height).max(0) as usize;
            let rows = row_at(area.y).saturating_sub(1)..row_at(area.bottom()) + 2;
            let cells = rows.start * columns..rows.end * columns;
            let kept = Some(kept).filter(|kept| !cells.contains(kept));
            let place = grid.cut(column);
            for index in cells.chain(kept).filter(|&index| index < grid.count) {
                draw(ui, index, place(index));
            }
        });
    }

    fn scrolling_beside(&mut self, bar: i32, area: Rect, draw: impl FnOnce(&mut Self, &mut Rect)) {
        let (mut column, outer) = self.begin_scrolling(bar, area);
        draw(self, &mut column);
        self.end_scrolling(bar, area, column, outer);
    }
}

impl Surface<'_> {
    /// Gives the column, and the clip to go back to.
    pub(super) fn begin_scrolling(&mut self, bar_width: i32, mut area: Rect) -> (Rect, Rect) {
        let outer = self.canvas.clip;
        self.canvas.clip =
            outer.overlap(self.env.viewport.zoom().physical(area)).unwrap_or_default();
        (self.is_scrolling, self.canvas.transcript.is_scrolling) = (true, true);
        area.cut_right(bar_width);
        area.cut_left(MARGIN);
        (area.shifted(0, MARGIN - self.controls.scroll.offset()), outer)
    }

    pub(super) fn end_scrolling(&mut self, bar_width: i32, area: Rect, column: Rect, outer: Rect) {
        let offset = self.controls.scroll.offset();
        let bar = { area }.cut_right(bar_width).inset(0, 2);
        (self.is_scrolling, self.canvas.clip) = (false, outer);
        self.canvas.transcript.is_scrolling = false;
        let range = (column.y + MARGIN + offset - area.bottom()).max(0);
        let scroller = self.list_buttons(Scroller { area, range, bar });
        let bar = scroller.bar;
        self.layout.scrolling = Some(scroller);
        if bar_width > MARGIN {
            self.frame(sprite::WELL, bar.at_most_wide(10));
            self.frame(sprite::SCROLL_THUMB, scroller.thumb(offset).at_most_wide(14));
        } else if range > 0 {
            self.fill(bar.inset(1, 0), palette::INK);
            self.fill(scroller.thumb(offset).inset(1, 0), palette::TAN);
        }
    }
}
