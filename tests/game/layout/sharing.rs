//! Play with others: challenges, the daily and a server.

use std::slice;

use nazobako::catalog::daily::FIRST_DATE;
use nazobako::exchange::Delivery;
use nazobako::puzzle::Kind;

use super::tour::Tour;
use crate::online;
use crate::play::{make_a_move, one_of_each, win};

pub fn challenges_and_a_dailys_result_fit(tour: &mut Tour) {
    let player = &mut tour.player;
    player.remember(|profile| profile.change_settings(|all| all.rules_seen = Kind::ALL.into()));
    for (level, name) in one_of_each().iter().zip(["W", "あ", "あ", "W"]) {
        let link = crate::challenge::forged(level, |claim| {
            (claim.name, claim.ms, claim.assisted) = (Some(name.repeat(99)), u32::MAX, true);
        });
        tour.player.relaunch_with(slice::from_ref(level));
        make_a_move(&mut tour.player, level);
        tour.player.deliver(Delivery::Link(link));
        tour.measure("invitation");
        tour.visit(&["start", "restart"]);
        win(&mut tour.player, level);
        tour.player.watch_until_still();
        tour.measure("verdict");
        tour.visit(&["menu", "side_by_side"]);
    }
    tour.player.go_home();
    tour.player.press_each(&["daily", "stamp"]);
    win(&mut tour.player, &crate::daily_post::level_of(Kind::Stamp, FIRST_DATE));
    tour.player.watch_until_still();
    tour.measure("solved daily");
    tour.visit(&["done"]);
}

pub fn playing_online(tour: &mut Tour) {
    tour.visit(&["rankings", "online", "set_server", "no_server"]);
    for kind in [Kind::Pegs, Kind::Stamp] {
        online::join(&mut tour.player, None);
        online::ask_for_game(&mut tour.player, kind);
        tour.measure("the question");
        tour.visit(&["online"]);
        online::answer(&mut tour.player, online::dealt(kind));
        online::finish(&mut tour.player, kind);
        online::answer(&mut tour.player, online::placed(100, false));
        tour.player.watch_until_still();
        tour.measure("an online result");
    }
    tour.player.wait(1_000);
    tour.visit(&["rankings"]);
    for reply in [None, online::table("1234", 123_456), online::table(&"9".repeat(93), 2)] {
        online::answer(&mut tour.player, reply);
        tour.measure("an online table");
        tour.player.press("online");
    }
    tour.player.relaunch();
    tour.visit(&["settings", "online"]);
}
