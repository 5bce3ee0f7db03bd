//! One frame as a list of sprites, rectangles and glyphs in physical pixels.

use super::atlas::{Sprite, sprite};
use super::font::{Face, Glyph};
use super::geometry::{Point, Rect, Zoom};
use super::node::{Node, Role, TextField};
use super::palette::{self, Colour, Contrast};
use super::text::{LINE, wrap, wrap_within};
use super::transcript::{Transcript, Voice};
use super::viewport::Viewport;

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Solid,
    /// A sprite, and the part of the atlas that is stretched over the place.
    Sprite(Sprite, Rect),
    Glyph(Glyph),
}

#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub paint: Paint,
    pub place: Rect,
    /// The part of `place` that clipping leaves.
    pub visible: Rect,
    pub tint: Colour,
}

/// A line of text as the player meets it, which lets tests read the screen.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub place: Rect,
    /// Whether it lies in a part of the screen that scrolls.
    pub scrolls: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    pub draws: Vec<Draw>,
    pub texts: Vec<Label>,
    /// The name of a wordless button. It lies over the rest, and only repeats a node.
    pub tip: Option<Label>,
    /// In physical pixels.
    pub nodes: Vec<Node>,
    pub(crate) transcript: Transcript,
    /// For the tints and the sprites alike.
    pub contrast: Contrast,
    window: Rect,
    zoom: Zoom,
    pub(super) clip: Rect,
}

impl Canvas {
    pub(crate) fn new(viewport: Viewport) -> Self {
        let window = viewport.window();
        let (draws, texts, tip, nodes, transcript, contrast) = Default::default();
        Self {
            draws,
            texts,
            tip,
            nodes,
            transcript,
            contrast,
            window,
            zoom: viewport.zoom(),
            clip: window,
        }
    }

    /// A canvas that keeps nothing, for finding out where a screen puts its buttons.
    pub(crate) fn unseen(viewport: Viewport) -> Self {
        Self { clip: Rect::default(), ..Self::new(viewport) }
    }

    /// The control that takes typing, if there is one.
    pub fn field(&self) -> Option<(&Node, &TextField)> {
        self.nodes.iter().find_map(|node| match &node.role {
            Role::Field(field) => Some((node, field)),
            _ => None,
        })
    }

    /// A button that a board draws and works by itself.
    pub(crate) fn board_button(&mut self, label: &str, place: Rect) {
        let (label, place) = (label.to_owned(), self.physical(place));
        let mut node = Node { label, place, ..Node::default() };
        (node.after_passages, node.state.is_boards) = (self.transcript.end(), true);
        self.nodes.push(node);
    }

    /// Words for a screen reader, in place of a picture.
    pub(crate) fn tell(&mut self, voice: Voice, text: &str, place: Rect) {
        self.transcript.add(voice, text, self.physical(place));
    }

    pub(crate) fn physical(&self, place: Rect) -> Rect {
        self.zoom.physical(place)
    }

