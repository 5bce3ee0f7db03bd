//! Whole-pixel points and rectangles, and the cutting that layouts are made of.

use derive_more::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Add, Sub)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `share` of the way to `end`.
    pub(crate) fn toward(self, end: Self, share: f32) -> Self {
        let part = |distance: i32| (distance as f32 * share).round() as i32;
        self.shifted(part(end.x - self.x), part(end.y - self.y))
    }

    /// The larger of the two distances from the origin.
    pub(crate) fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub(crate) const fn at(corner: Point, w: i32, h: i32) -> Self {
        Self::new(corner.x, corner.y, w, h)
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (w > 0 && h > 0).then_some(Self::new(x, y, w, h))
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub(crate) fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)
    }

    /// A rectangle of this size with the same centre.
    pub(crate) fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w).div_euclid(2), self.y + (self.h - h).div_euclid(2), w, h)
    }

    /// The same, made no wider than `w`.
    pub(crate) fn at_most_wide(self, w: i32) -> Self {
        self.centred(self.w.min(w), self.h)
    }

    pub(crate) fn cut_top(&mut self, h: i32) -> Self {
        let cut = Self { h, ..*self };
        (self.y, self.h) = (self.y + h, self.h - h);
        cut
    }

    pub(crate) fn cut_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub(crate) fn cut_left(&mut self, w: i32) -> Self {
        let cut = Self { w, ..*self };
        (self.x, self.w) = (self.x + w, self.w - w);
        cut
    }

    pub(crate) fn cut_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// Divides into near-equal cells, by rows, that leave no gap.
    pub(crate) fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let (columns, rows) = (columns as i32, rows as i32);
        let x = move |column: i32| self.x + self.w * column / columns;
        let y = move |row: i32| self.y + self.h * row / rows;
        (0..rows).flat_map(move |row| {
            (0..columns)
                .map(move |at| Self::new(x(at), y(row), x(at + 1) - x(at), y(row + 1) - y(row)))
        })
    }
}

/// A system of coordinates whose pixels are a whole number of physical ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zoom {
    pub(crate) origin: Point,
    pub(crate) scale: i32,
}

impl Zoom {
    pub(crate) const PHYSICAL: Self = Self { origin: Point::new(0, 0), scale: 1 };

    /// Centres a `w` by `h` picture in a physical area, as large as fits.
    pub(crate) fn fitting(area: Rect, w: i32, h: i32) -> Self {
        Self::centred(area, w, h, (area.w / w).min(area.h / h).max(1))
    }

    pub(crate) fn centred(area: Rect, w: i32, h: i32, scale: i32) -> Self {
        Self { origin: area.centred(w * scale, h * scale).corner(), scale }
    }

    pub(crate) fn physical(self, rect: Rect) -> Rect {
        let Self { origin, scale } = self;
        Rect::at(origin.shifted(rect.x * scale, rect.y * scale), rect.w * scale, rect.h * scale)
    }

    pub(crate) fn local(self, physical: Point) -> Point {
        let offset = physical - self.origin;
        Point::new(offset.x.div_euclid(self.scale), offset.y.div_euclid(self.scale))
    }
}
