//! Scroll buttons, the delay before a repeat, and which key or button does what.

mod commands;

use crate::profile::{Control, Handling};
use crate::scene::prelude::*;
use commands::{usual_controls, work_of};

pub(crate) struct ControlSettings {
    shows_gamepad: bool,
    dialog: Option<Dialog>,
    /// Where the focus starts, and where it comes back to from a dialog.
    opener: Action,
}

/// Work is known by the control that it comes with.
#[derive(Clone, Copy)]
enum Dialog {
    Asking { usual: Control },
    Conflict { usual: Control, wanted: Control },
    Reset,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    ScrollButtons(bool),
    /// So many settings longer.
    Delay(isize),
    ShowGamepad(bool),
    Ask(Control),
    AskReset,
    Confirm,
    Cancel,
}

fn change(cx: &mut Context, change: impl FnOnce(&mut Handling)) {
    cx.profile.change_settings(|settings| change(&mut settings.handling));
}

fn delay(ui: &mut Ui<Action>, mut row: Rect) {
    let side = ui.touch();
    let step = |steps, name, icon| button(Action::Delay(steps), name, icon).unlabelled();
    ui.button(row.cut_left(side), step(-1, phrase::REPEAT_SOONER, icon::MINUS));
    ui.button(row.cut_right(side), step(1, phrase::REPEAT_LATER, icon::PLUS));
    let well = row.centred(row.w - 2, 18);
    ui.frame(sprite::WELL, well);
    let text = match ui.env.handling.repeat_delay.ms() {
        Some(ms) => {
            let seconds = format!("{}.{:02}", ms / 1_000, ms / 10 % 100);
            ui.env.language.fill(phrase::REPEAT_SECONDS, &[&seconds])
        }
        None => ui.say(phrase::REPEAT_NEVER).to_owned(),
    };
    ui.line(text, well, Align::Centre, palette::WHITE);
}

impl ControlSettings {
    pub(crate) fn new(env: &Env) -> Self {
        let opener = Action::ScrollButtons(env.handling.scroll_buttons);
        Self { shows_gamepad: env.input == InputKind::Gamepad, dialog: None, opener }
    }

    fn pair(
        &self,
        action: fn(bool) -> Action,
        names: [Phrase; 2],
        is: bool,
    ) -> [Button<Action>; 2] {
        [false, true].map(|it| {
            let option = Button::new(action(it), names[usize::from(it)]);
            option.lit(it == is).first_choice(action(it) == self.opener)
        })
    }

    /// Cuts a button with some work and its control, which is lit if that is not the usual one.
    fn binding(&self, ui: &mut Ui<Action>, column: &mut Rect, usual: Control) {
        let (env, action) = (ui.env, Action::Ask(usual));
        let bound = env.handling.bindings.bound_to(usual);
        let (work, name) = (work_of(usual, env.language), env.control_name(bound));
        let cap_width = (Face::Text.width(&name) + 8).max(18);
        let lines = wrap(Face::Text, &work, column.w - cap_width - 14).len() as i32;
        let place = column.cut_top((lines * LINE + 9).max(ui.touch()));
        let row = Button::new(action, format!("{work}: {name}")).stressed(bound != usual);
        let mut face = ui.blank_button(place, &row.first_choice(action == self.opener)).inset(2, 0);
        let cap = face.cut_right(cap_width).centred(cap_width, LINE + 2);
        ui.frame(sprite::TIP, cap);
        ui.line(name, cap, Align::Centre, palette::INK);
        face.cut_right(4);
        ui.paragraph(work, face, Align::Left, palette::CREAM);
    }

    fn draw_dialog(ui: &mut Ui<Action>, dialog: Dialog) {
        let (env, bindings) = (ui.env, ui.env.handling.bindings);
        let now = |usual| env.control_name(bindings.bound_to(usual));
        let confirm = |name, icon| Some(button(Action::Confirm, name, icon));
        let (title, note, confirm) = match dialog {
            Dialog::Asking { usual } => {
                let (title, note) = match usual.is_button() {
                    true => (phrase::PRESS_BUTTON, phrase::PRESS_BUTTON_ABOUT),
                    false => (phrase::PRESS_KEY, phrase::PRESS_KEY_ABOUT),
                };
                let work = work_of(usual, env.language);
                (title, env.language.fill(note, &[&work, &now(usual)]), None)
            }
            Dialog::Conflict { usual, wanted } => {
                let rival = work_of(bindings.standing_for(wanted), env.language);
                let values: [&dyn std::fmt::Display; 3] =
                    [&env.control_name(wanted), &rival, &now(usual)];
                let note = env.language.fill(phrase::CONTROL_TAKEN_ABOUT, &values);
                (phrase::CONTROL_TAKEN, note, confirm(phrase::SWAP_CONTROLS, icon::CHECK))
            }
            Dialog::Reset => {
                let note = ui.say(phrase::RESET_CONTROLS_ABOUT).to_owned();
                (phrase::RESET_CONTROLS, note, confirm(phrase::RESET, icon::RESTART))
            }
        };
        let cancel = button(Action::Cancel, phrase::CANCEL, icon::CLOSE).key(Key::Escape);
        chrome::menu(ui, title, Some(&note), &Vec::from_iter(confirm.into_iter().chain([cancel])));
    }

