//! Works a screen's buttons and scrolling by mouse, finger and keys.

mod poured;

pub(crate) use poured::Topic;

use super::Env;
use super::geometry::{Point, Rect};
use super::input::{Contact, Device, Input, InputKind, Key, REPEAT_EVERY_MS};
use super::node::{ActionId, Node, Role};
use super::scroll::{Scroll, Scroller};
use super::second_press::Press;
use super::text::LINE;
use crate::puzzle::Direction;

/// Longer than a slow tap.
const LEAST_HOLD_MS: u64 = 400;

impl Node {
    fn outcome(&self) -> Outcome {
        if self.state.is_disabled { Outcome::Refused } else { Outcome::Pressed(self.action) }
    }
}

/// What one drawing of a screen offers to the player.
#[derive(Default)]
pub(crate) struct Layout {
    /// In interface pixels.
    pub(super) nodes: Vec<Node>,
    pub(super) scrolling: Option<Scroller>,
    /// Arrows, Space and Enter are a board's.
    pub(super) has_board: bool,
    /// What the scroll buttons move, in physical pixels.
    pub(crate) board: Rect,
    pub(super) topic: Topic,
}

impl Layout {
    fn node_at(&self, point: Point) -> Option<&Node> {
        let is_in_scrolling = self.scrolling.is_some_and(|it| it.area.contains(point));
        let is_hit = |node: &&Node| {
            node.role == Role::Button
                && node.place.contains(point)
                && (is_in_scrolling || !node.scrolls)
        };
        self.nodes.iter().find(is_hit)
    }

    /// Beside a board, only a pointer in the pane scrolls it.
    fn scroller_for(&self, point: Point) -> Option<Scroller> {
        self.scrolling.filter(|it| !matches!(self.topic, Topic::Pane(_)) || it.area.contains(point))
    }

    /// Letters and Space are typed, not commands.
    fn takes_text(&self) -> bool {
        self.nodes.iter().any(Node::takes_text)
    }

    fn menu(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.state.is_in_menu && !node.state.is_disabled)
    }

    /// The button that Enter would press.
    pub(super) fn focused(&self, focus: Option<ActionId>) -> Option<&Node> {
        let chosen = self.menu().find(|node| Some(node.action) == focus);
        chosen
            .or_else(|| self.menu().find(|node| node.state.is_first_choice))
            .or_else(|| self.menu().next())
    }

    /// The nearest button that way, preferring one in line. What scrolls is exhausted first, since
    /// its hidden rows lie behind the fixed buttons.
    fn beside(&self, from: &Node, direction: Direction) -> Option<&Node> {
        let cost = |node: &Node| {
            let (a, b) = (from.place, node.place);
            // From a wide button, all that it spans are in line, and the first of them wins.
            let is_spanned = a.x <= b.x && b.right() <= a.right();
            let across = if is_spanned { 0 } else { (b.centre().x - a.centre().x).abs() };
            let (ahead, aside) = match direction {
                Direction::Left => (a.x - b.right(), (b.y - a.y).abs()),
                Direction::Right => (b.x - a.right(), (b.y - a.y).abs()),
                Direction::Up => (a.y - b.bottom(), across),
                Direction::Down => (b.y - a.bottom(), across),
            };
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            let order = if is_vertical { (ahead, aside) } else { (aside, ahead) };
            let leaves_scrolling = from.scrolls && !node.scrolls;
            (ahead >= 0 && (is_vertical || aside < a.h.max(b.h)))
                .then_some((leaves_scrolling, order))
        };
        let costed = self.menu().filter_map(|node| Some((cost(node)?, node)));
        costed.min_by_key(|&(cost, _)| cost).map(|(_, node)| node)
    }
}

pub(crate) enum Outcome {
    Pressed(ActionId),
    /// A disabled button was tried.
    Refused,
    FocusMoved,
    /// The controls used the input, and there is nothing more to do.
    Absorbed,
    /// The input is the screen's own.
    Passed,
}

enum Grip {
    Button(ActionId),
    /// The scroll offset when the press began.
    Scrolling(i32),
    /// How far below its top the thumb of the scroll bar is held.
    Thumb(i32),
}

/// A repeating button that is being held.
struct Hold {
    action: ActionId,
    /// `None` for a pointer.
    key: Option<Key>,
    /// `None` once it can go no further.
    due: Option<u64>,
    has_repeated: bool,
}

