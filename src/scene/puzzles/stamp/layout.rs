//! Where the board, its target, the caption and the rack of dies lie on the desk.

use super::blocks::{BLOCK, Cells, SMALL_BLOCK};
use crate::puzzle::stamp::Stamp;
use crate::scene::prelude::*;

/// The width and height of the words beside the target, in interface pixels.
const CAPTION: (i32, i32) = (86, 3 * LINE + 2);
/// What is left of them when large text has taken the words elsewhere.
const PIPS: (i32, i32) = (44, LINE + 2);
/// In interface pixels.
const LARGEST_CELL: i32 = 48;

pub(super) struct Layout {
    pub(super) board: Cells,
    pub(super) target: Cells,
    /// These two are in interface pixels. The original's one die needs no rack.
    pub(super) caption: Rect,
    pub(super) rack: Vec<Rect>,
}

/// The sides of the board's cells and of the target's, and whether the target is above the board.
#[derive(Clone, Copy)]
struct Plan {
    board: i32,
    target: i32,
    is_stacked: bool,
}

impl Layout {
    /// The largest pair of sizes that fits, with the board larger than the target.
    pub(super) fn new(level: &Stamp, area: Rect, env: &Env) -> Self {
        let (unit, touch, size) =
            (env.viewport.scale(), env.viewport.touch(), level.blank().size());
        let (slots, step) =
            if level.is_original() { (0, BLOCK) } else { (level.dies().len(), SMALL_BLOCK) };
        let rack_h = if slots == 0 { 0 } else { touch };
        let caption = if env.viewport.pours() { PIPS } else { CAPTION };
        let notes = Rect::new(0, 0, caption.0.max(slots as i32 * touch), caption.1 + rack_h);
        let (gap, notes_w, notes_h) = (3 * unit, notes.w * unit, notes.h * unit);
        let tray = |side| Cells::centred(area, size, side).tray();
        let aside = |plan: Plan| match (plan.is_stacked, tray(plan.target)) {
            (true, target) => (target.w + gap + notes_w, notes_h.max(target.h)),
            (false, target) => (notes_w.max(target.w), target.h + gap + notes_h),
        };
        let extent = |plan: Plan| match (plan.is_stacked, tray(plan.board), aside(plan)) {
            (true, board, (w, h)) => (w.max(board.w), board.h + gap + h),
            (false, board, (w, h)) => (board.w + gap + w, h.max(board.h)),
        };
        let is_portrait = env.viewport.is_portrait();
        let plans = (2..=LARGEST_CELL * unit / step).flat_map(|board| {
            let plans = move |target| {
                [!is_portrait, is_portrait].map(|is_stacked| Plan {
                    board: board * step,
                    target: target * step,
                    is_stacked,
                })
            };
            (1..board).flat_map(plans)
        });
        let plan = plans
            .filter(|&plan| extent(plan).0 <= area.w && extent(plan).1 <= area.h)
            .max_by_key(|plan| {
                (plan.board * plan.board * plan.target, plan.is_stacked == is_portrait)
            })
            .unwrap_or(Plan { board: step, target: step, is_stacked: is_portrait });

        let ((w, h), (aside_w, aside_h)) = (extent(plan), aside(plan));
        let (board, target) = (tray(plan.board), tray(plan.target));
        let (board, target, notes_place) = if plan.is_stacked {
            let mut rest = area.centred(w, h + (area.h - h) / 3);
            let mut aside = rest.cut_top(aside_h).centred(aside_w, aside_h);
            (rest.cut_bottom(board.h), aside.cut_left(target.w), aside.cut_right(notes_w))
        } else {
            let mut rest = area.centred(w + (area.w - w) / 3, h);
            let mut aside = rest.cut_right(aside_w).centred(aside_w, aside_h);
            (rest.cut_left(board.w), aside.cut_top(target.h), aside.cut_bottom(notes_h))
        };
        let middle = env.viewport.zoom().local(notes_place.centre());
        let mut notes = Rect::at(middle, 0, 0).centred(notes.w, notes.h);
        let rack = notes.cut_bottom(rack_h).at_most_wide(slots as i32 * (touch + 14));
        Self {
            board: Cells::centred(board, size, plan.board),
            target: Cells::centred(target, size, plan.target),
            caption: notes.at_most_wide(caption.0),
            rack: rack.grid(slots, 1).collect(),
        }
    }
}
