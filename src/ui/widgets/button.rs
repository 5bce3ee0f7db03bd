//! Buttons: what one says and does, and how it is drawn in the room it gets.

use super::{ICON, Surface};
use crate::language::{Message, Phrase};
use crate::ui::canvas::Align;
use crate::ui::font::Face;
use crate::ui::geometry::{Point, Rect};
use crate::ui::input::Key;
use crate::ui::node::{ActionId, Node};
use crate::ui::palette::{self, Colour};
use crate::ui::text::LINE;
use crate::ui::{Env, Sprite, icon, sprite};

/// A node that has yet to be given its place.
#[derive(Clone)]
pub(crate) struct Button<A = ActionId> {
    action: A,
    pub(super) node: Node,
    pub(super) label: Message,
    pub(super) icon: Option<Sprite>,
    pub(super) shows_label: bool,
    swatch: Option<Colour>,
}

impl<A> Button<A> {
    pub(crate) fn new(action: A, label: impl Into<Message>) -> Self {
        Self {
            action,
            node: Node::default(),
            label: label.into(),
            icon: None,
            shows_label: true,
            swatch: None,
        }
    }

    pub(crate) fn icon(self, sprite: Sprite) -> Self {
        Self { icon: Some(sprite), ..self }
    }

    pub(crate) fn key(mut self, key: Key) -> Self {
        self.node.key = Some(key);
        self
    }

    pub(crate) fn letter(self, symbol: char) -> Self {
        self.key(Key::Symbol(symbol))
    }

    pub(crate) fn enabled(mut self, is_enabled: bool) -> Self {
        self.node.state.is_disabled = !is_enabled;
        self
    }

    /// Pressed again and again while a pointer or a key holds it.
    pub(crate) fn repeating(mut self) -> Self {
        self.node.repeats = true;
        self
    }

    /// Shown as the option in force.
    pub(crate) fn lit(self, is_lit: bool) -> Self {
        self.stressed(is_lit).switched(is_lit)
    }

    /// Lit to catch the eye, though it is no option.
    pub(crate) fn stressed(mut self, is_lit: bool) -> Self {
        self.node.state.is_lit = is_lit;
        self
    }

    /// On or off, for a button that shows this by itself.
    pub(crate) fn switched(mut self, is_on: bool) -> Self {
        self.node.state.is_on = Some(is_on);
        self
    }

    /// Has the keyboard's focus until the player moves it.
    pub(crate) fn first_choice(mut self, is_first_choice: bool) -> Self {
        self.node.state.is_first_choice = is_first_choice;
        self
    }

    /// The way on: lit, and focused at first.
    pub(crate) fn primary(self) -> Self {
        self.stressed(true).first_choice(true)
    }

    pub(crate) fn unlabelled(self) -> Self {
        Self { shows_label: false, ..self }
    }

    /// Its face is a patch of colour, with its icon in black or white.
    pub(crate) fn swatch(self, colour: Colour) -> Self {
        Self { swatch: Some(colour), ..self.unlabelled() }
    }

    pub(crate) fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Button<B> {
        let Self { action, node, label, icon, shows_label, swatch } = self;
        Button { action: wrap(action), node, label, icon, shows_label, swatch }
    }
}

impl Button {
    pub(super) fn ink(&self) -> Colour {
        if self.node.state.is_disabled { palette::ASH } else { palette::CREAM }
    }

    /// The richest arrangement that has room.
    fn arrangement(&self, place: Rect, env: &Env) -> Arrangement {
        let spare = place.w - 6 - Face::Text.width(&self.label.wording(env.language));
        match self.icon {
            _ if !self.shows_label => Arrangement::Icon,
            Some(_) if spare >= 0 && place.h >= ICON + LINE + 7 && spare < 4 * ICON => {
                Arrangement::Stacked
            }
            Some(_) if spare >= ICON + 6 => Arrangement::Beside,
            Some(_) if spare < 0 => Arrangement::Icon,
            _ => Arrangement::Label,
        }
    }
}

