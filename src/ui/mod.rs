//! Drawing, text, widgets and input, with no window and no knowledge of any scene.

pub mod atlas;
mod camera;
pub mod canvas;
pub(crate) mod controls;
pub mod font;
pub mod gamepad;
pub mod geometry;
pub mod input;
mod keymap;
mod motion;
pub mod node;
pub mod outline;
pub mod palette;
mod scroll;
pub mod second_press;
pub mod sound;
mod spoken;
pub mod text;
mod tip;
mod transcript;
pub mod viewport;
mod widgets;

pub(crate) use atlas::sprite::icon;
pub use atlas::{Sprite, sprite};
pub(crate) use camera::{Camera, Lens, Sides};
pub(crate) use canvas::{Align, Canvas};
pub(crate) use font::Face;
pub(crate) use geometry::{Point, Rect, Zoom};
pub(crate) use input::{Contact, Device, Input, InputKind, Key, Pinch, REPEAT_EVERY_MS};
pub(crate) use motion::{MOVE_MS, Tween, arc, confetti, ease_out, flourish};
pub(crate) use node::TextField;
pub(crate) use palette::Colour;
pub(crate) use sound::{Sound, Tune, tune};
pub(crate) use spoken::Spoken;
pub(crate) use text::{LINE, Precision, clock, grouped, shortened, wrap};
pub(crate) use tip::Tip;
pub(crate) use transcript::Voice;
pub(crate) use viewport::Viewport;
pub(crate) use widgets::{
    Actions, Button, Grid, ICON, Nudge, Surface, Ui, back_button, bar_height, button, offstage,
    tally_width,
};

use crate::language::{Language, Phrase};
use crate::profile::Handling;

/// What a screen's buttons ask for.
pub(crate) trait Intent: Copy + PartialEq {}

impl<A: Copy + PartialEq> Intent for A {}

/// A phrase for each [`InputKind`].
pub(crate) type ByInput = [Phrase; 4];

/// What every drawing and every answer to input depends on.
#[derive(Clone, Copy)]
pub(crate) struct Env {
    pub(crate) viewport: Viewport,
    pub(crate) language: Language,
    pub(crate) input: InputKind,
    pub(crate) legends: input::Legends,
    pub(crate) handling: Handling,
    /// Milliseconds since the program began.
    pub(crate) now: u64,
    pub(crate) reduced_motion: bool,
}

impl Env {
    /// Before any input or setting.
    pub(crate) fn new(viewport: Viewport, language: Language) -> Self {
        let (input, (legends, handling)) = (InputKind::Keys, Default::default());
        Self { viewport, language, input, legends, handling, now: 0, reduced_motion: false }
    }

    /// When a key that goes down now would first repeat.
    pub(crate) fn first_repeat(&self) -> Option<u64> {
        self.handling.repeat_delay.ms().map(|ms| self.now + ms)
    }

    /// Cut to a width, unless it is going to be poured.
    pub(crate) fn shortened(&self, text: &str, width: i32) -> String {
        if self.viewport.pours() { text.to_owned() } else { shortened(text, width) }
    }

    /// Explains a control for whatever the player is using.
    pub(crate) fn explain(&self, phrases: ByInput) -> String {
        self.with_keys(phrases[self.input as usize])
    }
}
