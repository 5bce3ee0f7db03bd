//! Scrolling a poured column, in which text between two buttons may be longer than the window.

use super::{Controls, Layout, Outcome};
use crate::puzzle::Direction;
use crate::ui::node::{ActionId, Node};
use crate::ui::scroll::{Scroll, Scroller};

/// What a column is about. It starts from its top when that changes.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Topic {
    /// Nothing is poured.
    #[default]
    Ordinary,
    /// By its title.
    Page(String),
    /// By its first button.
    Dialog(Option<ActionId>),
    /// Beside a board, by its message.
    Pane(String),
}

impl Scroller {
    /// Half of what is in sight, so that every line is seen whole.
    pub(super) fn page(self) -> i32 {
        self.area.h / 2
    }
}

impl Controls {
    pub(crate) fn is_poured(&self) -> bool {
        self.topic != Topic::Ordinary
    }

    /// Whether a column that was scrolled waits to be come back to.
    pub(crate) fn is_covering(&self) -> bool {
        self.covered.1 > 0 && self.covered.0 != self.topic
    }

    /// Follows a change of topic. True if that has scrolled the column.
    pub(crate) fn turn_to(&mut self, layout: &Layout) -> bool {
        if self.topic == layout.topic {
            return false;
        }
        let before =
            (std::mem::replace(&mut self.topic, layout.topic.clone()), self.scroll.offset());
        let offset = if self.covered.0 == self.topic { self.covered.1 } else { 0 };
        let has_scrolled = offset != before.1;
        if matches!(
            (&before.0, &self.topic),
            (Topic::Ordinary, _) | (Topic::Page(_), Topic::Dialog(_))
        ) {
            self.covered = before;
        }
        self.scroll = Scroll::at(offset);
        has_scrolled
    }

    /// Up or down: to the next button if it is near, and else through the text on the way to it.
    pub(super) fn read_on(
        &mut self,
        from: &Node,
        way: Direction,
        layout: &Layout,
        list: Scroller,
    ) -> Outcome {
        let (area, sign) = (list.area, way.offset().1);
        let is_in_sight = |node: &&Node| node.scrolls && node.place.overlap(area).is_some();
        let is_lost = from.scrolls && !is_in_sight(&from);
        let can_scroll = self.scroll.offset() != if sign < 0 { 0 } else { list.range };
        let in_sight = layout.menu().filter(is_in_sight).min_by_key(|it| it.place.y * sign);
        let next = match in_sight {
            Some(first) if is_lost => Some(first),
            None if is_lost && can_scroll => None,
            _ => layout.beside(from, way),
        };
        let shift = next.map(|next| match next.scrolls {
            true => (next.place.bottom() + 2 - area.bottom()).max(0).min(next.place.y - 2 - area.y),
            false if from.scrolls && can_scroll => sign * area.h,
            false => 0,
        });
        match next.zip(shift).filter(|&(_, shift)| shift * sign <= list.page() || !can_scroll) {
            Some((next, shift)) => {
                self.focus = Some(next.action);
                self.scroll_by(shift, layout);
                Outcome::FocusMoved
            }
            None => {
                self.scroll_by(sign * list.page(), layout);
                Outcome::Absorbed
            }
        }
    }
}
