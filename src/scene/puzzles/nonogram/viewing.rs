//! Which part of the sheet is in view, and keeping what matters there.

use super::layout::{Desk, Layout};
use super::lettering::written;
use super::{Advice, Cursor, Sheet};
use crate::puzzle::nonogram::Line;
use crate::scene::play::{Board, SessionOf, View};
use crate::scene::prelude::*;

/// How many cells stay in view around the cursor.
const MARGIN: i32 = 1;

impl Sheet {
    fn desk<'a>(&'a self, env: &'a Env, profile: &'a Profile) -> Desk<'a> {
        let (area, aids) =
            (Self::NEEDS.board_beside(self.colour_count, env), &profile.settings().aids);
        Desk {
            size: self.size,
            clues: &self.clues[usize::from(self.has_patterns(profile))],
            area,
            env,
            aids,
        }
    }

    pub(super) fn layout(&self, cx: &Context) -> Layout {
        self.desk(&cx.env, &cx.profile).layout(self.lens)
    }

    pub(super) fn layout_in(&self, view: &View) -> Layout {
        self.desk(view.env, view.profile).layout(self.lens)
    }

    pub(super) fn move_view(&mut self, cx: &Context, change: impl Fn(Camera) -> Lens) {
        self.lens = Some(self.desk(&cx.env, &cx.profile).look(self.lens, change));
    }

    pub(super) fn bring_into_view(&mut self, cell: Cell, cx: &Context) {
        if !self.layout(cx).camera.shows_all() {
            self.move_view(cx, |camera| camera.showing(cell, MARGIN));
        }
    }

    pub(super) fn centre_on(&mut self, cell: Cell, cx: &Context) {
        let Layout { grid, camera, .. } = self.layout(cx);
        if !camera.shows_all() {
            let by = grid.centre() - camera.place_of(cell).centre();
            self.move_view(cx, |camera| camera.panned(by));
        }
    }

    /// Goes to the first of some cells unless one is in view, so that no undo passes unseen.
    pub(super) fn show_one_of(&mut self, cells: impl Iterator<Item = Cell>, cx: &Context) {
        let Layout { grid, camera, .. } = self.layout(cx);
        let mut cells = cells.peekable();
        if let Some(&first) = cells.peek()
            && !cells.any(|cell| camera.place_of(cell).overlap(grid).is_some())
        {
            self.centre_on(first, cx);
        }
    }

    /// Zooms in if the clues are too small to read.
    pub(super) fn make_legible(&mut self, cx: &Context) {
        let Layout { lettering, opening_side, grid, .. } = self.layout(cx);
        if !lettering.is_legible(cx.env.viewport) {
            self.move_view(cx, |camera| camera.zoomed(opening_side, grid.centre()));
        }
    }

    /// Zooms about the hint on show, or else the cursor, or about the middle of the view if that has
    /// left the cursor behind.
    pub(super) fn zoom_at_cursor(&mut self, cx: &Context, zoom: impl Fn(Camera, Point) -> Lens) {
        let Layout { grid, camera, .. } = self.layout(cx);
        if let Some(Advice::Lesson { focus: Some(cell), .. }) = self.advice {
            self.cursor = Cursor::on(cell);
        } else if camera.place_of(self.cursor.cell).overlap(grid).is_none() {
            self.cursor = Cursor::on(camera.nearest(grid.centre()));
        }
        let about = camera.place_of(self.cursor.cell).centre();
        self.move_view(cx, |camera| zoom(camera, about));
        self.bring_into_view(self.cursor.cell, cx);
    }

    /// Moves the view and marks nothing, as in a replay.
    pub(super) fn browse(&mut self, input: Input, cx: &Context) {
        match input {
            Input::Key(key) | Input::Repeat(key) => {
                if let Some(notches) = key.zoom() {
                    self.zoom_at_cursor(cx, |camera, about| camera.stepped(notches, about));
                }
            }
            Input::Pinch(pinch) => self.move_view(cx, |camera| camera.pinched(pinch)),
            Input::Wheel { notches, at } => self.wheel(notches, at, cx),
            _ => {}
        }
    }

    /// The line whose clue the cursor is on, if only a card can show all of it.
    pub(super) fn clue_to_read(&self, game: &SessionOf<Self>, layout: &Layout) -> Option<Line> {
        let is_hinted = matches!(self.advice, Some(Advice::Line { line, .. }) if Some(line) == self.cursor.clues);
        self.cursor.clues.filter(|&line| {
            !is_hinted && layout.readout.is_none() && layout.cuts(written(game.level(), line), line)
        })
    }
}
