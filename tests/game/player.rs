//! Stands in for the platform and the person: a clock, a store, ears, and one pair of hands.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use nazobako::app::{App, Effect, Event, Launch};
use nazobako::catalog::Opening;
use nazobako::exchange::{Delivery, Reply, Request, RequestId};
use nazobako::format::{Collection, code};
use nazobako::language::Language;
use nazobako::profile::{MemoryStore, Profile, Saver};
use nazobako::puzzle::{Direction, Kind, Level};
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::outline::Outline;
use nazobako::ui::second_press::{DOUBLE_PRESS_MS, Press};
use nazobako::ui::sound::{Sound, Tune};
use nazobako::ui::viewport::Viewport;

use crate::screen::Screen;

pub const ALL_INPUTS: [InputKind; 4] =
    [InputKind::Keys, InputKind::Mouse, InputKind::Touch, InputKind::Gamepad];
pub const FINGER: Device = Device::Finger(1);
const FRAME_MS: u64 = 16;
/// More steps than any search of a screen needs.
pub const PATIENCE: usize = 200;

static PHRASES: LazyLock<serde_json::Value> = LazyLock::new(|| {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/strings")).unwrap();
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    texts.flat_map(|text| serde_json::from_str::<serde_json::Map<_, _>>(&text).unwrap()).collect()
});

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

    /// The wording of a key of `assets/strings/`.
    pub fn phrase(&self, key: &str, values: &[&dyn Display]) -> String {
        let phrase =
            PHRASES[key][self.language.tag()].as_str().unwrap_or_else(|| panic!("no string {key}"));
        let piece = |(index, piece): (usize, &str)| match (piece, piece.parse::<usize>()) {
            _ if index % 2 == 0 => piece.to_owned(),
            (_, Ok(at)) => values.get(at).map_or(format!("{{{at}}}"), ToString::to_string),
            // The keys of a player who has reassigned none.
            ("Space", _) => self.phrase("space_key", &[]),
            _ => piece.to_owned(),
        };
        phrase.split(['{', '}']).enumerate().map(piece).collect()
    }

    pub fn sees(&self, key: &str) -> bool {
        self.look().reads(&self.phrase(key, &[]))
    }

    #[track_caller]
    pub fn expect(&self, key: &str) {
        self.expect_with(key, &[]);
    }

    #[track_caller]
    pub fn expect_with(&self, key: &str, values: &[&dyn Display]) {
        self.expect_text(&self.phrase(key, values));
    }

    #[track_caller]
    pub fn expect_text(&self, text: &str) {
        let screen = self.look();
        assert!(screen.reads(text), "{:?}: no {text:?} in {:?}", self.input, screen.lines());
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

    pub fn go_home(&mut self) {
        while self.screen_name() != "Title" {
            self.frame(&[Event::Back]);
        }
    }

    /// Opens a puzzle from the title screen.
    #[track_caller]
    pub fn enter(&mut self, kind: Kind) {
        self.press(kind.name());
    }

    /// Opens a level by its number, from its puzzle's list of packs.
    #[track_caller]
    pub fn open_level(&mut self, pack: &str, number: usize) {
        self.press_label(pack);
        let tile = format!("{pack} {number}");
        if self.look().button(&tile).is_some() {
            self.press_label(&tile);
        } else {
            self.go_to(number);
        }
    }

    /// Enters the number of a level of the pack on show.
    #[track_caller]
    pub fn go_to(&mut self, number: usize) {
        self.press("go_to");
        number.to_string().chars().for_each(|digit| self.press_label(&digit.to_string()));
        self.press("ok");
    }

    /// Chooses from the menu of the play screen.
    #[track_caller]
    pub fn choose(&mut self, key: &str) {
        let has_pause = self.look().button(&self.phrase("pause", &[])).is_some();
        self.press(if has_pause { "pause" } else { "menu" });
        self.press(key);
    }

    /// Presses the button that a key of `assets/strings/` names.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        let (label, screen) = (self.phrase(key, &[]), self.look());
        if self.input.steer()
            && screen.button(&label).is_some()
            && (!screen.has("focus") || ["go_to", "next_unsolved"].contains(&key))
        {
            let is_on_gamepad = |&key: &Key| GamepadState::pressing(key).is_some();
            match self.input {
                InputKind::Keys => return self.key(shortcut(key).expect("it has no shortcut")),
                _ => match shortcut(key).filter(is_on_gamepad) {
                    Some(key) => return self.key(key),
                    None => self.key(Key::Select),
                },
            }
        }
        self.press_label(&label);
    }

    #[track_caller]
    pub fn press_each(&mut self, keys: &[&str]) {
        for key in keys {
            self.press(key);
        }
    }

    #[track_caller]
    pub fn press_label(&mut self, label: &str) {
        let mut tries = HashMap::new();
        for _ in 0..PATIENCE {
            let screen = self.look();
            let Some(button) = screen.button(label) else {
                panic!("{:?}: no button {label:?} by {:?}", self.input, screen.lines());
            };
            let target = button.place.centre();
            if self.input.steer() {
                let focused = screen.focused().expect("the focus is out of sight");
                if focused.label == label {
                    return self.key(Key::Enter);
                }
                // Heads for the button, but tries the other ways before taking one twice.
                let tried = tries.entry(focused.label.clone()).or_insert(0);
                self.arrow(ways(focused.place.centre(), target)[*tried % 4]);
                *tried += 1;
            } else if screen.is_in_sight(button) {
                return self.tap(target);
            } else {
                self.scroll_toward(target);
            }
        }
        panic!("{:?} cannot reach {label:?}", self.input);
    }

    fn scroll_toward(&mut self, target: Point) {
        let window = self.viewport.window();
        let (middle, sign) = (window.centre(), (target.y - window.centre().y).signum());
        match self.input {
            InputKind::Touch => self.drag(middle, middle - Point::new(0, sign * window.h / 5)),
            _ => self.frame(&[Event::Wheel(Point::new(0, sign))]),
        }
    }
}

