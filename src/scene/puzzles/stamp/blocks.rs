//! Letter blocks at any size, the trays that hold them, and the outline of a print. All in physical
//! pixels.

use crate::puzzle::stamp::{Area, Board, Letter};
use crate::scene::prelude::*;

/// The side of the most detailed block.
pub(super) const BLOCK: i32 = 24;
pub(super) const SMALL_BLOCK: i32 = 12;
const RIM: i32 = 6;

/// The side of each kind of block, and its sprites by letter.
const BLOCKS: [(i32, [Sprite; 4]); 3] = [
    (BLOCK, [sprite::BLOCK_S, sprite::BLOCK_T, sprite::BLOCK_M, sprite::BLOCK_P]),
    (
        SMALL_BLOCK,
        [
            sprite::BLOCK_SMALL_S,
            sprite::BLOCK_SMALL_T,
            sprite::BLOCK_SMALL_M,
            sprite::BLOCK_SMALL_P,
        ],
    ),
    (6, [sprite::BLOCK_MINI_S, sprite::BLOCK_MINI_T, sprite::BLOCK_MINI_M, sprite::BLOCK_MINI_P]),
];
const FLAT_BLOCKS: (i32, [Sprite; 4]) = (
    SMALL_BLOCK,
    [sprite::BLOCK_FLAT_S, sprite::BLOCK_FLAT_T, sprite::BLOCK_FLAT_M, sprite::BLOCK_FLAT_P],
);
const INKS: [Colour; 4] = [palette::RED, palette::BLUE, palette::GREEN, palette::GOLD];
/// For a plain block of at least this side, so that colour is not the only sign.
const LEAST_INITIALLED: i32 = 7;
const INITIALS: [Sprite; 4] =
    [sprite::INITIAL_S, sprite::INITIAL_T, sprite::INITIAL_M, sprite::INITIAL_P];
pub(super) const GHOSTS: [Sprite; 4] =
    [sprite::GHOST_S, sprite::GHOST_T, sprite::GHOST_M, sprite::GHOST_P];

/// Where the cells of a board lie.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) corner: Point,
    pub(super) side: i32,
    pub(super) size: Size,
}

impl Cells {
    pub(super) fn centred(area: Rect, size: Size, side: i32) -> Self {
        let (w, h) = (i32::from(size.width) * side, i32::from(size.height) * side);
        Self { corner: area.centred(w, h).corner(), side, size }
    }

    /// With cells as large as fit, up to a side of `most`.
    pub(super) fn fitting(area: Rect, size: Size, most: i32) -> Self {
        let side = (area.w / i32::from(size.width)).min(area.h / i32::from(size.height)).min(most);
        let exact = Self::centred(area, size, side.max(1));
        // A large board needs no sprites, so its cells may have any side.
        if side < 6 || exact.is_large() { exact } else { Self::centred(area, size, side / 6 * 6) }
    }

    /// Too large to take in at a glance.
    pub(super) fn is_large(self) -> bool {
        self.size.width.max(self.size.height) > 5
    }

    /// The scale of what is drawn round the cells.
    pub(super) fn unit(self) -> i32 {
        (self.side / BLOCK).max(1)
    }

    /// The same, rounded up at half a step, for marks that must stand out.
    fn fine_unit(self) -> i32 {
        ((self.side + SMALL_BLOCK) / BLOCK).max(1)
    }

    pub(super) fn place(self, corner: Cell, size: Size) -> Rect {
        let [x, y, w, h] = [corner.column, corner.row, size.width, size.height].map(i32::from);
        Zoom { origin: self.corner, scale: self.side }.physical(Rect::new(x, y, w, h))
    }

    pub(super) fn place_of(self, cell: Cell) -> Rect {
        self.place(cell, Size { width: 1, height: 1 })
    }

    pub(super) fn tray(self) -> Rect {
        let rim = RIM * self.unit();
        self.place(Cell { column: 0, row: 0 }, self.size).inset(-rim, -rim)
    }

