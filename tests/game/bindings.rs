//! Keys and gamepad buttons that the player has reassigned.

use nazobako::app::Event;
use nazobako::profile::{Control, Handling, Profile};
use nazobako::puzzle::Direction::{Down, Right};
use nazobako::puzzle::Level;
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::input::{InputKind, Key};

use crate::player::Player;
use crate::sokoban::{hall, moves_and_pushes};

pub fn remember(player: &mut Player, change: impl FnOnce(&mut Handling)) {
    player.remember(|profile| profile.change_settings(|settings| change(&mut settings.handling)));
}

pub fn remember_keys(player: &mut Player, keys: &[(char, char)]) {
    remember(player, |handling| {
        for &(usual, key) in keys {
            handling.bindings.bind(Control::Key(usual), Control::Key(key));
        }
    });
}

/// Whatever the player's hands are.
pub fn strike(player: &mut Player, key: Key) {
    player.frame(&[Event::KeyDown(key), Event::KeyUp(key)]);
}

pub fn push_button(player: &mut Player, button: u8) {
    player.wait(1_000);
    let held = GamepadState { buttons: 1 << button, stick: [0; 2] };
    player.frame(&[held, GamepadState::default()].map(Event::Gamepad));
}

fn at_controls(input: InputKind) -> Player {
    let mut player = Player::new(input);
    player.press_each(&["settings", "controls"]);
    player
}

fn bound_to(player: &Player, usual: char) -> Control {
    player.saved().settings().handling.bindings.bound_to(Control::Key(usual))
}

fn open_hall(player: &mut Player) {
    player.relaunch_with(&[Level::Sokoban(hall())]);
}

fn moves(player: &Player) -> u32 {
    moves_and_pushes(player)[0]
}

#[test]
fn a_spare_key_takes_over_at_once_and_the_systems_shortcut_still_works() {
    let mut player = at_controls(InputKind::Keys);
    player.press_label("Undo: Z");
    player.key(Key::Symbol('['));
    assert_eq!(player.look().focused().unwrap().label, "Undo: [");

    open_hall(&mut player);
    [Right, Down].into_iter().for_each(|way| player.arrow(way));
    player.key(Key::Symbol('Z'));
    assert_eq!(moves(&player), 2);
    player.key(Key::Symbol('['));
    assert_eq!(moves(&player), 1);
    player.frame(&[Event::Shortcut(Key::Symbol('Z'))]);
    assert_eq!(moves(&player), 0);
}

#[test]
fn a_conflict_is_named_and_changes_nothing_until_the_player_swaps() {
    let mut player = at_controls(InputKind::Keys);
    for (answer, expected) in [("cancel", ['W', 'H']), ("swap_controls", ['H', 'W'])] {
        player.press_label("Move up: W");
        player.key(Key::Symbol('H'));
        player.expect_with("control_taken_about", &[&"H", &"Hint", &"W"]);
        player.press(answer);
        assert_eq!(['W', 'H'].map(|usual| bound_to(&player, usual)), expected.map(Control::Key));
    }
    player.press_each(&["reset_controls", "reset"]);
    assert_eq!(player.saved().settings().handling, Handling::default());
}

#[test]
fn the_keys_that_work_menus_cannot_be_taken() {
    let mut player = at_controls(InputKind::Keys);
    player.press_label("Hint: H");
    for key in [Key::Arrow(Down), Key::Tab, Key::Backspace, Key::Symbol('1')] {
        player.key(key);
        player.expect("press_key");
    }
    player.key(Key::Escape);
    assert!(!player.sees("press_key"));
    assert_eq!(player.saved().settings().handling, Handling::default());
}

#[test]
fn phrases_and_key_caps_name_the_new_keys() {
    let glyphs = |player: &Player| format!("{:?}", player.look().0.draws);
    let mut player = Player::new(InputKind::Keys);
    open_hall(&mut player);
    player.expect_text("Arrows or WASD move. Space points at a cell.");
    let usual = glyphs(&player);
    remember_keys(&mut player, &[('H', '[')]);
    open_hall(&mut player);
    assert!(glyphs(&player) != usual, "only a key cap names Hint's key here");

    remember_keys(&mut player, &[('W', 'I'), ('A', 'J'), ('S', 'K'), ('D', 'L'), (' ', '.')]);
    open_hall(&mut player);
    player.expect_text("Arrows or IJKL move. Full stop points at a cell.");
    player.key(Key::Symbol('L'));
    assert_eq!(moves(&player), 1);
    player.press_each(&["how_to_play", "next", "next", "next"]);
    player.expect_text("[: hint, and again for more");
    let told = player.outline().items;
    assert!(told.iter().any(|item| item.text.contains("Space describes the board")));
    player.press("lets_play");
    let told = player.outline().items;
    assert_eq!(told.iter().find(|item| item.text == "Hint").unwrap().key, "[");
}

#[test]
fn a_name_is_typed_as_it_is_spelt() {
    let mut player = Player::new(InputKind::Keys);
    remember_keys(&mut player, &[(' ', 'A'), ('W', 'D')]);
    player.press_each(&["settings", "anonymous"]);
    for (typed, key) in [('A', Key::Symbol('A')), (' ', Key::Space), ('d', Key::Symbol('D'))] {
        player.frame(&[Event::Text(typed), Event::KeyDown(key), Event::KeyUp(key)]);
    }
    player.press("ok");
    assert_eq!(player.saved().settings().name.as_deref(), Some("A d"));
}

#[test]
fn a_gamepad_alone_swaps_its_first_two_buttons_and_gives_undo_to_a_stick() {
    let (a, b, left_stick) = (0, 1, 10);
    let mut player = at_controls(InputKind::Gamepad);
    player.press_label("Undo: LB");
    push_button(&mut player, left_stick);
    player.press_label("Act: A");
    push_button(&mut player, b);
    player.expect_with("control_taken_about", &[&"B", &"Back", &"A"]);
    push_button(&mut player, a);
    assert!(player.look().button("Act: B").is_some());
    push_button(&mut player, a);
    assert_eq!(player.screen_name(), "Settings");

    open_hall(&mut player);
    player.arrow(Right);
    push_button(&mut player, left_stick);
    assert_eq!(moves(&player), 0);
    push_button(&mut player, b);
    player.expect_text("The D-pad points. B picks a crate or walks there.");
}

#[test]
fn two_copies_and_an_export_each_keep_their_bindings() {
    let mut one = at_controls(InputKind::Keys);
    let mut other = one.second_copy();
    other.press_each(&["settings", "controls"]);
    for (player, row, key) in [(&mut one, "Undo: Z", '['), (&mut other, "Redo: Y", ']')] {
        player.press_label(row);
        player.key(Key::Symbol(key));
    }
    assert_eq!(['Z', 'Y'].map(|usual| bound_to(&one, usual)), ['[', ']'].map(Control::Key));

    let (export, mut elsewhere) = (one.saved().export(), Profile::default());
    assert!(export.contains(r#""settings.json":{"version":3"#));
    assert!(elsewhere.export().contains(r#""settings.json":{"version":1"#));
    elsewhere.import(export.as_bytes()).unwrap();
    assert_eq!(elsewhere.settings().handling, one.saved().settings().handling);
}
