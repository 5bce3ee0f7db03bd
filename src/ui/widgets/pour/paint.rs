//! Draws a draft in its column, and tells the controls and the transcript where things now lie.

use super::block::{Block, Framed, Gauge, Picture, Words};
use super::draft::{Draft, Form, Header};
use super::flow::{Flow, PADDING, Placed};
use super::reading::{Part, Piece, read, take};
use crate::ui::canvas::Draw;
use crate::ui::controls::Topic;
use crate::ui::node::{Node, Role};
use crate::ui::transcript::Passage;
use crate::ui::widgets::scrolling::MARGIN;
use crate::ui::widgets::{RAIL, Surface, bar_height};
use crate::ui::{
    Align, Colour, Face, ICON, LINE, Point, Rect, Sprite, Voice, Zoom, palette, sprite,
};

/// In pixels of the text.
const WIDEST_DIALOG: i32 = 180;
const FADED: Colour = Colour::UNTINTED.with_alpha(70);

/// Where some words or a button went, in physical pixels.
struct Move {
    from: Rect,
    to: Rect,
    scrolls: bool,
    is_button: bool,
}

struct Painter<'a, 'b> {
    ui: &'a mut Surface<'b>,
    flow: Flow,
    draws: Vec<Draw>,
    moves: Vec<Move>,
}

impl Surface<'_> {
    /// Draws the draft, if there is one.
    pub(crate) fn pour(&mut self) {
        self.gather();
        let Some(mut draft) = self.draft.take() else { return };
        (self.env.viewport, self.canvas.clip) = (draft.flow.0, draft.clip);
        let told = self.transcript.end();
        let (flow, draws) = (draft.flow, std::mem::take(&mut draft.draws));
        let mut painter = Painter { ui: self, flow, draws, moves: Vec::new() };
        let topic = match draft.form {
            Form::Page => {
                painter.page(draft);
                let passages = &painter.ui.transcript.passages;
                let title = passages.iter().find(|passage| passage.voice == Voice::Title);
                Topic::Page(title.map(|title| title.text.clone()).unwrap_or_default())
            }
            Form::Dialog => painter.dialog(draft),
            Form::Board { pane, title, bar } => {
                if let Some(title) = draft.take_title(title, bar.w) {
                    painter.title(&title, bar);
                }
                painter.pane(draft, pane)
            }
        };
        // The screen has told all in its own words, and only the places change.
        let mut passages = std::mem::take(&mut painter.ui.transcript.passages);
        passages.truncate(told);
        passages.iter_mut().for_each(|passage| painter.follow(passage));
        for node in &mut self.layout.nodes {
            node.after_passages = node.after_passages.min(told);
        }
        (self.canvas.transcript.passages, self.layout.topic) = (passages, topic);
    }

    /// As large as the text, or as has room.
    pub(super) fn paint_icon(&mut self, icon: Sprite, face: Rect, is_faded: bool) {
        let (Rect { w, h, .. }, area) = (icon.source(), self.physical(face.inset(-1, -1)));
        let viewport = self.env.viewport;
        let scale = Zoom::fitting(area, w, h).scale.clamp(viewport.scale(), viewport.text_scale());
        let tint = if is_faded { FADED } else { Colour::UNTINTED };
        self.zoomed(Zoom::centred(area, w, h, scale), |it| it.tinted(icon, Point::default(), tint));
    }
}

impl Painter<'_, '_> {
    fn page(&mut self, mut draft: Draft) {
        let Header { icons, title } = draft.header.take().unwrap_or_else(|| draft.take_header());
        let (mut area, bounds) = (draft.page_area(), self.flow.0.bounds());
        if icons.is_empty() {
            area = Rect { y: 0, h: bounds.h, ..area };
        } else {
            let room = self.bar(&icons);
            title.iter().for_each(|title| self.title(title, room.inset(MARGIN, 0)));
        }
        // A system may lay its own input over a field, so that cannot scroll.
        let is_field = |it: &Piece| matches!(&it.part, Part::Hotspot(node) if node.takes_text());
        let mut overflow = None;
        for Piece { place, part } in take(&mut draft.pieces, &is_field) {
            take(&mut draft.pieces, &|it| it.lies_on(place));
            if let Part::Hotspot(node) = part {
                overflow = self.field(&node, area.cut_top(self.flow.square()).inset(MARGIN, 2));
            }
        }
        let width = area.w - MARGIN - draft.scroll_bar;
        let mut blocks = vec![read(draft.pieces, self.flow, width)];
        // Last, so that no key shifts as it grows.
        blocks.extend(overflow.map(Block::Words));
        self.column(&Block::Column(blocks), area, draft.scroll_bar);
    }

