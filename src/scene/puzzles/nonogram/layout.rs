//! Where the grid, its clues, the preview and the hint strips lie, in physical pixels.

use super::lettering::{ClueSizes, Lettering, legible_scale};
use super::pad::Pad;
use super::readout::Readout;
use crate::profile::{Aid, Aids};
use crate::puzzle::nonogram::{Line, Run};
use crate::scene::prelude::*;

// In CSS pixels.
const LEAST_CELL: i32 = 9;
/// The side at which a grid opens that is too large to show whole with clues that can be read.
const OPENING_CELL: i32 = 18;
/// A side that a finger can hit.
const FINGER_CELL: i32 = 30;
const CLOSEST_CELL: i32 = 48;
/// The least side of the corner that holds the preview, once a finger needs it for panning.
const LEAST_CORNER: i32 = 52;

// In interface pixels.
const LARGEST_CELL: i32 = 26;
const PAPER_MARGIN: i32 = 3;
const STRIP: i32 = 7;
const PREVIEW_CARD: i32 = 52;

/// The most that clues take from a grid that needs the room, in percent.
const CLUE_SHARE: i32 = 38;

pub(super) struct Layout {
    pub(super) camera: Camera,
    window: Rect,
    sides: Sides,
    /// That of the view in which the grid opens.
    pub(super) opening_side: i32,
    finger_side: i32,
    /// Whether some clue is too long for its margin.
    is_cramped: bool,
    pub(super) lettering: Lettering,
    pub(super) paper: Rect,
    /// The part of the grid in view.
    pub(super) grid: Rect,
    pub(super) row_clues: Rect,
    pub(super) column_clues: Rect,
    /// Hints for a row show below the grid, and for a column at its right.
    pub(super) row_strip: Rect,
    pub(super) column_strip: Rect,
    pub(super) preview: Option<Preview>,
    pub(super) pad: Option<Pad>,
    pub(super) readout: Option<Readout>,
}

#[derive(Clone, Copy)]
pub(super) struct Preview {
    /// The corner between the clues, or a card beside the paper where there is room for one.
    pub(super) mount: Rect,
    pub(super) is_card: bool,
    pub(super) picture: Rect,
}

impl Preview {
    fn new(mount: Rect, is_card: bool, size: Size, unit: i32) -> Self {
        let border = if is_card { 4 * unit } else { unit + 1 };
        let room = mount.inset(border, border);
        let (columns, rows) = (i32::from(size.width), i32::from(size.height));
        let exact = (room.w as f32 / columns as f32).min(room.h as f32 / rows as f32);
        let scale = if exact < 1.0 { exact } else { exact.floor() };
        let length = |cells: i32| ((cells as f32 * scale) as i32).max(1);
        Self { mount, is_card, picture: room.centred(length(columns), length(rows)) }
    }
}

/// What a layout is worked out from.
#[derive(Clone, Copy)]
pub(super) struct Desk<'a> {
    pub(super) size: Size,
    pub(super) clues: &'a ClueSizes,
    pub(super) area: Rect,
    pub(super) env: &'a Env,
    pub(super) aids: &'a Aids,
}

