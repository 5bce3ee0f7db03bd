//! Takes down what a screen states, in place of drawing it.

use super::block::{Block, Cells, Framed, Gauge, Words};
use super::flow::{Flow, leading};
use super::reading::{Part, Piece, picture, read, take};
use crate::ui::canvas::{Draw, Paint};
use crate::ui::node::Node;
use crate::ui::text::wrap_within;
use crate::ui::widgets::scrolling::MARGIN;
use crate::ui::widgets::{Button, Grid, Surface, bar_height};
use crate::ui::{Align, Face, ICON, LINE, Point, Rect, Sprite, Voice, Zoom, palette};

/// Far below any window, in interface pixels.
const OFFSTAGE: i32 = 10_000;
/// What is drafted here comes after all else.
const LAST: i32 = 2 * OFFSTAGE;
/// In physical pixels.
const EVERYWHERE: Rect = Rect::new(-(1 << 20), -(1 << 20), 1 << 21, 1 << 29);
/// In pixels of the text.
const WIDEST_COLUMN: i32 = 220;
/// A grid's cells may be this many percent of their least width, since they are enlarged.
const SQUEEZE: i32 = 84;
/// A grid with more rows gets a scroll bar that a finger can hold.
const LONG_GRID_ROWS: usize = 120;

/// Ample room that is not on the screen. What is stated there beside a board is poured into the
/// pane, by rank.
pub(crate) fn offstage(rank: i32) -> Rect {
    Rect::new(0, OFFSTAGE + rank * 8 * LINE, 2_000, 6 * LINE)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Page,
    Dialog,
    /// The title goes to its room in the bar, if it fits.
    Board {
        pane: Rect,
        title: Rect,
        bar: Rect,
    },
}

pub(super) struct Header {
    /// Back is the first. A screen with no bar has none.
    pub(super) icons: Vec<Piece>,
    pub(super) title: Option<Words>,
}

pub(in crate::ui::widgets) struct Draft {
    pub(super) flow: Flow,
    pub(super) form: Form,
    pub(super) pieces: Vec<Piece>,
    /// Once it has been taken from the pieces.
    pub(super) header: Option<Header>,
    pub(super) draws: Vec<Draw>,
    /// The names of the icons around a board.
    pub(super) legend: Vec<Block>,
    pub(super) scroll_bar: i32,
    /// The canvas's, to go back to.
    pub(super) clip: Rect,
    /// How many of the canvas's draws came before the screen's.
    backdrop: usize,
    /// How many of them have been looked through.
    gathered: usize,
    runs: usize,
}

impl Draft {
    fn takes(&self, place: Rect) -> bool {
        !matches!(self.form, Form::Board { .. }) || place.y >= OFFSTAGE - LINE
    }

    /// Below a page's bar.
    pub(super) fn page_area(&self) -> Rect {
        let mut area = self.flow.0.bounds();
        area.cut_top(bar_height(self.flow.square()));
        area.at_most_wide(self.flow.grown(WIDEST_COLUMN))
    }

    /// Takes the icons of a page's bar, and its title if that fits between them. One that does not
    /// is left to head the column.
    pub(super) fn take_header(&mut self) -> Header {
        let icons = take(&mut self.pieces, &|piece| match &piece.part {
            Part::Block(Block::Button(button)) => {
                piece.place.y == 0
                    && matches!(&button.face, Block::Words(words) if words.text.is_empty())
            }
            _ => false,
        });
        let (bounds, square) = (self.flow.0.bounds(), self.flow.square());
        let bar = Rect { h: icons.first().map_or(0, |back| back.place.h), ..bounds };
        let title = self.take_title(bar, bounds.w - icons.len() as i32 * square - 2 * MARGIN);
        take(&mut self.pieces, &|it| it.is_stroke() && bar.overlap(it.place).is_some());
        Header { icons, title }
    }

    /// Takes the first words in a place, if they make one line of some width.
    pub(super) fn take_title(&mut self, place: Rect, width: i32) -> Option<Words> {
        let is_title = |it: &Piece| {
            matches!(it.part, Part::Block(Block::Words(_))) && place.contains(it.place.centre())
        };
        let index = self.pieces.iter().position(is_title)?;
        match &self.pieces[index].part {
            Part::Block(block) if self.flow.widths(block).1 <= width => {}
            _ => return None,
        }
        match self.pieces.remove(index).part {
            Part::Block(Block::Words(words)) => Some(words),
            _ => None,
        }
    }
}

/// A frame is nine parts of one sprite.
fn frame_of(draw: &Draw) -> Option<Sprite> {
    match draw.paint {
        Paint::Sprite(sprite, part) if part != sprite.source() => Some(sprite),
        _ => None,
    }
}