    fn dialog(&mut self, draft: Draft) -> Topic {
        let room = self.flow.0.bounds().inset(2, 4).at_most_wide(self.flow.grown(WIDEST_DIALOG));
        let width = room.w - 2 * MARGIN;
        let column = read(draft.pieces, self.flow, width);
        let height = self.flow.place(&column, Point::default(), width, &mut Vec::new());
        let area = room.centred(room.w, room.h.min(height + 2 * MARGIN));
        self.ui.dim(200);
        self.ui.frame(sprite::PANEL, area.inset(-2, -4));
        self.column(&column, area, MARGIN);
        Topic::Dialog(self.ui.layout.nodes.first().map(|node| node.action))
    }

    fn pane(&mut self, draft: Draft, pane: Rect) -> Topic {
        self.ui.frame(sprite::WELL, pane);
        let area = pane.inset(0, 1);
        let stated = read(draft.pieces, self.flow, area.w - 2 * MARGIN);
        let first =
            self.column(&Block::Column(vec![stated, Block::Column(draft.legend)]), area, MARGIN);
        Topic::Pane(first)
    }

    /// Gives the room between the icons.
    fn bar(&mut self, icons: &[Piece]) -> Rect {
        let side = self.flow.square();
        let mut bar = Rect { h: bar_height(side), ..self.flow.0.bounds() };
        self.ui.frame(sprite::BAR, Rect { w: bar.w + 1, ..bar });
        bar.cut_bottom(RAIL);
        let back = bar.cut_left(side);
        let others = bar.cut_right(side * (icons.len() as i32 - 1)).grid(icons.len() - 1, 1);
        for (icon, place) in icons.iter().zip([back].into_iter().chain(others)) {
            if let Part::Block(block) = &icon.part {
                let mut placed = Placed::new();
                self.flow.place(block, place.corner(), place.w, &mut placed);
                self.paint(&placed, Point::default());
            }
        }
        bar
    }

    fn title(&mut self, title: &Words, room: Rect) {
        let place = room.centred(room.w, self.flow.grown(LINE));
        self.words(title, Rect { y: place.y.max(0), ..place });
    }

    /// The end of what has been typed, and a caret. Gives the whole if that has no room.
    fn field(&mut self, node: &Node, well: Rect) -> Option<Words> {
        let Role::Field(field) = &node.role else { return None };
        self.ui.frame(sprite::WELL, well);
        self.node(node, well.inset(1, 1));
        let room = well.centred(well.w - 2 * PADDING, self.flow.grown(LINE));
        let line = Rect::new(0, 0, self.flow.shrunk(room.w), LINE);
        let shown = field.tail(line.w - 2);
        let whole = if field.text.is_empty() { field.when_empty } else { &field.text };
        let (zoom, overflows) = (self.zoom_at(room), Face::Text.width(whole) + 3 > line.w);
        self.ui.zoomed(zoom, |canvas| {
            match shown {
                "" if overflows => {}
                "" => canvas.line(field.when_empty, line.shifted(3, 0), Align::Left, palette::ASH),
                _ => canvas.line(shown, line, Align::Left, palette::WHITE),
            }
            canvas.fill(Rect::new(Face::Text.width(shown) + 1, 0, 1, LINE), palette::GOLD);
        });
        overflows.then(|| Words::new(whole, Rect::default(), Align::Left, palette::SAND))
    }

    /// Gives its first words.
    fn column(&mut self, block: &Block, area: Rect, scroll_bar: i32) -> String {
        let (mut column, outer) = self.ui.begin_scrolling(scroll_bar, area);
        let mut placed = Placed::new();
        let height = self.flow.place(block, Point::default(), column.w, &mut placed);
        self.paint(&placed, column.cut_top(height).corner());
        self.ui.end_scrolling(scroll_bar, area, column, outer);
        let first = placed.iter().find_map(|(_, block)| match block {
            Block::Words(words) => Some(words.text.clone()),
            _ => None,
        });
        first.unwrap_or_default()
    }

    fn paint(&mut self, placed: &Placed, corner: Point) {
        for &(place, block) in placed {
            let place = place.shifted(corner.x, corner.y);
            match block {
                Block::Words(words) => self.words(words, place),
                Block::Gauge(gauge) => self.gauge(*gauge, place),
                Block::Picture(picture) => self.picture(picture, place),
                Block::Button(button) => self.button(button, place),
                Block::Row(_) | Block::Column(_) | Block::Cells(_) => {}
            }
        }
    }

    fn button(&mut self, Framed { node, frame, cap, .. }: &Framed, place: Rect) {
        frame.iter().for_each(|&frame| self.ui.frame(frame, place.inset(1, 1)));
        let y = if place.y == 0 { place.bottom() - 5 } else { place.y - 1 };
        cap.iter().for_each(|cap| self.ui.key_cap(cap, Point::new(place.right(), y)));
        self.node(node, place);
    }

