//! Measures a screen at every size of window, at the largest text, and for every pair of hands.

use std::collections::BTreeSet;
use std::slice;

use nazobako::app::Event;
use nazobako::language::Language;
use nazobako::profile::TextSize;
use nazobako::puzzle::Level;
use nazobako::ui::canvas::{Draw, Label, Paint};
use nazobako::ui::font::Glyph;
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::viewport::Viewport;

use super::largest;
use crate::player::{FINGER, Player};
use crate::screen::{Screen, encloses};

/// Width, height and density.
const WINDOWS: [(i32, i32, i32); 6] =
    [(320, 480, 1), (360, 640, 1), (844, 390, 1), (1280, 720, 1), (1920, 1080, 1), (1170, 2532, 3)];
/// Of the interface in each of them.
const SCALES: [i32; 6] = [1, 2, 2, 3, 4, 5];
const LEAST_BUTTON_CSS_PIXELS: i32 = 44;

/// Events that show which hands are in use, and do nothing else.
const IDLE_GESTURES: [&[Event]; 4] = [
    // The right stick's click.
    &[
        Event::Gamepad(GamepadState { buttons: 1 << 11, stick: [0; 2] }),
        Event::Gamepad(GamepadState { buttons: 0, stick: [0; 2] }),
    ],
    &[Event::KeyDown(Key::Symbol('Q')), Event::KeyUp(Key::Symbol('Q'))],
    &[Event::Pointer(FINGER, Phase::Cancel, Point::new(0, 0))],
    &[Event::Pointer(Device::Mouse, Phase::Cancel, Point::new(0, 0))],
];

/// For a screen that is scrolled to its top, so that nothing lies hidden behind its header.
pub fn faults(screen: &Screen, window: Rect, density: i32) -> Vec<String> {
    let (Screen(canvas), mut faults) = (screen, Vec::new());
    let is_outside = |place: Rect, scrolls| {
        !encloses(Rect { h: if scrolls { i32::MAX } else { window.h }, ..window }, place)
    };
    let texts: Vec<_> = canvas.texts.iter().filter(|label| !label.text.is_empty()).collect();
    for (index, label) in texts.iter().enumerate() {
        let (text, place) = (&label.text, label.place);
        if is_outside(place, label.scrolls) {
            faults.push(format!("{text:?} leaves the window"));
        }
        for other in texts[..index].iter().filter(|other| other.place.overlap(place).is_some()) {
            faults.push(format!("{text:?} overlaps {:?}", other.text));
        }
        for button in screen.buttons() {
            if button.place.overlap(place).is_some_and(|shared| shared != place) {
                faults.push(format!("{text:?} straddles the button {:?}", button.label));
            }
        }
    }
    if canvas.draws.iter().any(|draw| matches!(draw.paint, Paint::Glyph(Glyph::MISSING))) {
        faults.push("a glyph is missing".to_owned());
    }
    for button in screen.buttons() {
        let (text, place) = (&button.label, button.place);
        if place.w.min(place.h) < LEAST_BUTTON_CSS_PIXELS * density {
            faults.push(format!("the button {text:?} is {}x{}", place.w, place.h));
        }
        if is_outside(place, button.scrolls) {
            faults.push(format!("the button {text:?} leaves the window"));
        }
    }
    faults
}

/// Gathers every fault on the way, so that one run reports them all.
pub struct Tour {
    pub player: Player,
    faults: BTreeSet<String>,
    screens: BTreeSet<&'static str>,
}

impl Tour {
    pub fn measure(&mut self, stop: &str) {
        self.measure_part(stop, |_| {});
    }

    /// For a screen that takes any key or button.
    pub fn measure_still(&mut self, stop: &str) {
        self.measure_after(&IDLE_GESTURES[2..], stop, |_| {});
    }

    pub fn measure_part(&mut self, stop: &str, narrow: impl Fn(&mut Screen)) {
        self.measure_after(&IDLE_GESTURES, stop, narrow);
    }

