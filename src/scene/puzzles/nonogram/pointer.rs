//! The mouse and fingers: strokes, panning, zooming, and presses on the pad.

use super::cursor::Cursor;
use super::layout::Layout;
use super::pad::PadKey;
use super::stroke::Tool;
use super::{Action, Holder, Sheet};
use crate::puzzle::nonogram::Move;
use crate::scene::play::{Reply, Turn};
use crate::scene::prelude::*;

const GLIDE_DELAY_MS: u64 = 260;

/// What a pointer that is held still does again and again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Held {
    Pad(PadKey),
    /// A stroke that has reached the edge of the view, at this point.
    Edge(Point),
}

impl Sheet {
    pub(super) fn hover(&mut self, point: Point, cx: &Context) {
        let layout = self.layout(cx);
        if layout.pad.is_none() && self.stroke.is_none() {
            self.cursor.clues = layout.clues_at(point);
            if self.cursor.clues.is_some() || layout.grid.contains(point) {
                self.cursor.cell = layout.camera.nearest(point);
            }
        }
    }

    pub(super) fn wheel(&mut self, notches: Point, at: Point, cx: &Context) {
        if notches.y == 0 {
            self.move_view(cx, |camera| camera.panned(Point::new(-notches.x * camera.side(), 0)));
        } else {
            self.move_view(cx, |camera| camera.stepped(-notches.y.signum(), at));
        }
        self.hover(at, cx);
    }

    pub(super) fn press(&mut self, contact: Contact, turn: &mut Turn<Self>) -> Reply<Move> {
        let (layout, at) = (self.layout(turn), contact.at);
        if let Some(key) = layout.pad.as_ref().and_then(|pad| pad.key_at(at)) {
            self.held = Some((Held::Pad(key), turn.env.first_repeat()));
            return self.pad_key(key, turn);
        }
        if !layout.grid.contains(at) {
            let is_on_preview = layout.preview.is_some_and(|preview| preview.mount.contains(at));
            self.pan = Some(if is_on_preview { Pan::Preview } else { Pan::Paper(at) });
        } else if contact.device.is_finger() && self.clue_to_read(turn.game, &layout).is_some() {
            // The card that shows the clue lies over the grid.
            self.cursor.clues = None;
            self.withdraw_offer();
            return Reply::Nothing;
        } else if layout.pad.is_none() {
            let tool = if contact.device == Device::RightButton { Tool::Cross } else { self.tool };
            self.cursor = Cursor::on(layout.camera.nearest(at));
            return self.lower(tool, Holder::Pointer, turn);
        }
        self.drag(contact, turn);
        Reply::Nothing
    }

    pub(super) fn drag(&mut self, contact: Contact, cx: &mut Context) {
        let (layout, at) = (self.layout(cx), contact.at);
        match (self.pan, layout.preview) {
            (Some(Pan::Preview), Some(preview)) => {
                let (board, picture) = (layout.camera.board(), preview.picture);
                let offset = at - picture.corner();
                let aim =
                    Point::new(offset.x * board.w / picture.w, offset.y * board.h / picture.h);
                self.move_view(cx, |camera| {
                    camera.panned(layout.grid.centre() - board.corner() - aim)
                });
            }
            (Some(Pan::Paper(last)), _) if contact.has_moved => {
                self.pan = Some(Pan::Paper(at));
                self.withdraw_offer();
                self.move_view(cx, |camera| camera.panned(at - last));
            }
            (Some(_), _) => {}
            (None, _) if !layout.grid.contains(contact.start) => {}
            (None, _) if self.holder() != Some(Holder::Pointer) && layout.pad.is_none() => {}
            (None, _) => {
                self.point_at(at, &layout, cx);
                let due = self.held.map_or(Some(cx.env.now + GLIDE_DELAY_MS), |(_, due)| due);
                let is_at_edge = contact.has_moved && self.glide(at, &layout) != Point::default();
                self.held = is_at_edge.then_some((Held::Edge(at), due));
            }
        }
    }

    pub(super) fn release(&mut self, contact: Contact, turn: &mut Turn<Self>) -> Reply<Move> {
        self.drag(contact, turn);
        let (layout, pan) = (self.layout(turn), self.pan.take());
        self.held = None;
        if self.holder() == Some(Holder::Pointer) {
            return self.lift(turn);
        }
        let is_tap = pan.is_some() && !contact.has_moved && self.stroke.is_none();
        let tapped = layout.clues_at(contact.start).filter(|_| is_tap);
        let Some(line) = tapped else { return Reply::Nothing };
        let ink = self.ink_at(turn.game.level(), line, contact.start, &layout);
        // Picking an ink must never count as asking for the line's hint.
        if let Some(ink) =
            ink.filter(|&it| self.colour_count > 0 && (self.tool, self.ink) != (Tool::Fill, it))
        {
            self.withdraw_offer();
            turn.sound(Sound::Select);
            return self.obey(Action::Ink(ink), turn);
        }
        self.cursor = Cursor { cell: self.cursor.nearest_on(line), clues: Some(line) };
        self.consult(line, turn)
    }

    pub(super) fn repeat(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        let now = turn.env.now;
        let Some((held, _)) = self.held.filter(|(_, due)| due.is_some_and(|due| due <= now)) else {
            return Reply::Nothing;
        };
        self.held = Some((held, Some(now + REPEAT_EVERY_MS)));
        match held {
            Held::Pad(key @ PadKey::Arrow(_)) => return self.pad_key(key, turn),
            Held::Pad(_) => {}
            Held::Edge(at) => {
                let glide = self.glide(at, &self.layout(turn));
                self.move_view(turn, |camera| camera.panned(glide));
                self.point_at(at, &self.layout(turn), turn);
                self.held.take_if(|_| glide == Point::default());
            }
        }
        Reply::Nothing
    }

    /// Takes the cursor to a point, or as near as the stroke in progress allows.
    fn point_at(&mut self, at: Point, layout: &Layout, cx: &mut Context) {
        let mut cell = layout.camera.nearest(at);
        if let Some((stroke, _)) = &mut self.stroke {
            stroke.reach(cell);
            cell = stroke.end();
        }
        if cell != self.cursor.cell {
            cx.sound(Sound::Select);
        }
        self.cursor = Cursor::on(cell);
    }

    /// How far the grid slides to let a stroke at the edge of the view go on.
    fn glide(&self, at: Point, layout: &Layout) -> Point {
        let Some((stroke, _)) = self.stroke else { return Point::default() };
        let (grid, board, side) = (layout.grid, layout.camera.board(), layout.camera.side());
        let slide = |at: i32, (first, last): (i32, i32), (start, end): (i32, i32)| match () {
            () if at < first && start < first => side,
            () if at >= last && end > last => -side,
            () => 0,
        };
        if stroke.is_across() {
            Point::new(slide(at.x, (grid.x, grid.right()), (board.x, board.right())), 0)
        } else {
            Point::new(0, slide(at.y, (grid.y, grid.bottom()), (board.y, board.bottom())))
        }
    }
}

/// A press that moves the view.
#[derive(Clone, Copy)]
pub(super) enum Pan {
    /// On the clues or the margins, last seen at this point.
    Paper(Point),
    Preview,
}
