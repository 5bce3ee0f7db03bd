//! The whole game with no window: events go in, effects and a canvas come out.

mod bindings;
mod deliveries;
mod narrator;

use std::collections::VecDeque;

use chrono::NaiveDate;
use rand::SeedableRng;

use crate::catalog::Opening;
use crate::exchange::{Delivery, Request, RequestId};
use crate::language::{Language, phrase};
use crate::profile::{Change, Notice, Profile};
use crate::puzzle::Rng;
use crate::scene::{AnyScreen, Context, Route, Scene, Toast, Transition, routes_to_opening};
use crate::ui::gamepad::{Gamepad, GamepadState};
use crate::ui::input::{Keyboard, Phase, Pointer};
use crate::ui::outline::Reach;
use crate::ui::palette::Contrast;
use crate::ui::second_press::{FirstPress, Press, Target};
use crate::ui::{
    Canvas, Device, Env, Input, InputKind, Key, Point, Sound, Tip, Tune, Viewport, tune,
};
use narrator::Narrator;

/// How far a tap may wander, in CSS pixels.
const TAP_SLOP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Resize(Viewport),
    /// Not sent again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// One of the system's, such as Ctrl+Z, which stands for this key whatever the bindings.
    Shortcut(Key),
    Text(char),
    /// The letter that is marked on the key at one of the places that steer.
    Legend {
        place: char,
        letter: char,
    },
    /// The system's shortcuts for the clipboard.
    Copy,
    Paste,
    /// In physical pixels.
    Pointer(Device, Phase, Point),
    /// Notches rightward and downward.
    Wheel(Point),
    /// Sent whenever it changes.
    Gamepad(GamepadState),
    /// From a screen reader, about the last [`App::outline`].
    Reach(Reach),
    /// A phone's or a browser's Back: Escape, except that it leaves from the title screen.
    Back,
    FocusLost,
    FocusGained,
    /// Something that storage has to tell the player.
    Storage(Notice),
    /// The program is about to end.
    Closing,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// With a volume from 0 to 1.
    Play(Sound, f32),
    Save(Change),
    Ask(RequestId, Request),
    /// Gives the screen back to the system.
    Leave,
}

/// How the game starts.
pub struct Launch {
    pub viewport: Viewport,
    pub seed: u64,
    pub system_language: Language,
    /// Overrides the saved language until the player picks one.
    pub language: Option<Language>,
    /// Levels to open straight away.
    pub opening: Option<Opening>,
}

pub struct App {
    /// The title screen, then all that was opened from it. The last is shown.
    scenes: Vec<Scene>,
    context: Context,
    /// As the system gave it, before the settings.
    window: Viewport,
    keyboard: Keyboard,
    gamepad: Gamepad,
    pointer: Pointer,
    /// How often the screen has changed.
    screens_opened: u64,
    first_press: Option<FirstPress>,
    deliveries: VecDeque<Delivery>,
    toast: Toast,
    narrator: Narrator,
    tip: Tip,
    system_language: Language,
    /// Time that the platform has counted and the game has not.
    skipped_ms: u64,
    is_leaving: bool,
}

impl App {
    pub fn new(launch: Launch, profile: Profile) -> Self {
        let env = Env::new(launch.viewport, launch.system_language);
        let mut app = Self {
            scenes: Vec::new(),
            context: Context::new(env, profile, Rng::seed_from_u64(launch.seed), launch.language),
            window: launch.viewport,
            keyboard: Keyboard::default(),
            gamepad: Gamepad::default(),
            pointer: Pointer::default(),
            screens_opened: 0,
            first_press: None,
            deliveries: VecDeque::new(),
            toast: Toast::default(),
            narrator: Narrator::default(),
            tip: Tip::Hidden,
            system_language: launch.system_language,
            skipped_ms: 0,
            is_leaving: false,
        };
        app.follow_settings();
        app.scenes.push(Scene::title(&app.context));
        let routes = launch.opening.map(|opening| routes_to_opening(opening, &mut app.context));
        app.scenes.extend(routes.into_iter().flatten().map(|it| Scene::open(it, &mut app.context)));
        app
    }