    fn measure_after(&mut self, gestures: &[&[Event]], stop: &str, narrow: impl Fn(&mut Screen)) {
        let Self { player, faults: found, screens } = self;
        screens.insert(player.screen_name());
        // It is come back to as it was left, which may be far down.
        if player.screen_name() == "Picker" {
            player.frame(&[Event::Wheel(Point::new(0, -1_000))]);
        }
        let unspoken = crate::spoken::faults(player);
        found.extend(unspoken.iter().map(|it| format!("{:?} {stop}: {it}", player.language)));
        let language = player.language;
        let faint = crate::contrast::faint_text(&player.look()).into_iter();
        found.extend(faint.map(|fault| format!("{language:?} {stop}: {fault}")));
        let home = player.viewport();
        for ((width, height, density), scale) in WINDOWS.into_iter().zip(SCALES) {
            let viewport = Viewport::new(width, height, density as f32);
            player.resize(viewport);
            for gesture in gestures {
                player.frame(gesture);
                let mut screen = player.look();
                narrow(&mut screen);
                let whereabouts = format!("{:?} {width}x{height} {stop}", player.language);
                let faults = faults(&screen, player.viewport().window(), density);
                found.extend(faults.iter().map(|fault| format!("{whereabouts}: {fault}")));
            }
            // Keys or a mouse have the most to show, since keys are then named.
            player.frame(gestures[1]);
            let mut ordinary = player.look();
            narrow(&mut ordinary);
            player.resize(viewport.with_text(TextSize::Largest));
            let faults = largest::faults(player, ordinary, (density, scale), &narrow);
            let whereabouts = format!("{:?} {width}x{height} largest {stop}", player.language);
            found.extend(faults.iter().map(|fault| format!("{whereabouts}: {fault}")));
            player.resize(viewport);
            player.frame(IDLE_GESTURES[3]);
        }
        player.resize(home);
    }

    /// Presses each button in turn, and measures where it leads.
    pub fn visit(&mut self, path: &[&str]) {
        for key in path {
            self.player.press(key);
            self.player.watch(100);
            self.measure(&format!("after {key}"));
        }
    }

    pub fn open(&mut self, level: &Level) {
        self.player.relaunch_with(slice::from_ref(level));
        self.measure(level.kind().name());
    }
}

/// Takes a route in each language. It must measure each of `screens`.
pub fn check(screens: &[&str], route: fn(&mut Tour)) {
    let mut faults = BTreeSet::new();
    for language in [Language::English, Language::Japanese] {
        let mut tour =
            Tour { player: Player::new(InputKind::Mouse), faults, screens: BTreeSet::new() };
        tour.player.language = language;
        tour.player.relaunch();
        route(&mut tour);
        assert!(screens.iter().all(|screen| tour.screens.contains(screen)), "{:?}", tour.screens);
        faults = tour.faults;
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn each_kind_of_fault_is_noticed() {
    let player = Player::new(InputKind::Mouse);
    let (mut screen, window) = (player.look(), player.viewport().window());
    let label =
        |text: &str, x| Label { text: text.into(), place: Rect::new(x, 0, 40, 44), scrolls: false };
    screen.0.texts = vec![label("a", -1), label("b", 30)];
    screen.0.nodes.truncate(1);
    (screen.0.nodes[0].label, screen.0.nodes[0].place) = ("c".into(), Rect::new(60, 0, 40, 44));
    let paint = Paint::Glyph(Glyph::MISSING);
    screen.0.draws.push(Draw { paint, ..screen.0.draws[0] });
    let expected = [
        r#""a" leaves the window"#,
        r#""b" overlaps "a""#,
        r#""b" straddles the button "c""#,
        "a glyph is missing",
        r#"the button "c" is 40x44"#,
    ];
    assert_eq!(faults(&screen, window, 1), expected);
}
