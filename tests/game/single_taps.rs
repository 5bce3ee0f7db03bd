//! A player who can only tap: no drag, no wheel and no second finger.

use nazobako::puzzle::{Kind, Level};
use nazobako::ui::geometry::Rect;
use nazobako::ui::input::InputKind;
use nazobako::ui::palette;
use nazobako::ui::viewport::Viewport;

use crate::library::{many_levels, paste};
use crate::player::{PATIENCE, Player};
use crate::sokoban::moves_and_pushes;
use crate::{editor, nonogram, sokoban_large};

fn place(player: &Player, key: &str) -> Rect {
    player.look().button(&player.phrase(key, &[])).unwrap().place
}

/// Unlike [`Player::press`], it never scrolls.
fn tap(player: &mut Player, key: &str) {
    let place = place(player, key);
    assert!(place.bottom() <= player.viewport().window().h, "{key} is out of sight");
    player.tap(place.centre());
}

fn with_scroll_buttons() -> Player {
    let mut player = Player::new(InputKind::Touch);
    player.resize(Viewport::new(360, 640, 1.0));
    for key in ["settings", "controls", "scroll_buttons_on", "back", "back"] {
        tap(&mut player, key);
    }
    player
}

fn tap_to_the_end(player: &mut Player, key: &str) {
    for _ in 0..PATIENCE {
        if player.look().button(&player.phrase(key, &[])).unwrap().state.is_disabled {
            return;
        }
        tap(player, key);
    }
    panic!("{key} never ends");
}

#[test]
fn a_page_scrolls_to_its_last_button_and_back() {
    let mut player = with_scroll_buttons();
    tap(&mut player, "settings");
    let top = place(&player, "anonymous");
    tap_to_the_end(&mut player, "scroll_down");
    assert!(place(&player, "credits").bottom() <= place(&player, "scroll_down").y);
    tap(&mut player, "credits");
    assert_eq!(player.screen_name(), "Credits");
    tap(&mut player, "back");
    tap_to_the_end(&mut player, "scroll_up");
    assert_eq!(place(&player, "anonymous"), top);
}

#[test]
fn a_long_pack_scrolls_to_its_last_level() {
    let mut player = with_scroll_buttons();
    paste(&mut player, &many_levels(100));
    tap_to_the_end(&mut player, "scroll_down");
    let screen = player.look();
    let last = screen.buttons().find(|button| button.label.ends_with(" 100")).unwrap();
    assert!(last.place.bottom() <= place(&player, "scroll_down").y);
}

/// Zooms in on something, and moves the view off it and back each way.
#[track_caller]
fn look_around(player: &mut Player, find: fn(&Player) -> Option<Rect>) {
    let small = find(player).unwrap();
    (0..2).for_each(|_| tap(player, "look_closer"));
    let large = find(player).unwrap();
    assert!(large.w > small.w, "{small:?} {large:?}");
    for (away, back, across) in [("look_right", "look_left", true), ("look_down", "look_up", false)]
    {
        tap(player, away);
        let has_moved = |it: Rect| if across { it.x < large.x } else { it.y < large.y };
        assert!(find(player).is_none_or(has_moved), "{away}");
        tap(player, back);
    }
    (0..2).for_each(|_| tap(player, "look_further"));
    assert!(find(player).unwrap().w < large.w);
}

fn tap_the_board(player: &mut Player) {
    let window = player.viewport().window();
    player.tap(window.centre().shifted(0, -window.h / 12));
    player.watch_until_still();
}

#[test]
fn a_warehouse_pans_with_no_move_made() {
    let mut player = with_scroll_buttons();
    player.relaunch_with(&[Level::Sokoban(sokoban_large::yard(60))]);
    for (away, back) in [("look_right", "look_left"), ("look_down", "look_up")] {
        for (key, sees_keeper) in [(away, false), (back, true)] {
            tap(&mut player, key);
            assert_eq!(!player.look().family("keeper_").is_empty(), sees_keeper, "{key}");
        }
    }
    assert_eq!(moves_and_pushes(&player), [0, 0]);
}

#[test]
fn a_nonogram_and_its_editor_zoom_and_pan() {
    let mut player = with_scroll_buttons();
    player.relaunch_with(&[Level::Nonogram(nonogram::slope(50))]);
    tap_the_board(&mut player);
    look_around(&mut player, |player| player.look().bounds("ink_cell"));

    player.relaunch();
    editor::open(&mut player, Kind::Nonogram);
    look_around(&mut player, |player| player.look().patches(palette::WHITE).next());
}
