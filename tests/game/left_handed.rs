//! The layout for the left hand.

use std::slice;

use nazobako::profile::Aid;
use nazobako::puzzle::Level;
use nazobako::ui::input::InputKind;
use nazobako::ui::viewport::Viewport;

use crate::nonogram;
use crate::play::{one_of_each, win};
use crate::player::Player;

/// How far the middle of a button lies to the right of the window's.
fn offset(player: &Player, key: &str) -> i32 {
    let place = player.look().button(&player.phrase(key, &[])).unwrap().place;
    place.centre().x - player.viewport().window().centre().x
}

fn take_in(player: &mut Player, hand: &str, level: &Level) {
    player.relaunch();
    player.press_each(&["settings", hand]);
    player.relaunch_with(slice::from_ref(level));
}

#[test]
fn the_tools_and_the_sidebar_change_sides_and_each_board_is_won_in_its_new_place() {
    let mut player = Player::new(InputKind::Touch);
    player.resize(Viewport::new(844, 390, 1.0));
    for level in &one_of_each() {
        take_in(&mut player, "right_handed", level);
        let undo = offset(&player, "undo");
        assert!(undo > 0 && offset(&player, "back") < 0);
        take_in(&mut player, "left_handed", level);
        assert_eq!(offset(&player, "undo"), -undo);
        assert!(offset(&player, "back") > 0);
        win(&mut player, level);
        assert!(offset(&player, "again") < 0);
    }
}

#[test]
fn the_cursor_pad_changes_sides_either_way_up() {
    let (mut player, level) = (Player::new(InputKind::Touch), Level::Nonogram(nonogram::slope(20)));
    player.remember(|profile| profile.change_settings(|all| all.aids.toggle(Aid::CursorPad)));
    for (width, height) in [(360, 640), (844, 390)] {
        player.resize(Viewport::new(width, height, 1.0));
        let [right, left] = ["right_handed", "left_handed"].map(|hand| {
            take_in(&mut player, hand, &level);
            ["pad_mark", "pad_up"].map(|key| offset(&player, key))
        });
        assert_eq!(left.map(i32::signum), right.map(|it| -it.signum()), "{width}x{height}");
    }
}