impl Hold {
    fn of(action: ActionId, key: Option<Key>, layout: &Layout, env: &Env) -> Option<Self> {
        let repeats = layout.nodes.iter().any(|node| node.action == action && node.repeats);
        let due = env.first_repeat().map(|due| due.max(env.now + LEAST_HOLD_MS));
        repeats.then_some(Self { action, key, due, has_repeated: false })
    }
}

/// What lasts from one drawing of a screen to the next. Buttons are known by their actions.
#[derive(Default)]
pub(crate) struct Controls {
    pub(super) focus: Option<ActionId>,
    pub(super) hover: Option<ActionId>,
    pub(super) scroll: Scroll,
    /// Select or Tab has taken the arrows from the board to the buttons.
    pub(super) is_visiting: bool,
    /// Where Select takes the focus next.
    other_focus: Option<ActionId>,
    grip: Option<Grip>,
    hold: Option<Hold>,
    topic: Topic,
    /// A column to come back to, and how far it was scrolled.
    covered: (Topic, i32),
}

impl Controls {
    pub(super) fn is_down(&self, action: ActionId) -> bool {
        matches!(self.grip, Some(Grip::Button(held)) if held == action)
            && self.hover == Some(action)
    }

    pub(crate) fn is_scrolled(&self) -> bool {
        self.scroll.offset() > 0
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.scroll.is_flying() || self.is_holding()
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.due.is_some())
    }

    /// The held button, when it is time to press it again. A pointer that has slid off only waits.
    pub(crate) fn due_repeat(&mut self, layout: &Layout, env: &Env) -> Option<ActionId> {
        let Hold { action, key, due, .. } = *self.hold.as_ref()?;
        if !layout.nodes.iter().any(|node| node.action == action && !node.state.is_disabled) {
            self.stop_repeating();
            return None;
        }
        let is_due = due? <= env.now && (key.is_some() || self.is_down(action));
        let hold = self.hold.as_mut().filter(|_| is_due)?;
        (hold.due, hold.has_repeated) = (Some(env.now + REPEAT_EVERY_MS), true);
        Some(action)
    }

    pub(crate) fn stop_repeating(&mut self) {
        self.hold.iter_mut().for_each(|hold| hold.due = None);
    }

    pub(crate) fn tick(&mut self, env: &Env) {
        self.scroll.fly(env);
    }

    pub(crate) fn let_go(&mut self) {
        (self.grip, self.hover, self.hold) = (None, None, None);
        self.scroll.stop();
    }

    pub(crate) fn target(&self, press: Press, layout: &Layout, env: &Env) -> Option<ActionId> {
        let node = match press {
            Press::At(point) => layout.node_at(env.viewport.zoom().local(point)),
            Press::Key(_) => layout
                .focused(self.focus)
                .or(layout.nodes.iter().rfind(|node| node.key == Some(Key::Enter))),
        };
        node.map(|node| node.action)
    }

    pub(crate) fn handle(&mut self, input: Input, layout: &Layout, env: &Env) -> Outcome {
        let under = |point| layout.node_at(env.viewport.zoom().local(point));
        self.focus.take_if(|&mut focus| layout.menu().all(|node| node.action != focus));
        self.is_visiting &= layout.has_board && env.input.steer();
        let ended = self.hold.take_if(|hold| match input {
            Input::Key(_) | Input::Press(_) => hold.key.is_some(),
            Input::KeyUp(key) => hold.key == Some(key),
            Input::Release(_) => hold.key.is_none(),
            _ => false,
        });
        match input {
            Input::Key(Key::Symbol(_) | Key::Space) | Input::Repeat(Key::Symbol(_))
                if layout.takes_text() && env.input != InputKind::Gamepad =>
            {
                Outcome::Absorbed
            }
            Input::Focus(action) => {
                (self.is_visiting, self.focus) = (layout.has_board && action.is_some(), None);
                action.into_iter().for_each(|action| self.show(action, layout));
                Outcome::Absorbed
            }
            Input::Activate(action) => {
                let is_it = |node: &&Node| node.role == Role::Button && node.action == action;
                layout.nodes.iter().find(is_it).map_or(Outcome::Absorbed, |node| self.press(node))
            }
            Input::Key(key @ (Key::PageUp | Key::PageDown))
            | Input::Repeat(key @ (Key::PageUp | Key::PageDown)) => {
                self.turn_pages(if key == Key::PageUp { -1 } else { 1 }, layout);
                Outcome::Absorbed
            }
            Input::Key(Key::Select) => self.select(layout),
            Input::Key(Key::Escape) if self.is_visiting => self.select(layout),
            Input::Key(key) => {
                let outcome = self.key(key, layout);
                if let (Outcome::Pressed(action), None) = (&outcome, &self.hold) {
                    self.hold = Hold::of(*action, Some(key), layout, env);
                }
                outcome
            }
            Input::Repeat(key) if self.hold.as_ref().is_some_and(|it| it.key == Some(key)) => {
                Outcome::Absorbed
            }
            Input::Repeat(key) => match self.key(key, layout) {
                Outcome::Refused => Outcome::Absorbed,
                outcome => outcome,
            },
            Input::Hover(point) => {
                self.hover = under(point).map(|node| node.action);
                Outcome::Passed
            }
            Input::Press(contact) if contact.device != Device::RightButton => {
                self.grab(contact, layout, env);
                self.hold = self.hover.and_then(|action| Hold::of(action, None, layout, env));
                if self.grip.is_some() { Outcome::Absorbed } else { Outcome::Passed }
            }
            Input::Drag(contact) if self.grip.is_some() => {
                self.hover = under(contact.at).map(|node| node.action);
                self.drag(contact, layout, env);
                Outcome::Absorbed
            }
            Input::Release(contact) if self.grip.is_some() => {
                self.hover.take_if(|_| env.input == InputKind::Touch);
                match (self.grip.take(), under(contact.at)) {
                    _ if ended.is_some_and(|hold| hold.has_repeated) => Outcome::Absorbed,
                    (Some(Grip::Button(held)), Some(node)) if held == node.action => {
                        self.press(node)
                    }
                    _ => {
                        if let Some(scroller) = layout.scrolling {
                            self.scroll.release(scroller, env);
                        }
                        Outcome::Absorbed
                    }
                }
            }
            Input::Cancel => {
                self.let_go();
                Outcome::Passed
            }
            Input::Wheel { notches, at }
                if layout.scroller_for(env.viewport.zoom().local(at)).is_some() =>
            {
                self.scroll_by(notches.y * 2 * LINE, layout);
                Outcome::Absorbed
            }
            _ => Outcome::Passed,
        }
    }

    fn press(&mut self, node: &Node) -> Outcome {
        if !node.state.is_disabled && node.state.is_in_menu {
            self.focus = Some(node.action);
        }
        if std::mem::take(&mut self.is_visiting) {
            self.other_focus = self.focus.take();
        }
        node.outcome()
    }

    /// Goes to the buttons around a board or a list, or comes back from them.
    fn select(&mut self, layout: &Layout) -> Outcome {
        let from = layout.focused(self.focus);
        let to = if layout.has_board {
            self.is_visiting = !self.is_visiting;
            // The first is Back, which a second press by habit should not meet.
            let last = layout.nodes.iter().rfind(|node| !node.state.is_disabled);
            self.other_focus.or(last.map(|node| node.action)).filter(|_| self.is_visiting)
        } else if from.is_some_and(|node| node.scrolls) {
            layout.menu().find(|node| !node.scrolls).map(|node| node.action)
        } else if self.other_focus.is_some() && layout.scrolling.is_some() {
            self.other_focus
        } else {
            return Outcome::Absorbed;
        };
        (self.focus, self.other_focus) = (to, from.map(|node| node.action));
        Outcome::FocusMoved
    }

    fn grab(&mut self, contact: Contact, layout: &Layout, env: &Env) {
        let (point, offset) = (env.viewport.zoom().local(contact.at), self.scroll.offset());
        // A press that catches a fling presses nothing.
        let is_caught = |node: &Node| node.scrolls && self.scroll.is_flying();
        self.hover = layout.node_at(point).filter(|it| !is_caught(it)).map(|it| it.action);
        self.scroll.stop();
        self.grip = self.hover.map(Grip::Button).or(layout.scroller_for(point).map(|scroller| {
            // A finger meets a thin bar only by accident.
            let is_meant =
                contact.device == Device::Mouse || scroller.bar.w >= env.viewport.touch();
            let thumb = scroller.thumb(offset);
            match is_meant && scroller.bar.contains(point) {
                true if thumb.contains(point) => Grip::Thumb(point.y - thumb.y),
                true => {
                    self.scroll.jump(scroller.offset_at(point.y - thumb.h / 2), scroller);
                    Grip::Thumb(thumb.h / 2)
                }
                false => Grip::Scrolling(offset),
            }
        }));
    }

    fn drag(&mut self, contact: Contact, layout: &Layout, env: &Env) {
        let Some(scroller) = layout.scrolling.filter(|it| it.range > 0) else { return };
        let zoom = env.viewport.zoom();
        if let Some(Grip::Thumb(held)) = self.grip {
            self.hover = None;
            self.scroll.jump(scroller.offset_at(zoom.local(contact.at).y - held), scroller);
        } else if contact.has_moved && scroller.area.contains(zoom.local(contact.start)) {
            let start = match self.grip {
                Some(Grip::Scrolling(start)) => start,
                _ => self.scroll.offset(),
            };
            (self.grip, self.hover) = (Some(Grip::Scrolling(start)), None);
            self.scroll.drag(start - (contact.at.y - contact.start.y) / zoom.scale, scroller, env);
        }
    }

    fn key(&mut self, key: Key, layout: &Layout) -> Outcome {
        if let Some(focused) = layout.focused(self.focus) {
            if key.acts() {
                return self.press(focused);
            }
            if let Some(direction) = key.direction() {
                return self.move_focus(focused, direction, layout);
            }
        }
        let has_key = |node: &&Node| {
            node.key == Some(key.shortcut()) || node.key == Some(Key::Enter) && key.acts()
        };
        // Of two buttons with one key the later wins, as an offer to cancel does over Back.
        // The focus stays where it is, so that Enter after Backspace still means OK.
        layout.nodes.iter().rfind(has_key).map_or(Outcome::Passed, Node::outcome)
    }

    fn move_focus(&mut self, from: &Node, direction: Direction, layout: &Layout) -> Outcome {
        if let Some(list) =
            layout.scrolling.filter(|_| self.is_poured() && direction.offset().1 != 0)
        {
            return self.read_on(from, direction, layout, list);
        }
        let is_plain_list = layout.scrolling.is_some() && layout.menu().all(|node| !node.scrolls);
        let next = layout.beside(from, direction);
        // Up and down scroll a list that has no buttons, but at its top they reach those above it.
        let is_over_list = |next: &Node| {
            let is_above = layout.scrolling.is_some_and(|list| next.place.y < list.area.y);
            let goes_that_way = (next.place.y - from.place.y) * direction.offset().1 > 0;
            is_above && goes_that_way && self.scroll.offset() == 0
        };
        let may_move =
            |next: &&Node| !is_plain_list || direction.offset().1 == 0 || is_over_list(next);
        let Some(next) = next.filter(may_move) else {
            self.scroll_by(direction.offset().1 * 2 * LINE, layout);
            return Outcome::Absorbed;
        };
        self.focus = Some(next.action);
        if let Some(Scroller { area, .. }) = layout.scrolling.filter(|_| next.scrolls) {
            // A line more than the button is shown, for the heading that may stand above it.
            let wanted = next.place.inset(0, -2 * LINE);
            let shift = (wanted.bottom() - area.bottom()).max(0).min(wanted.y - area.y);
            self.scroll_by(shift, layout);
        }
        Outcome::FocusMoved
    }

    /// Does nothing behind a dialog, so that the column is found as it was left.
    fn scroll_by(&mut self, distance: i32, layout: &Layout) {
        if let Some(scroller) = layout.scrolling {
            self.scroll.jump(self.scroll.offset() + distance, scroller);
        }
    }

    /// A page is a little less than what is in sight, so that no row is passed over.
    pub(crate) fn turn_pages(&mut self, pages: i32, layout: &Layout) {
        let Some(list) = layout.scrolling else { return };
        let page = if self.is_poured() { list.page() } else { list.area.h * 2 / 3 };
        self.scroll_by(pages * page, layout);
    }

    /// Focuses a button, and scrolls it to the middle unless it is in sight.
    pub(crate) fn show(&mut self, action: ActionId, layout: &Layout) {
        self.focus = Some(action);
        let mut buttons = layout.nodes.iter().filter(|node| node.role == Role::Button);
        let place = buttons.find(|node| node.action == action).map(|it| it.place);
        if let Some((place, Scroller { area, .. })) = place.zip(layout.scrolling)
            && place.overlap(area) != Some(place)
        {
            self.scroll_by(place.centre().y - area.centre().y, layout);
        }
    }

    /// Pulls the scroll offset back into range after the window or the contents have changed.
    pub(crate) fn settle(&mut self, layout: &Layout) {
        if layout.scrolling.is_some_and(|scroller| self.scroll.offset() > scroller.range) {
            self.scroll_by(0, layout);
        }
    }
}
