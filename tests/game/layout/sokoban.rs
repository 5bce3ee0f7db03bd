//! Sokoban's own prompts and tools.

use nazobako::format::Notation;
use nazobako::puzzle::Direction::{Down, Right, Up};
use nazobako::puzzle::Level;

use super::tour::Tour;
use crate::library::paste;
use crate::sokoban_improve::{self, ROUNDABOUT, remember_win};
use crate::{sokoban, sokoban_large, sokoban_reverse, sokoban_snapshots};

pub fn the_sokoban_prompts_offers_and_longest_menu_fit(tour: &mut Tour) {
    tour.open(&Level::Sokoban(sokoban::hall()));
    sokoban::walk(&mut tour.player, &[Right; 3]);
    tour.visit(&["again", "menu", "best_pushes", "close", "hint", "where_to"]);
    tour.player.tap(sokoban::from_keeper(&tour.player, (2, 0)));
    tour.measure("chosen crate");
    tour.visit(&["cancel"]);
    sokoban::walk(&mut tour.player, &[Right, Down, Right, Up]);
    tour.player.expect("dead_end_square");
    tour.measure("dead end");
    tour.visit(&["hint"]);
    tour.player.expect_with("sokoban_lost", &[&1]);

    tour.open(&Level::Sokoban(sokoban_large::yard(60)));
    tour.player.press("hint");
    tour.measure("searching");
    tour.player.expect("hint_searching");
}

pub fn snapshots_reverse_play_and_improve_fit(tour: &mut Tour) {
    let level = sokoban_snapshots::gallery();
    sokoban_improve::open_with_best_known(&mut tour.player);
    tour.visit(&["snapshots", "back", "menu", "reverse_play"]);
    sokoban_reverse::pull(&mut tour.player, 2);
    tour.visit(&["menu", "forward"]);
    paste(&mut tour.player, "RR");
    tour.player.press("restart");
    tour.visit(&["snapshots"]);
    tour.player.press("back");
    sokoban_snapshots::enlarge(&mut tour.player, 1);
    tour.measure("a snapshot");
    tour.visit(&["snapshot_return", "menu", "join"]);

    tour.player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
    tour.open(&Level::Sokoban(level));
    tour.visit(&["menu", "improve", "improve_pushes", "improve_watch"]);
    let (hall, moves) = sokoban_improve::crowded_hall();
    let long_way = hall.read_moves(&("du".repeat(500) + &moves)).unwrap();
    tour.player.remember(|profile| {
        remember_win(profile, &hall, &hall.write_moves(&long_way));
        profile.change_study(&hall.code(), |study| study.set_par(&hall, Some((&long_way, false))));
    });
    tour.player.relaunch_with(&[Level::Sokoban(hall.clone())]);
    paste(&mut tour.player, &hall.write_moves(&long_way[..long_way.len() - 1]));
    sokoban::walk(&mut tour.player, &[Right]);
    tour.measure("long figures");
    tour.player.choose("improve");
    tour.visit(&["improve_moves", "improve_stop"]);
}