    fn node(&mut self, node: &Node, place: Rect) {
        self.note(node.place, self.ui.physical(place), true);
        self.ui.layout.nodes.push(Node { place, scrolls: self.ui.is_scrolling, ..node.clone() });
    }

    fn gauge(&mut self, Gauge { done, total, colour }: Gauge, place: Rect) {
        self.ui.gauge(place, done, total, colour);
    }

    fn zoom_at(&self, place: Rect) -> Zoom {
        Zoom { origin: self.ui.physical(place).corner(), scale: self.flow.0.text_scale() }
    }

    fn words(&mut self, words: &Words, place: Rect) {
        self.words_in(words, self.zoom_at(place), Rect::new(0, 0, self.flow.shrunk(place.w), 0));
    }

    /// From the top of `area`, which is in pixels of the text.
    fn words_in(&mut self, words: &Words, zoom: Zoom, mut area: Rect) {
        let (indent, lines) = words.wrapped(area.w);
        let width = indent + lines.iter().map(|it| Face::Text.width(it)).max().unwrap_or(0);
        area = match words.align {
            Align::Left => area.cut_left(width),
            Align::Centre => area.centred(width, area.h),
            Align::Right => area.cut_right(width),
        };
        area.h = lines.len().max(1) as i32 * LINE;
        self.note(words.place, zoom.physical(area), false);
        self.ui.zoomed(zoom, |canvas| {
            let margin = Rect { w: ICON, h: LINE, ..area.cut_left(indent) };
            if let Some(icon) = words.icon.filter(|_| indent > 0) {
                let corner = margin.centred(icon.source().w, icon.source().h).corner();
                canvas.tinted(icon, corner, if words.is_faded { FADED } else { Colour::UNTINTED });
            }
            for line in lines {
                canvas.line(line, area.cut_top(LINE), words.align, words.colour);
            }
        });
    }

    fn picture(&mut self, picture: &Picture, place: Rect) {
        let (viewport, from) = (self.flow.0, picture.place.corner());
        let scale = if picture.is_enlarged { viewport.text_scale() } else { viewport.scale() };
        let moved = |rect: Rect, from: Point, to: Point| {
            let far = Point::new(rect.right(), rect.bottom());
            let grown = |length: i32| (length * scale).div_euclid(viewport.scale());
            let [near, far] =
                [rect.corner() - from, far - from].map(|it| to.shifted(grown(it.x), grown(it.y)));
            Rect::at(near, far.x - near.x, far.y - near.y)
        };
        let [source, target] = [picture.place, place].map(|it| self.ui.physical(it).corner());
        for draw in picture.strokes.iter().flat_map(|it| &self.draws[it.clone()]) {
            let [place, visible] = [draw.place, draw.visible].map(|it| moved(it, source, target));
            if let Some(visible) = visible.overlap(self.ui.clip) {
                self.ui.draws.push(Draw { place, visible, ..*draw });
            }
        }
        for &(its_place, gauge) in &picture.gauges {
            self.gauge(gauge, moved(its_place, from, place.corner()));
        }
        for words in &picture.words {
            let mut area = words.place.shifted(-from.x, -from.y);
            // A line stays one line, though it be a little wider than its room.
            if area.h < LINE {
                area = area.centred(area.w.max(Face::Text.width(&words.text)), area.h);
            }
            self.words_in(words, self.zoom_at(place), area);
        }
        for node in &picture.nodes {
            self.node(node, moved(node.place, from, place.corner()));
        }
        self.note(picture.place, self.ui.physical(place), false);
    }

    fn note(&mut self, from: Rect, to: Rect, is_button: bool) {
        let (from, scrolls) = (self.ui.physical(from), self.ui.is_scrolling);
        self.moves.push(Move { from, to, scrolls, is_button });
    }

    /// Moves a passage with the button that it is on, the buttons that it names, or its own words.
    fn follow(&self, passage: &mut Passage) {
        let (place, mut buttons) = (passage.place, self.moves.iter().filter(|it| it.is_button));
        let went = |it: &Move| (it.to, it.scrolls);
        let found = match passage.voice {
            Voice::Caption => {
                let named = buttons.filter(|it| place.contains(it.from.centre())).map(went);
                named.reduce(|(all, scrolls), (one, _)| (all.union(one), scrolls))
            }
            _ => buttons.find(|it| it.from.contains(place.centre())).map(went),
        };
        let own = || self.moves.iter().find(|it| it.from.overlap(place).is_some()).map(went);
        (passage.place, passage.scrolls) = found.or_else(own).unwrap_or_default();
    }
}
