//! Buttons that repeat while they are held.

use nazobako::app::Event;
use nazobako::puzzle::{Direction, Kind};
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::sound::Sound;

use crate::editor;
use crate::player::{FINGER, Player};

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
