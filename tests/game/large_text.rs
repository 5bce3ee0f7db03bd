//! Playing with large text. That every screen fits it is shown in `layout/`.

use std::collections::BTreeSet;
use std::slice;

use nazobako::app::Event;
use nazobako::catalog::shipped::packs;
use nazobako::language::Language;
use nazobako::profile::TextSize;
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::{Direction, Kind, Level};
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::viewport::Viewport;

use crate::library::{many_levels, paste};
use crate::play::{board, one_of_each, win};
use crate::player::{ALL_INPUTS, PATIENCE, Player};
use crate::screen::encloses;
use crate::sokoban;

const PHONES: [(i32, i32); 2] = [(360, 640), (844, 390)];
/// Across a row of up to four buttons, from any of them.
const SIDEWAYS: [Direction; 6] = [Left, Left, Left, Right, Right, Right];

fn with_largest_text(input: InputKind, (width, height): (i32, i32)) -> Player {
    let mut player = Player::new(input);
    player.resize(Viewport::new(width, height, 1.0));
    player.remember(|profile| {
        profile.change_settings(|all| {
            (all.text_size, all.rules_seen) = (TextSize::Largest, Kind::ALL.into());
        });
    });
    player
}

fn place_of(player: &Player, key: &str) -> Rect {
    player.look().button(&player.phrase(key, &[])).unwrap().place
}

fn line_height(player: &Player) -> i32 {
    player.look().0.texts[0].place.h
}

#[test]
fn the_setting_enlarges_the_text_stays_in_sight_and_is_kept() {
    for (width, height, heights) in [(360, 640, [36, 48, 24]), (1920, 1080, [72, 96, 48])] {
        let mut player = Player::new(InputKind::Mouse);
        player.resize(Viewport::new(width, height, 1.0));
        for (size, expected) in ["text_large", "text_largest", "text_normal"].iter().zip(heights) {
            player.press_each(&["settings", size]);
            assert!(encloses(player.viewport().window(), place_of(&player, size)));
            player.relaunch();
            assert_eq!(line_height(&player), expected, "{size} at {width}x{height}");
        }
    }
}

#[test]
fn each_puzzle_is_won_with_each_pair_of_hands() {
    for (input, window) in ALL_INPUTS.into_iter().flat_map(|it| PHONES.map(|size| (it, size))) {
        let mut player = with_largest_text(input, window);
        for level in one_of_each().iter().filter(|level| level.kind() != Kind::Sokoban) {
            player.relaunch_with(slice::from_ref(level));
            win(&mut player, level);
            place_of(&player, "again");
        }
        player.relaunch_with(&[Level::Sokoban(sokoban::hall())]);
        sokoban::walk(&mut player, &[Right; 3]);
        place_of(&player, "again");
    }
}

#[test]
fn arrows_bring_every_button_of_a_page_into_sight() {
    let paths: [&[&str]; 4] = [&[], &["settings"], &["settings", "aids"], &["stamp"]];
    for (input, window) in [InputKind::Keys, InputKind::Gamepad].into_iter().zip(PHONES) {
        for path in paths {
            let mut player = with_largest_text(InputKind::Mouse, window);
            player.press_each(path);
            player.input = input;
            let screen = player.look();
            let enabled = screen.buttons().filter(|it| !it.state.is_disabled);
            let mut awaited = BTreeSet::from_iter(enabled.map(|it| it.label.clone()));
            let mut step = |way| {
                player.arrow(way);
                let screen = player.look();
                let focused = screen.buttons().find(|it| it.state.is_focused);
                let is_news =
                    focused.is_some_and(|it| screen.has("focus") && awaited.remove(&it.label));
                (is_news, awaited.is_empty())
            };
            let ways = [Up; 8].into_iter().chain([Down; PATIENCE]);
            for way in ways {
                match step(way) {
                    (_, true) => break,
                    (true, _) => SIDEWAYS.into_iter().for_each(|way| _ = step(way)),
                    _ => {}
                }
            }
            assert!(awaited.is_empty(), "{input:?} {path:?}: {awaited:?}");
        }
    }
}

