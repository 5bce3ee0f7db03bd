//! The names of buttons that have no words on them.

use nazobako::app::Event;
use nazobako::puzzle::Direction::{Right, Up};
use nazobako::puzzle::Level;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};

use crate::bindings::{remember, remember_keys};
use crate::player::{FINGER, Player};
use crate::sokoban::{hall, moves_and_pushes, open_hall, walk};

fn tip(player: &Player) -> String {
    player.look().0.tip.map(|tip| tip.text).unwrap_or_default()
}

fn middle(player: &Player, key: &str) -> Point {
    player.look().button(&player.phrase(key, &[])).unwrap().place.centre()
}

fn hover(player: &mut Player, key: &str) {
    player.frame(&[Event::Pointer(Device::Mouse, Phase::Move, middle(player, key))]);
}

/// Gives the tip as it was before the finger lifted.
fn hold(player: &mut Player, key: &str, ms: u64) -> String {
    let at = middle(player, key);
    player.wait(1_000);
    player.frame(&[Event::Pointer(FINGER, Phase::Down, at)]);
    player.watch(ms);
    let shown = tip(player);
    player.frame(&[Event::Pointer(FINGER, Phase::Up, at)]);
    shown
}

#[test]
fn the_mouse_brings_up_the_name_and_the_bound_key_and_asks_for_no_frame() {
    let mut player = Player::new(InputKind::Mouse);
    remember_keys(&mut player, &[('M', 'P')]);
    player.relaunch_with(&[Level::Sokoban(hall())]);
    player.watch_until_still();
    hover(&mut player, "menu");
    assert_eq!(tip(&player), "Menu (P)");
    assert!(!player.wants_frame());
    hover(&mut player, "hint");
    assert_eq!(tip(&player), "");
}

#[test]
fn the_focus_brings_it_up_for_keys_and_a_gamepad() {
    let mut player = Player::new(InputKind::Keys);
    player.press("settings");
    player.arrow(Up);
    assert_eq!(tip(&player), "Controls");

    let mut player = open_hall(InputKind::Gamepad);
    player.key(Key::Select);
    assert_eq!(tip(&player), "Back (B)");
}

#[test]
fn a_long_press_names_a_button_and_does_not_press_it() {
    let mut player = open_hall(InputKind::Touch);
    walk(&mut player, &[Right, Right]);
    let named = format!("{} (X)", player.phrase("undo_one_move", &[]));
    assert_eq!(hold(&mut player, "undo_one_move", 600), named);
    assert_eq!((tip(&player), moves_and_pushes(&player)[0]), (named, 2));
    assert_eq!(hold(&mut player, "undo_one_move", 400), "");
    assert_eq!((tip(&player), moves_and_pushes(&player)[0]), (String::new(), 1));
    // It has words.
    hold(&mut player, "undo", 3_000);
    assert_eq!(moves_and_pushes(&player)[0], 0);
}

#[test]
fn a_resting_finger_needs_frames_only_until_the_name_shows() {
    let mut player = Player::new(InputKind::Touch);
    player.press("settings");
    player.wait(1_000);
    player.frame(&[Event::Pointer(FINGER, Phase::Down, middle(&player, "controls"))]);
    assert!(player.wants_frame());
    player.watch_until_still();
    assert_eq!(tip(&player), "Controls");
}

#[test]
fn neither_a_slow_frame_nor_a_slow_hand_turns_a_tap_into_a_long_press() {
    let mut player = Player::new(InputKind::Touch);
    remember(&mut player, |it| it.repeat_delay = it.repeat_delay.stepped(3));
    player.press("settings");
    hold(&mut player, "controls", 900);
    assert_eq!(player.screen_name(), "Controls");

    let at = middle(&player, "back");
    player.frame(&[Event::Pointer(FINGER, Phase::Down, at)]);
    player.frame_after(5_000, &[Event::Pointer(FINGER, Phase::Up, at)]);
    assert_eq!(player.screen_name(), "Settings");
}

#[test]
fn a_button_that_repeats_is_named_while_it_works() {
    let mut player = Player::new(InputKind::Touch);
    remember(&mut player, |it| it.scroll_buttons = true);
    player.press_each(&["settings", "controls"]);
    let before = middle(&player, "keyboard");
    assert_eq!(hold(&mut player, "scroll_down", 600), "Scroll down");
    assert!(middle(&player, "keyboard").y < before.y - player.viewport().window().h);
}