pub(crate) fn button<A>(action: A, label: Phrase, icon: Sprite) -> Button<A> {
    Button::new(action, label).icon(icon)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Arrangement {
    Icon,
    Label,
    Stacked,
    Beside,
}

impl Surface<'_> {
    pub(super) fn buttons(&mut self, area: Rect, columns: usize, buttons: &[Button]) {
        let placed = || area.grid(columns, buttons.len().div_ceil(columns.max(1))).zip(buttons);
        let arrangement =
            placed().map(|(place, button)| button.arrangement(place, &self.env)).min();
        for (place, button) in placed() {
            self.arranged_button(place, button, arrangement.unwrap_or(Arrangement::Icon));
        }
    }

    fn arranged_button(&mut self, place: Rect, button: &Button, arrangement: Arrangement) {
        if self.draft.is_some() && button.swatch.is_none() {
            return self.draft_button(place, button);
        }
        let mut face = self.blank_button(place, button);
        let label = button.label.wording(self.env.language);
        let icon_place = match arrangement {
            Arrangement::Icon | Arrangement::Label => face,
            Arrangement::Stacked => {
                face = face.centred(face.w, ICON + LINE);
                face.cut_top(ICON)
            }
            Arrangement::Beside => {
                face = face.centred(ICON + 4 + Face::Text.width(&label), face.h);
                face.cut_left(ICON + 4).shifted(-2, 0)
            }
        };
        if let Some(colour) = button.swatch {
            // The one in hand is larger and has a rim, since its colour hides that it is lit.
            let patch = if button.node.state.is_lit { face } else { face.inset(2, 2) };
            self.fill(
                patch.inset(-1, -1),
                if button.node.state.is_lit { palette::WHITE } else { palette::STONE },
            );
            self.fill(patch, colour);
            if button.node.state.is_lit {
                self.outline(patch, 1, palette::INK);
            }
        }
        if let Some(icon) = button.icon.filter(|_| arrangement != Arrangement::Label) {
            let tint = button
                .swatch
                .map_or(Colour::UNTINTED, Colour::contrasting)
                .with_alpha(if button.node.state.is_disabled { 70 } else { 255 });
            let Rect { w, h, .. } = icon.source();
            self.tinted(icon, icon_place.centred(w, h).corner(), tint);
        }
        if arrangement != Arrangement::Icon {
            self.line(label, face, Align::Centre, button.ink());
        }
        self.show_key(place, button);
    }

    /// Help has none to show, since its icon is its key.
    pub(super) fn key_name(&self, button: &Button) -> Option<String> {
        let cap = self.env.cap(button.node.key?);
        cap.filter(|cap| cap != "?" || button.icon != Some(icon::HELP))
    }

    pub(super) fn show_key(&mut self, place: Rect, button: &Button) {
        let Some(cap) = self.key_name(button) else { return };
        // In the bar at the top of the screen, the cap hangs over the rail, clear of the icon.
        let is_in_bar = place.y == 0 && !button.shows_label;
        let y = if is_in_bar { place.bottom() - 5 } else { (place.y - 1).max(0) };
        self.key_cap(&cap, Point::new(place.right(), y));
    }

    pub(super) fn look(&self, button: &Button) -> Sprite {
        match () {
            () if button.node.state.is_disabled => sprite::BUTTON_OFF,
            () if self.controls.is_down(button.action) => sprite::BUTTON_DOWN,
            () if button.node.state.is_lit => sprite::BUTTON_ON,
            () if self.is_hovered(button.action) => sprite::BUTTON_HOVER,
            () => sprite::BUTTON,
        }
    }

    pub(super) fn blank_button(&mut self, place: Rect, button: &Button) -> Rect {
        let (is_down, look) = (self.controls.is_down(button.action), self.look(button));
        self.frame(look, place.inset(1, 1));
        self.hotspot(place, button);
        place.inset(3, 3).shifted(0, if is_down || button.node.state.is_disabled { 0 } else { -1 })
    }

    pub(super) fn is_hovered(&self, action: ActionId) -> bool {
        self.controls.hover == Some(action) && !self.env.input.steer()
    }

    pub(super) fn hotspot(&mut self, place: Rect, button: &Button) {
        self.add_node(self.node(place, button));
    }

    pub(super) fn node(&self, place: Rect, button: &Button) -> Node {
        let label = button.label.wording(self.env.language);
        let mut node = Node { place, label, scrolls: self.is_scrolling, ..button.node.clone() };
        (node.action, node.state.is_in_menu) = (button.action, self.is_menu);
        node.after_passages = self.transcript.end();
        node
    }
}
