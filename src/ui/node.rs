//! A control, as a screen states it once. Hit-testing, focus, the system and tests all read these.

use super::{Face, Key, Rect};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Button,
    /// A key with no button, which takes the key from any button stated before.
    Shortcut,
    /// Where a system has a text input of its own, and with it a soft keyboard and input methods,
    /// it offers that in this place.
    Field(TextField),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    pub text: String,
    pub when_empty: &'static str,
    /// Otherwise it is a name.
    pub is_address: bool,
}

impl TextField {
    /// As much of its end as is narrower than `width`.
    pub(crate) fn tail(&self, width: i32) -> &str {
        let mut tails = self.text.char_indices().map(|(index, _)| &self.text[index..]);
        tails.find(|tail| Face::Text.width(tail) < width).unwrap_or_default()
    }
}

/// Stands for one of a screen's actions, so that the widgets are compiled once and not for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ActionId(pub(crate) usize);

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub role: Role,
    pub label: String,
    pub place: Rect,
    pub state: State,
    pub key: Option<Key>,
    /// Whether it lies in a part of the screen that scrolls.
    pub scrolls: bool,
    /// It is pressed again and again while it is held.
    pub(super) repeats: bool,
    pub(super) action: ActionId,
    /// How much of the transcript came before it.
    pub(super) after_passages: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub is_disabled: bool,
    /// It is the option in force, or the way on.
    pub is_lit: bool,
    /// Of an option or a switch.
    pub(super) is_on: Option<bool>,
    /// A board draws it, and answers a tap on it.
    pub(crate) is_boards: bool,
    /// Enter would press it.
    pub is_focused: bool,
    /// Arrows can reach it.
    pub(super) is_in_menu: bool,
    /// It has the focus until the player moves that.
    pub(super) is_first_choice: bool,
}

impl Node {
    pub(crate) fn takes_text(&self) -> bool {
        matches!(self.role, Role::Field(_))
    }
}