    fn confirm(&mut self, cx: &mut Context) {
        match self.dialog.take() {
            Some(Dialog::Conflict { usual, wanted }) => {
                change(cx, |handling| handling.bindings.bind(usual, wanted));
            }
            Some(Dialog::Reset) => change(cx, |handling| {
                let shown = Control::all().filter(|it| it.is_button() == self.shows_gamepad);
                shown.for_each(|usual| handling.bindings.bind(usual, usual));
            }),
            Some(Dialog::Asking { .. }) | None => {}
        }
    }
}

impl Screen for ControlSettings {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let area = ui.page(phrase::CONTROLS, Action::Back, &[]).at_most_wide(330);
        ui.scrolling(area, |ui, column| {
            // First, since whoever needs them cannot scroll to them.
            let row = setting_row(ui, column, icon::SLIDE, phrase::SCROLL_BUTTONS);
            let names = [phrase::SCROLL_BUTTONS_OFF, phrase::SCROLL_BUTTONS_ON];
            let options = self.pair(Action::ScrollButtons, names, ui.env.handling.scroll_buttons);
            ui.buttons(row, 2, &options);
            let row = setting_row(ui, column, icon::CLOCK, phrase::REPEAT_DELAY);
            delay(ui, row);

            column.cut_top(6);
            let (row, names) = (column.cut_top(ui.touch()), [phrase::KEYBOARD, phrase::GAMEPAD]);
            ui.buttons(row, 2, &self.pair(Action::ShowGamepad, names, self.shows_gamepad));
            column.cut_top(3);
            let about =
                if self.shows_gamepad { phrase::GAMEPAD_ABOUT } else { phrase::KEYBOARD_ABOUT };
            prose(ui, column, about, palette::SAND);
            let reset = button(Action::AskReset, phrase::RESET_CONTROLS, icon::RESTART);
            ui.button(
                column.cut_top(ui.touch()),
                reset.first_choice(self.opener == Action::AskReset),
            );
            column.cut_top(3);
            for usual in usual_controls(self.shows_gamepad) {
                self.binding(ui, column, usual);
            }
        });
        self.dialog.into_iter().for_each(|dialog| Self::draw_dialog(ui, dialog));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::ScrollButtons(is_on) => change(cx, |it| it.scroll_buttons = is_on),
            Action::Delay(steps) => {
                change(cx, |it| it.repeat_delay = it.repeat_delay.stepped(steps))
            }
            Action::ShowGamepad(is_shown) => self.shows_gamepad = is_shown,
            Action::Ask(usual) => {
                (self.dialog, self.opener) = (Some(Dialog::Asking { usual }), action)
            }
            Action::AskReset => (self.dialog, self.opener) = (Some(Dialog::Reset), action),
            Action::Confirm => self.confirm(cx),
            Action::Cancel => self.dialog = None,
        }
        Transition::Stay
    }

    fn capture(&mut self, wanted: Control, cx: &mut Context) -> bool {
        let Some(Dialog::Asking { usual }) = self.dialog else { return false };
        if !usual.can_swap_with(wanted) {
            return false;
        }
        let rival = cx.env.handling.bindings.standing_for(wanted);
        self.dialog = Some(Dialog::Conflict { usual, wanted });
        if rival == usual || work_of(rival, cx.env.language).is_empty() {
            self.confirm(cx);
        }
        cx.sound(if self.dialog.is_some() { Sound::Hint } else { Sound::Confirm });
        true
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let (Input::Key(_), Some(Dialog::Asking { .. })) = (input, self.dialog) {
            cx.sound(Sound::Refuse);
        }
    }
}
