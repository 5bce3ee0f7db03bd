//! Draws the sheet. Every loop here runs over what is in view, never over the whole grid.

mod advice;
mod bare;
mod cells;
mod clues;
mod lanes;
mod preview;

use super::cursor::lines_through;
use super::digest::Digest;
use super::inking::Inking;
use super::layout::Layout;
use super::pointer::Held;
use super::{Holder, Sheet, auto_cross, picture};
use crate::profile::Aid;
use crate::puzzle::nonogram::{Move, Position};
use crate::scene::play::{SessionOf, View};
use crate::scene::prelude::*;

/// All that one frame of the sheet is drawn from.
struct Painter<'a> {
    sheet: &'a Sheet,
    game: &'a SessionOf<Sheet>,
    view: &'a View<'a>,
    layout: &'a Layout,
    inking: Inking<'a>,
    /// With the stroke in progress, which is played only when it ends.
    position: &'a Position,
    /// An interface pixel.
    unit: i32,
}

pub(super) fn sheet(canvas: &mut Canvas, sheet: &Sheet, game: &SessionOf<Sheet>, view: &View) {
    let (level, layout, unit) = (game.level(), sheet.layout_in(view), view.env.viewport.scale());
    let bloom = |canvas: &mut Canvas, area| {
        let share = sheet.bloom.progress(view.env);
        picture::bloom(canvas, level, game.position().marks(), view.profile, area, share);
    };
    if game.is_won() && !layout.camera.shows_all() {
        let whole = Rect::new(0, 0, sheet.size.width.into(), sheet.size.height.into());
        let area =
            Zoom::fitting(view.area.inset(6 * unit, 6 * unit), whole.w, whole.h).physical(whole);
        canvas.frame_scaled(sprite::PAPER, area.inset(-6 * unit, -6 * unit), unit);
        return bloom(canvas, area);
    }
    let stroked = sheet.stroke.map(|(stroke, _)| {
        auto_cross::after(level, game.position(), &stroke.moves(game.position()))
    });
    let position = stroked.as_ref().unwrap_or(game.position());
    let mut digest = sheet.digest.borrow_mut();
    digest.follow(game);
    let inking = sheet.inking(level, view.profile);
    Painter { sheet, game, view, layout: &layout, inking, position, unit }
        .paint(canvas, &mut digest);
    if game.is_won() {
        bloom(canvas, layout.grid);
    }
}

/// Rings the cells of some moves, and shows small what each puts there.
pub(super) fn marks_in_question(canvas: &mut Canvas, layout: &Layout, moves: &[Move]) {
    canvas.clipped(layout.grid, |canvas| {
        for next in moves {
            let place = layout.camera.place_of(next.cell);
            let inside = place.inset(place.w / 4, place.h / 4);
            canvas.fill(place, palette::CORAL);
            match next.edit.ink() {
                Some(_) => canvas.fill(inside, palette::INK),
                None => cells::cross(canvas, place.inset(place.w / 8, place.h / 8)),
            }
            canvas.outline(place, (place.w / 10).max(1), palette::WINE);
        }
    });
}

