//! Stands in for the platform and the person: a clock, a store, ears, and one pair of hands.

mod navigation;
mod reading;

use nazobako::app::{App, Effect, Event, Launch};
use nazobako::catalog::Opening;
use nazobako::exchange::{Delivery, Reply, Request, RequestId};
use nazobako::format::{Collection, code};
use nazobako::language::Language;
use nazobako::profile::{MemoryStore, Profile, Saver};
use nazobako::puzzle::{Direction, Level};
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::outline::Outline;
use nazobako::ui::second_press::{DOUBLE_PRESS_MS, Press};
use nazobako::ui::sound::{Sound, Tune};
use nazobako::ui::viewport::Viewport;

use crate::screen::Screen;
pub use navigation::ways;

pub const ALL_INPUTS: [InputKind; 4] =
    [InputKind::Keys, InputKind::Mouse, InputKind::Touch, InputKind::Gamepad];
pub const FINGER: Device = Device::Finger(1);
const FRAME_MS: u64 = 16;
/// More steps than any search of a screen needs.
pub const PATIENCE: usize = 200;

pub struct Player {
    pub input: InputKind,
    /// The system's language, and the one that the player reads.
    pub language: Language,
    pub store: MemoryStore,
    /// What the game has asked of the system, oldest first.
    pub requests: Vec<Request>,
    /// Of the newest.
    pub last_request: RequestId,
    /// How many events have been sent, over all launches.
    pub events_sent: usize,
    app: App,
    saver: Saver<MemoryStore>,
    viewport: Viewport,
    now: u64,
    sounds: Vec<(Sound, f32)>,
}

impl Player {
    /// At the title screen of a first launch: on a phone for touch, and else on a desktop.
    pub fn new(input: InputKind) -> Self {
        let viewport = match input {
            InputKind::Touch => Viewport::new(1170, 2532, 3.0),
            _ => Viewport::new(1280, 720, 1.0),
        };
        Self::launch(input, Language::English, viewport, MemoryStore::default(), None)
    }

    /// Playing the first of some levels given on the command line.
    pub fn with_levels(input: InputKind, levels: &[Level]) -> Self {
        let mut player = Self::new(input);
        player.relaunch_with(levels);
        player
    }

    fn launch(
        input: InputKind,
        language: Language,
        viewport: Viewport,
        store: MemoryStore,
        opening: Option<Opening>,
    ) -> Self {
        let mut own_view = store.clone();
        let (profile, notices) = Profile::load(&mut own_view);
        let launch =
            Launch { viewport, seed: 7, system_language: language, language: None, opening };
        let (app, saver) = (App::new(launch, profile), Saver::new(own_view));
        let (requests, last_request, events_sent, sounds) = Default::default();
        let mut player = Self {
            input,
            language,
            store,
            requests,
            last_request,
            events_sent,
            app,
            saver,
            viewport,
            now: 0,
            sounds,
        };
        player.frame(&notices.into_iter().map(Event::Storage).collect::<Vec<_>>());
        player
    }

    /// Another copy of the game on the same saves, as in a second tab.
    pub fn second_copy(&self) -> Self {
        Self::launch(self.input, self.language, self.viewport, self.store.clone(), None)
    }

    /// Whether the game lets itself be closed.
    pub fn close(&mut self) -> bool {
        self.frame(&[Event::Closing]);
        self.saver.flush();
        !self.saver.is_behind() || !self.app.warn_of_unsaved_work()
    }

    /// Kills the game with no warning, and starts it again on what it had saved.
    pub fn relaunch(&mut self) {
        self.relaunch_with(&[]);
    }

    pub fn relaunch_with(&mut self, levels: &[Level]) {
        let levels = levels.iter().map(|level| Ok(level.clone().into())).collect();
        self.relaunch_on(Opening::new(
            None,
            Collection { title: None, author: None, levels, is_pack: false },
            0,
        ));
    }

    pub fn relaunch_on(&mut self, opening: Option<Opening>) {
        let Self { input, language, viewport, events_sent, .. } = *self;
        *self = Self::launch(input, language, viewport, self.store.clone(), opening);
        self.events_sent += events_sent;
    }

    /// Relaunches with a past that would take too long to play.
    pub fn remember(&mut self, change: impl FnOnce(&mut Profile)) {
        let mut profile = self.saved();
        change(&mut profile);
        for record in profile.take_changes() {
            assert_eq!(self.saver.save(record), []);
        }
        self.relaunch();
    }

    pub fn saved(&self) -> Profile {
        Profile::inspect(&self.store).0
    }

    /// The level of the game that was saved last.
    pub fn saved_level(&self) -> Level {
        code::read(self.saved().unfinished().first().expect("no game is saved")).unwrap()
    }

    /// One frame, in which no time passes.
    pub fn frame(&mut self, events: &[Event]) {
        self.events_sent += events.len();
        if events.contains(&Event::FocusGained) {
            self.saver.catch_up();
            self.take_in();
        }
        let mut notices = Vec::new();
        for effect in self.app.update(self.now, events) {
            match effect {
                Effect::Leave => panic!("only a phone's Back button leaves the game"),
                Effect::Play(sound, volume) => self.sounds.push((sound, volume)),
                Effect::Save(record) => notices.extend(self.saver.save(record)),
                Effect::Ask(id, request) => {
                    self.last_request = id;
                    self.requests.push(request);
                }
            }
        }
        self.take_in();
        for notice in notices {
            self.frame(&[Event::Storage(notice)]);
        }
    }

