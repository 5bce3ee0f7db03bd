//! A card under the sheet, for when the margins cut clues short. It has the clues of the cursor's
//! row and column in full.

use super::lettering::{ClueSizes, Lettering};
use crate::scene::prelude::*;

/// In interface pixels.
const BORDER: i32 = 3;
/// In the face's own pixels: a sign and three digits.
const TAG: i32 = 20;
/// The most that it takes from the sheet, in percent.
const SHARE: i32 = 40;

#[derive(Clone, Copy)]
pub(super) struct Readout {
    pub(super) card: Rect,
    pub(super) lettering: Lettering,
    /// For the row and for the column: where it is named, and where its clue is written.
    pub(super) parts: [(Rect, Rect); 2],
}

impl Readout {
    /// At the foot of a physical area, with room for the longest clues, so that nothing shifts as the
    /// cursor moves. `None` if they would crowd out the grid.
    pub(super) fn at_foot(
        mut area: Rect,
        clues: &ClueSizes,
        lettering: Lettering,
        viewport: Viewport,
    ) -> Option<Self> {
        let (lettering, border) = (lettering.legible(viewport), BORDER * viewport.scale());
        let (scale, pitch) = (lettering.scale, lettering.pitch());
        let width = area.w - 2 * border - (TAG + 1) * scale;
        let heights = clues.longest.map(|it| lettering.most_lines(it * scale, width) * pitch);
        let height = heights[0] + scale + heights[1] + 2 * border;
        if height > area.h * SHARE / 100 {
            return None;
        }
        let card = area.cut_bottom(height);
        let mut rest = card.inset(border, border);
        let parts = heights.map(|height| {
            let mut part = Rect { h: height, ..rest.cut_top(height + scale) };
            (Rect { h: pitch, ..part.cut_left(TAG * scale) }, part.cut_right(width))
        });
        Some(Self { card, lettering, parts })
    }
}
