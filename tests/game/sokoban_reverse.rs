//! Sokoban played backwards, and the win where that meets a forward line.

use nazobako::format::Notation;
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::sokoban::Sokoban;
use nazobako::ui::input::InputKind;

use crate::library::paste;
use crate::player::{ALL_INPUTS, Player};
use crate::sokoban::{WALK_MS, from_keeper, level, moves_and_pushes, open, point_at, walk};
use crate::sokoban_snapshots::{gallery, keep, return_to};

/// The crate on its goal parts the floor in two, and the game ends in the right half.
fn passage() -> Sokoban {
    level("#########\n#  .  $@#\n#########\n")
}

/// Chooses the tile that lies so far from the keeper.
fn choose_tile(player: &mut Player, offset: (i32, i32)) {
    point_at(player, from_keeper(player, offset));
    player.wait(WALK_MS);
}

/// In the gallery, where reverse play begins at the crate's left: pulls it so far to the left.
pub fn pull(player: &mut Player, cells: i32) {
    choose_tile(player, (1, 0));
    choose_tile(player, (1 - cells, 0));
}

fn offers_join(player: &Player) -> bool {
    player.look().button(&player.phrase("join", &[])).is_some()
}

#[test]
fn the_keeper_is_placed_in_another_region_and_pulls_the_crate_home_for_a_win_without_help() {
    for input in ALL_INPUTS {
        let (level, mut player) = (passage(), open(input, &passage()));
        let start = player.look().sprites("crate");
        player.choose("reverse_play");
        assert_eq!(player.look().sprites("goal_reversed"), start);
        choose_tile(&mut player, (2, 0));
        choose_tile(&mut player, (-1, 0));
        choose_tile(&mut player, (2, 0));
        assert_eq!(moves_and_pushes(&player), [3, 3], "{input:?}");
        player.expect("lines_meet");
        player.press("join");
        assert!(player.look().has("banner_clear") && player.sees("new_best"));
        assert_eq!(player.saved().solution(&level), Some(vec![Left; 3]));
        assert!(player.saved().status(&level.code()).unassisted);
        player.press("again");
        assert!(!offers_join(&player));
    }
}

#[test]
fn a_step_back_pulls_the_crate_in_hand_and_a_step_into_it_takes_hold_or_lets_go() {
    for input in [InputKind::Keys, InputKind::Gamepad, InputKind::Touch] {
        let mut player = open(input, &gallery());
        player.choose("reverse_play");
        for (steps, counts, is_held) in [
            (&[Right][..], [0, 0], true),
            (&[Left, Left], [2, 2], true),
            (&[Right], [2, 2], false),
            (&[Left], [3, 2], false),
            (&[Right], [4, 2], true),
            (&[Up, Down], [6, 2], false),
        ] {
            walk(&mut player, steps);
            assert_eq!(
                (moves_and_pushes(&player), player.look().has("mark_held")),
                (counts, is_held)
            );
        }
    }
}

#[test]
fn a_crate_is_dragged_and_each_side_keeps_its_own_undo_across_switching_and_quitting() {
    let mut player = open(InputKind::Mouse, &gallery());
    walk(&mut player, &[Up]);
    player.choose("reverse_play");
    player.drag(from_keeper(&player, (1, 0)), from_keeper(&player, (-1, 0)));
    player.press("undo");
    assert_eq!(moves_and_pushes(&player), [0, 0]);
    player.press("forward");
    assert_eq!(moves_and_pushes(&player), [1, 0]);
    player.choose("reverse_play");
    player.relaunch();
    player.press_each(&["continue", "redo"]);
    player.expect("reverse_play");
    assert_eq!(moves_and_pushes(&player), [2, 2]);

    player.press_each(&["restart", "forward"]);
    return_to(&mut player, 1);
    assert!(player.sees("reverse_play") && moves_and_pushes(&player) == [2, 2]);
}

#[test]
fn forward_play_meets_the_reverse_line_partway() {
    for input in ALL_INPUTS {
        let mut player = open(input, &gallery());
        player.choose("reverse_play");
        pull(&mut player, 2);
        player.press("forward");
        walk(&mut player, &[Right]);
        assert!(!offers_join(&player));
        walk(&mut player, &[Right]);
        player.press("join");
        assert_eq!(player.saved().solution(&gallery()), Some(vec![Right; 4]));
    }
}

#[test]
fn a_join_has_the_help_of_the_forward_line_or_snapshot_that_it_uses() {
    for has_own_snapshot in [true, false] {
        let mut player = open(InputKind::Touch, &gallery());
        if has_own_snapshot {
            walk(&mut player, &[Right; 3]);
            keep(&mut player);
            player.press("restart");
        }
        paste(&mut player, "RR");
        player.choose("reverse_play");
        pull(&mut player, 2);
        player.press("join");
        let status = player.saved().status(&gallery().code());
        assert_eq!((status.solved, status.unassisted), (true, has_own_snapshot));
    }
}