    fn take_in(&mut self) {
        self.saver.take_others_changes().into_iter().for_each(|changes| self.app.take_in(changes));
    }

    /// Nobody aims at what has just appeared without first looking at it.
    fn take_aim(&mut self, press: Press) {
        if self.app.is_stray(press) {
            self.wait(DOUBLE_PRESS_MS);
        }
    }

    /// Hands over what the system would, and waits for any import.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.hand_over(delivery);
        while self.screen_name() == "Importing" {
            self.frame(&[]);
        }
    }

    /// To a game that has slept for so long.
    pub fn hand_over_after(&mut self, ms: u64, delivery: Delivery) {
        self.now += ms;
        self.hand_over(delivery);
    }

    /// One frame that is so long in coming.
    pub fn frame_after(&mut self, ms: u64, events: &[Event]) {
        self.now += ms;
        self.frame(events);
    }

    /// Plays only one frame.
    pub fn hand_over(&mut self, delivery: Delivery) {
        self.app.receive(delivery);
        self.frame(&[]);
    }

    /// Answers the newest request.
    pub fn reply(&mut self, reply: Reply) {
        self.deliver(Delivery::Reply(self.last_request, reply));
    }

    pub fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.frame(&[]);
    }

    /// Lets time pass frame by frame, as it does while the game asks for frames.
    pub fn watch(&mut self, ms: u64) {
        (0..ms / FRAME_MS).for_each(|_| self.wait(FRAME_MS));
    }

    /// Watches until the game asks for no more frames.
    #[track_caller]
    pub fn watch_until_still(&mut self) {
        let deadline = self.now + 60_000;
        while self.wants_frame() {
            assert!(self.now < deadline, "never still: {:?}", self.look().lines());
            self.wait(FRAME_MS);
        }
    }

    pub fn wants_frame(&self) -> bool {
        self.app.wants_frame()
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.frame(&[Event::Resize(viewport)]);
    }

    pub fn look(&self) -> Screen {
        Screen(self.app.draw())
    }

    /// What a screen reader has, once it has caught up.
    pub fn outline(&mut self) -> Outline {
        let canvas = self.app.draw();
        self.app.outline(&canvas).clone()
    }

    pub fn screen_name(&self) -> &'static str {
        self.app.screen()
    }

    /// What a page would return to after a reload.
    pub fn level_code(&self) -> Option<&str> {
        self.app.level_code()
    }

    pub fn set_today(&mut self, today: chrono::NaiveDate) {
        self.app.set_today(today);
        self.frame(&[]);
    }

    pub fn music(&self) -> Option<(Tune, f32)> {
        self.app.music()
    }

    /// What is played during `action`, with the volumes.
    pub fn record(&mut self, action: impl FnOnce(&mut Self)) -> Vec<(Sound, f32)> {
        self.sounds.clear();
        action(self);
        std::mem::take(&mut self.sounds)
    }

    pub fn listen(&mut self, action: impl FnOnce(&mut Self)) -> Vec<Sound> {
        self.record(action).into_iter().map(|(sound, _)| sound).collect()
    }

    pub fn key(&mut self, key: Key) {
        let is_button_a = self.input == InputKind::Gamepad && key == Key::Enter;
        self.take_aim(Press::Key(if is_button_a { Key::Space } else { key }));
        let events = match self.input {
            InputKind::Keys => [Event::KeyDown(key), Event::KeyUp(key)],
            InputKind::Gamepad => {
                let pressed = GamepadState::pressing(key).expect("no button stands for this key");
                [pressed, GamepadState::default()].map(Event::Gamepad)
            }
            InputKind::Mouse | InputKind::Touch => panic!("this player has no keyboard"),
        };
        self.frame(&events);
    }

    pub fn arrow(&mut self, direction: Direction) {
        self.key(Key::Arrow(direction));
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame(&text.chars().map(Event::Text).collect::<Vec<_>>());
    }

    fn device(&self) -> Device {
        match self.input {
            InputKind::Mouse => Device::Mouse,
            InputKind::Touch => FINGER,
            InputKind::Keys | InputKind::Gamepad => panic!("this player cannot point"),
        }
    }

    /// A click or a tap.
    pub fn tap(&mut self, at: Point) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.drag_with(self.device(), from, to);
    }

    pub fn drag_with(&mut self, device: Device, from: Point, to: Point) {
        self.take_aim(Press::At(from));
        let hover = (device != FINGER).then_some((Phase::Move, from));
        let travel = (from != to).then_some((Phase::Move, to));
        let steps = [hover, Some((Phase::Down, from)), travel, Some((Phase::Up, to))];
        let events =
            steps.into_iter().flatten().map(|(phase, at)| Event::Pointer(device, phase, at));
        self.frame(&events.collect::<Vec<_>>());
    }
}
