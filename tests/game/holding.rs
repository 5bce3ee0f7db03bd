//! Buttons that repeat while they are held.

use nazobako::app::Event;
use nazobako::profile::Aid;
use nazobako::puzzle::{Direction, Kind, Level};
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::sound::Sound;

use crate::bindings::remember;
use crate::player::{FINGER, Player};
use crate::{editor, nonogram};

/// Long enough for two repeats, which every editor has room for.
const HOLD_MS: u64 = 560;

fn width(player: &Player) -> u32 {
    player.look().lines().iter().find_map(|line| line.split_once('×')?.0.parse().ok()).unwrap()
}

/// With the middle of a button.
fn sizing(input: InputKind, kind: Kind, key: &str) -> (Player, Point) {
    let mut player = Player::new(input);
    editor::open(&mut player, kind);
    player.press("size");
    player.wait(1_000);
    let at = player.look().button(&player.phrase(key, &[])).unwrap().place.centre();
    (player, at)
}

#[test]
fn size_repeats_under_a_pointer_or_a_key_and_is_one_undo_step() {
    for kind in Kind::ALL {
        for hand in 0..4 {
            let input = [InputKind::Mouse, InputKind::Touch, InputKind::Keys][hand.min(2)];
            let (mut player, at) = sizing(input, kind, "wider");
            let pointing =
                |device| [Phase::Down, Phase::Up].map(|it| Event::Pointer(device, it, at));
            let keying = |key| [Event::KeyDown(key), Event::KeyUp(key)];
            let [down, up] = [
                pointing(Device::Mouse),
                pointing(FINGER),
                keying(Key::Symbol('D')),
                keying(Key::Arrow(Direction::Right)),
            ][hand];
            let first = width(&player);
            player.frame(&[down]);
            player.watch(HOLD_MS);
            let held = width(&player);
            assert!(held >= first + 2, "{kind} {down:?}");
            player.frame(&[up]);
            player.watch(HOLD_MS);
            assert_eq!(width(&player), held, "{kind} {down:?}");

            if input.steer() {
                player.key(Key::Enter)
            } else {
                player.press("ok")
            }
            player.press("undo");
            assert_eq!(width(&player), first, "{kind} {down:?}");
        }
    }
}

#[test]
fn a_slow_tap_is_one_step_and_a_hold_waits_off_the_button_and_ends_at_the_limit() {
    let (mut player, at) = sizing(InputKind::Touch, Kind::Nonogram, "narrower");
    let touch = |player: &mut Player, phase, at, ms| {
        player.frame(&[Event::Pointer(FINGER, phase, at)]);
        player.watch(ms);
    };
    let first = width(&player);
    touch(&mut player, Phase::Down, at, 300);
    touch(&mut player, Phase::Up, at, 1_000);
    assert_eq!(width(&player), first - 1);

    touch(&mut player, Phase::Down, at, 0);
    touch(&mut player, Phase::Move, Point::new(0, 0), 1_000);
    assert_eq!(width(&player), first - 1);
    let sounds = player.listen(|player| touch(player, Phase::Move, at, 5_000));
    assert_eq!(width(&player), 3);
    assert_eq!(sounds.iter().filter(|&&sound| sound == Sound::Refuse).count(), 1);
    assert!(!player.wants_frame());
}

#[test]
fn losing_the_focus_ends_a_hold() {
    let (mut player, at) = sizing(InputKind::Mouse, Kind::Sokoban, "wider");
    let first = width(&player);
    player.frame(&[Event::Pointer(Device::Mouse, Phase::Down, at), Event::FocusLost]);
    player.watch(1_000);
    assert_eq!(width(&player), first);
}

#[test]
fn the_delay_governs_keys_and_buttons_alike_and_never_asks_for_no_frames() {
    for (presses, repeats) in [(3, true), (9, false)] {
        for hand in 0..3 {
            let mut player = Player::new(InputKind::Mouse);
            player.press_each(&["settings", "controls"]);
            (0..presses).for_each(|_| player.press("repeat_later"));
            player.expect_text(if repeats { "1.00 s" } else { "Never repeat" });
            player.relaunch();
            editor::open(&mut player, Kind::Sokoban);
            player.press("size");
            player.wait(1_000);
            let at = player.look().button(&player.phrase("wider", &[])).unwrap().place.centre();
            let downs = [
                Event::Pointer(Device::Mouse, Phase::Down, at),
                Event::KeyDown(Key::Symbol('D')),
                Event::KeyDown(Key::Arrow(Direction::Right)),
            ];
            player.frame(&[downs[hand]]);
            let first = width(&player);
            player.watch(960);
            assert_eq!(width(&player), first);
            player.watch(100);
            assert_eq!((width(&player) > first, player.wants_frame()), (repeats, repeats));
        }
    }
}

#[test]
fn the_delay_governs_the_cursor_pad() {
    let level = Level::Nonogram(nonogram::slope(10));
    let steps = [0, 9].map(|longer| {
        let mut player = Player::new(InputKind::Touch);
        player.remember(|it| it.change_settings(|all| all.aids.toggle(Aid::CursorPad)));
        remember(&mut player, |it| it.repeat_delay = it.repeat_delay.stepped(longer));
        player.relaunch_with(std::slice::from_ref(&level));
        player.press("pad_line");
        let at = player.look().button(&player.phrase("pad_right", &[])).unwrap().place.centre();
        let sounds = player.listen(|player| {
            player.frame(&[Event::Pointer(FINGER, Phase::Down, at)]);
            player.watch(HOLD_MS);
        });
        sounds.len()
    });
    assert_eq!(steps, [4, 1]);
}