impl Desk<'_> {
    /// With no lens, the view in which the grid opens.
    pub(super) fn layout(self, lens: Option<Lens>) -> Layout {
        let (mut area, viewport) = (self.area, self.env.viewport);
        let pad = self.aids.is_on(Aid::CursorPad).then(|| Pad::cut_from(&mut area, viewport));
        let plain = self.layout_in(area, 0, lens);
        let readout = Readout::at_foot(area, self.clues, plain.lettering, viewport);
        match readout.filter(|_| plain.is_cramped) {
            Some(Readout { card, .. }) => {
                Layout { pad, readout, ..self.layout_in(area, card.h, lens) }
            }
            None => Layout { pad, ..plain },
        }
    }

    /// Leaves `foot` free at the bottom, which has no say in how far the view can zoom.
    fn layout_in(self, area: Rect, foot: i32, lens: Option<Lens>) -> Layout {
        let (size, viewport) = (self.size, self.env.viewport);
        let unit = viewport.scale();
        let (margin, strip) = (PAPER_MARGIN * unit, STRIP * unit);
        let room = area.inset(margin, margin);
        let room = Rect { w: room.w - strip, h: room.h - strip, ..room };

        let smallest = viewport.css(LEAST_CELL).max(self.clues.least_side());
        let whole = self.side_for_whole(room, smallest);
        let least = whole.unwrap_or(smallest);
        let sides = Sides { least, most: viewport.css(CLOSEST_CELL).max(least), step: 1 };
        let legible = self.clues.legible_side(viewport);
        let is_legible = |&side: &i32| {
            let (spare, mut choices) = (self.spare(room, side), self.choices(side).into_iter());
            choices.any(|(it, extent)| it.is_legible(viewport) && is_within(extent, spare))
        };
        let opening_side = match whole.filter(is_legible) {
            Some(side) => side,
            None => viewport.css(OPENING_CELL).max(legible),
        };
        let lens = lens.unwrap_or(Lens::new(opening_side));

        let room = Rect { h: room.h - foot, ..room };
        let spare = self.spare(room, lens.side(sides));
        let (lettering, extent, is_cramped) = self.clues_for(lens.side(sides), room, spare);
        let (card, shift) = self.card_for(spare - extent, extent);
        let (width, height) = ((room.w - extent.x).max(1), (room.h - extent.y).max(1));
        let window = Rect::at(room.corner() + extent + shift, width, height);
        let camera = Camera::new(window, size, sides, lens);
        let grid = camera.board().overlap(window).unwrap_or(window);
        let corner = Rect::at(grid.corner() - extent, extent.x, extent.y);
        let paper = Rect { w: corner.w + grid.w + strip, h: corner.h + grid.h + strip, ..corner }
            .inset(-margin, -margin);
        let mount =
            card.map_or(corner, |side| Rect::at(paper.corner() - shift - shift, side, side));
        let preview = Preview::new(mount, card.is_some(), size, unit);
        Layout {
            camera,
            window,
            sides,
            opening_side,
            finger_side: viewport.css(FINGER_CELL),
            is_cramped,
            lettering,
            paper,
            grid,
            row_clues: Rect { x: corner.x, w: corner.w, ..grid },
            column_clues: Rect { y: corner.y, h: corner.h, ..grid },
            row_strip: Rect { y: grid.bottom() + 2 * unit, h: strip - 2 * unit, ..grid },
            column_strip: Rect { x: grid.right() + 2 * unit, w: strip - 2 * unit, ..grid },
            preview: self.aids.is_on(Aid::Preview).then_some(preview),
            pad: None,
            readout: None,
        }
    }

    /// Moves the camera. A new side of cell takes new lettering and so moves the window, in which
    /// the move is then made again.
    pub(super) fn look(self, lens: Option<Lens>, change: impl Fn(Camera) -> Lens) -> Lens {
        let Layout { camera, sides, .. } = self.layout(lens);
        change(camera.within(self.layout(Some(change(camera))).window)).settled(sides)
    }

    /// What the whole grid leaves of the room, which is negative where it overflows.
    fn spare(self, room: Rect, side: i32) -> Point {
        let Size { width, height } = self.size;
        Point::new(room.w - i32::from(width) * side, room.h - i32::from(height) * side)
    }

    fn choices(self, side: i32) -> Vec<(Lettering, Point)> {
        let viewport = self.env.viewport;
        self.clues.choices(side, (viewport.scale() + 1).max(legible_scale(viewport)))
    }

    /// The largest side at which the grid and every clue show.
    fn side_for_whole(self, room: Rect, smallest: i32) -> Option<i32> {
        let Size { width, height } = self.size;
        let largest = (room.w / i32::from(width)).min(room.h / i32::from(height));
        (smallest..=largest.min(LARGEST_CELL * self.env.viewport.scale()))
            .rev()
            .find(|&side| is_within(self.choices(side)[0].1, self.spare(room, side)))
    }

    /// The largest lettering that shows every clue whole, or else the smallest that is legible. Then
    /// the size of the margins, and whether they cut any clue short.
    fn clues_for(self, side: i32, room: Rect, spare: Point) -> (Lettering, Point, bool) {
        let (viewport, choices) = (self.env.viewport, self.choices(side));
        let share = |length: i32| length * CLUE_SHARE / 100;
        let most = Point::new(spare.x.max(share(room.w)), spare.y.max(share(room.h)));
        let legible = || choices.iter().filter(|(lettering, _)| lettering.is_legible(viewport));
        let whole = legible().find(|&&(_, extent)| is_within(extent, most));
        let &(lettering, extent) = whole.or(legible().next_back()).unwrap_or(&choices[0]);
        let is_panned = !is_within(extent, spare) && self.aids.is_on(Aid::Preview);
        let least = if is_panned { viewport.css(LEAST_CORNER) } else { 0 };
        let fitted = |length: i32, most: i32| length.max(least).min(most).max(1);
        let margins = Point::new(fitted(extent.x, most.x), fitted(extent.y, most.y));
        (lettering, margins, !is_within(extent, most))
    }

    /// The side of a card for the preview, if one would be much larger than the corner, and how
    /// far the paper moves aside for it.
    fn card_for(self, spare: Point, corner: Point) -> (Option<i32>, Point) {
        let unit = self.env.viewport.scale();
        let side = (spare.x.max(spare.y) - 2 * unit).min(PREVIEW_CARD * unit);
        if !self.aids.is_on(Aid::Preview) || side - 8 * unit < corner.x.min(corner.y) * 3 / 2 {
            return (None, Point::default());
        }
        let shift = side / 2 + unit;
        (Some(side), if spare.x > spare.y { Point::new(shift, 0) } else { Point::new(0, shift) })
    }
}