impl Painter<'_> {
    fn has(&self, aid: Aid) -> bool {
        self.view.profile.settings().aids.is_on(aid)
    }

    fn paint(&self, canvas: &mut Canvas, digest: &mut Digest) {
        let Self { sheet, layout, view, .. } = *self;
        canvas.frame_scaled(sprite::PAPER, layout.paper, self.unit);
        canvas.fill(layout.grid, palette::WHITE);
        self.clue_bands(canvas);
        if view.is_live {
            self.crosshair(canvas);
            self.advised_lines(canvas);
        }
        self.flags(canvas, digest);
        self.clues(canvas, digest);
        canvas.clipped(layout.grid, |canvas| self.cells(canvas, digest));
        self.rules(canvas);
        self.preview(canvas, digest);
        self.readout(canvas, digest);
        if !view.is_live {
            return;
        }
        self.cursor(canvas);
        self.advice(canvas);
        self.clue_card(canvas, digest);
        self.stroke_length(canvas);
        if let Some(pad) = &layout.pad {
            let held = if let Some((Held::Pad(key), _)) = sheet.held { Some(key) } else { None };
            let is_in_line = sheet.holder() == Some(Holder::Pad);
            pad.draw(canvas, view.env, sheet.tool.name_and_icon().1, held, is_in_line);
        }
    }

    /// A finger needs no cursor until it has been somewhere.
    fn shows_cursor(&self) -> bool {
        let Self { sheet, .. } = self;
        let is_used =
            self.game.can_undo() || sheet.stroke.is_some() || sheet.cursor.clues.is_some();
        let is_needed = self.layout.pad.is_some() || self.layout.readout.is_some();
        self.view.env.input != InputKind::Touch || is_needed || is_used
    }

    fn crosshair(&self, canvas: &mut Canvas) {
        let cursor = self.sheet.cursor;
        if self.has(Aid::Crosshair) && self.shows_cursor() && self.lesson().is_none() {
            let is_lit = |&line: &_| cursor.clues.is_none_or(|clues| clues == line);
            for line in lines_through(cursor.cell).into_iter().filter(is_lit) {
                self.light(canvas, line, palette::SKY.with_alpha(90));
            }
        }
    }

    fn cursor(&self, canvas: &mut Canvas) {
        let (layout, cursor) = (self.layout, self.sheet.cursor);
        let place = match cursor.clues {
            Some(line) => {
                layout.band_of(line, layout.margin_of(line)).overlap(layout.margin_of(line))
            }
            None => layout.camera.place_of(cursor.cell).overlap(layout.grid),
        };
        let is_needed = self.view.env.input.steer() || self.lesson().is_none();
        if let Some(place) = place.filter(|_| self.shows_cursor() && is_needed) {
            let thickness = 2 * self.rule();
            // Orange stands out from the ink, and its rim from the paper.
            canvas.outline(place.inset(-thickness, -thickness), self.rule(), palette::INK);
            canvas.outline(place.inset(-thickness / 2, -thickness / 2), thickness, palette::ORANGE);
        }
    }

    /// A tag clear of the finger: the stroke's length, then that of the longer run it makes.
    fn stroke_length(&self, canvas: &mut Canvas) {
        let Self { layout, unit, view, .. } = *self;
        let stroke = self.sheet.stroke.map(|(stroke, _)| stroke);
        let Some(stroke) =
            stroke.filter(|stroke| stroke.length() > 1 && self.has(Aid::StrokeLength))
        else {
            return;
        };
        let (length, run) = (stroke.length(), stroke.run(self.position, self.sheet.size));
        let text = if run > length { format!("{length}/{run}") } else { length.to_string() };
        let (width, height) = ((Face::Text.width(&text) + 10).max(16), 16);
        let is_under_finger = view.env.input == InputKind::Touch && layout.pad.is_none();
        let clearance = if is_under_finger { view.env.viewport.css(36) } else { 2 * unit };
        let end = layout.camera.place_of(stroke.end()).inset(-clearance, -clearance);
        let mut place = end.centred(width * unit, height * unit);
        if stroke.is_across() {
            place.y = end.y - place.h;
        } else {
            place.x = if end.x - place.w >= view.area.x { end.x - place.w } else { end.right() };
        }
        let origin = kept_within(place, view.area).corner();
        canvas.zoomed(Zoom { origin, scale: unit }, |canvas| {
            let tag = Rect::new(0, 0, width, height);
            canvas.frame(sprite::TAG, tag);
            canvas.line(&text, tag, Align::Centre, palette::WHITE);
        });
    }

    /// Slanting stripes, which mark an error for eyes that cannot tell its colour.
    fn stripes(&self, canvas: &mut Canvas, area: Rect, colour: Colour) {
        let (side, scale) = (sprite::STRIPES.source().w, self.unit.div_euclid(2).max(1));
        // Tiles lie on one lattice, so that neighbouring areas join up.
        let tiles = |start: i32, end: i32| start.div_euclid(side * scale)..=end / (side * scale);
        canvas.clipped(area, |canvas| {
            canvas.zoomed(Zoom { origin: Point::default(), scale }, |canvas| {
                for row in tiles(area.y, area.bottom()) {
                    for column in tiles(area.x, area.right()) {
                        let corner = Point::new(column * side, row * side);
                        canvas.tinted(sprite::STRIPES, corner, colour);
                    }
                }
            });
        });
    }
}

fn kept_within(place: Rect, area: Rect) -> Rect {
    let x = place.x.min(area.right() - place.w).max(area.x);
    Rect { x, y: place.y.min(area.bottom() - place.h).max(area.y), ..place }
}

/// Glyphs in the middle of a place.
fn centred(canvas: &mut Canvas, text: &str, (face, scale): (Face, i32), place: Rect, ink: Colour) {
    canvas.zoomed(Zoom::centred(place, face.width(text), face.height(), scale), |canvas| {
        canvas.glyphs(face, text, Point::default(), ink);
    });
}
