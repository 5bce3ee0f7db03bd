//! Gives each block its place in a column, in interface pixels.

use super::block::{Block, Cells, Words};
use crate::ui::text::wrap_within;
use crate::ui::{Face, ICON, LINE, Point, Rect, Viewport};

/// Between a button's edge and its face.
pub(super) const PADDING: i32 = 4;
const GAP: i32 = 3;
/// These are in pixels of the text. Anything longer is wrapped before it takes a line of its own.
const NARROWEST_TEXT: i32 = 60;
const NARROWEST_LABEL: i32 = 120;
const NARROWEST_GAUGE: i32 = 10;
const GAUGE_HEIGHT: i32 = 5;

pub(super) type Placed<'a> = Vec<(Rect, &'a Block)>;

#[derive(Clone, Copy)]
pub(super) struct Flow(pub(super) Viewport);

/// In pixels of the text, as all of these are.
impl Words {
    fn icon_width(&self) -> i32 {
        self.icon.map_or(0, |_| if self.text.is_empty() { ICON } else { ICON + 2 })
    }

    fn text_width(&self) -> i32 {
        self.text.lines().map(|line| Face::Text.width(line)).max().unwrap_or(0)
    }

    /// The room that its icon takes in some width, and its lines.
    pub(super) fn wrapped(&self, width: i32) -> (i32, Vec<&str>) {
        let is_crowded = self.icon_width() + self.text_width() > width && !self.text.is_empty();
        let indent = if self.is_label && is_crowded { 0 } else { self.icon_width() };
        (indent, wrap_within(Face::Text, &self.text, width - indent, 0))
    }
}

impl Flow {
    /// Pixels of the text as interface pixels.
    pub(super) fn grown(self, length: i32) -> i32 {
        self.0.grown(length)
    }

    pub(super) fn shrunk(self, length: i32) -> i32 {
        length * self.0.scale() / self.0.text_scale()
    }

    /// The side of a button with only an icon.
    pub(super) fn square(self) -> i32 {
        self.0.touch().max(self.grown(LINE) + 2 * PADDING)
    }

    /// The least width that suits a block, and the most that it has a use for.
    pub(super) fn widths(self, block: &Block) -> (i32, i32) {
        match block {
            Block::Words(words) => {
                let whole = words.text_width();
                let latin = words.text.split(|it: char| !it.is_ascii_graphic());
                let longest = latin.map(|word| Face::Text.width(word)).max().unwrap_or(0);
                let with_icon = |width| self.grown(words.icon_width() + width);
                (with_icon(whole.min(longest.max(NARROWEST_TEXT))), with_icon(whole))
            }
            Block::Gauge(_) => (self.grown(NARROWEST_GAUGE), i32::from(i16::MAX)),
            Block::Picture(picture) => {
                let w = picture.place.w;
                [if picture.is_enlarged { self.grown(w) } else { w }; 2].into()
            }
            Block::Button(button) => {
                let (least, most) = self.widths(&button.face);
                let widths = [most.min(self.grown(NARROWEST_LABEL)).max(least), most];
                widths
                    .map(|it| (it + 2 * PADDING).max(self.square() - 2).max(self.0.touch()))
                    .into()
            }
            Block::Row(blocks) => blocks.iter().fold((0, -GAP), |(least, most), block| {
                let widths = self.widths(block);
                (least.max(widths.0), most + GAP + widths.1)
            }),
            Block::Column(blocks) => blocks.iter().fold((0, 0), |(least, most), block| {
                let widths = self.widths(block);
                (least.max(widths.0), most.max(widths.1))
            }),
            Block::Cells(_) => (0, 0),
        }
    }

