//! Buttons that do what a drag, the wheel or two fingers do, for a player who has asked for them.
//! No screen knows of them: a list is scrolled for it, and a board hears the gesture itself.

use super::{Button, Surface, button};
use crate::language::phrase;
use crate::puzzle::Direction;
use crate::ui::node::ActionId;
use crate::ui::scroll::Scroller;
use crate::ui::{Input, Pinch, Point, Rect, icon, palette};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Nudge {
    /// So many pages down a list.
    Page(i32),
    Look(Direction),
    /// So many notches in.
    Zoom(i32),
}

impl Nudge {
    /// They take the first ids, and a screen's own actions follow.
    pub(super) const ALL: [Self; 8] = [
        Self::Page(-1),
        Self::Page(1),
        Self::Look(Direction::Left),
        Self::Look(Direction::Up),
        Self::Look(Direction::Down),
        Self::Look(Direction::Right),
        Self::Zoom(-1),
        Self::Zoom(1),
    ];

    pub(crate) fn of(ActionId(id): ActionId) -> Option<Self> {
        Self::ALL.get(id).copied()
    }

    /// All of them, in order.
    fn buttons() -> [Button; 8] {
        let looks = [
            (phrase::SCROLL_UP, icon::UP),
            (phrase::SCROLL_DOWN, icon::DOWN),
            (phrase::LOOK_LEFT, icon::BACK),
            (phrase::LOOK_UP, icon::UP),
            (phrase::LOOK_DOWN, icon::DOWN),
            (phrase::LOOK_RIGHT, icon::NEXT),
            (phrase::LOOK_FURTHER, icon::ZOOM_OUT),
            (phrase::LOOK_CLOSER, icon::ZOOM_IN),
        ];
        std::array::from_fn(|index| {
            let (name, icon) = looks[index];
            button(ActionId(index), name, icon).unlabelled().repeating()
        })
    }

    /// What it stands for on a board that fills a physical area.
    pub(crate) fn gesture(self, board: Rect) -> Vec<Input> {
        let at = board.centre();
        let fingers = |middle, is_first| Input::Pinch(Pinch { middle, growth: 1.0, is_first });
        match self {
            Self::Page(_) => Vec::new(),
            Self::Look(way) => {
                let (across, down) = way.offset();
                let to = at.shifted(-across * board.w / 3, -down * board.h / 3);
                vec![fingers(at, true), fingers(to, false)]
            }
            Self::Zoom(notches) => vec![Input::Wheel { notches: Point::new(0, -notches), at }],
        }
    }
}

impl Surface<'_> {
    /// Covers the foot of a list that overflows, and gives the list as that leaves it.
    pub(super) fn list_buttons(&mut self, mut list: Scroller) -> Scroller {
        if !self.env.handling.scroll_buttons || list.range == 0 {
            return list;
        }
        let strip = list.area.cut_bottom(self.touch());
        (list.range, list.bar.h) = (list.range + strip.h, list.bar.h - strip.h);
        let ([up, down, ..], offset) = (Nudge::buttons(), self.controls.scroll.offset());
        self.fill(Rect { h: strip.h + 1, ..strip }, palette::NIGHT);
        // The arrow keys scroll a list by themselves.
        let is_menu = std::mem::take(&mut self.is_menu);
        self.buttons(strip, 2, &[up.enabled(offset > 0), down.enabled(offset < list.range)]);
        self.is_menu = is_menu;
        list
    }

    /// Fills a row or a column, if it has any room. `board` is in physical pixels.
    pub(crate) fn board_buttons(&mut self, strip: Rect, board: Rect) {
        let [_, _, buttons @ ..] = Nudge::buttons();
        if strip.w > 0 {
            self.layout.board = board;
            self.buttons(strip, if strip.w > strip.h { buttons.len() } else { 1 }, &buttons);
        }
    }
}
