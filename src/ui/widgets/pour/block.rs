//! What a column is poured from. Places are those of the draft, in interface pixels.

use std::ops::Range;

use crate::ui::node::Node;
use crate::ui::{Align, Colour, Rect, Sprite, palette};

pub(super) enum Block {
    Words(Words),
    Gauge(Gauge),
    Picture(Picture),
    Button(Box<Framed>),
    /// Side by side, on as many lines as that takes.
    Row(Vec<Block>),
    Column(Vec<Block>),
    Cells(Cells),
}

pub(in crate::ui::widgets) struct Words {
    pub(super) text: String,
    pub(super) icon: Option<Sprite>,
    /// A button's icon gives way to its label.
    pub(super) is_label: bool,
    pub(super) is_faded: bool,
    pub(super) align: Align,
    pub(super) colour: Colour,
    pub(super) place: Rect,
}

impl Words {
    pub(in crate::ui::widgets) fn new(
        text: &str,
        place: Rect,
        align: Align,
        colour: Colour,
    ) -> Self {
        let text = text.trim().to_owned();
        // Dark words had a light background, which is not poured.
        let colour = if colour == palette::INK { palette::LEMON } else { colour };
        Self { text, icon: None, is_label: false, is_faded: false, align, colour, place }
    }

    pub(in crate::ui::widgets) fn after(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

#[derive(Clone, Copy)]
pub(in crate::ui::widgets) struct Gauge {
    pub(in crate::ui::widgets) done: usize,
    pub(in crate::ui::widgets) total: usize,
    pub(in crate::ui::widgets) colour: Colour,
}

/// Things that keep their arrangement, at their usual size or all enlarged alike.
#[derive(Default)]
pub(super) struct Picture {
    pub(super) place: Rect,
    pub(super) is_enlarged: bool,
    /// Of the draft's draws.
    pub(super) strokes: Vec<Range<usize>>,
    pub(super) words: Vec<Words>,
    pub(super) gauges: Vec<(Rect, Gauge)>,
    pub(super) nodes: Vec<Node>,
}

/// A button whose face is poured too.
pub(super) struct Framed {
    pub(super) node: Node,
    pub(super) frame: Option<Sprite>,
    pub(super) cap: Option<String>,
    pub(super) face: Block,
}

/// A grid of any length, of which only some cells are drafted.
pub(super) struct Cells {
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// As poured.
    pub(super) row_height: i32,
    pub(super) drafted: Vec<(usize, Block)>,
}

impl Block {
    /// Whether it starts with something to press.
    pub(super) fn is_control(&self) -> bool {
        match self {
            Self::Button(_) | Self::Cells(_) => true,
            Self::Picture(picture) => !picture.nodes.is_empty(),
            Self::Row(blocks) | Self::Column(blocks) => {
                blocks.first().is_some_and(Self::is_control)
            }
            Self::Words(_) | Self::Gauge(_) => false,
        }
    }
}