#[test]
fn the_pane_scrolls_apart_from_the_board_and_returns_to_each_new_message() {
    let level = Level::Sokoban(sokoban::hall());
    let mut player = with_largest_text(InputKind::Touch, PHONES[0]);
    player.relaunch_with(slice::from_ref(&level));
    let first_line =
        |player: &Player| player.look().0.texts.iter().find(|label| label.scrolls).unwrap().place;
    let (top, position) = (first_line(&player), board(&player, &level));
    let from = top.centre().shifted(0, 100);
    player.drag(from, top.centre());
    assert_eq!(first_line(&player).y, top.y - 100);
    assert_eq!(board(&player, &level), position);
    player.press("hint");
    player.watch_until_still();
    assert_eq!(first_line(&player).y, top.y);
}

#[test]
fn a_gamepad_reads_a_long_lesson_to_its_end_without_making_a_move() {
    let pack = &packs(Kind::Nonogram)[0];
    let lessons = pack.entries.iter().zip(&pack.notes);
    let (entry, _) =
        lessons.max_by_key(|(_, notes)| notes.lesson(Language::English).map(str::len)).unwrap();
    for window in PHONES {
        let mut player = with_largest_text(InputKind::Gamepad, window);
        player.relaunch_with(slice::from_ref(&entry.level));
        let out_of_sight = |player: &Player| {
            let (screen, window) = (player.look(), player.viewport().window());
            let hidden = screen.0.texts.iter().filter(|it| !screen.is_whole(it, window));
            BTreeSet::from_iter(hidden.map(|it| it.text.clone()))
        };
        let mut unread = out_of_sight(&player);
        assert!(!unread.is_empty(), "all of it fits {window:?}");
        player.key(Key::Select);
        for way in [[Down; 30], [Up; 30]].concat() {
            player.arrow(way);
            unread = &unread & &out_of_sight(&player);
        }
        assert!(unread.is_empty(), "{window:?}: {unread:?}");
        assert!(player.saved().unfinished().is_empty());
    }
}

#[test]
fn a_long_pack_is_scrolled_to_its_end_and_found_there_after_a_dialog() {
    let mut player = with_largest_text(InputKind::Mouse, PHONES[0]);
    paste(&mut player, &many_levels(3_000));
    player.frame(&[Event::Wheel(Point::new(0, 100_000))]);
    let last = |player: &Player| {
        let screen = player.look();
        assert!(screen.buttons().count() < 30);
        screen.buttons().find(|it| it.label.ends_with(" 3000")).unwrap().place
    };
    let place = last(&player);
    assert!(encloses(player.viewport().window(), place));
    player.press("menu");
    assert!(player.look().0.texts[0].place.y > 0);
    player.frame(&[Event::KeyDown(Key::Escape), Event::KeyUp(Key::Escape)]);
    assert_eq!(last(&player), place);
    player.tap(place.centre());
    assert_eq!(player.screen_name(), "Sokoban");
}

#[test]
fn an_icon_beside_a_board_gives_its_name_in_large_text() {
    for window in PHONES {
        let mut player = with_largest_text(InputKind::Mouse, window);
        player.relaunch_with(&[Level::Sokoban(sokoban::hall())]);
        let at = place_of(&player, "hint").centre();
        player.frame(&[Event::Pointer(Device::Mouse, Phase::Move, at)]);
        let tip = player.look().0.tip.unwrap();
        assert_eq!(tip.text, "Hint (H)");
        assert!(tip.place.h > line_height(&player) && line_height(&player) == 48);
        assert!(encloses(player.viewport().window(), tip.place));
    }
}

#[test]
fn a_screen_reader_is_told_the_same_of_each_button() {
    let told = |size| {
        let mut player = Player::new(InputKind::Mouse);
        player.resize(Viewport::new(360, 640, 1.0).with_text(size));
        player.press("settings");
        let items = player.outline().items;
        BTreeSet::from_iter(items.iter().map(|it| (it.text.clone(), it.detail.clone())))
    };
    assert_eq!(told(TextSize::Largest), told(TextSize::Normal));
}
