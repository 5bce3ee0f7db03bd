//! The clues, pinned beside the view.

use super::Painter;
use crate::profile::Aid;
use crate::puzzle::nonogram::{Line, Review, Run, Standing};
use crate::scene::prelude::*;
use crate::scene::puzzles::nonogram::cursor::lines_through;
use crate::scene::puzzles::nonogram::digest::Digest;
use crate::scene::puzzles::nonogram::lettering::{Lettering, plain_ink, written};
use crate::scene::puzzles::nonogram::readout::Readout;
use crate::scene::puzzles::nonogram::slots::Slot;

/// What a number shows besides its value.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Placed,
    Flagged,
    /// A hint is about it.
    Meant,
}

impl Painter<'_> {
    fn clue_band(&self, line: Line) -> Rect {
        let margin = self.layout.margin_of(line);
        self.layout.band_of(line, margin).overlap(margin).unwrap_or_default()
    }

    fn is_flagged(&self, review: &Review) -> bool {
        review.standing == Standing::Broken && self.has(Aid::FlagErrors)
    }

    pub(super) fn clue_bands(&self, canvas: &mut Canvas) {
        for line in self.layout.lines_in_view() {
            if matches!(line, Line::Row(index) | Line::Column(index) if index % 2 == 0) {
                canvas.fill(self.clue_band(line), palette::OAK.with_alpha(26));
            }
        }
    }

    /// Goes over the lights of the cursor and the hint.
    pub(super) fn flags(&self, canvas: &mut Canvas, digest: &mut Digest) {
        for line in self.layout.lines_in_view() {
            if self.is_flagged(digest.review(self.game, line)) {
                canvas.fill(self.clue_band(line), palette::CORAL.with_alpha(60));
                self.stripes(canvas, self.clue_band(line), palette::RED.with_alpha(90));
            }
        }
    }

    fn look(&self, review: &Review, line: Line, index: usize) -> Look {
        // The 0 of an empty line is placed for as long as the line stays empty.
        let is_placed =
            *review.placed.get(index).unwrap_or(&(review.standing == Standing::Finished));
        match () {
            () if self.view.is_live && self.sheet.numbers_meant(line).contains(&index) => {
                Look::Meant
            }
            () if self.is_flagged(review) => Look::Flagged,
            () if is_placed && self.has(Aid::DimClues) => Look::Placed,
            () => Look::Plain,
        }
    }

    /// Draws what lies under a number, and returns the number's place and colour.
    fn setting(
        &self,
        canvas: &mut Canvas,
        lettering: Lettering,
        (run, look): (Run, Look),
        line: Line,
        slot: Rect,
    ) -> (Rect, Colour) {
        if look == Look::Meant {
            canvas
                .fill(slot, if self.inking.is_in_colour() { palette::GOLD } else { palette::WINE });
        }
        match (lettering.chip(canvas, self.inking, run, line, slot), look) {
            (Some((place, _)), Look::Placed) => {
                canvas.fill(slot, palette::CREAM.with_alpha(200));
                (place, palette::PLUM)
            }
            (Some(setting), Look::Meant) => {
                canvas.outline(slot.inset(-1, -1), lettering.scale, palette::GOLD);
                canvas.outline(slot.inset(-2, -2), 1, palette::INK);
                setting
            }
            (Some((place, ink)), Look::Flagged) => {
                self.stripes(canvas, slot, ink.contrasting().with_alpha(130));
                canvas.outline(slot, (lettering.scale / 2).max(1), palette::RED);
                (place, ink)
            }
            (Some(setting), Look::Plain) => setting,
            (None, Look::Plain) => (slot, plain_ink(run)),
            (None, Look::Placed) => (slot, palette::MAUVE),
            (None, Look::Flagged) => (slot, palette::INK),
            (None, Look::Meant) if self.inking.is_in_colour() => (slot, palette::INK),
            (None, Look::Meant) => (slot, palette::WHITE),
        }
    }

    fn number(
        &self,
        canvas: &mut Canvas,
        text: &mut String,
        (lettering, line): (Lettering, Line),
        (run, look): (Run, Look),
        slot: Rect,
    ) {
        let (place, ink) = self.setting(canvas, lettering, (run, look), line, slot);
        lettering.number(canvas, text, run, place, ink);
        if look == Look::Placed {
            // It may not fade so far that it cannot be read, so it is struck out as well.
            let width = lettering.width(run.length) + 2 * lettering.scale;
            canvas.fill(place.centred(width, (lettering.scale / 2).max(1)), ink);
        }
    }

    pub(super) fn clues(&self, canvas: &mut Canvas, digest: &mut Digest) {
        let (lettering, mut text) = (self.layout.lettering, String::new());
        for line in self.layout.lines_in_view() {
            let (runs, review) = (written(self.game.level(), line), digest.review(self.game, line));
            let [before, after] = match line {
                Line::Row(_) => [sprite::MORE_LEFT, sprite::MORE_RIGHT],
                Line::Column(_) => [sprite::MORE_UP, sprite::MORE_DOWN],
            };
            canvas.clipped(self.layout.margin_of(line), |canvas| {
                for (slot, place) in self.sheet.slots(runs, line, self.layout) {
                    match slot {
                        Slot::MoreBefore => arrowhead(canvas, before, place, lettering.scale),
                        Slot::MoreAfter => arrowhead(canvas, after, place, lettering.scale),
                        Slot::Number(index) => {
                            let look = self.look(review, line, index);
                            self.number(
                                canvas,
                                &mut text,
                                (lettering, line),
                                (runs[index], look),
                                place,
                            );
                        }
                    }
                }
            });
        }
    }

    /// A whole clue, in the slots of a flow that starts at `corner`.
    fn written_across(
        &self,
        canvas: &mut Canvas,
        digest: &mut Digest,
        (line, lettering): (Line, Lettering),
        slots: &[Rect],
        corner: Point,
    ) {
        let (review, mut text) = (digest.review(self.game, line), String::new());
        for (index, (&run, slot)) in written(self.game.level(), line).iter().zip(slots).enumerate()
        {
            let (look, slot) = (self.look(review, line, index), slot.shifted(corner.x, corner.y));
            self.number(canvas, &mut text, (lettering, Line::Row(0)), (run, look), slot);
        }
    }

    pub(super) fn readout(&self, canvas: &mut Canvas, digest: &mut Digest) {
        let Some(Readout { card, lettering, parts }) = self.layout.readout else { return };
        canvas.frame_scaled(sprite::CLUE_CARD, card, self.unit);
        for (line, (tag, place)) in lines_through(self.sheet.cursor.cell).into_iter().zip(parts) {
            let (sign, index) = match line {
                Line::Row(row) => (sprite::SIGN_ROW, row),
                Line::Column(column) => (sprite::SIGN_COLUMN, column),
            };
            let number = (usize::from(index) + 1).to_string();
            let width = sign.source().w + 1 + Face::Small.width(&number);
            canvas.fill(tag, palette::PLUM);
            let zoom = Zoom::centred(tag, width, Face::Small.height(), lettering.scale);
            canvas.zoomed(zoom, |canvas| {
                canvas.tinted(sign, Point::default(), palette::SKY);
                let corner = Point::new(sign.source().w + 1, 0);
                canvas.glyphs(Face::Small, &number, corner, palette::SKY);
            });
            let slots = lettering.flow(written(self.game.level(), line), place.w);
            self.written_across(canvas, digest, (line, lettering), &slots, place.corner());
        }
    }

    /// The whole of a clue too long even for the readout, on a card in the half of the view away
    /// from it.
    pub(super) fn clue_card(&self, canvas: &mut Canvas, digest: &mut Digest) {
        let Self { layout, unit, .. } = *self;
        let Some(line) = self.sheet.clue_to_read(self.game, layout) else { return };
        let (room, border) = (layout.paper.inset(2 * unit, unit), 5 * unit);
        let flow = |it: Lettering| it.flow(written(self.game.level(), line), room.w - 2 * border);
        let extent = |slots: &[Rect], side: fn(Rect) -> i32| {
            slots.iter().copied().map(side).max().unwrap_or(0) + 2 * border
        };
        let least = layout.lettering.legible(self.view.env.viewport);
        let large = layout.lettering.large(least.scale);
        let lettering =
            if extent(&flow(large), Rect::bottom) <= room.h / 2 { large } else { least };
        let slots = flow(lettering);
        let mut card = room.centred(extent(&slots, Rect::right), extent(&slots, Rect::bottom));
        let is_low = matches!(line, Line::Row(_)) && self.clue_band(line).y >= room.centre().y;
        card.y = if is_low { room.y } else { room.bottom() - card.h };
        canvas.frame_scaled(sprite::CLUE_CARD, card, unit);
        let corner = card.corner().shifted(border, border);
        self.written_across(canvas, digest, (line, lettering), &slots, corner);
    }
}

fn arrowhead(canvas: &mut Canvas, arrow: Sprite, slot: Rect, scale: i32) {
    canvas
        .zoomed(Zoom::centred(slot, 3, 3, scale), |canvas| canvas.sprite(arrow, Point::default()));
}