    /// Lets time pass until `now`, in milliseconds since the start, then answers the events.
    pub fn update(&mut self, now: u64, events: &[Event]) -> Vec<Effect> {
        // A lock screen or a sleep can come well after the player has gone, so the time since the
        // last frame is not counted as play.
        if events.iter().any(|event| matches!(event, Event::FocusLost)) {
            self.skipped_ms = now.saturating_sub(self.context.env.now);
        }
        self.context.env.now = now.saturating_sub(self.skipped_ms).max(self.context.env.now);
        self.tick();
        for &event in events {
            self.answer(event);
        }
        self.answer_deliveries();
        if let Some(key) = self.keyboard.due_repeat(self.context.env.now) {
            self.input(Input::Repeat(key));
        }
        self.tip.tick(&self.context.env);
        self.take_effects()
    }

    /// Tells the local date, which may change while the game runs.
    pub fn set_today(&mut self, today: NaiveDate) {
        self.context.today = today;
    }

    /// Shows the touch controls from the start. Otherwise they wait for the first touch.
    pub fn expect_touch(&mut self) {
        self.context.env.input = InputKind::Touch;
    }

    /// The page came from this ranking server, which stands in for an empty address.
    pub fn served_by(&mut self, server: String) {
        self.context.home_server = Some(server);
    }

    /// The player wants to close, and the store has refused some of their work. False if the
    /// warning is on show already.
    pub fn warn_of_unsaved_work(&mut self) -> bool {
        let is_news = !matches!(self.scenes.last(), Some(Scene::Unsaved(_)));
        if is_news {
            self.open(self.scenes.len(), [Route::Unsaved]);
        }
        is_news
    }

    /// Drops any gesture under way, and saves the game on show.
    fn interrupt(&mut self) {
        (self.keyboard, self.pointer) = Default::default();
        self.input(Input::Cancel);
        self.with_scene(AnyScreen::suspend);
    }

    pub fn draw(&self) -> Canvas {
        let env = &self.context.env;
        let mut canvas = Canvas::new(env.viewport);
        if self.context.profile.settings().high_contrast {
            canvas.contrast = Contrast::High;
        }
        canvas.backdrop();
        if let Some(scene) = self.scenes.last() {
            scene.draw(&mut canvas, &self.context);
        }
        self.tip.draw(&mut canvas, &|at| self.target(Press::At(at)).button, env);
        self.toast.draw(&mut canvas, env);
        canvas
    }

