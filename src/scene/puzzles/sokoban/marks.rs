//! What is drawn over the warehouse: the chosen crate's reach, cursors, hints and warnings.

use super::Warehouse;
use super::advice::Advice;
use super::draw::{place_of, tiling};
use crate::puzzle::work::Units;
use crate::scene::play::{SessionOf, Trail, View};
use crate::scene::prelude::*;

/// A longer path would cross itself too often to follow.
pub(super) const LONGEST_TRAIL: usize = 24;

impl Warehouse {
    pub(super) fn draw_marks(
        &self,
        canvas: &mut Canvas,
        game: &SessionOf<Self>,
        camera: &Camera,
        view: &View,
    ) {
        let mut pen = Pen { canvas, camera };
        let is_at_rest = self.motion.stride(view.env).is_none();
        if let Some(cell) = self.held_crate(game).filter(|_| is_at_rest) {
            pen.ring(cell, sprite::MARK_HELD, palette::SKY);
        }
        if let Some(routes) = &self.aim.chosen {
            for cell in camera.cells().filter(|&cell| routes.reaches(cell)) {
                pen.dot(cell, sprite::MARK_REACH, palette::SKY);
            }
            pen.ring(routes.origin(), sprite::MARK_CHOSEN, palette::SKY);
            let hover = self.aim.hover.filter(|&cell| routes.reaches(cell));
            if let Some(cell) = hover.filter(|_| !view.env.input.steer()) {
                pen.ring(cell, sprite::MARK_LANDING, palette::SKY);
            }
        }
        match self.adviser.advice() {
            Some(Advice::WhichCrate(leg)) => {
                pen.ring(leg.start(), sprite::MARK_HINT, palette::LEMON)
            }
            Some(Advice::WhereTo(leg)) => {
                for push in leg.pushes() {
                    let arrows =
                        [sprite::MARK_LEFT, sprite::MARK_UP, sprite::MARK_RIGHT, sprite::MARK_DOWN];
                    pen.dot(push.from, arrows[push.direction as usize], palette::LEMON);
                }
                pen.ring(leg.start(), sprite::MARK_HINT, palette::LEMON);
                pen.ring(leg.end(), sprite::MARK_END, palette::LEMON);
            }
            // A crate that is still on its way has no mark until it arrives.
            Some(Advice::DeadEnd { .. } | Advice::Lost { .. } | Advice::Unsolvable) => {
                let moving = self.motion.stride(view.env).and(self.motion.last_push);
                for cell in self.adviser.guilty_crates() {
                    if moving.is_none_or(|push| push.to != cell) {
                        pen.ring(cell, sprite::MARK_STUCK, palette::RED);
                    }
                }
            }
            Some(Advice::Searching { percent }) => progress_bar(pen.canvas, percent, view),
            Some(Advice::OutOfTime | Advice::TooHard) | None => {}
        }
        if let Some(cursor) = self.aim.cursor {
            pen.ring(cursor, sprite::MARK_CURSOR, palette::WHITE);
        }
    }
}

/// Marks cells with a sprite, or in a plain colour where they are only sketched.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    camera: &'a Camera,
}

impl Pen<'_> {
    fn dot(&mut self, cell: Cell, sprite: Sprite, colour: Colour) {
        if !self.stamp(cell, sprite) {
            let inset = self.camera.side() / 4;
            self.canvas.fill(self.camera.place_of(cell).inset(inset, inset), colour);
        }
    }

    fn ring(&mut self, cell: Cell, sprite: Sprite, colour: Colour) {
        if !self.stamp(cell, sprite) {
            self.canvas.outline(self.camera.place_of(cell).inset(-2, -2), 2, colour);
        }
    }

    fn stamp(&mut self, cell: Cell, sprite: Sprite) -> bool {
        let Some(zoom) = tiling(self.camera) else { return false };
        self.canvas.zoomed(zoom, |canvas| canvas.sprite_centred(sprite, place_of(cell).centre()));
        true
    }
}

/// How much of its time the search has used, along the foot of the board.
pub(super) fn progress_bar(canvas: &mut Canvas, percent: Units, view: &View) {
    let (unit, mut area) = (view.env.viewport.scale(), view.area);
    let track = area.cut_bottom(8 * unit).inset(4 * unit, unit).at_most_wide(160 * unit);
    canvas.fill(track, palette::INK);
    let track = track.inset(unit, unit);
    canvas.fill(track, palette::MAUVE);
    let mut done = Rect { w: (track.w * percent as i32 / 100).max(unit), ..track };
    canvas.fill(done.cut_top(unit), palette::LEMON);
    canvas.fill(done, palette::GOLD);
}

/// The keeper's path from the place of a cell.
pub(super) fn draw_walk(canvas: &mut Canvas, start: Rect, moves: &[Direction], trail: Trail) {
    let mut points = vec![start.centre()];
    for (across, down) in moves.iter().take(LONGEST_TRAIL).map(|way| way.offset()) {
        points.push(points[points.len() - 1].shifted(across * start.w, down * start.w));
    }
    trail.draw(canvas, &points, (start.w / 8).max(1));
}
