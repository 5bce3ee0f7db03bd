//! Showing moves one after another, with pausing, stepping and three speeds.

use super::{Board, SessionOf, Turn, show_change};
use crate::scene::prelude::*;
use crate::session::Step;

const FIRST_STEP_MS: u64 = 600;
const SPEEDS: [u64; 3] = [1, 3, 10];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Control {
    Toggle,
    StepBack,
    StepOn,
    ToStart,
    ToEnd,
    Speed,
}

/// Has a game and a board of its own, so that the player's wait untouched.
pub(crate) struct Replay<B: Board> {
    pub(crate) shown: SessionOf<B>,
    pub(crate) board: B,
    /// When the next step plays by itself. `None` while paused.
    next_step: Option<u64>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The line that counts the steps.
    caption: Phrase,
}

impl<B: Board> Replay<B> {
    pub(crate) fn new(shown: SessionOf<B>, caption: Phrase, env: &Env) -> Self {
        let board = B::new(shown.level());
        Self { shown, board, next_step: Some(env.now + FIRST_STEP_MS), speed: 0, caption }
    }

    pub(super) fn paused(self) -> Self {
        Self { next_step: None, ..self }
    }

    /// All that it shows, for a puzzle whose moves are exchanged as text.
    pub(super) fn copy_moves(&self, cx: &mut Context) {
        let Some(text) = B::MOVE_TEXT else { return };
        let moves =
            Vec::from_iter(self.shown.history().steps.iter().flat_map(Step::moves).copied());
        cx.ask(Request::Copy((text.write_moves)(self.shown.level(), &moves)));
    }

    pub(crate) fn control(&mut self, control: Control, cx: &mut Context) {
        let end = self.shown.history().steps.len();
        match control {
            Control::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Toggle if self.next_step.is_some() => self.next_step = None,
            Control::Toggle => {
                if !self.shown.can_redo() {
                    self.pause_after(cx, |shown| shown.seek(0));
                }
                self.run_on(&cx.env);
            }
            Control::StepBack => self.pause_after(cx, Session::undo),
            Control::StepOn => self.pause_after(cx, Session::redo),
            Control::ToStart => self.pause_after(cx, |shown| shown.seek(0)),
            Control::ToEnd => self.pause_after(cx, |shown| shown.seek(end)),
        }
    }

    /// Left and right step it, and other input may move the view.
    pub(crate) fn input(&mut self, input: Input, cx: &mut Context) {
        let direction = match input {
            Input::Key(key) | Input::Repeat(key) => key.direction(),
            _ => None,
        };
        match direction {
            Some(Direction::Left) if self.shown.can_undo() => self.control(Control::StepBack, cx),
            Some(Direction::Right) if self.shown.can_redo() => self.control(Control::StepOn, cx),
            _ => self.board.look(input, &Turn { game: &self.shown, cx }),
        }
    }

    /// Draws its caption and buttons, given what they ask of the screen that it is on.
    pub(crate) fn draw_controls<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        chrome: &Chrome,
        control: fn(Control) -> A,
        [close, copy]: [A; 2],
    ) {
        let row = |controls: [Button<_>; 3], last: Option<_>| {
            Vec::from_iter(controls.into_iter().map(|it| it.map(control)).chain(last))
        };
        let caption = self.caption(&ui.env);
        chrome.say(ui, caption, palette::SAND);
        let close = button(close, phrase::CLOSE, icon::CLOSE).key(Key::Escape);
        chrome.tools(ui, &row(self.tools(), Some(close)));
        if B::NEEDS.tray != Tray::None {
            let copy = button(copy, phrase::COPY_MOVES, icon::COPY).letter('C');
            chrome.tray(ui, &[], &row(self.tray(), B::MOVE_TEXT.is_some().then_some(copy)));
        }
    }

    pub(crate) fn tick(&mut self, cx: &mut Context) {
        if self.next_step.is_some_and(|due| due <= cx.env.now) {
            self.pause_after(cx, Session::redo);
            self.run_on(&cx.env);
        }
    }

    /// Stands at the same step as another replay, or at its own end if that comes first.
    pub(crate) fn keep_up(&mut self, played: usize, cx: &mut Context) {
        let played = played.min(self.shown.history().steps.len());
        self.next_step = None;
        if played != self.shown.history().played {
            self.pause_after(cx, |shown| shown.seek(played));
        }
    }

    pub(crate) fn is_busy(&self, env: &Env) -> bool {
        self.next_step.is_some() || self.board.is_busy(env)
    }

    fn caption(&self, env: &Env) -> String {
        let history = self.shown.history();
        env.language.fill(self.caption, &[&history.played, &history.steps.len()])
    }

    fn tools(&self) -> [Button<Control>; 3] {
        let (key, icon) = match self.next_step {
            Some(_) => (phrase::PAUSE, icon::PAUSE),
            None => (phrase::PLAY, icon::PLAY),
        };
        [
            button(Control::StepBack, phrase::STEP_BACK, icon::STEP_BACK)
                .letter('Z')
                .enabled(self.shown.can_undo()),
            button(Control::Toggle, key, icon).key(Key::Enter),
            button(Control::StepOn, phrase::STEP_ON, icon::STEP_ON)
                .letter('Y')
                .enabled(self.shown.can_redo()),
        ]
    }

    /// For the puzzles whose games are long.
    fn tray(&self) -> [Button<Control>; 3] {
        let speed = [icon::SPEED_1, icon::SPEED_2, icon::SPEED_3][self.speed];
        [
            button(Control::ToStart, phrase::TO_START, icon::TO_START)
                .letter('R')
                .enabled(self.shown.can_undo()),
            button(Control::Speed, phrase::SPEED, speed).letter('F'),
            button(Control::ToEnd, phrase::TO_END, icon::TO_END)
                .letter('E')
                .enabled(self.shown.can_redo()),
        ]
    }

    pub(super) fn pause_after(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut SessionOf<B>) -> bool,
    ) {
        self.next_step = None;
        show_change(&mut self.board, &mut self.shown, cx, change);
    }

    fn run_on(&mut self, env: &Env) {
        let wait = B::REPLAY_STEP_MS / SPEEDS[self.speed];
        self.next_step = self.shown.can_redo().then_some(env.now + wait);
    }
}
