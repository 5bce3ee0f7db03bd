//! The widgets that carry a screen's own type of action.

use std::cell::RefCell;

use derive_more::{Deref, DerefMut};

use super::{Button, Nudge, RAIL, Surface, back_button, bar_height};
use crate::language::Text;
use crate::ui::node::{ActionId, Node, Role};
use crate::ui::{Align, Colour, Intent, Key, Rect, TextField, Voice, palette, sprite};

/// Every action that a screen has offered, by [`ActionId`].
pub(crate) struct Actions<A>(RefCell<Vec<A>>);

impl<A: Intent> Actions<A> {
    pub(crate) fn new() -> Self {
        Self(RefCell::default())
    }

    pub(crate) fn id(&self, action: A) -> ActionId {
        let mut all = self.0.borrow_mut();
        let index = all.iter().rposition(|&known| known == action).unwrap_or_else(|| {
            all.push(action);
            all.len() - 1
        });
        ActionId(Nudge::ALL.len() + index)
    }

    pub(crate) fn get(&self, ActionId(id): ActionId) -> A {
        self.0.borrow()[id - Nudge::ALL.len()]
    }
}

/// A surface whose buttons yield actions `A`.
#[derive(Deref, DerefMut)]
pub(crate) struct Ui<'a, A> {
    #[deref]
    #[deref_mut]
    pub(crate) surface: Surface<'a>,
    pub(crate) actions: &'a Actions<A>,
}

impl<A: Intent> Ui<'_, A> {
    fn erased(&self, button: &Button<A>) -> Button {
        button.clone().map(|action| self.actions.id(action))
    }

    /// The surface's own method, which through `DerefMut` could not take `self.say(..)`.
    pub(crate) fn line(&mut self, text: impl Text, area: Rect, align: Align, colour: Colour) {
        self.surface.line(text, area, align, colour);
    }

    pub(crate) fn button(&mut self, place: Rect, button: Button<A>) {
        self.buttons(place, 1, &[button]);
    }

    /// Buttons that fill `area` in so many columns, all arranged alike.
    pub(crate) fn buttons(&mut self, area: Rect, columns: usize, buttons: &[Button<A>]) {
        let buttons = Vec::from_iter(buttons.iter().map(|button| self.erased(button)));
        self.surface.buttons(area, columns, &buttons);
    }

    /// A button with nothing on it yet. Returns its face, for the caller to draw on.
    pub(crate) fn blank_button(&mut self, place: Rect, button: &Button<A>) -> Rect {
        self.surface.blank_button(place, &self.erased(button))
    }

    /// A button that the caller draws entirely. True if the mouse is over it.
    pub(crate) fn hotspot(&mut self, place: Rect, action: A, label: &str) -> bool {
        let action = self.actions.id(action);
        self.surface.hotspot(place, &Button::new(action, label));
        self.surface.is_hovered(action)
    }

    pub(crate) fn shortcut(&mut self, key: Key, action: A) {
        let (role, action) = (Role::Shortcut, self.actions.id(action));
        self.layout.nodes.push(Node { role, action, key: Some(key), ..Node::default() });
    }

    /// Gives letters and Space to a field. `done` is what Enter does there.
    pub(crate) fn field(&mut self, place: Rect, label: &str, field: TextField, done: A) {
        let (role, label, action) = (Role::Field(field), label.into(), self.actions.id(done));
        self.add_node(Node { role, label, place, action, ..Node::default() });
    }

    /// Cuts a bar from the top of `area`, with Back at its left and `buttons` at its right.
    /// Returns the room between them.
    pub(crate) fn bar(&mut self, area: &mut Rect, back: A, buttons: &[Button<A>]) -> Rect {
        let touch = self.touch();
        let mut bar = area.cut_top(bar_height(touch));
        // Wider than the area, to cover what whole-number scaling leaves over at the right.
        self.frame(sprite::BAR, Rect { w: bar.w + 1, ..bar });
        bar.cut_bottom(RAIL);
        self.button(bar.cut_left(touch), back_button(back).unlabelled());
        self.buttons(bar.cut_right(touch * buttons.len() as i32), buttons.len(), buttons);
        bar
    }

    /// A bar with a title across the top of the screen. Returns the rest of the screen.
    pub(crate) fn page(&mut self, title: impl Text, back: A, buttons: &[Button<A>]) -> Rect {
        let mut area = self.env.viewport.bounds();
        let room = self.bar(&mut area, back, buttons);
        let title = title.shown(self.env.language);
        self.line(
            self.env.shortened(title, room.w - 6),
            room.shifted(5, 0),
            Align::Left,
            palette::GOLD,
        );
        self.transcript.retell_last(Voice::Title, title);
        area
    }
}