    /// One of [`crate::scene::SCREENS`].
    pub fn screen(&self) -> &'static str {
        self.scenes.last().map_or("", Scene::name)
    }

    /// Of the level on show, or of the one that the screen on show was opened from.
    pub fn level_code(&self) -> Option<&str> {
        self.scenes.iter().rev().find_map(|scene| scene.level_code())
    }

    /// How many screens lie over the title.
    pub fn depth(&self) -> usize {
        self.scenes.len() - 1
    }

    pub fn language(&self) -> Language {
        let Context { profile, language_override, .. } = &self.context;
        language_override.or(profile.settings().language).unwrap_or(self.system_language)
    }

    /// What should be playing, with a volume from 0 to 1. It carries on unheard without the focus.
    pub fn music(&self) -> Option<(Tune, f32)> {
        let percent = self.context.profile.settings().music_volume;
        let volume = if self.context.has_focus { f32::from(percent) / 100.0 } else { 0.0 };
        let tune = self.scenes.iter().rev().find_map(|scene| scene.tune());
        (percent > 0).then(|| (tune.unwrap_or(tune::TITLE), volume))
    }

    /// Whether the screen will change with no further event. If not, the loop may sleep.
    pub fn wants_frame(&self) -> bool {
        self.keyboard.is_repeating()
            || self.tip.is_awaited()
            || self.scenes.last().is_some_and(|scene| scene.is_busy(&self.context.env))
    }

    fn answer(&mut self, event: Event) {
        match event {
            Event::Resize(viewport) => self.window = viewport,
            Event::KeyDown(key) => self.key_down(key),
            Event::KeyUp(key) => self.key_up(key),
            Event::Shortcut(key) => {
                self.press(key, InputKind::Keys);
                self.release(key);
            }
            Event::Gamepad(state) => self.follow_gamepad(state),
            Event::Text(symbol) => self.input(Input::Text(symbol)),
            Event::Legend { place, letter } => self.context.env.legends.learn(place, letter),
            Event::Copy => self.input(Input::Copy),
            Event::Paste => self.context.ask(Request::Paste),
            Event::Pointer(device, phase, at) => self.point(device, phase, at),
            Event::Wheel(notches) => self.input(self.pointer.wheel(notches)),
            Event::Reach(reach) => self.reach(reach),
            Event::Back if self.depth() == 0 => self.is_leaving = true,
            // Not a key press, which would swap the touch controls for the keyboard's.
            Event::Back => self.input(Input::Key(Key::Escape)),
            Event::FocusLost | Event::Closing => {
                self.context.has_focus = false;
                self.interrupt();
            }
            Event::FocusGained => {
                self.context.has_focus = true;
                self.tick();
            }
            Event::Storage(notice) => self.context.notify(match notice {
                Notice::Restored => phrase::SAVE_RESTORED,
                Notice::Lost => phrase::SAVE_LOST,
                Notice::Newer => phrase::SAVE_NEWER,
                Notice::Unreadable => phrase::SAVE_UNREADABLE,
                Notice::CannotSave => phrase::SAVE_FAILED,
            }),
        }
        self.follow_settings();
        self.with_scene(|scene, cx| scene.settle(cx));
    }

    fn target(&self, press: Press) -> Target {
        let button = self.scenes.last().and_then(|scene| scene.target(press, &self.context));
        Target { screen: self.screens_opened, button }
    }

    /// Whether a press now would be the second half of a double one, meant for what has gone.
    pub fn is_stray(&self, press: Press) -> bool {
        let (env, target_of) = (&self.context.env, |press| self.target(press));
        self.first_press.is_some_and(|first| first.is_outrun_by(press, env, target_of))
    }

    fn note_first(&mut self, press: Option<Press>) {
        let time = self.context.env.now;
        self.first_press =
            press.map(|press| FirstPress { press, target: self.target(press), time });
    }

    fn press(&mut self, key: Key, input_kind: InputKind) {
        if self.is_stray(Press::Key(key)) {
            return;
        }
        self.note_first(key.acts().then_some(Press::Key(key)));
        self.keyboard.press(key, self.context.env.first_repeat());
        self.begin_gesture(input_kind);
        self.note_errand(key);
        self.input(Input::Key(key));
    }

    fn release(&mut self, key: Key) {
        self.keyboard.release(key);
        self.input(Input::KeyUp(key));
    }

    fn point(&mut self, device: Device, phase: Phase, at: Point) {
        let input_kind = if device.is_finger() { InputKind::Touch } else { InputKind::Mouse };
        match phase {
            Phase::Down if self.is_stray(Press::At(at)) => return,
            Phase::Down => self.begin_gesture(input_kind),
            _ => self.context.env.input = input_kind,
        }
        for input in self.pointer.track(device, phase, at, self.context.env.viewport.css(TAP_SLOP))
        {
            match input {
                Input::Press(_) => self.note_first(Some(Press::At(at))),
                // The wait for a second press starts as the first ends. A drag is no half of one.
                Input::Release(contact) => {
                    let time = self.context.env.now;
                    self.first_press = self
                        .first_press
                        .filter(|_| !contact.has_moved)
                        .map(|first| FirstPress { time, ..first });
                }
                _ => {}
            }
            self.input(input);
            if matches!(input, Input::Press(_)) && device.is_finger() {
                let button_at = |at| self.target(Press::At(at)).button;
                self.tip = Tip::touched(at, &self.draw(), &button_at, &self.context.env);
            }
        }
    }

    fn begin_gesture(&mut self, input_kind: InputKind) {
        self.context.env.input = input_kind;
        self.context.has_focus = true;
        self.toast.dismiss(&self.context.env);
    }

    fn input(&mut self, input: Input) {
        let Some(scene) = self.scenes.last_mut() else { return };
        let transition = scene.input(self.tip.follow(input), &mut self.context);
        self.follow(transition);
    }

    fn tick(&mut self) {
        let Some(scene) = self.scenes.last_mut() else { return };
        let transition = scene.tick(&mut self.context);
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        let count = self.scenes.len();
        let (kept, routes) = match transition {
            Transition::Stay => return,
            Transition::Open(route) => (count, vec![route]),
            Transition::Replace(route) => (count - 1, vec![route]),
            Transition::Afresh(routes) => (1, routes),
            Transition::Back => (count - 1, Vec::new()),
        };
        self.with_scene(AnyScreen::suspend);
        self.open(kept, routes);
    }

    /// Keeps so many scenes, and opens others on top of them.
    fn open(&mut self, kept: usize, routes: impl IntoIterator<Item = Route>) {
        (self.keyboard, self.tip) = Default::default();
        self.screens_opened += 1;
        // News of this frame has yet to be shown, so it outlasts this.
        self.toast.clear();
        self.follow_settings();
        self.scenes.truncate(kept);
        self.scenes.extend(routes.into_iter().map(|route| Scene::open(route, &mut self.context)));
        self.with_scene(|scene, cx| scene.reveal(cx));
        // The next frame may be long in coming, so the new screen's clock starts in this one.
        self.tick();
    }

    fn with_scene(&mut self, call: fn(&mut (dyn AnyScreen + 'static), &mut Context)) {
        if let Some(scene) = self.scenes.last_mut() {
            call(&mut **scene, &mut self.context);
        }
    }

    fn follow_settings(&mut self) {
        let Context { env, profile, .. } = &mut self.context;
        let settings = profile.settings();
        env.reduced_motion = settings.reduced_motion;
        env.viewport = self.window.with_text(settings.text_size).held_in(settings.left_handed);
        self.context.env.language = self.language();
        let handling = self.context.profile.settings().handling;
        // A key that is held would come up with another meaning, and so repeat for ever.
        if std::mem::replace(&mut self.context.env.handling, handling) != handling {
            self.keyboard = Keyboard::default();
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let Context { env, profile, sounds, requests, notices, .. } = &mut self.context;
        self.toast.show(notices.drain(..), env);
        let volume = f32::from(profile.settings().volume) / 100.0;
        sounds.dedup();
        let sounds =
            sounds.drain(..).filter(|_| volume > 0.0).map(|sound| Effect::Play(sound, volume));
        let saves = profile.take_changes().into_iter().map(Effect::Save);
        let leave = std::mem::take(&mut self.is_leaving).then_some(Effect::Leave);
        sounds
            .chain(saves)
            .chain(requests.drain(..).map(|(id, request)| Effect::Ask(id, request)))
            .chain(leave)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaves(app: &mut App, event: Event) -> bool {
        app.update(0, &[event]).iter().any(|effect| matches!(effect, Effect::Leave))
    }

    #[test]
    fn back_closes_one_screen_and_leaves_only_from_the_title() {
        let launch = Launch {
            viewport: Viewport::new(1080, 2400, 2.625),
            seed: 1,
            system_language: Language::English,
            language: None,
            opening: None,
        };
        let mut app = App::new(launch, Profile::default());
        assert!(!leaves(&mut app, Event::KeyDown(Key::Escape)));
        app.update(0, &[Event::KeyDown(Key::Enter), Event::KeyUp(Key::Enter)]);
        assert_eq!(app.scenes.len(), 2);

        app.context.env.input = InputKind::Touch;
        assert!(!leaves(&mut app, Event::Back));
        assert_eq!(app.scenes.len(), 1);
        assert!(matches!(app.context.env.input, InputKind::Touch));

        assert!(leaves(&mut app, Event::Back));
        assert!(!leaves(&mut app, Event::FocusGained));
    }
}
