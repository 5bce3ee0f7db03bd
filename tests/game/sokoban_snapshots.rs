//! Sokoban's snapshots: those that the player keeps, and the lines that are kept for them.

use nazobako::app::Event;
use nazobako::format::Notation;
use nazobako::profile::MOST_SNAPSHOTS;
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::sokoban::Sokoban;
use nazobako::ui::input::{InputKind, Key};

use crate::library::paste;
use crate::player::{ALL_INPUTS, Player};
use crate::sokoban::{level, moves_and_pushes, open, walk};

/// Won by four pushes to the right.
pub fn gallery() -> Sokoban {
    level("#########\n#       #\n#@$   . #\n#       #\n#########\n")
}

pub fn keep(player: &mut Player) {
    player.press_each(&["snapshots", "keep_position"]);
}

/// From the play screen.
pub fn enlarge(player: &mut Player, number: usize) {
    player.press("snapshots");
    player.press_label(&player.phrase("snapshot_number", &[&number]));
}

pub fn return_to(player: &mut Player, number: usize) {
    enlarge(player, number);
    player.press("snapshot_return");
}

fn saved_lines(player: &Player) -> Vec<String> {
    let (profile, level) = (player.saved(), gallery());
    let snapshots = profile.study(&level.code()).snapshots().iter();
    snapshots.map(|it| level.write_moves(&it.line(&level).unwrap().moves)).collect()
}

#[test]
fn a_kept_position_outlasts_restart_and_quitting_and_returning_keeps_the_line_that_is_left() {
    for input in ALL_INPUTS {
        let mut player = open(input, &gallery());
        walk(&mut player, &[Right, Right, Up]);
        keep(&mut player);
        player.expect("snapshot_kept");
        player.press("restart");
        walk(&mut player, &[Up, Right, Down]);
        player.relaunch();
        player.press("continue");

        return_to(&mut player, 1);
        assert_eq!(moves_and_pushes(&player), [3, 2], "{input:?}");
        assert_eq!(saved_lines(&player), ["urd", "rru"]);
        player.press_each(&["undo", "undo"]);
        assert_eq!(moves_and_pushes(&player), [1, 1], "undo goes back a push at a time");
        return_to(&mut player, 2);
        assert_eq!(moves_and_pushes(&player), [3, 1]);
    }
}

#[test]
fn a_line_that_a_new_move_cuts_off_is_kept_and_can_be_adopted_or_deleted() {
    for input in ALL_INPUTS {
        let mut player = open(input, &gallery());
        walk(&mut player, &[Right; 3]);
        player.press_each(&["undo", "undo"]);
        assert!(saved_lines(&player).is_empty());
        walk(&mut player, &[Up]);
        assert_eq!(saved_lines(&player), ["rrr"]);

        enlarge(&mut player, 1);
        player.expect("snapshot_automatic");
        player.press_each(&["snapshot_adopt", "back"]);
        enlarge(&mut player, 1);
        player.expect("snapshot_own");
        player.press("delete");
        player.expect("snapshots_empty");
        assert!(saved_lines(&player).is_empty());
    }
}

#[test]
fn a_snapshot_brings_its_help_and_its_time_into_a_later_game() {
    for is_helped in [true, false] {
        let (level, mut player) = (gallery(), open(InputKind::Keys, &gallery()));
        player.wait(50_000);
        if is_helped {
            paste(&mut player, "RRR")
        } else {
            walk(&mut player, &[Right; 3])
        }
        player.key(Key::Symbol('K'));
        walk(&mut player, &[Right]);
        player.press("again");
        return_to(&mut player, 1);
        walk(&mut player, &[Right]);
        assert_eq!(player.sees("assisted"), is_helped);
        assert_eq!(player.saved().status(&level.code()).unassisted, !is_helped);
        assert!(player.saved().bests(&level).ms.is_none_or(|ms| ms > 50_000));
    }
}

#[test]
fn one_too_many_is_refused_and_nothing_gives_way() {
    let mut player = open(InputKind::Keys, &gallery());
    for step in [Up, Down].into_iter().cycle().take(MOST_SNAPSHOTS + 1) {
        player.arrow(step);
        player.key(Key::Symbol('K'));
    }
    player.expect_with("snapshots_full", &[&MOST_SNAPSHOTS]);
    assert_eq!(saved_lines(&player).len(), MOST_SNAPSHOTS);
    return_to(&mut player, 1);
    assert_eq!(moves_and_pushes(&player), [MOST_SNAPSHOTS as u32, 0]);
}

#[test]
fn snapshots_reach_another_copy_and_another_device() {
    let mut first = open(InputKind::Touch, &gallery());
    walk(&mut first, &[Right, Left]);
    let mut second = first.second_copy();
    second.press("continue");
    keep(&mut second);
    first.frame(&[Event::FocusGained]);
    first.press("restart");
    return_to(&mut first, 1);
    assert_eq!(moves_and_pushes(&first), [2, 1]);

    let mut elsewhere = Player::new(InputKind::Touch);
    paste(&mut elsewhere, &first.saved().export());
    assert_eq!(saved_lines(&elsewhere), ["rl"]);
}