fn is_within(extent: Point, room: Point) -> bool {
    extent.x <= room.x && extent.y <= room.y
}

impl Layout {
    /// Where the zoom button leads: in to clues that can be read, on to cells that a finger can hit,
    /// and from there right out. `None` if the cells are that large anyway.
    pub(super) fn other_side(&self) -> Option<i32> {
        let (side, least) = (self.camera.side(), self.sides.least);
        if side < self.opening_side {
            Some(self.opening_side)
        } else if side < self.finger_side * 5 / 6 {
            Some(self.finger_side)
        } else {
            (side > least).then_some(least)
        }
    }

    pub(super) fn clues_at(&self, point: Point) -> Option<Line> {
        let cell = self.camera.nearest(point);
        let row = self.row_clues.contains(point).then_some(Line::Row(cell.row));
        row.or(self.column_clues.contains(point).then_some(Line::Column(cell.column)))
    }

    /// The area of a line's kind of clues.
    pub(super) fn margin_of(&self, line: Line) -> Rect {
        if matches!(line, Line::Row(_)) { self.row_clues } else { self.column_clues }
    }

    /// Where a line crosses an area.
    pub(super) fn band_of(&self, line: Line, area: Rect) -> Rect {
        match line {
            Line::Row(row) => {
                let Rect { y, h, .. } = self.camera.place_of(Cell { column: 0, row });
                Rect { y, h, ..area }
            }
            Line::Column(column) => {
                let Rect { x, w, .. } = self.camera.place_of(Cell { column, row: 0 });
                Rect { x, w, ..area }
            }
        }
    }

    /// Whether a clue is too long for its margin.
    pub(super) fn cuts(&self, runs: &[Run], line: Line) -> bool {
        self.lettering.length(runs, line) > along(line, self.margin_of(line)).1
    }

    pub(super) fn lines_in_view(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        let (first, last) = self.camera.corners();
        let rows = (first.row..=last.row).map(Line::Row);
        rows.chain((first.column..=last.column).map(Line::Column))
    }
}

/// Where a rectangle starts and how long it is, in the direction of a line.
pub(super) fn along(line: Line, place: Rect) -> (i32, i32) {
    if matches!(line, Line::Row(_)) { (place.x, place.w) } else { (place.y, place.h) }
}

/// The part of a rectangle with this start and length in the direction of a line.
pub(super) fn stretch(line: Line, place: Rect, start: i32, length: i32) -> Rect {
    match line {
        Line::Row(_) => Rect { x: start, w: length, ..place },
        Line::Column(_) => Rect { y: start, h: length, ..place },
    }
}
