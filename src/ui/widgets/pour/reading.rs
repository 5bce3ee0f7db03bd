//! Reads a draft as an eye would: what belongs to which button, what is only a background, and what
//! comes after what.

use std::ops::Range;

use super::block::{Block, Framed, Picture};
use super::flow::Flow;
use crate::ui::node::Node;
use crate::ui::{LINE, Rect, Sprite};

/// How far a button's art may stick out of it.
const OVERHANG: i32 = 4;
/// Art no taller than this stands for a word, and grows with the text.
const TALLEST_EMBLEM: i32 = 2 * LINE;

pub(super) struct Piece {
    pub(super) place: Rect,
    pub(super) part: Part,
}

pub(super) enum Part {
    Block(Block),
    /// A button that the screen draws by itself.
    Hotspot(Node),
    /// One of the draft's draws, or the nine of a frame. A run is all that was drawn between two
    /// texts or buttons.
    Stroke {
        draws: Range<usize>,
        frame: Option<Sprite>,
        run: usize,
    },
    /// What lies here makes one picture.
    Together,
}

impl Piece {
    fn is_words(&self) -> bool {
        matches!(self.part, Part::Block(Block::Words(_)))
    }

    pub(super) fn is_stroke(&self) -> bool {
        matches!(self.part, Part::Stroke { .. })
    }

    pub(super) fn lies_on(&self, button: Rect) -> bool {
        let reach = button.inset(-OVERHANG, -OVERHANG);
        button.contains(self.place.centre()) && reach.union(self.place) == reach
    }
}

pub(super) fn take(pieces: &mut Vec<Piece>, is_wanted: &dyn Fn(&Piece) -> bool) -> Vec<Piece> {
    pieces.extract_if(.., |piece| is_wanted(piece)).collect()
}

pub(super) fn picture(place: Rect, pieces: Vec<Piece>, is_enlarged: bool) -> Block {
    let mut picture = Picture { place, is_enlarged, ..Picture::default() };
    for Piece { place, part } in pieces {
        match part {
            Part::Stroke { draws, .. } => picture.strokes.push(draws),
            Part::Hotspot(node) => picture.nodes.push(node),
            Part::Block(Block::Words(words)) => picture.words.push(words),
            Part::Block(Block::Gauge(gauge)) => picture.gauges.push((place, gauge)),
            Part::Block(_) | Part::Together => {}
        }
    }
    Block::Picture(picture)
}

/// Makes one block of them all, for a column of some width.
pub(super) fn read(mut pieces: Vec<Piece>, flow: Flow, width: i32) -> Block {
    for Piece { place, .. } in take(&mut pieces, &|it| matches!(it.part, Part::Together)) {
        let mut inside = take(&mut pieces, &|it| it.place.overlap(place).is_some());
        let block = match inside.iter().any(Piece::is_words) {
            false => picture(place, inside, false),
            true if flow.grown(place.w) <= width => picture(place, inside, true),
            // The other words label an arrangement that is lost.
            true => {
                Block::Row(buttons(&mut inside, flow, width).into_iter().map(|it| it.1).collect())
            }
        };
        pieces.push(Piece { place, part: Part::Block(block) });
    }
    let buttons = buttons(&mut pieces, flow, width);
    in_order(with_pictures(pieces, buttons, flow, width))
}

/// Takes each hotspot, with what lies on it.
fn buttons(pieces: &mut Vec<Piece>, flow: Flow, width: i32) -> Vec<(Rect, Block)> {
    let mut buttons = Vec::new();
    for hotspot in take(pieces, &|it| matches!(it.part, Part::Hotspot(_))) {
        let place = hotspot.place;
        let mut face = take(pieces, &|it| it.lies_on(place));
        let is_kept = flow.grown(place.w) <= width && !face.iter().any(Piece::is_words);
        let block = match hotspot.part {
            Part::Hotspot(node) if !is_kept => {
                let frame = face.iter().enumerate().find_map(|(index, it)| match it.part {
                    Part::Stroke { frame, .. } => Some((index, frame?)),
                    _ => None,
                });
                // What a frame covers is its shadow or its outline.
                face.drain(..frame.map_or(0, |(index, _)| index + 1));
                let face = in_order(with_pictures(face, Vec::new(), flow, width));
                Block::Button(Box::new(Framed {
                    node,
                    frame: frame.map(|it| it.1),
                    cap: None,
                    face,
                }))
            }
            _ => {
                face.push(hotspot);
                picture(place, face, true)
            }
        };
        buttons.push((place, block));
    }
    buttons
}

/// Joins strokes into pictures, and drops those that lie behind a text or a button.
fn with_pictures(
    mut pieces: Vec<Piece>,
    mut blocks: Vec<(Rect, Block)>,
    flow: Flow,
    width: i32,
) -> Vec<(Rect, Block)> {
    for Piece { place, part } in take(&mut pieces, &|it| !it.is_stroke()) {
        if let Part::Block(block) = part {
            blocks.push((place, block));
        }
    }
    let is_clear = |place: Rect| blocks.iter().all(|(other, _)| other.overlap(place).is_none());
    let mut pictures: Vec<(usize, Picture)> = Vec::new();
    for Piece { place, part } in pieces.into_iter().filter(|it| is_clear(it.place)) {
        let Part::Stroke { draws, run, .. } = part else { continue };
        match pictures.last_mut() {
            Some((its_run, last)) if *its_run == run && is_clear(last.place.union(place)) => {
                last.place = last.place.union(place);
                last.strokes.push(draws);
            }
            _ => {
                pictures.push((run, Picture { place, strokes: vec![draws], ..Picture::default() }))
            }
        }
    }
    for (_, picture) in pictures {
        let place = picture.place;
        let is_enlarged = place.h <= TALLEST_EMBLEM && flow.grown(place.w) <= width;
        blocks.push((place, Block::Picture(Picture { is_enlarged, ..picture })));
    }
    blocks
}

/// Cuts along every clear line from side to side, then each band along its first from top to bottom.
fn in_order(blocks: Vec<(Rect, Block)>) -> Block {
    let bands = cut(blocks, |place| place.y..place.bottom());
    let rows = bands.into_iter().map(|band| {
        let mut cells = cut(band, |place| place.x..place.right());
        let first = cells.remove(0);
        if cells.is_empty() {
            return stacked(first.into_iter().map(|(_, block)| block).collect());
        }
        // The rest may be lines of their own, as beside a picture.
        let mut row = vec![in_order(first)];
        match in_order(cells.into_iter().flatten().collect()) {
            Block::Row(rest) => row.extend(rest),
            rest => row.push(rest),
        }
        Block::Row(row)
    });
    stacked(rows.collect())
}

fn stacked(mut blocks: Vec<Block>) -> Block {
    if blocks.len() == 1 { blocks.remove(0) } else { Block::Column(blocks) }
}

fn cut(mut blocks: Vec<(Rect, Block)>, span: fn(Rect) -> Range<i32>) -> Vec<Vec<(Rect, Block)>> {
    blocks.sort_by_key(|&(place, _)| span(place).start);
    let (mut groups, mut reach) = (Vec::<Vec<_>>::new(), i32::MIN);
    for block in blocks {
        let Range { start, end } = span(block.0);
        match groups.last_mut().filter(|_| start < reach) {
            Some(group) => group.push(block),
            None => groups.push(vec![block]),
        }
        reach = reach.max(end);
    }
    groups
}