fn covered(zoom: Zoom, physical: Rect) -> Rect {
    let near = zoom.local(physical.corner());
    let far = zoom.local(Point::new(physical.right() - 1, physical.bottom() - 1));
    Rect::at(near, far.x + 1 - near.x, far.y + 1 - near.y)
}

impl Surface<'_> {
    /// Does nothing while the text fits the ordinary layout.
    pub(crate) fn begin_draft(&mut self, has_board: bool) {
        let viewport = self.env.viewport;
        if !viewport.pours() {
            return;
        }
        let (clip, backdrop) = (self.canvas.clip, self.canvas.draws.len());
        let mut form = Form::Page;
        self.canvas.clip = EVERYWHERE;
        if has_board {
            let [pane, title, bar] = [Rect::default(); 3];
            form = Form::Board { pane, title, bar };
            // A canvas that keeps nothing is still spared the board.
            if clip.h == 0 {
                self.canvas.clip.y = (OFFSTAGE - LINE) * viewport.scale();
            }
        } else {
            self.env.viewport = viewport.upright();
        }
        self.draft = Some(Draft {
            flow: Flow(viewport),
            form,
            pieces: Vec::new(),
            header: None,
            draws: Vec::new(),
            legend: Vec::new(),
            scroll_bar: MARGIN,
            clip,
            backdrop,
            gathered: backdrop,
            runs: 0,
        });
    }

    /// Beside a board: where the pane lies, and the room in the bar for what is stated at `title`.
    pub(crate) fn set_pane(&mut self, pane: Rect, title: Rect, bar: Rect) {
        self.draft.iter_mut().for_each(|draft| draft.form = Form::Board { pane, title, bar });
    }

    /// Where a title that is stated at `title` will be seen.
    pub(crate) fn title_in_sight(&self, title: Rect) -> Rect {
        match self.draft.as_ref().map(|draft| draft.form) {
            Some(Form::Board { bar, .. }) => bar,
            _ => title,
        }
    }

    /// What is drawn in a place is one picture, whose buttons lose their meaning apart.
    pub(crate) fn keep_together(&mut self, place: Rect) {
        self.state(place, Part::Together);
    }

    /// A dialog covers all that came before.
    pub(in crate::ui::widgets) fn draft_dialog(&mut self) {
        let Some(draft) = &mut self.draft else { return };
        self.canvas.draws.truncate(draft.backdrop);
        self.canvas.clip = EVERYWHERE;
        draft.pieces.clear();
        draft.legend.clear();
        (draft.form, draft.gathered, draft.scroll_bar) = (Form::Dialog, draft.backdrop, MARGIN);
    }

    /// Takes what has been drawn since the last statement.
    pub(super) fn gather(&mut self) {
        let Some(draft) = &mut self.draft else { return };
        let (zoom, fresh) = (self.env.viewport.zoom(), self.canvas.draws.split_off(draft.gathered));
        for draws in fresh.chunk_by(|a, b| frame_of(a).is_some() && frame_of(a) == frame_of(b)) {
            let whole = draws.iter().map(|draw| draw.visible).reduce(Rect::union);
            let (place, first) = (covered(zoom, whole.unwrap_or_default()), draft.draws.len());
            if !draft.takes(place) {
                self.canvas.draws.extend(draws);
                continue;
            }
            draft.draws.extend(draws);
            let (frame, draws) = (frame_of(&draws[0]), first..draft.draws.len());
            draft
                .pieces
                .push(Piece { place, part: Part::Stroke { draws, frame, run: draft.runs } });
        }
        (draft.gathered, draft.runs) = (self.canvas.draws.len(), draft.runs + 1);
    }

    fn state(&mut self, mut place: Rect, part: Part) {
        self.gather();
        if let Some(draft) = &mut self.draft {
            place.y += if draft.takes(place) { 0 } else { LAST };
            draft.pieces.push(Piece { place, part });
        }
    }

    /// `words.place` is the room that they were given, of which only what they fill counts.
    pub(in crate::ui::widgets) fn draft_words(&mut self, mut words: Words) {
        let (area, indent) = (words.place, words.icon.map_or(0, |_| ICON + 2));
        let room = (area.h / LINE).max(1) as usize;
        let lines = wrap_within(Face::Text, &words.text, area.w - indent, room);
        let widest = match lines.len() <= room {
            true => lines.iter().map(|line| Face::Text.width(line)).max().unwrap_or(0),
            false => area.w - indent,
        };
        let count = lines.len().clamp(1, room) as i32;
        words.place = area.centred(indent + widest, count * LINE - 1);
        match words.align {
            Align::Left => words.place.x = area.x,
            Align::Centre => {}
            Align::Right => words.place.x = area.right() - words.place.w,
        }
        self.tell(Voice::Plain, &words.text, words.place);
        if words.place.w > 0 && (words.icon.is_some() || !words.text.is_empty()) {
            self.state(words.place, Part::Block(Block::Words(words)));
        }
    }

    pub(in crate::ui::widgets) fn draft_gauge(&mut self, place: Rect, gauge: Gauge) {
        self.state(place, Part::Block(Block::Gauge(gauge)));
    }

    /// Adds a node to the draft, or else to the layout.
    pub(in crate::ui::widgets) fn add_node(&mut self, node: Node) {
        match &self.draft {
            Some(draft) if draft.takes(node.place) => self.state(node.place, Part::Hotspot(node)),
            _ => self.layout.nodes.push(node),
        }
    }

    pub(in crate::ui::widgets) fn draft_button(&mut self, place: Rect, button: &Button) {
        let Some(draft) = &self.draft else { return };
        let label = button.label.wording(self.env.language);
        let is_fixed = !draft.takes(place);
        if let Some(icon) = button.icon.filter(|_| is_fixed) {
            let face = self.blank_button(place, button);
            self.paint_icon(icon, face, button.node.state.is_disabled);
            self.show_key(place, button);
            let name = match self.key_name(button) {
                Some(key) => format!("{label} ({key})"),
                None => label,
            };
            let entry = Words::new(&name, Rect::default(), Align::Left, palette::SAND).after(icon);
            if let Some(draft) = self.draft.as_mut().filter(|_| button.shows_label) {
                draft.legend.push(Block::Words(entry));
            }
            return;
        }
        let is_faded = button.node.state.is_disabled;
        let text = if button.shows_label { &label } else { "" };
        let words = Words::new(text, place, Align::Centre, button.ink());
        let face = Block::Words(Words { icon: button.icon, is_label: true, is_faded, ..words });
        let (node, frame, cap) =
            (self.node(place, button), self.look(button), self.key_name(button));
        let framed = Framed { node, frame: Some(frame), cap, face };
        self.state(place, Part::Block(Block::Button(Box::new(framed))));
    }

    /// The whole of a column that scrolls, to be poured after all that stays fixed.
    pub(in crate::ui::widgets) fn draft_column(area: Rect) -> Rect {
        area.inset(MARGIN, 0).shifted(0, LAST)
    }

    /// Ends the column with a grid. Gives each cell that is to be drafted, with its place.
    pub(in crate::ui::widgets) fn draft_grid(
        &mut self,
        grid: Grid,
        kept: usize,
    ) -> Vec<(usize, Rect)> {
        self.gather();
        let Some(draft) = &mut self.draft else { return Vec::new() };
        let (flow, area) = (draft.flow, draft.page_area());
        let least = grid.least_width.min(OFFSTAGE) * SQUEEZE / 100;
        let columns_beside =
            |bar: i32| (flow.shrunk(area.w - MARGIN - bar) / least).max(1) as usize;
        if grid.count.div_ceil(columns_beside(MARGIN)) > LONG_GRID_ROWS {
            draft.scroll_bar = flow.0.touch();
        }
        let (columns, width) =
            (columns_beside(draft.scroll_bar), area.w - MARGIN - draft.scroll_bar);
        let row_height = flow.grown(grid.row_height);
        let rows = grid.count.div_ceil(columns);
        let cells = Block::Cells(Cells { columns, rows, row_height, drafted: Vec::new() });

        let bar = draft.take_header();
        let head = read(std::mem::take(&mut draft.pieces), flow, width);
        let top =
            flow.place(&head, Point::default(), width, &mut Vec::new()) + leading(&head, &cells);
        draft.header = Some(bar);
        for (y, block) in [(LAST - 1, head), (LAST, cells)] {
            draft.pieces.push(Piece { place: Rect::new(0, y, 1, 1), part: Part::Block(block) });
        }

        let row_at =
            |y: i32| ((self.controls.scroll.offset() + y - top) / row_height).max(0) as usize;
        let in_sight = row_at(0).saturating_sub(1) * columns..(row_at(area.h) + 2) * columns;
        let kept = Some(kept).filter(|kept| !in_sight.contains(kept));
        let cell = Rect::new(0, LAST, flow.shrunk(width / columns as i32), grid.row_height);
        let wanted = in_sight.chain(kept).filter(|&index| index < grid.count);
        wanted.zip(1..).map(|(index, at)| (index, cell.shifted(0, at * 2 * cell.h))).collect()
    }

    /// Adds what has been drawn since to the grid.
    pub(in crate::ui::widgets) fn draft_cell(&mut self, index: usize, place: Rect) {
        self.gather();
        let Some(draft) = &mut self.draft else { return };
        let face = take(&mut draft.pieces, &|piece| piece.place.y > LAST);
        if let Some(Piece { part: Part::Block(Block::Cells(grid)), .. }) = draft.pieces.last_mut() {
            grid.drafted.push((index, picture(place, face, true)));
        }
    }
}
