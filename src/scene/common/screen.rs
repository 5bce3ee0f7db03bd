//! What every screen provides, and the wrapper that works its buttons for it.

use super::Context;
use crate::language::Language;
use crate::profile::{Control, Profile};
use crate::scene::route::Transition;
use crate::ui::controls::{Controls, Layout, Outcome};
use crate::ui::node::ActionId;
use crate::ui::second_press::Press;
use crate::ui::{Actions, Canvas, Env, Input, Intent, Nudge, Sound, Spoken, Surface, Tune, Ui};

pub(crate) trait Screen {
    /// What its buttons ask for.
    type Action: Intent;

    /// It is laid out by a `Chrome`.
    const HAS_BOARD: bool = false;

    fn view(&self, ui: &mut Ui<Self::Action>, profile: &Profile);

    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Transition;

    /// For a button that only leads to another, further down the page.
    fn jump(&self, _action: Self::Action) -> Option<Self::Action> {
        None
    }

    /// Input that no button took.
    fn input(&mut self, _input: Input, _cx: &mut Context) {}

    /// Offers a key or a button as it was pressed, before the bindings give it a meaning.
    fn capture(&mut self, _control: Control, _cx: &mut Context) -> bool {
        false
    }

    /// Offers pasted text. What a screen does not take is opened as levels.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// The screen has come to the top, or another copy has changed the profile. Gives a button to
    /// bring into sight.
    fn reveal(&mut self, _cx: &Context) -> Option<Self::Action> {
        None
    }

    /// Called once a frame, before its input.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Asked after each tick, for a screen that leaves by itself.
    fn move_on(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The screen is being left or covered, or the window has lost focus.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Of the level that is being played, with any challenge after it.
    fn level_code(&self) -> Option<&str> {
        None
    }

    /// The board on show, for a screen reader.
    fn spoken(&self, _: Language) -> Option<Box<dyn Spoken + '_>> {
        None
    }

    /// Without one, that of the screen below goes on.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Whether it needs frames without input: for a clock, an animation or a solver.
    fn is_busy(&self, _env: &Env) -> bool {
        false
    }
}

/// A screen of any type, as the game drives it.
pub(crate) trait AnyScreen {
    fn draw(&self, canvas: &mut Canvas, cx: &Context);
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition;
    fn capture(&mut self, control: Control, cx: &mut Context) -> bool;
    fn paste(&mut self, text: &str, cx: &mut Context) -> bool;
    fn reveal(&mut self, cx: &Context);
    fn tick(&mut self, cx: &mut Context) -> Transition;
    /// Pulls a scrolled column back into range.
    fn settle(&mut self, cx: &Context);
    fn suspend(&mut self, cx: &mut Context);
    /// The button that a press would work.
    fn target(&self, press: Press, cx: &Context) -> Option<ActionId>;
    fn level_code(&self) -> Option<&str>;
    fn spoken(&self, language: Language) -> Option<Box<dyn Spoken + '_>>;
    fn tune(&self) -> Option<Tune>;
    fn is_busy(&self, env: &Env) -> bool;
}

pub(crate) struct WithControls<S: Screen> {
    pub(crate) screen: S,
    controls: Controls,
    actions: Actions<S::Action>,
    /// A button that has changed how the page is laid out, and is to stay in sight.
    anchor: Option<ActionId>,
}

impl<S: Screen> WithControls<S> {
    pub(crate) fn new(screen: S) -> Self {
        Self { screen, controls: Controls::default(), actions: Actions::new(), anchor: None }
    }

    fn view<'a>(&'a self, canvas: &'a mut Canvas, cx: &Context) -> Surface<'a> {
        let surface = Surface::new(cx.env, canvas, &self.controls);
        let mut ui = Ui { surface, actions: &self.actions };
        ui.begin_draft(S::HAS_BOARD);
        self.screen.view(&mut ui, &cx.profile);
        ui.pour();
        ui.surface
    }

