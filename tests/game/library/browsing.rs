//! The list of packs, and finding a way through a long one.

use nazobako::app::Event;
use nazobako::puzzle::Direction::{Down, Right};
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{InputKind, Key, Phase};
use nazobako::ui::sound::Sound;

use super::*;
use crate::player::{ALL_INPUTS, FINGER};
use crate::sokoban;

const COUNT: usize = 10_000;

fn in_long_pack(input: InputKind) -> Player {
    let mut player = Player::new(input);
    drop_files(&mut player, &[("long.txt", &many_levels(COUNT))]);
    player
}

/// The numbers of the first and last tiles that can be seen.
fn in_sight(player: &Player) -> (usize, usize) {
    let screen = player.look();
    let tiles = screen.buttons().filter(|button| screen.is_in_sight(button));
    let numbers: Vec<_> =
        tiles.filter_map(|tile| tile.label.strip_prefix("long ")?.parse().ok()).collect();
    (numbers[0], numbers[numbers.len() - 1])
}

#[test]
fn a_long_pack_jumps_to_a_number_and_to_the_next_unsolved_level() {
    for input in ALL_INPUTS {
        let mut player = in_long_pack(input);
        player.go_to(7_654);
        player.expect_with("stage_of", &[&7_654, &COUNT]);
        sokoban::walk(&mut player, &[Right]);
        player.press("next");
        sokoban::walk(&mut player, &[Right]);
        player.press("back");
        player.expect_text("2 / 10,000");
        let (first, last) = in_sight(&player);
        assert!((first..=last).contains(&7_655), "{input:?}: {first} to {last}");
        assert!(player.look().buttons().count() < 60, "only the rows in sight are laid out");

        player.go_to(7_653);
        player.press_each(&["back", "next_unsolved"]);
        player.expect_with("stage_of", &[&7_656, &COUNT]);
    }
}

#[test]
fn a_number_can_be_typed_but_not_past_the_last() {
    let mut player = in_long_pack(InputKind::Keys);
    "2345".chars().for_each(|digit| player.key(Key::Symbol(digit)));
    assert_eq!(player.listen(|player| player.key(Key::Symbol('6'))), [Sound::Refuse]);
    player.key(Key::Backspace);
    player.key(Key::Enter);
    player.expect_with("stage_of", &[&234, &COUNT]);
}

#[test]
fn the_arrows_carry_the_focus_through_rows_that_were_not_laid_out() {
    let mut player = in_long_pack(InputKind::Keys);
    player.arrow(Down);
    let focused = |player: &Player| player.look().focused().unwrap().label[5..].parse::<usize>();
    let columns = focused(&player).unwrap() - 1;
    (0..29).for_each(|_| player.arrow(Down));
    assert_eq!(focused(&player), Ok(1 + 30 * columns));
}

#[test]
fn the_scroll_bar_reaches_the_middle_and_the_end_and_a_dialog_keeps_the_place() {
    for input in [InputKind::Mouse, InputKind::Touch] {
        let mut player = in_long_pack(input);
        let thumb = |player: &Player| player.look().bounds("scroll_thumb").unwrap().centre();
        let top = thumb(&player);
        player.drag(top, Point::new(top.x, player.viewport().window().h));
        assert_eq!(in_sight(&player).1, COUNT);
        player.tap(Point::new(top.x, top.y.midpoint(thumb(&player).y)));
        let middle = in_sight(&player);
        assert!(middle.0.abs_diff(COUNT / 2) < COUNT / 50, "{middle:?}");
        player.press_each(&["go_to", "close"]);
        assert_eq!(in_sight(&player), middle);
    }
}

/// Drags upward for five frames, rests, and lets go.
fn flick(player: &mut Player, rest_ms: u64) {
    let at = |step: i32| player.viewport().window().centre() - Point::new(0, 90 * step);
    let points = [0, 1, 2, 3, 4, 5].map(at);
    player.frame(&[Event::Pointer(FINGER, Phase::Down, points[0])]);
    for point in points {
        player.wait(16);
        player.frame(&[Event::Pointer(FINGER, Phase::Move, point)]);
    }
    player.wait(rest_ms);
    player.frame(&[Event::Pointer(FINGER, Phase::Up, points[5])]);
}

#[test]
fn a_flick_flies_on_until_it_rests_or_is_caught() {
    let mut player = in_long_pack(InputKind::Touch);
    flick(&mut player, 300);
    assert!(!player.wants_frame(), "a finger that rested flings nothing");

    flick(&mut player, 0);
    let released = in_sight(&player);
    player.watch_until_still();
    assert!(in_sight(&player).0 > released.0 + 10, "{released:?} {:?}", in_sight(&player));

    flick(&mut player, 0);
    player.watch(100);
    let caught = in_sight(&player);
    player.tap(player.viewport().window().centre());
    player.watch_until_still();
    assert_eq!(in_sight(&player), caught, "the tap opens no level");
}
