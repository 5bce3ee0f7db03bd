//! The one place where a key or a gamepad's button is given the meaning that the player chose.

use super::App;
use crate::profile::Control;
use crate::ui::gamepad::GamepadState;
use crate::ui::{InputKind, Key};

impl App {
    pub(super) fn key_down(&mut self, key: Key) {
        match key.control() {
            Some(control) => self.control_down(control),
            None => self.press(key, InputKind::Keys),
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        match key.control() {
            Some(control) => self.control_up(control),
            None => self.release(key),
        }
    }

    pub(super) fn follow_gamepad(&mut self, state: GamepadState) {
        let (released, pressed) = self.gamepad.follow(state);
        // Unlike a keyboard, it is heard while another program has the focus.
        if self.context.has_focus {
            if state.buttons != 0 {
                self.context.env.input = InputKind::Gamepad;
            }
            released.into_iter().for_each(|button| self.control_up(button));
            pressed.into_iter().for_each(|button| self.control_down(button));
        }
    }

    fn control_down(&mut self, control: Control) {
        let input_kind = if control.is_button() { InputKind::Gamepad } else { InputKind::Keys };
        if self.scenes.last_mut().is_some_and(|top| top.capture(control, &mut self.context)) {
            self.begin_gesture(input_kind);
        } else if let Some(key) = self.context.env.meaning(control) {
            self.press(key, input_kind);
        }
    }

    fn control_up(&mut self, control: Control) {
        self.context.env.meaning(control).into_iter().for_each(|key| self.release(key));
    }
}
