//! What the loop needs from a system. The defaults suit one that needs nothing special.

use chrono::NaiveDate;
use macroquad::miniquad::{KeyCode, window};

use super::events::Dialect;
use super::keys;
use crate::app::{App, Event};
use crate::exchange::{Delivery, Request, RequestId};
use crate::language::Language;
use crate::ui::canvas::Canvas;

pub(in crate::platform) trait System {
    const DIALECT: Dialect;
    /// Whether it waits for events in [`Self::rest`], in place of miniquad's blocking loop.
    const RESTS_BY_ITSELF: bool = false;

    /// Called on the loop's thread, once there is a window.
    fn open() -> Self;

    /// Milliseconds since it was opened.
    fn now(&self) -> u64;

    fn today(&self) -> NaiveDate;

    /// `None` for one that the game does not speak.
    fn language(&self) -> Option<Language>;

    /// How many physical pixels make a CSS pixel.
    fn density(&self) -> f32;

    /// The physical pixels under a notch or a bar at the left, top, right and bottom.
    fn insets(&self) -> [i32; 4] {
        [0; 4]
    }

    fn is_worked_by_touch(&self) -> bool {
        false
    }

    /// The ranking server that the game came from.
    fn home_server(&self) -> Option<String> {
        None
    }

    /// False where quad-snd would not survive the attempt.
    fn may_open_sound(&self) -> bool {
        true
    }

    /// A hidden game is silent, and asks for no frames.
    fn is_hidden(&self) -> bool {
        false
    }

    /// True only where the system is sure of it, whatever miniquad has reported.
    fn still_has_focus(&self) -> bool {
        false
    }

    /// What a US keyboard has in the place of the key that miniquad reports.
    fn place_of(&self, code: KeyCode, _typed: Option<char>) -> Option<char> {
        keys::symbol_of(code)
    }

    /// What miniquad does not report. This is the first call of each frame.
    fn events(&mut self) -> Vec<Event>;

    fn deliveries(&mut self) -> Vec<Delivery>;

    fn ask(&mut self, id: RequestId, request: Request);

    /// Back was pressed on the title screen.
    fn leave(&mut self) {}

    /// Whether another copy has saved since the last call. Without this, regaining the focus is the cue.
    fn hears_of_saves(&mut self) -> bool {
        false
    }

    /// The saves now hold something that the player would miss.
    fn protect_saves(&mut self) {}

    /// Brings the system's own controls into line with a frame.
    fn reflect(&mut self, _app: &mut App, _canvas: &Canvas) {}

    fn request_frame(&mut self) {
        window::schedule_update();
    }

    /// Nothing is happening, and this frame will change nothing.
    fn rest(&mut self) {}

    /// The hidden game has saved and fallen silent.
    fn ready_to_sleep(&mut self) {}

    /// Ends a frame. Vertical sync usually sees to that.
    fn pace(&mut self) {}
}