    /// Laid out afresh for each input, since an earlier one of the same frame may have changed it.
    fn layout(&self, cx: &Context) -> Layout {
        self.view(&mut Canvas::unseen(cx.env.viewport), cx).into_layout()
    }

    fn nudge(&mut self, nudge: Nudge, cx: &mut Context) {
        let layout = self.layout(cx);
        if let Nudge::Page(pages) = nudge {
            self.controls.turn_pages(pages, &layout);
        }
        nudge.gesture(layout.board).into_iter().for_each(|input| self.screen.input(input, cx));
        cx.sound(Sound::Select);
    }

    /// Likewise, once the controls have followed any change in what is poured.
    fn turned_layout(&mut self, cx: &Context) -> Layout {
        let layout = self.layout(cx);
        if self.controls.turn_to(&layout) { self.layout(cx) } else { layout }
    }

    fn show(&mut self, action: ActionId, cx: &Context) {
        let layout = self.turned_layout(cx);
        self.controls.show(action, &layout);
    }

    fn press(&mut self, id: ActionId, cx: &mut Context) -> Transition {
        if let Some(nudge) = Nudge::of(id) {
            self.nudge(nudge, cx);
            return Transition::Stay;
        }
        let (sounds, action) = (cx.sounds.len(), self.actions.get(id));
        let lettering = |cx: &Context| {
            let settings = cx.profile.settings();
            (settings.text_size, settings.language.filter(|_| cx.env.viewport.pours()))
        };
        let before = lettering(cx);
        if let Some(target) = self.screen.jump(action) {
            self.show(self.actions.id(target), cx);
        }
        let transition = self.screen.act(action, cx);
        self.anchor = (lettering(cx) != before).then_some(id);
        match cx.sounds[sounds..] {
            [] => cx.sound(Sound::Confirm),
            [.., Sound::Refuse] => self.controls.stop_repeating(),
            _ => {}
        }
        transition
    }
}

impl<S: Screen> AnyScreen for WithControls<S> {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx).finish();
    }

    fn capture(&mut self, control: Control, cx: &mut Context) -> bool {
        self.screen.capture(control, cx)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.screen.paste(text, cx)
    }

    fn target(&self, press: Press, cx: &Context) -> Option<ActionId> {
        self.controls.target(press, &self.layout(cx), &cx.env)
    }

    fn level_code(&self) -> Option<&str> {
        self.screen.level_code()
    }

    fn spoken(&self, language: Language) -> Option<Box<dyn Spoken + '_>> {
        self.screen.spoken(language)
    }

    fn tune(&self) -> Option<Tune> {
        self.screen.tune()
    }

    fn reveal(&mut self, cx: &Context) {
        if let Some(action) = self.screen.reveal(cx) {
            self.show(self.actions.id(action), cx);
        }
        self.settle(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.controls.tick(&cx.env);
        self.screen.tick(cx);
        // A message may change by itself.
        if S::HAS_BOARD && self.controls.is_poured() {
            self.settle(cx);
        }
        if self.controls.is_holding()
            && let Some(action) = self.controls.due_repeat(&self.layout(cx), &cx.env)
        {
            return self.press(action, cx);
        }
        self.screen.move_on(cx)
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.controls.is_busy() || self.screen.is_busy(env)
    }

    fn settle(&mut self, cx: &Context) {
        self.anchor.take().into_iter().for_each(|anchor| self.show(anchor, cx));
        if self.controls.is_scrolled() || self.controls.is_covering() {
            let layout = self.turned_layout(cx);
            self.controls.settle(&layout);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.controls.let_go();
        self.screen.suspend(cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let layout = self.turned_layout(cx);
        match self.controls.handle(input, &layout, &cx.env) {
            Outcome::Pressed(action) => return self.press(action, cx),
            Outcome::Refused => cx.sound(Sound::Refuse),
            Outcome::FocusMoved => cx.sound(Sound::Select),
            Outcome::Absorbed => {}
            Outcome::Passed => self.screen.input(input, cx),
        }
        Transition::Stay
    }
}