/// The four directions, starting with the one that leads most directly from one point to another.
pub fn ways(from: Point, to: Point) -> [Direction; 4] {
    let (Point { x, y }, mut ways) = (to - from, Direction::ALL);
    ways.sort_by_key(|way| -(way.offset().0 * x + way.offset().1 * y));
    ways
}

/// The key for a button beside a board, where the arrows belong to the board.
fn shortcut(key: &str) -> Option<Key> {
    Some(match key {
        "back" | "cancel" | "close" => Key::Escape,
        "next" | "done" | "stop" | "improve_watch" | "review_later" => Key::Enter,
        "undo" | "step_back" | "previous_saving" => Key::Symbol('Z'),
        "redo" | "step_on" | "next_saving" => Key::Symbol('Y'),
        "restart" | "reset" | "again" | "review_retry" => Key::Symbol('R'),
        "hint" | "where_to" | "push_it" | "keep_looking" | "improve_stop" => Key::Symbol('H'),
        "menu" | "pause" | "improve_moves" => Key::Symbol('M'),
        "next_unsolved" | "to_bookmark" | "snapshots" => Key::Symbol('N'),
        "give_up" | "go_to" => Key::Symbol('G'),
        "go_back" | "bookmark" | "review_better" => Key::Symbol('B'),
        "check" | "add_colour" | "improve_copy" => Key::Symbol('C'),
        "zoom" => Key::Symbol('E'),
        "undo_one_move" => Key::Symbol('X'),
        "sokoban_zoom_in" => Key::Symbol('+'),
        "sokoban_zoom_out" => Key::Symbol('-'),
        "size" => Key::Symbol('R'),
        "test_play" => Key::Symbol('T'),
        "save_level" => Key::Symbol('K'),
        "replay" | "improve_pushes" | "review_earlier" => Key::Symbol('P'),
        "forward" => Key::Symbol('F'),
        "review" => Key::Symbol('V'),
        "join" => Key::Symbol('J'),
        "improve" => Key::Symbol('I'),
        "how_to_play" => Key::Symbol('?'),
        _ => return None,
    })
}