    /// Adds the places of a block's parts, outer before inner, and gives its height.
    pub(super) fn place<'a>(
        self,
        block: &'a Block,
        at: Point,
        w: i32,
        all: &mut Placed<'a>,
    ) -> i32 {
        let mut place = Rect::at(at, w, 0);
        match block {
            Block::Words(words) => {
                place.h = self.grown(words.wrapped(self.shrunk(w)).1.len().max(1) as i32 * LINE);
            }
            Block::Gauge(_) => place.h = self.grown(GAUGE_HEIGHT),
            Block::Picture(picture) => {
                let h = picture.place.h;
                place.h = if picture.is_enlarged { self.grown(h) } else { h };
                place = place.centred(self.widths(block).0, place.h);
            }
            Block::Button(button) => {
                let first = all.len();
                all.push((place, block));
                let face = self.place(&button.face, at.shifted(PADDING, 0), w - 2 * PADDING, all);
                all[first].0.h = face;
                let height = (face + 2 * PADDING).max(self.0.touch());
                heighten(block, &mut all[first..], height - face);
                return height;
            }
            Block::Row(blocks) => return self.place_row(blocks, at, w, all),
            Block::Column(blocks) => {
                let mut y = at.y;
                for (index, block) in blocks.iter().enumerate() {
                    y += index.checked_sub(1).map_or(0, |last| leading(&blocks[last], block));
                    y += self.place(block, Point { y, ..at }, w, all);
                }
                return y - at.y;
            }
            Block::Cells(Cells { columns, rows, row_height, drafted }) => {
                let pitch = w / *columns as i32;
                for (index, cell) in drafted {
                    let (column, row) = ((index % columns) as i32, (index / columns) as i32);
                    self.place(cell, at.shifted(column * pitch, row * row_height), pitch, all);
                }
                return *rows as i32 * row_height;
            }
        }
        all.push((place, block));
        place.h
    }

    fn place_row<'a>(self, blocks: &'a [Block], at: Point, w: i32, all: &mut Placed<'a>) -> i32 {
        let gap = if blocks.iter().all(Block::is_control) { 0 } else { GAP };
        let widths = Vec::from_iter(blocks.iter().map(|block| self.widths(block)));
        let (mut y, mut start) = (at.y, 0);
        while start < blocks.len() {
            let mut room = w + gap;
            let fitting = widths[start..].iter().take_while(|&&(least, _)| {
                room -= least + gap;
                room >= 0
            });
            let line = start..start + fitting.count().max(1);
            start = line.end;
            let blocks = &blocks[line.clone()];
            let shares = shares(blocks, &widths[line], w - gap * (blocks.len() as i32 - 1));
            let used = shares.iter().map(|share| share + gap).sum::<i32>() - gap;
            let (mut x, mut parts) = (at.x + (w - used) / 2, Vec::new());
            for (block, share) in blocks.iter().zip(shares) {
                let first = all.len();
                let height = self.place(block, Point::new(x, y), share, all);
                parts.push((block, first..all.len(), height));
                x += share + gap;
            }
            let tallest = parts.iter().map(|part| part.2).max().unwrap_or(0);
            for (block, places, height) in parts {
                heighten(block, &mut all[places], tallest - height);
            }
            y += tallest;
        }
        y - at.y
    }
}

/// Buttons touch, and what follows them stands clear.
pub(super) fn leading(above: &Block, below: &Block) -> i32 {
    match (above.is_control(), below.is_control()) {
        (true, true) => 0,
        (true, false) => 2 * GAP,
        (false, _) => GAP - 1,
    }
}

/// The widths of one line: equal for buttons where that fits, and else by need.
fn shares(blocks: &[Block], widths: &[(i32, i32)], room: i32) -> Vec<i32> {
    let count = blocks.len() as i32;
    let is_button = |block: &Block| matches!(block, Block::Button(_));
    if blocks.iter().all(is_button) && widths.iter().all(|&(_, most)| most * count <= room) {
        return Vec::from_iter((0..count).map(|at| room * (at + 1) / count - room * at / count));
    }
    let is_any_short = widths.iter().any(|(least, most)| least < most);
    let takes_more = |index: &usize| match widths[*index] {
        (least, most) if is_any_short => least < most,
        _ => !matches!(blocks[*index], Block::Picture(_)),
    };
    let mut shares = Vec::from_iter(widths.iter().map(|&(least, _)| least.min(room)));
    let takers = Vec::from_iter((0..blocks.len()).filter(takes_more));
    let mut spare = room - shares.iter().sum::<i32>();
    for (served, &index) in takers.iter().enumerate() {
        let more = spare / (takers.len() - served) as i32;
        (shares[index], spare) = (shares[index] + more, spare - more);
    }
    shares
}

/// Centres a block's parts in more height, all of which a button takes.
fn heighten(block: &Block, parts: &mut [(Rect, &Block)], more: i32) {
    parts.iter_mut().for_each(|(place, _)| place.y += more / 2);
    if let (Block::Button(_), [(frame, _), ..]) = (block, parts) {
        (frame.y, frame.h) = (frame.y - more / 2, frame.h + more);
    }
}