    /// The column and row under a point, which may be off the board.
    pub(super) fn under(self, point: Point) -> Point {
        Zoom { origin: self.corner, scale: self.side }.local(point)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, board: Board) {
        self.draw_as(canvas, board, BLOCKS.into_iter().find(|(side, _)| self.side % side == 0));
    }

    /// A large target is a picture, which bright letters would break up.
    pub(super) fn draw_target(self, canvas: &mut Canvas, board: Board) {
        match self.is_large() {
            false => self.draw(canvas, board),
            true => {
                self.draw_as(canvas, board, (self.side % FLAT_BLOCKS.0 == 0).then_some(FLAT_BLOCKS))
            }
        }
    }

    fn draw_as(self, canvas: &mut Canvas, board: Board, look: Option<(i32, [Sprite; 4])>) {
        for (cell, letter) in board.letters() {
            let place = self.place_of(cell);
            match look {
                Some((side, blocks)) => {
                    draw_at(canvas, blocks[letter as usize], place, self.side / side)
                }
                None => {
                    let gap = i32::from(self.side > 2);
                    canvas.fill(
                        Rect { w: place.w - gap, h: place.h - gap, ..place },
                        INKS[letter as usize],
                    );
                    if self.side >= LEAST_INITIALLED {
                        let scale = (self.side / 10).max(1);
                        draw_at(canvas, INITIALS[letter as usize], place, scale);
                    }
                }
            }
        }
    }

    pub(super) fn draw_tray(self, canvas: &mut Canvas, tray: Sprite) {
        canvas.frame_scaled(tray, self.tray(), self.unit());
    }

    /// A small copy of a letter, pushed toward an edge or a corner of its cell.
    pub(super) fn draw_ghost(self, canvas: &mut Canvas, cell: Cell, letter: Letter, push: Point) {
        let (ghost, scale) = (GHOSTS[letter as usize], self.fine_unit());
        let reach = (self.side - ghost.source().w * scale) / 2 + 2 * self.unit();
        draw_at(canvas, ghost, self.place_of(cell).shifted(push.x * reach, push.y * reach), scale);
    }

    /// A line of so many units along the edge of some cells, with a dark one on each side of it.
    pub(super) fn outline(self, canvas: &mut Canvas, area: Area, units: i32, colour: Colour) {
        let is_inside =
            |(cell, way)| Board::LARGEST.neighbour(cell, way).is_some_and(|it| area.contains(it));
        let edges = area.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        let edge = |(cell, way): (Cell, Direction)| {
            let mut place = self.place_of(cell);
            match way {
                Direction::Left => place.cut_left(0),
                Direction::Up => place.cut_top(0),
                Direction::Right => place.cut_right(0),
                Direction::Down => place.cut_bottom(0),
            }
        };
        let edges: Vec<_> = edges.filter(|&side| !is_inside(side)).map(edge).collect();
        let half = (units * self.fine_unit() + 1) / 2;
        for (reach, colour) in [(half + self.unit(), palette::INK), (half, colour)] {
            edges.iter().for_each(|edge| canvas.fill(edge.inset(-reach, -reach), colour));
        }
    }
}

pub(super) fn draw_at(canvas: &mut Canvas, sprite: Sprite, place: Rect, scale: i32) {
    let Rect { w, h, .. } = sprite.source();
    canvas.zoomed(Zoom::centred(place, w, h, scale), |canvas| {
        canvas.sprite(sprite, Point::default())
    });
}

/// A board as large as fits a place in the canvas's own coordinates, with cells of at most `most`.
pub(super) fn miniature(canvas: &mut Canvas, board: Board, size: Size, place: Rect, most: i32) {
    let most = canvas.physical(Rect::new(0, 0, most, most)).w;
    let cells = Cells::fitting(canvas.physical(place), size, most);
    canvas.zoomed(Zoom::PHYSICAL, |canvas| cells.draw_target(canvas, board));
}