    /// Draws in other coordinates.
    pub(crate) fn zoomed(&mut self, zoom: Zoom, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.zoom, zoom);
        draw(self);
        self.zoom = outer;
    }

    /// Makes what is drawn so many times smaller, toward a physical point. Pixels are lost, so it is
    /// for what would otherwise not fit at all.
    pub(crate) fn shrunk(&mut self, toward: Point, times: i32, draw: impl FnOnce(&mut Self)) {
        if times == 1 {
            return draw(self);
        }
        let scaled = |place: Rect, by: f32| {
            let far = Point::new(place.right(), place.bottom());
            let [near, far] = [place.corner(), far].map(|it| toward.toward(it, by));
            Rect::at(near, far.x - near.x, far.y - near.y)
        };
        let (first, clip) = (self.draws.len(), self.clip);
        self.clip = scaled(clip, times as f32);
        draw(self);
        self.clip = clip;
        for Draw { place, visible, .. } in &mut self.draws[first..] {
            [*place, *visible] = [*place, *visible].map(|it| scaled(it, 1.0 / times as f32));
        }
        self.draws.retain(|draw| draw.visible.w > 0 && draw.visible.h > 0);
    }

    /// Draws only within a physical area, and not at all if none of it shows.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        if let Some(inner) = self.clip.overlap(area) {
            let outer = std::mem::replace(&mut self.clip, inner);
            draw(self);
            self.clip = outer;
        }
    }

    fn push(&mut self, paint: Paint, place: Rect, tint: Colour) {
        let place = self.zoom.physical(place);
        if let Some(visible) = place.overlap(self.clip) {
            self.draws.push(Draw { paint, place, visible, tint });
        }
    }

    pub(crate) fn fill(&mut self, place: Rect, colour: Colour) {
        self.push(Paint::Solid, place, colour);
    }

    pub(crate) fn outline(&mut self, mut place: Rect, thickness: i32, colour: Colour) {
        self.fill(place.cut_top(thickness), colour);
        self.fill(place.cut_bottom(thickness), colour);
        self.fill(place.cut_left(thickness), colour);
        self.fill(place.cut_right(thickness), colour);
    }

    pub(crate) fn sprite(&mut self, sprite: Sprite, corner: Point) {
        self.tinted(sprite, corner, Colour::UNTINTED);
    }

    pub(crate) fn tinted(&mut self, sprite: Sprite, corner: Point, tint: Colour) {
        let place = Rect::at(corner, sprite.source().w, sprite.source().h);
        self.push(Paint::Sprite(sprite, sprite.source()), place, tint);
    }

    pub(crate) fn sprite_centred(&mut self, sprite: Sprite, centre: Point) {
        let source = sprite.source();
        self.sprite(sprite, centre.shifted(-source.w / 2, -source.h / 2));
    }

    /// Centres a sprite in an area, enlarged by a whole number up to `most` times the present
    /// scale.
    pub(crate) fn sprite_fitted(&mut self, sprite: Sprite, area: Rect, most: i32) {
        let (Rect { w, h, .. }, area) = (sprite.source(), self.zoom.physical(area));
        let scale = Zoom::fitting(area, w, h).scale.min(most * self.zoom.scale);
        self.zoomed(Zoom::centred(area, w, h, scale), |canvas| {
            canvas.sprite(sprite, Point::default())
        });
    }

    /// Repeats a sprite over `place`, in step with one whose corner is at `origin`.
    pub(crate) fn tiled(&mut self, sprite: Sprite, place: Rect, origin: Point) {
        let Rect { w, h, .. } = sprite.source();
        let offset = place.corner() - origin;
        let first = place.corner().shifted(-offset.x.rem_euclid(w), -offset.y.rem_euclid(h));
        self.clipped(self.physical(place), |canvas| {
            for y in (first.y..place.bottom()).step_by(h as usize) {
                for x in (first.x..place.right()).step_by(w as usize) {
                    canvas.sprite(sprite, Point::new(x, y));
                }
            }
        });
    }

    /// Stretches a sprite over `place`, keeping its corners, which are a third of it each.
    pub(crate) fn frame(&mut self, sprite: Sprite, place: Rect) {
        self.frame_scaled(sprite, place, 1);
    }

    /// A frame whose corners are enlarged `scale` times.
    pub(crate) fn frame_scaled(&mut self, sprite: Sprite, place: Rect, scale: i32) {
        let corner = (sprite.source().w + 1) / 3;
        let slices = |mut whole: Rect, corner: i32| {
            let bands = [whole.cut_top(corner), whole.cut_bottom(corner), whole];
            bands
                .into_iter()
                .flat_map(move |mut band| [band.cut_left(corner), band.cut_right(corner), band])
        };
        for (source, place) in slices(sprite.source(), corner).zip(slices(place, corner * scale)) {
            self.push(Paint::Sprite(sprite, source), place, Colour::UNTINTED);
        }
    }

    /// Bare glyphs, for marks on a board that are not read as a line of text.
    pub(crate) fn glyphs(&mut self, face: Face, text: &str, mut corner: Point, colour: Colour) {
        for glyph in text.chars().map(|symbol| face.glyph(symbol)) {
            let place = Rect::at(corner, glyph.width.into(), Glyph::SIDE);
            self.push(Paint::Glyph(glyph), place, colour);
            corner.x += glyph.advance();
        }
    }

    /// The name of a key, by its top right corner.
    pub(crate) fn key_cap(&mut self, name: &str, corner: Point) {
        let width = Face::Small.width(name) + 4;
        let place = Rect::new(corner.x - width, corner.y, width, 8);
        self.frame(sprite::KEYCAP, place);
        self.glyphs(Face::Small, name, place.corner().shifted(2, 1), palette::INK);
    }

    /// One line of a face, centred in the height of `area`.
    fn line_of(&mut self, face: Face, text: &str, area: Rect, align: Align, colour: Colour) {
        let mut place = area.centred(face.width(text), face.height());
        match align {
            Align::Left => place.x = area.x,
            Align::Centre => {}
            Align::Right => place.x = area.right() - place.w,
        }
        let is_light = colour != palette::INK;
        if face == Face::Text && is_light {
            self.glyphs(face, text, place.corner().shifted(0, 1), palette::INK);
        }
        self.glyphs(face, text, place.corner(), colour);
        self.tell(Voice::Plain, text, place);
        let scrolls = self.clip != self.window || self.transcript.is_scrolling;
        let place = self.physical(place);
        self.texts.push(Label { text: text.to_owned(), place, scrolls });
    }

    pub(crate) fn line(&mut self, text: &str, area: Rect, align: Align, colour: Colour) {
        self.line_of(Face::Text, text, area, align, colour);
    }

    /// Wrapped text, centred in the height of `area`.
    pub(crate) fn paragraph(&mut self, text: &str, area: Rect, align: Align, colour: Colour) {
        let lines = wrap_within(Face::Text, text, area.w, (area.h / LINE).max(0) as usize);
        let mut rest = area.centred(area.w, LINE * lines.len() as i32);
        let start = self.transcript.end();
        for line in lines {
            self.line(line, rest.cut_top(LINE), align, colour);
        }
        self.transcript.retell_from(start, Voice::Plain, text);
    }

    /// A grouped number of any length, in full: in small wrapped digits where a line is too short.
    pub(crate) fn figure(&mut self, number: &str, area: Rect, align: Align, colour: Colour) {
        const SMALL_LINE: i32 = 6;
        if Face::Text.width(number) <= area.w {
            return self.line(number, area, align, colour);
        }
        let digits = number.replace(',', "");
        let lines = wrap(Face::Small, &digits, area.w);
        let mut rest = area.centred(area.w, SMALL_LINE * lines.len() as i32);
        let start = self.transcript.end();
        for line in lines {
            self.line_of(Face::Small, line, rest.cut_top(SMALL_LINE), align, colour);
        }
        self.transcript.retell_from(start, Voice::Plain, number);
    }

    /// Tiles the whole window.
    pub(crate) fn backdrop(&mut self) {
        let side = sprite::BACKDROP.source().w;
        let tiles = |length: i32| 0..=length / (side * self.zoom.scale);
        let (columns, rows) = (tiles(self.window.w), tiles(self.window.h));
        let outer = self.zoom;
        self.zoomed(Zoom { origin: Point::default(), ..outer }, |canvas| {
            for (column, row) in rows.flat_map(|row| columns.clone().map(move |at| (at, row))) {
                canvas.sprite(sprite::BACKDROP, Point::new(column * side, row * side));
            }
        });
    }

    /// Darkens all that is drawn so far.
    pub(crate) fn dim(&mut self, alpha: u8) {
        let window = self.window;
        self.zoomed(Zoom::PHYSICAL, |canvas| canvas.fill(window, palette::INK.with_alpha(alpha)));
    }
}
